// The studio in a page: its frames, its input, its sounds and its jobs.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { linkHash } from '../../framework/tools/site/page/link';
import { openLesson, shows, useBrowser, visit } from './browser';
import { addProbe, save, until, untilPrinted } from './probe';
import { filesOf } from './work_fixture';

const LESSON = '03_bouncing_ball';

useBrowser();

async function open(page: Page, top: string): Promise<void> {
  await addProbe(page);
  await openLesson(page, top, LESSON);
}

async function listenForSound(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const starting = Object.getOwnPropertyDescriptor(AudioBufferSourceNode.prototype, 'start')!.value as (...values: unknown[]) => void;
    AudioBufferSourceNode.prototype.start = function (...values) {
      if (this.buffer?.getChannelData(0).some((sample) => Math.abs(sample) > 0.05)) probe.printed += 'heard';
      starting.apply(this, values);
    };
  });
}

const play = (page: Page, code: string) => save(page, LESSON, 'lesson.c', `#include <pulka.h>\n#include <stdio.h>\n#include <stdlib.h>\n${code}\n`);

visit('a lesson plays and is checked with no compiler, and a verdict can be watched', async ({ page, context, top }) => {
  await context.route('**/compiler/**', (route) => route.abort());
  await open(page, top);
  await page.getByRole('button', { name: 'Watch it' }).first().click();
  await until(page, () => probe.state?.paused);
  await page.click('[data-tool="restart"]');
  await until(page, () => !probe.state!.paused && probe.state!.moment > 1);
  assert.equal(await page.evaluate(() => probe.hasCompiler), false);
});

visit('a game has the keys and the wheel only while it has the focus, and loses no tap', async ({ page, top }) => {
  await open(page, top);
  await play(page, `void Setup(void) { WriteLn("ready"); }
    void Draw(Real dt) { if (KeyPressed(KeyA)) WriteLn("a"); if (MouseWheel() != 0) WriteLn("w"); if (KeyPressed(KeyZ)) WriteLn("z"); }`);
  await untilPrinted(page, 'ready');
  await page.hover('#canvas');
  await page.mouse.wheel(0, 100);
  await page.keyboard.press('a');
  await page.click('#canvas');
  await page.keyboard.press('z');
  assert.equal(await untilPrinted(page, 'z'), 'ready\nz\n');
  await page.mouse.wheel(0, 100);
  await untilPrinted(page, 'w');
  await page.keyboard.press('Tab');
  assert.notEqual(await page.evaluate(() => document.activeElement?.id), 'canvas');
});

visit('a save replaces a game that is stuck, and one that has ended', async ({ page, top }) => {
  await open(page, top);
  await play(page, 'void Draw(Real dt) { static Integer frames; if (frames++) for (;;) {} WriteLn("stuck next"); }');
  await untilPrinted(page, 'stuck next');
  for (const word of ['once', 'twice']) {
    await play(page, `void Draw(Real dt) { WriteLn("${word}"); exit(0); }`);
    assert.equal(await untilPrinted(page, word), `${word}\n`);
    await until(page, () => probe.state?.paused);
  }
});

visit('a sound that is added is heard and can be paused and restarted, and Korean has its letters', async ({ page, top }) => {
  await listenForSound(page);
  await open(page, top);
  await save(page, LESSON, 'мой.wav', [...readFileSync('assets/coin.wav')]);
  const font = page.waitForRequest('**/large-font/files.js');
  await play(page, 'void Setup(void) { WriteLn("ready"); } void Draw(Real dt) { WriteAt(9, 9, White, "안녕"); if (KeyDown(KeyA)) PlayEffect("мой.wav"); }');
  await Promise.all([font, untilPrinted(page, 'ready')]);
  await page.click('#canvas');
  await page.keyboard.down('a');
  await untilPrinted(page, 'heard');
  await page.click('[data-tool="pause"]');
  await until(page, () => probe.state?.paused);
  await page.click('[data-tool="restart"]');
  await until(page, () => probe.printed.split('ready').length > 2);
});

visit('a tune that starts with the game waits until it is decoded', async ({ page, top }) => {
  await addProbe(page);
  await listenForSound(page);
  // As after a click on the link that led here.
  await page.addInitScript(() => Object.defineProperty(UserActivation.prototype, 'hasBeenActive', { value: true }));
  const files = filesOf({ 'lesson.c': '#include <pulka.h>\nvoid Setup(void) { PlayMusic("win.wav"); } void Draw(Real dt) {}' });
  await page.goto(`${top}game.html${linkHash({ name: 'tune', files })}`);
  await until(page, () => probe.printed.includes('heard') || probe.times.trouble);
  assert.equal(await page.evaluate(() => probe.times.trouble), undefined);
});

visit('a game cannot write outside its folder', async ({ page, top }) => {
  await open(page, top);
  await play(page, 'void Draw(Real dt) { fputs("x", fopen("../04_keyboard/lesson.c", "w")); exit(0); }');
  await shows(page, 'body', 'only in its own folder');
  assert.equal(await page.evaluate(() => probe.times.wrote), undefined);
});

visit('on a phone a lesson has buttons for its keys, and they keep the focus in the game', async ({ page, top }) => {
  await addProbe(page);
  await openLesson(page, top, '22_rules');
  await page.locator('.pulka-key', { hasText: /^X$/ }).tap();
  await page.locator('.pulka-key', { hasText: /^X$/ }).tap();
  await page.locator('.pulka-key', { hasText: 'Tab' }).waitFor(); // only a level asks about it
  assert.equal(await page.evaluate(() => document.activeElement?.id), 'canvas');
}, 'block', { viewport: { width: 390, height: 700 }, hasTouch: true });
