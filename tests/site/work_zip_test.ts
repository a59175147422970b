// "Download my course" and "Open my course", against the real pulka.

import { unzipSync, zipSync } from 'fflate';
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { after, test } from 'node:test';
import { blankCourse } from '../../framework/tools/site/offline_files';
import { describeOpening, unzipCourse, zipCourse } from '../../framework/tools/site/page/course_zip';
import type { Files } from '../../framework/tools/site/page/shipped';
import type { Store } from '../../framework/tools/site/page/work_store';
import { bytes, Computer, filesOf, textsOf } from './work_fixture';

const top = mkdtempSync(join(tmpdir(), 'pulka-zip-')), course = join(top, 'course');
after(() => rmSync(top, { recursive: true }));

function pulka(folder: string, ...words: string[]): string {
  const { stdout, stderr } = spawnSync(resolve('build/bin/pulka'), words, { cwd: folder, encoding: 'utf8', env: { ...process.env, XDG_DATA_HOME: top } });
  return stdout + stderr;
}

pulka(top, 'init', course);
const blank = blankCourse(course), lessons = readdirSync(join(course, 'lessons'));
const ONE = '/course/lessons/01_moving_point', NINE = '/course/lessons/09_grid_walk';
const original = readFileSync(join(course, 'lessons/01_moving_point/lesson.c'), 'utf8'), solved = original.replace('x + 1', 'x + 3');

function newComputer(): Computer {
  const read = (folder: string): Files => new Map(readdirSync(join(top, folder)).map((name) => [`${folder}/${name}`, new Uint8Array(readFileSync(join(top, folder, name)))]));
  return new Computer(Object.fromEntries(lessons.map((name) => [name, read(`/course/lessons/${name}`)])));
}

async function learner(): Promise<Store> {
  const tab = await newComputer().openTab();
  await Promise.all([tab.files(ONE), tab.files(NINE)]);
  tab.keep(`${ONE}/lesson.c`, bytes(solved));
  tab.keep(`${NINE}/maze.txt`, null);
  tab.keep('/data/16_finished_game.lesson.saved', bytes('pulka-saved 1\n7 best\nend\n'));
  tab.noteDone({ lesson: '01_moving_point', tasks: [1] });
  // Named and written like a lesson, and yet not to be marked as one.
  await tab.newGame('01_moving_point', filesOf({ 'lesson.c': original, 'карта.txt': '#' }));
  return tab;
}

const download = async (tab: Store, start: Uint8Array | null = blank) => new Uint8Array(await zipCourse(start, await tab.belongings()).arrayBuffer());
const zipOf = (texts: Record<string, string>, level: 0 | 6 = 6) => zipSync(Object.fromEntries(filesOf(texts)), { level });

function unzipTo(name: string, zip: Uint8Array): string {
  for (const [path, data] of Object.entries(unzipSync(zip))) {
    mkdirSync(dirname(join(top, name, path)), { recursive: true });
    writeFileSync(join(top, name, path), data);
  }
  return join(top, name);
}

async function open(zip: Uint8Array, computer = newComputer()) {
  const file = Object.assign(new Blob([zip.slice()]), { name: 'my.zip' }) as File, tab = await computer.openTab();
  const found = await unzipCourse(file, lessons, (lesson) => Promise.resolve(computer.shipped[lesson]));
  return { tab, paths: [...found.contents.keys()].sort(), said: describeOpening(file, found, await tab.takeIn(found)) };
}

const firstTask = (folder: string) =>
  (JSON.parse(pulka(folder, 'check', '1', '--json')) as { checks: { task?: number; passed: boolean }[] }).checks.find(({ task }) => task === 1)?.passed;

test('pulka takes the zip as it is', async () => {
  const mine = unzipTo('mine', await download(await learner()));
  assert.equal(firstTask(mine), true);
  assert.match(pulka(mine, 'hint', '1', '2'), /\by\b/);
  assert.match(pulka(mine, 'trace', 'games/01_moving_point', '--frames', '1'), /"frame":0/);
  assert.match(pulka(mine, 'init', '.'), /Updated: 0\. Edited by you, and kept: 1\./);
  pulka(mine, 'reset', '1');
  assert.equal(readFileSync(join(mine, 'lessons/01_moving_point/lesson.c'), 'utf8'), original);
});

test('check --class takes it, also when it was made without the blank course', async () => {
  const tab = await learner();
  mkdirSync(join(top, 'class'));
  writeFileSync(join(top, 'class/Anna.zip'), await download(tab));
  writeFileSync(join(top, 'class/Boris.zip'), await download(tab, null));
  const table = pulka(course, 'check', '1', '--class', '../class');
  assert.match(table, /Anna +1\.\.\. /);
  assert.match(table, /Boris +1\.\.\. /);
  const bare = unzipTo('bare', await download(tab, null));
  pulka(bare, 'init', '.');
  assert.equal(firstTask(bare), true);
});

