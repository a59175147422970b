// One learner's way through the site, in one browser that fetches the compiler once. CI goes it in Firefox too.

import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from 'playwright-core';
import { choose, downloaded, openLesson, outcome, replace, replaceAll, run, shows, useBrowser, visit } from './browser';

const GIVEN_PAGE_BYTES = 3_500_000;

useBrowser();

async function doTask(page: Page, top: string): Promise<void> {
  await openLesson(page, top, '01_moving_point');
  await outcome(page, 1, 'failed');
  await replace(page, 'x + 1', 'x + tree');
  await run(page);
  await shows(page, '.explanation', 'nothing called tree');
  await replace(page, 'x + tree', 'x + 3');
  await run(page);
  await outcome(page, 1, 'passed');
}

async function shareAndChange(page: Page): Promise<void> {
  await choose(page, 'share');
  await page.goto(await page.inputValue('dialog input'));
  await shows(page, '.notice', 'came in a link');
  await shows(page, '.cm-line', 'x + 3');
  await replaceAll(page, '#include <pulka.h>\nInteger n[2], i;\nvoid Draw(Real dt) { if (KeyDown(KeyA)) i = 2;\nSetTitle("ready"); n[i] = 1; }');
  await shows(page, '.notice', 'in My games, as moving-point');
  await page.click('#run');
  await shows(page, '#title', 'ready');
  await page.keyboard.down('a');
  await shows(page, '.explanation', 'n[2] does not exist');
  await page.keyboard.up('a');
}

visit('a learner does a task, shares the game, changes the copy and gives that away', async ({ page, top }) => {
  await doTask(page, top);
  await shareAndChange(page);
  const given = await downloaded(page, () => choose(page, 'download'));
  assert.ok(given.length < GIVEN_PAGE_BYTES, `${given.length} bytes`);

  await page.goto(top);
  await shows(page, '#progress', /^1 of/);
  await shows(page, '.own-game', 'moving-point');
  await openLesson(page, top, '01_moving_point');
  await shows(page, '.cm-line', 'x + 3');

  const file = resolve('build/site-tests/journey.html');
  writeFileSync(file, given);
  await page.goto(pathToFileURL(file).href);
  await page.waitForFunction(() => document.title === 'ready');
}, 'allow');
