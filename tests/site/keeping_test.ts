// Work is never lost, on the real pages.

import { unzipSync } from 'fflate';
import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { BrowserContext, Page } from 'playwright-core';
import { linkHash } from '../../framework/tools/site/page/link';
import { choose, downloaded, inFirefox, openLesson, outcome, replace, replaceAll, run, shows, useBrowser, visit } from './browser';
import { filesOf, textsOf } from './work_fixture';

useBrowser();

const LESSON = 'lessons/01_moving_point';

// Keeping needs neither the game nor the compiler, and is quicker without them.
const withoutGames = (context: BrowserContext) =>
  context.addInitScript(() => Object.defineProperty(self, 'pulkaStudio', { get: () => () => new Promise(() => undefined), set: () => undefined }));

async function openEditor(page: Page, top: string): Promise<Page> {
  await page.goto(`${top}${LESSON}/index.html`);
  await page.waitForSelector('.cm-line');
  return page;
}

const codeIn = (zip: Buffer) => textsOf(new Map(Object.entries(unzipSync(zip))))[`${LESSON}/lesson.c`];

visit('the last key survives a reload, a closed tab and a crash', async ({ page, context, top }) => {
  await withoutGames(context);
  await replaceAll(await openEditor(page, top), '// один');
  await page.reload();
  await shows(page, '.cm-line', '// один');

  // From here the page runs nothing that was left for later, as if it had died in the key's own event.
  await page.evaluate(() => (IDBObjectStore.prototype.put = () => ({}) as IDBRequest<IDBValidKey>, (Storage.prototype.removeItem = () => undefined)));
  await replaceAll(page, '// two');
  await page.close();
  const next = await openEditor(await context.newPage(), top);
  await shows(next, '.cm-line', '// two');
  if (inFirefox) return; // it cannot be told to crash a tab

  const tools = await context.newCDPSession(next);
  await replaceAll(next, '// three');
  await shows(next, '.cm-line', '// three'); // a crash can overtake the editor itself
  const crashed = next.waitForEvent('crash');
  tools.send('Page.crash').catch(() => undefined); // it never answers
  await crashed;
  await shows(await openEditor(await context.newPage(), top), '.cm-line', '// three');
});

visit('a second tab follows, and one that has missed a change keeps both', async ({ page, context, top }) => {
  await withoutGames(context);
  const other = await openEditor(await context.newPage(), top);
  await replaceAll(await openEditor(page, top), '// first');
  await shows(other, '.cm-line', '// first');
  await replaceAll(other, '// second');
  await shows(page, '.cm-line', '// second');
  assert.equal(await page.locator('.notice').count() + (await other.locator('.notice').count()), 0);

  await other.evaluate(() => (BroadcastChannel.prototype.postMessage = () => undefined));
  await replaceAll(other, '// unheard');
  await other.waitForFunction(() => !Object.keys(localStorage).some((key) => key.startsWith('pulka-typed')));
  await replaceAll(page, '// third');
  await shows(page, '.notice', 'two tabs');
  await shows(other, '.cm-line', '// third');
  await choose(page, 'copies');
  await page.click('dialog .main');
  await shows(page, '.cm-line', '// unheard');
});

visit('blocked storage is said at once, and the work is downloaded', async ({ page, context, top }) => {
  await withoutGames(context);
  await context.addInitScript(() => {
    const get = () => {
      throw new DOMException('', 'SecurityError');
    };
    for (const name of ['indexedDB', 'localStorage']) Object.defineProperty(self, name, { get });
  });
  await shows(await openEditor(page, top), '.notice', 'does not let the site store');
  await replaceAll(page, '// mine');
  await shows(page, '.cm-line', '// mine');
  const typed = (await page.locator('.cm-line').allTextContents()).join('\n');
  assert.equal(codeIn(await downloaded(page, () => page.click('.notice >> text="Download my course"'))), typed);
});

