// The service worker: first on a tiny site of which new versions are quick to make, and then on the real one.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import type { AddressInfo, Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import type { Browser, BrowserContext, Page } from 'playwright-core';
import { addServiceWorker } from '../../framework/tools/site/offline_files';
import { serve } from '../../framework/tools/site/server';
import { launch, openLesson, outcome, replace, run, shows, SITE } from './browser';

const FIRST_VISIT_BYTES = 25_000_000;

let browser: Browser;
before(async () => void (browser = await launch()));
after(() => browser.close());

interface Host { top: string; context: BrowserContext; page: Page; asked: string[]; sent(): number; stop(): void }

async function onHost(folder: string, body: (host: Host) => Promise<void>): Promise<void> {
  const server = await serve(folder, 0, '/a%20school/'), context = await browser.newContext(), sockets: Socket[] = [], asked: string[] = [];
  server.on('connection', (socket) => sockets.push(socket)).on('request', ({ url }) => asked.push(url ?? ''));
  context.setDefaultTimeout(120_000);
  const top = `http://127.0.0.1:${(server.address() as AddressInfo).port}/a%20school/`;
  const stop = () => server.close().closeAllConnections();
  try {
    await body({ top, context, page: await context.newPage(), asked, stop, sent: () => sockets.reduce((sum, { bytesWritten }) => sum + bytesWritten, 0) });
  } finally {
    await context.close();
    stop();
  }
}

const isReady = (page: Page) => page.waitForSelector('html[data-offline="ready"]');

// ---- A tiny site ----

const bundle = (input: string) => execFileSync('build/npm/node_modules/.bin/esbuild', ['--bundle'], { input, encoding: 'utf8' });
const worker = bundle("import './framework/tools/site/page/service_worker'");
const script = bundle(`import { startOffline, whenDownloadsAreKept } from './framework/tools/site/page/offline';
  whenDownloadsAreKept().then(() => location.search || startOffline());`);
const large = randomBytes(1 << 20);

function publish(folder: string, version: string): void {
  rmSync(folder, { recursive: true, force: true });
  for (const name of ['урок', 'studio/compiler']) mkdirSync(join(folder, name), { recursive: true });
  const html = (top: string) => `<!doctype html><html data-top="${top}"><div id="notices"></div><h1>${version}</h1><script src="${top}page.js"></script>`;
  const files = { 'index.html': html(''), 'урок/index.html': html('../'), 'page.js': script, 'late.js': version, 'studio/compiler/large.bin': large };
  for (const [name, data] of Object.entries(files)) writeFileSync(join(folder, name), data);
  addServiceWorker(worker, folder);
}

function onTinySite(name: string, body: (host: Host, folder: string) => Promise<void>): void {
  test(name, async (t) => {
    const folder = mkdtempSync(join(tmpdir(), 'pulka-offline-'));
    t.after(() => rmSync(folder, { recursive: true }));
    publish(folder, 'first');
    await onHost(folder, (host) => body(host, folder));
  });
}

const late = (page: Page, top: string) => page.evaluate((address) => fetch(address).then((response) => response.text(), () => 'refused'), `${top}late.js`);

onTinySite('a new version waits for tabs that are in use, and then takes all of them', async (host, folder) => {
  const { page, context, top, asked } = host;
  await page.goto(top);
  await isReady(page);
  publish(folder, 'second');
  const other = await context.newPage();
  await other.goto(`${top}урок/`);
  await shows(other, '.notice', 'new version');
  assert.deepEqual([await other.textContent('h1'), await late(other, top), await late(page, top)], ['first', 'first', 'first']);

  host.stop();
  await other.click('text=Use it now');
  for (const tab of [page, other]) {
    await shows(tab, 'h1', 'second');
    assert.equal(await late(tab, top), 'second');
  }
  assert.equal(asked.filter((address) => address.endsWith('large.bin')).length, 1);
  assert.equal(await page.evaluate(async () => (await (await caches.open((await caches.keys())[0])).keys()).length), 5);
});

onTinySite('a new version takes a lone tab by itself', async ({ page, top }, folder) => {
  await page.goto(top);
  await isReady(page);
  publish(folder, 'second');
  await page.reload();
  await shows(page, 'h1', 'second');
});

onTinySite('a version that was replaced before it was whole gives way, and is not mixed', async ({ page, top }, folder) => {
  await page.goto(`${top}?idle`);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
  publish(folder, 'second');
  assert.equal(await late(page, top), 'refused');
  await page.goto(`${top}урок/index.html`);
  await isReady(page);
  assert.deepEqual([await page.textContent('h1'), await late(page, top)], ['second', 'second']);
});

onTinySite('a version that is only half published does not take over', async ({ page, top, ...host }, folder) => {
  await page.goto(top);
  await isReady(page);
  publish(folder, 'second');
  rmSync(join(folder, 'offline'), { recursive: true });
  const state = await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const next = registration.installing;
    return next ? new Promise((resolve) => (next.onstatechange = () => resolve(next.state))) : (registration.waiting?.state ?? 'redundant');
  });
  assert.equal(state, 'redundant');
  host.stop();
  await page.goto(`${top}урок/`);
  assert.deepEqual([await page.textContent('h1'), await late(page, top)], ['first', 'first']);
});

// ---- The real site ----

test('after one visit of under 25 MB, the course works with no server', (t) =>
  onHost(SITE, async (host) => {
    const { page, top } = host;
    await openLesson(page, top, '03_bouncing_ball');
    await isReady(page);
    await outcome(page, 1, 'failed');
    t.diagnostic(`the first visit took ${host.sent()} bytes`);
    assert.ok(host.sent() < FIRST_VISIT_BYTES, `${host.sent()} bytes`);
    host.stop();

    await openLesson(page, top, '01_moving_point');
    await replace(page, 'x + 1', 'x + 3');
    await run(page);
    await outcome(page, 1, 'passed');
    await page.goto(top);
    await shows(page, '#progress', /^1 of/);
    const needed = readdirSync(join(SITE, 'lessons')).flatMap((name) => [`lessons/${name}/index.html`, `lessons/${name}/files.js`, `studio/built/${name}/files.js`]);
    const statuses = await page.evaluate((paths) => Promise.all(paths.map(async (path) => (await fetch(path)).status)), [...needed, 'docs/browser.html', 'blank/files.js']);
    assert.deepEqual([...new Set(statuses)], [200]);
  }));
