// A browser, and the built site under a sub-path of a plain server. BROWSER=firefox chooses Firefox.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { after, before, test } from 'node:test';
import { chromium, firefox, type Browser, type BrowserContext, type BrowserContextOptions, type Page } from 'playwright-core';
import { serve } from '../../framework/tools/site/server';

export const SITE = process.env.SITE ?? 'build/site';
export const inFirefox = process.env.BROWSER === 'firefox';
const TOP = '/school/year%207/';
const PATIENCE = Number(process.env.PATIENCE ?? 120_000); // milliseconds; the first build waits for the compiler

const programAt = (name: string) => execFileSync('which', [name], { encoding: 'utf8' }).trim();

// WebGL goes through Mesa, as the desktop's OpenGL does. The page round it is drawn as on any computer without a GPU:
// through Mesa, Chromium would spend a second and a half on compiling its own shaders for every window.
const DRAWING = ['--use-gl=angle', '--use-angle=gl-egl', '--ignore-gpu-blocklist', '--enable-gpu', '--disable-gpu-compositing'];

// A test's page is gone before it could gain by the browser's optimising the compiler, or checking all of it beforehand.
const SHORT_LIVED = ['--js-flags=--wasm-tiering-budget=300000000 --wasm-lazy-validation'];

export function launch(flags = SHORT_LIVED): Promise<Browser> {
  const env = { ...process.env, EGL_PLATFORM: 'surfaceless' };
  // Firefox has WebGL only on a display, which site_tests.mk gives it.
  if (inFirefox) return firefox.launch({ channel: 'moz-firefox', executablePath: programAt('firefox-esr'), headless: false, firefoxUserPrefs: { 'webgl.force-enabled': true } });
  return chromium.launch({ executablePath: programAt('chromium'), env, args: [...DRAWING, ...flags] });
}

export interface Visit {
  page: Page;
  context: BrowserContext; // one learner's browser: its pages share their storage
  top: string; // the site's address, ending with "/"
}

let browser: Browser, server: Server;

// Call it once in a file, before its tests.
export function useBrowser(): void {
  before(async () => {
    [browser, server] = await Promise.all([launch(), serve(SITE, 0, TOP)]);
  });
  after(async () => {
    await browser.close();
    server.close();
    server.closeAllConnections();
  });
}

// A test in a browser that has never seen the site. It fails if a page throws, or asks for anything from elsewhere.
// To keep the whole site for later is a quarter of a visit's work, so it does that only when it is asked to.
export function visit(name: string, body: (visit: Visit) => Promise<void>, serviceWorkers: 'allow' | 'block' = 'block',
  device: BrowserContextOptions = {}): void {
  test(name, async () => {
    const top = `http://127.0.0.1:${(server.address() as AddressInfo).port}${TOP}`, faults: string[] = [];
    const context = await browser.newContext({ viewport: { width: 1366, height: 680 }, serviceWorkers, ...device });
    context.setDefaultTimeout(PATIENCE);
    context.on('weberror', (error) => faults.push(error.error().stack ?? error.error().message));
    context.on('request', (request) => /^https?:/.test(request.url()) && !request.url().startsWith(top) && faults.push(request.url()));
    try {
      await body({ page: await context.newPage(), context, top });
      assert.deepEqual(faults, []);
    } finally {
      await context.close();
    }
  });
}

// Waits until its game is running.
export async function openLesson(page: Page, top: string, name: string): Promise<void> {
  await page.goto(`${top}lessons/${name}/index.html`);
  await page.waitForSelector('body.playing');
}

// Selects the first place where the open file has `text`, by the editor's own search.
export async function select(page: Page, text: string): Promise<void> {
  await page.focus('.cm-content');
  await page.keyboard.press('Control+Home');
  await page.keyboard.press('Control+f');
  await page.keyboard.type(text);
  await page.keyboard.press('Enter');
  await page.keyboard.press('Escape');
}

export async function replace(page: Page, old: string, text: string): Promise<void> {
  await select(page, old);
  await page.keyboard.insertText(text);
}

export async function replaceAll(page: Page, text: string): Promise<void> {
  await page.focus('.cm-content');
  await page.keyboard.press('Control+a');
  await page.keyboard.insertText(text);
}

export const run = (page: Page): Promise<void> => page.keyboard.press('Control+s');

export async function outcome(page: Page, task: number, expected: string): Promise<void> {
  await page.waitForSelector(`[data-task="${task}"][data-outcome="${expected}"]`, { state: 'attached' });
}

export async function shows(page: Page, selector: string, text: string | RegExp): Promise<void> {
  await page.locator(selector).filter({ hasText: text }).first().waitFor();
}

// From the menu under "More".
export async function choose(page: Page, action: string): Promise<void> {
  await page.click('#menu summary');
  await page.click(`#menu [data-action="${action}"]`);
}

// Playwright hears of no download in Firefox, so there the file is read from the link that offers it.
async function offered(page: Page, press: () => Promise<void>): Promise<Buffer> {
  const link = await page.evaluateHandle(() => ({
    address: new Promise<string>((resolve) => {
      HTMLAnchorElement.prototype.click = function (this: HTMLAnchorElement) {
        resolve(this.href);
      };
    }),
  }));
  await press();
  return Buffer.from(await link.evaluate(async ({ address }) => [...new Uint8Array(await (await fetch(await address)).arrayBuffer())]));
}

export async function downloaded(page: Page, press: () => Promise<void>): Promise<Buffer> {
  if (inFirefox) return offered(page, press);
  const [download] = await Promise.all([page.waitForEvent('download'), press()]);
  return readFileSync(await download.path());
}