if (!inFirefox)
  visit('full storage is said, and holds back only what does not fit', async ({ page, context, top }) => {
    await withoutGames(context);
    const tools = await context.newCDPSession(page);
    await tools.send('Storage.overrideQuotaForOrigin', { origin: new URL(top).origin, quotaSize: 1 << 20 });
    await openEditor(page, top);
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), choose(page, 'add-files')]);
    await chooser.setFiles({ name: 'song.ogg', mimeType: 'audio/ogg', buffer: randomBytes(3 << 20) });
    await shows(page, '.notice', 'storage is full');
    await page.click('[role="tab"]:text("lesson.c")');
    await replaceAll(page, '// still kept');
    await shows(await openEditor(await context.newPage(), top), '.cm-line', '// still kept');
    const zip = await downloaded(page, () => page.click('.notice >> text="Download my course"'));
    assert.equal(unzipSync(zip)[`${LESSON}/song.ogg`].length, 3 << 20);
  });

visit('work of a newer format is left alone', async ({ page, context, top }) => {
  await withoutGames(context);
  await page.goto(`${top}docs/browser.html`);
  await page.evaluate((name) => new Promise((resolve) => (indexedDB.open(name, 2).onsuccess = resolve)), `pulka ${new URL(top).pathname}`);
  await shows(await openEditor(page, top), '.notice', 'newer version of this site');
});

visit('the course goes as a zip to an empty browser, with its progress', async ({ page, context, top }) => {
  await openLesson(page, top, '01_moving_point');
  await replace(page, 'x + 1', 'x + 3');
  await run(page);
  await outcome(page, 1, 'passed');
  await page.goto(top);
  await shows(page, '#progress', /^1 of/);
  const zip = await downloaded(page, () => page.click('[data-action="download-course"]'));
  assert.ok(unzipSync(zip)[`tests/${LESSON}/check.c`]);

  await page.evaluate((name) => new Promise((resolve) => (indexedDB.deleteDatabase(name).onsuccess = resolve)), `pulka ${new URL(top).pathname}`);
  await withoutGames(context);
  await page.reload();
  await page.waitForSelector('.ticks');
  assert.equal(await page.textContent('#progress'), '');
  const bars = (name: string) => page.locator(`[data-lesson="${name}"] .ticks i`).count();
  assert.deepEqual(await Promise.all(['04_keyboard', '04b_catch', '07b_breakout'].map(bars)), [4, 5, 6]);
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.click('[data-action="open-course"]')]);
  await chooser.setFiles({ name: 'my-course.zip', mimeType: 'application/zip', buffer: zip });
  await shows(page, '.notice', 'Opened 1 changed lesson');
  await shows(page, '#progress', /^1 of/);
  await shows(await openEditor(page, top), '.cm-line', 'x + 3');
});

const counting = `#include <pulka.h>
#include <stdio.h>
void Setup(void)
{
    Integer runs = LoadValue("runs", 0) + 1;
    SaveValue("runs", runs);
    FILE *before = fopen("note.txt", "r"), *now = fopen("note.txt", "w");
    WriteLn("run ", runs, before ? " with a note" : " without a note");
    fputs("a note", now);
    fclose(now);
}
void Draw(Real dt) {}`;

visit("saved values and files last, those of Pulka 0.1 too, and a link's game gets none", async ({ page, top }) => {
  await page.goto(`${top}docs/browser.html`);
  await page.evaluate(() => localStorage.setItem('pulka:01_moving_point.saved', 'pulka-saved 1\n40 runs\nend\n'));
  await openLesson(page, top, '01_moving_point');
  await replaceAll(page, counting);
  await run(page);
  await shows(page, '#printed pre', 'run 41 without a note');
  await shows(page, '[role="tab"]', 'note.txt');
  await page.reload();
  await shows(page, '#printed pre', 'run 42 with a note');

  const prying = counting.replace('"note.txt", "r"', `"../../${LESSON}/note.txt", "r"`);
  await page.goto(`${top}game.html${linkHash({ name: '01_moving_point', files: filesOf({ 'lesson.c': prying }) })}`);
  await shows(page, '#printed pre', 'run 1 without a note');
  await page.goto(top);
  await page.waitForSelector('.ticks');
  assert.equal(await page.locator('.own-game').count(), 0);
});

