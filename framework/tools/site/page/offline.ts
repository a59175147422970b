// The page's side of service_worker.ts: starting it, and moving to a new version of the site.

import { button, notice } from './dom';
import type { Order } from './service_worker';
import { siteAddress } from './shipped';

const LONGEST_WAIT = 3000;
const HEAD_START = 1000; // for the game's first picture
// A browser ends a service worker that has had no message for half a minute, even in a download.
const REMINDER = 15_000;

let touched = false;
for (const type of ['keydown', 'pointerdown']) addEventListener(type, () => (touched = true), { capture: true, once: true });

const pause = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));
const order = (worker: ServiceWorker | null, message: Order) => worker?.postMessage(message);

function reaches(worker: ServiceWorker, state: ServiceWorkerState): Promise<void> {
  return new Promise((resolve) => {
    worker.addEventListener('statechange', () => worker.state === state && resolve());
    if (worker.state === state) resolve();
  });
}

// Nobody is interrupted: it takes over by itself only where this is the one tab, and nothing has been done in it.
async function offerNewVersion(worker: ServiceWorker): Promise<void> {
  await reaches(worker, 'installed');
  if (!touched) order(worker, 'take over if alone');
  notice('There is a new version of the course. Your work stays as it is.', button('Use it now', () => order(worker, 'take over')));
}

async function register(): Promise<ServiceWorkerRegistration> {
  const workers = navigator.serviceWorker, script = siteAddress('service_worker.js');
  const cameFrom = workers.controller?.scriptURL === script.href ? workers.controller : null;
  const registration = await workers.register(script, { updateViaCache: 'none' });
  // On a first visit the new worker is of this page's own version, and takes it on as it is.
  const own = cameFrom ?? registration.active ?? registration.installing ?? registration.waiting;
  workers.addEventListener('controllerchange', () => workers.controller !== own && location.reload());
  const look = () => {
    const next = registration.installing ?? registration.waiting;
    if (next && next !== own) void offerNewVersion(next);
  };
  registration.addEventListener('updatefound', look);
  look();
  if (registration.active) registration.update().catch(() => undefined);
  if (own) await reaches(own, 'activated');
  return registration;
}

let registered: Promise<ServiceWorkerRegistration | null> | undefined;
// Null where there are no service workers: on a disk, over plain http, or with storage blocked.
const registration = () => (registered ??= register().catch(() => null));

// To wait for before a large download, which then goes through the service worker and is not made twice.
export async function whenDownloadsAreKept(): Promise<void> {
  await Promise.race([registration(), pause(LONGEST_WAIT)]);
}

// Fetches the rest of the site. When all is there, <html> gets data-offline="ready".
export function startOffline(): void {
  void pause(HEAD_START).then(registration).then((found) => {
    if (!found) return;
    const remind = () => order(found.active, 'fetch all'), timer = setInterval(remind, REMINDER);
    navigator.serviceWorker.onmessage = () => {
      clearInterval(timer);
      document.documentElement.dataset.offline = 'ready';
    };
    remind();
  });
}
