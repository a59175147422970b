// Keeps one version of the site in the browser, and answers from it. make_offline.ts puts that version's list of
// files in front of this script. Files are kept under their checksums, so two versions cannot mix, and share
// what has not changed.

export interface Listed {
  sum: string; // SHA-256, in hex
  type: string;
  kind:
    | 'packed' // fetched from offline/SUM.bin, which is gzip
    | 'shared' // the same, and every lesson needs it
    | 'large' // passed on as it arrives
    | 'extra'; // kept only once it has been seen
}
export type Order = 'fetch all' | 'take over' | 'take over if alone';

// TypeScript cannot have a service worker's own types beside a page's.
interface Events {
  install: { waitUntil(work: Promise<unknown>): void };
  activate: Events['install'];
  message: Events['install'] & { data: Order; source: { postMessage(message: string): void } };
  fetch: Events['install'] & { request: Request; respondWith(response: Promise<Response>): void };
}
declare const self: {
  pulkaOffline: Record<string, Listed>;
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void>; matchAll(options: object): Promise<{ url: string }[]> };
  skipWaiting(): Promise<void>;
  addEventListener<Type extends keyof Events>(type: Type, listener: (event: Events[Type]) => void): void;
};

const top = self.registration.scope, files = new Map(Object.entries(self.pulkaOffline));
const CACHE = `pulka ${top}`;
const openCache = () => caches.open(CACHE);
const addressOf = (path: string) => top + path.split('/').map(encodeURIComponent).join('/');
const keyOf = ({ sum }: Listed) => `${top}offline/${sum}.bin`;
const kept = async (file: Listed) => (await openCache()).match(keyOf(file));

// The server no longer has this version.
class Outdated extends Error {}

async function checked(response: Response, file: Listed): Promise<ArrayBuffer> {
  const bytes = await response.arrayBuffer(), sum = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes));
  if (Array.from(sum, (byte) => byte.toString(16).padStart(2, '0')).join('') !== file.sum) throw new Outdated();
  return bytes;
}

async function fromServer(path: string, file: Listed): Promise<Response> {
  const isPacked = file.kind === 'packed' || file.kind === 'shared';
  const response = await fetch(isPacked ? keyOf(file) : addressOf(path), { cache: 'no-cache' });
  if (response.status === 404) throw new Outdated();
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return isPacked ? new Response(response.body?.pipeThrough(new DecompressionStream('gzip'))) : response;
}

// What the first page loaded before there was a service worker.
const fromBrowser = async (path: string, file: Listed) =>
  checked(await fetch(addressOf(path), { cache: 'only-if-cached', mode: 'same-origin' }), file);

// The learner's work shares the same room, and has the better right to it.
let isFull = false;
async function keep(file: Listed, bytes: ArrayBuffer): Promise<void> {
  try {
    if (!isFull) await (await openCache()).put(keyOf(file), new Response(bytes));
  } catch (error) {
    isFull = (error as Error).name === 'QuotaExceededError';
    if (isFull) await caches.delete(CACHE);
    throw error;
  }
}

interface Download { response: Promise<Response>; stored: Promise<void> }
const downloads = new Map<string, Download>();

// Whoever asks while it lasts gets a clone of the same response.
function download(path: string, file: Listed): Download {
  const get = async () => {
    const old = (await kept(file)) ?? (await fromBrowser(path, file).then((bytes) => new Response(bytes), () => null));
    const response = old ?? (await fromServer(path, file));
    return old || file.kind === 'large' ? response : new Response(await checked(response, file));
  };
  let running = downloads.get(path);
  if (!running) {
    const response = get(), stored = response.then(async (whole) => keep(file, await checked(whole.clone(), file)));
    downloads.set(path, (running = { response, stored: stored.finally(() => downloads.delete(path)) }));
  }
  return running;
}

async function fetchAll(): Promise<void> {
  if (isFull) throw new Error('There is no room for the site.');
  const there = new Set((await (await openCache()).keys()).map(({ url }) => url));
  const missing = [...files].filter(([, file]) => !there.has(keyOf(file)));
  const missingOf = (kind: Listed['kind']) => missing.filter(([, file]) => file.kind === kind);
  const fetchEach = async (queue: Iterable<[string, Listed]>) => {
    for (const [path, file] of queue) await download(path, file).stored;
  };
  // In the order in which a learner waits for them.
  for (const [kind, atOnce] of [['shared', 4], ['large', 1], ['packed', 4]] as const) {
    const queue = missingOf(kind).values();
    await Promise.all(Array.from({ length: atOnce }, () => fetchEach(queue)));
  }
  for (const [path, file] of missingOf('extra')) await fromBrowser(path, file).then((bytes) => keep(file, bytes), () => undefined);
}

const NO_PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 3"><path d="M0 0h4v3H0z" fill="#8883"/></svg>';

async function answer(event: Events['fetch'], path: string, file: Listed): Promise<Response> {
  const { request } = event;
  const typed = (body: BodyInit | null, type: string) => new Response(body, { headers: type ? { 'Content-Type': type } : {} });
  try {
    const old = await kept(file);
    if (old) return typed(old.body, file.type);
    const { response, stored } = download(path, file);
    event.waitUntil(stored.catch(() => undefined)); // with no room to keep it, it is still given
    return typed((await response).clone().body, file.type);
  } catch (error) {
    if (file.kind === 'extra') return fetch(request).catch(() => (request.destination === 'image' ? typed(NO_PICTURE, 'image/svg+xml') : Response.error()));
    // This version cannot be made whole, so the next page comes from the server, and all of it.
    const givesUp = (error instanceof Outdated || error instanceof DOMException) && (await self.registration.unregister());
    return givesUp && request.mode === 'navigate' ? Response.redirect(request.url) : Response.error();
  }
}

function pathOf(address: string): string | undefined {
  const [whole] = address.split(/[?#]/);
  if (!whole.startsWith(top)) return undefined;
  const path = decodeURIComponent(whole.slice(top.length).replace(/%(?![0-9a-f]{2})/gi, '%25'));
  return [path, /(^|\/)$/.test(path) ? `${path}index.html` : `${path}.html`].find((name) => files.has(name));
}

self.addEventListener('fetch', (event) => {
  const { request } = event, path = request.method === 'GET' ? pathOf(request.url) : undefined;
  const file = path && files.get(path);
  if (file) event.respondWith(answer(event, path, file));
});

// The first worker starts at once, and fetches when it is told to. A later one waits until it has everything.
self.addEventListener('install', (event) => self.registration.active && event.waitUntil(fetchAll()));

async function dropOtherVersions(): Promise<void> {
  const cache = await openCache(), wanted = new Set([...files.values()].map(keyOf));
  for (const request of await cache.keys()) if (!wanted.has(request.url)) await cache.delete(request);
}

self.addEventListener('activate', (event) => event.waitUntil(dropOtherVersions().then(() => self.clients.claim())));

async function obey({ data, source }: Events['message']): Promise<void> {
  if (data === 'fetch all') return fetchAll().then(() => source.postMessage('ready'));
  const tabs = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  if (data === 'take over' || tabs.filter(({ url }) => pathOf(url)).length <= 1) await self.skipWaiting();
}

// A download that fails is tried again at the page's next reminder.
self.addEventListener('message', (event) => event.waitUntil(obey(event).catch(() => undefined)));