visit('a game in two tabs keeps the saved values of both', async ({ page, context, top }) => {
  await openLesson(page, top, '01_moving_point');
  await replaceAll(page, `#include <pulka.h>
    void Setup(void) { WriteLn("has ", LoadValue("a", 0), " and ", LoadValue("b", 0)); }
    void Draw(Real dt) { if (KeyPressed(KeyA)) SaveValue("a", 1); if (KeyPressed(KeyB)) SaveValue("b", 2); }`);
  await run(page);
  const other = await context.newPage();
  await openLesson(other, top, '01_moving_point');
  for (const tab of [page, other]) await shows(tab, '#printed pre', 'has 0 and 0');
  for (const [from, to, key] of [[page, other, 'a'], [other, page, 'b']] as const) {
    const told = await to.evaluateHandle((name) => ({ once: new Promise((resolve) => (new BroadcastChannel(name).onmessage = () => resolve(0))) }), `pulka ${new URL(top).pathname}`);
    await from.press('#canvas', key);
    await told.evaluate(({ once }) => once);
  }
  assert.equal(await other.textContent('#printed pre'), 'has 0 and 0\n', 'the other tab was not started again');
  await page.reload();
  await shows(page, '#printed pre', 'has 1 and 2');
});

visit('a file that is removed comes back from the earlier copies', async ({ page, context, top }) => {
  await withoutGames(context);
  await openEditor(page, top);
  await choose(page, 'new-file');
  await page.fill('dialog input', 'cave.txt');
  await page.keyboard.press('Enter');
  await shows(page, '[aria-selected="true"]', 'cave.txt');
  await replaceAll(page, '#cave#');
  await choose(page, 'remove-file');
  await page.click('dialog .main');
  await page.waitForSelector('[role="tab"]:text("cave.txt")', { state: 'detached' });
  await page.reload();
  await page.waitForSelector('.cm-line');
  await choose(page, 'copies');
  await shows(page, 'dialog select', 'before cave.txt was removed');
  await page.click('dialog .main');
  await page.waitForSelector('[role="tab"]:text("cave.txt")');
  await page.keyboard.press('Escape');
  await page.click('[role="tab"]:text("cave.txt")');
  await shows(page, '.cm-line', '#cave#');
});

visit('a lesson that is given away keeps its saved values', async ({ page, top }) => {
  await openLesson(page, top, '22_rules');
  const file = resolve('build/site-tests/rules.html');
  writeFileSync(file, await downloaded(page, () => choose(page, 'download')));
  await page.goto(pathToFileURL(file).href);
  await page.waitForFunction(() => document.title === 'Crates');
  const hasSaved = () => Object.keys(localStorage).some((key) => key.endsWith('.saved')) || !document.getElementById('remark')!.hidden;
  for (let presses = 0; !(await page.evaluate(hasSaved)); presses++) {
    assert.ok(presses < 2000, 'starting a level saves nothing');
    await page.keyboard.press('x');
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
  assert.equal(await page.textContent('#remark'), '');
});

visit('a game of rules takes a program and gives it up again, but keeps its rules', async ({ page, context, top }) => {
  await withoutGames(context);
  await page.goto(`${top}lessons/22_rules/index.html`);
  await page.waitForSelector('body.rules');
  await choose(page, 'new-file');
  await page.fill('dialog input', 'lesson.c');
  await page.click('dialog .main');
  await page.click('#run');
  await page.waitForSelector('body.awake:not(.rules)');
  await choose(page, 'remove-file');
  await page.click('dialog .main');
  await page.waitForSelector('body.rules');
  await choose(page, 'remove-file');
  await shows(page, '.notice', 'lesson.txt is the game itself');
});
