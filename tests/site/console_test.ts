// Plain C in a page.

import assert from 'node:assert/strict';
import type { Page } from 'playwright-core';
import { openLesson, outcome, replace, replaceAll, run, shows, useBrowser, visit } from './browser';

useBrowser();

const lines = (page: Page) => page.locator('#lines > div').allTextContents();

async function answer(page: Page, question: string, line: string): Promise<void> {
  await shows(page, '[data-state="waits"] #lines > :last-child', question);
  await page.keyboard.insertText(line);
  await page.keyboard.press('Enter');
}

const DIARY = String.raw`#include <stdio.h>
#include <time.h>
#include <unistd.h>
int main(int argc, char *argv[])
{
    printf("gone\033[2J\033[H\033[31m%s\033[0m %lld\n", argv[argc - 1], (long long)time(NULL));
    usleep(1000);
    char line[99];
    while (printf("Line? ") && fgets(line, sizeof line, stdin)) {
        FILE *diary = fopen("diary.txt", "a");
        fputs(line, diary);
        fclose(diary);
    }
    return 3;
}`;

visit('a plain lesson is played without the compiler, and its tasks quote the terminal', async ({ page, context, top }) => {
  await context.route('**/studio/compiler/**', () => undefined);
  await openLesson(page, top, '25_guess_the_number');
  assert.ok(await page.isHidden('#tools'));
  await page.click('#glass');
  await answer(page, 'Your guess?', '101');
  await shows(page, '#glass', 'Too high.');
  await answer(page, 'Your guess?', '0');
  await shows(page, '#run-state', 'Ended with status 0');
  await outcome(page, 1, 'failed');
  await shows(page, '[data-task="1"] samp', /Your guess\? \d+\nToo (low|high)/);
  await openLesson(page, top, '31_four_in_a_row'); // of several files
  await page.waitForSelector('#console[data-state="waits"]');
});

visit('a program of one\'s own talks, writes a file once, goes wrong, and becomes a game', async ({ page, top }) => {
  await page.goto(`${top}game.html`);
  await page.selectOption('dialog select', 'plain');
  await page.click('dialog .main');
  await shows(page, '#glass', 'What is your name?');
  await replaceAll(page, DIARY);
  await page.fill('#arguments', 'one "<b>two words"');
  await page.keyboard.press('Enter');
  for (const line of ['Привет', 'two']) await answer(page, 'Line?', line);
  await page.keyboard.press('Control+d');
  await shows(page, '#run-state', 'Ended with status 3');
  const [first, ...rest] = await lines(page);
  assert.equal(await page.textContent('#lines span'), '<b>two words');
  assert.ok(Math.abs(Number(first.split(' ').at(-1)) - Date.now() / 1000) < 3600, first);
  assert.deepEqual(rest, ['Line? Привет', 'Line? two', 'Line? ^D', '']);
  await page.click('#tabs >> text=diary.txt');
  assert.deepEqual(await page.locator('.cm-line').allTextContents(), ['Привет', 'two', '']);

  await page.click('#tabs >> text=lesson.c');
  await replaceAll(page, '#include <stdio.h>\nint main(void) {\nfor (int i = 0; ; i++) printf("%500d\\n", i); }');
  await run(page);
  await shows(page, '.explanation', 'printing without end');
  await shows(page, '.cm-line.problem', 'printf');
  assert.ok(await page.isVisible('#cut'));

  await replaceAll(page, '#include <stdlib.h>\nint main(void) {\nint *p = malloc(8);\n*p = 0; return *p; }');
  await run(page);
  await shows(page, '.cm-line.slip', 'malloc');

  await replaceAll(page, '#include <pulka.h>\nvoid Draw(Real dt) { SetTitle("A game"); }');
  await run(page);
  await shows(page, '#title', 'A game');
  assert.ok(await page.isHidden('#console'));
});

visit('a task is done in another file of a lesson, and a window of its own is only checked', async ({ page, top }) => {
  await openLesson(page, top, '31_four_in_a_row');
  await outcome(page, 1, 'failed');
  assert.match((await page.textContent('[data-task="4"] .changes')) ?? '', /In Makefile[^]*In robot\.h/);
  await page.click('#tabs >> text=board.c');
  await replace(page, 'if (four_up(column, row, piece)) return true;', `if (four_up(column, row, piece)) return true;
    for (int up = -1, n; up <= 1; up += 2) {
        for (n = 0; board_at(column + n, row + n * up) == piece;) n++;
        if (n >= 4) return true;
    }`);
  await run(page);
  await outcome(page, 1, 'passed');

  await openLesson(page, top, '32_your_own_pulka');
  await shows(page, '#glass', 'only on Linux');
  await shows(page, '[data-task="1"]', 'sticks out of its circle');
});