test('the zip opens again with everything, and twice changes nothing', async () => {
  const first = await learner(), zip = await download(first), computer = newComputer();
  assert.equal((await open(zip, computer)).said, 'Opened 2 changed lessons and 1 game from my.zip.');
  const { tab } = await open(zip, computer);
  assert.deepEqual(await tab.belongings(), await first.belongings());
  assert.deepEqual(await tab.copies(ONE), []);
});

test('opening keeps a copy of what it replaces, and resets nothing', async () => {
  const computer = newComputer(), before = await computer.openTab(), TWO = '/course/lessons/02_frame_time';
  for (const folder of [ONE, TWO]) before.keep(`${folder}/lesson.c`, bytes('here'));
  await before.catchUp();
  const { tab, said } = await open(await download(await learner()), computer);
  assert.match(said, /What you had in 01_moving_point is kept/);
  assert.equal(textsOf(await tab.files(TWO))[`${TWO}/lesson.c`], 'here');
  await tab.restore(ONE, (await tab.copies(ONE))[0]);
  assert.equal(textsOf(await tab.files(ONE))[`${ONE}/lesson.c`], 'here');
});

test("an older zip's unedited lessons do not replace the site's newer ones", async () => {
  const computer = newComputer();
  computer.shipped['03_bouncing_ball'].set('/course/lessons/03_bouncing_ball/lesson.c', bytes('newer'));
  assert.deepEqual((await open(blank, computer)).paths, []);
});

test('a course from a desktop opens, with its games and without its litter', async () => {
  const desktop = join(top, 'desk/мой курс');
  cpSync(course, desktop, { recursive: true });
  writeFileSync(join(desktop, 'lessons/01_moving_point/lesson.c'), 'first try');
  pulka(desktop, 'reset', '1');
  writeFileSync(join(desktop, 'lessons/01_moving_point/lesson.c'), solved);
  writeFileSync(join(desktop, 'lessons/01_moving_point/.DS_Store'), '');
  pulka(desktop, 'new', 'лиса');
  for (const options of ['-qry', '-qry0', '-qry -fz']) {
    rmSync(join(top, 'desk.zip'), { force: true });
    assert.equal(spawnSync('zip', [...options.split(' '), '../desk.zip', '.', '-x', '*.gif'], { cwd: dirname(desktop) }).status, 0);
    assert.deepEqual((await open(readFileSync(join(top, 'desk.zip')))).paths, ['/course/games/лиса/lesson.c', `${ONE}/lesson.c`]);
  }
});

test('so does a part of one, and nothing lands outside its folder', async () => {
  const cases: [Record<string, string>, string[]][] = [
    [{ '01_moving_point\\lesson.c': 'a', '__MACOSX/01_moving_point/lesson.c': 'b' }, [`${ONE}/lesson.c`]],
    [{ 'lessons/09_grid_walk/maze.txt': 'a', 'lessons/50_lamp/lesson.c': 'b' }, ['/course/games/50_lamp/lesson.c', `${NINE}/maze.txt`]],
    [{ 'lesson.c': 'a', 'maps/a.txt': 'b' }, ['/course/games/my/lesson.c', '/course/games/my/maps/a.txt']],
    [{ 'g/lesson.c': 'a', 'g/../../x': '', '/etc/x': '', 'tests/lessons/01_moving_point/check.c': '', '.pulka-browser/saved/other.game.saved': '' }, ['/course/games/g/lesson.c']],
  ];
  for (const [texts, paths] of cases) assert.deepEqual((await open(zipOf(texts))).paths, paths);
});

test('a zip that is damaged, too large or no course is refused, and says why', async () => {
  const changed = (zip: Uint8Array, from: string, offset: number, number: number) => {
    const copy = Buffer.from(zip);
    copy.writeUInt32LE(number, copy.indexOf(from) + offset);
    return copy;
  };
  const LISTED = 'PK\x01\x02', zeros = zipSync({ 'lesson.c': new Uint8Array(1 << 20) });
  const cases: [Uint8Array, RegExp][] = [
    [bytes('words'), /not a zip/],
    [new Uint8Array(), /not a zip/],
    [blank.subarray(0, -30), /not a zip/],
    [zipOf({ 'essay.txt': '' }), /no lesson\.c/],
    [changed(zipOf({ 'lesson.c': 'some text' }, 0), 'some', 0, 0), /damaged at lesson\.c/],
    [changed(zeros, LISTED, 24, 1000), /damaged at lesson\.c/],
    [changed(zeros, LISTED, 24, 1 << 30), /too large/],
    [changed(zeros, LISTED, 8, 0x80001), /password/],
    [zipOf({ 'a/lessons/01_moving_point/lesson.c': '', 'b/lessons/01_moving_point/lesson.c': '' }), /several courses/],
    [zipOf({ 'lesson.c': '', '.pulka-browser/notes.json': '{"format":2}' }), /newer Pulka/],
  ];
  for (const [zip, why] of cases) await assert.rejects(open(zip), why);
});
