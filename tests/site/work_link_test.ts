// A game in a link, and links that are not what they should be.

import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { deflateSync } from 'node:zlib';
import { gameFiles } from '../../framework/tools/site/page/files';
import { linkHash, readLink } from '../../framework/tools/site/page/link';
import { filesOf } from './work_fixture';

const forged = (name: unknown, sizes: unknown, rest = 'x') => `#game1=${deflateSync(`${JSON.stringify([name, sizes])}\n${rest}`).toString('base64url')}`;

test('every lesson fits into a link, and comes out whole', async () => {
  for (const name of readdirSync('lessons')) {
    const paths = readdirSync(`lessons/${name}`).filter((file) => !/^(picture\.|backups$)/.test(file)).map((file) => `lessons/${name}/${file}`);
    const link = { name, files: gameFiles(`lessons/${name}`, new Map(paths.map((path) => [path, new Uint8Array(readFileSync(path))]))) };
    assert.match(linkHash(link), /^#game1=[\w-]{100,20000}$/);
    assert.deepEqual(await readLink(linkHash(link)), link);
  }
});

test('pictures, empty files and any alphabet go along', async () => {
  const files = filesOf({ 'lesson.c': '// лиса', 'карты/пусто.txt': '' }).set('fox.png', new Uint8Array(randomBytes(60_000)));
  assert.deepEqual(await readLink(`${linkHash({ name: 'моя игра', files })}.`), { name: 'моя игра', files });
});

test('a game that is too large is refused, with its largest file', () => {
  for (const large of [randomBytes(80_000), new Uint8Array(3 << 20)])
    assert.throws(() => linkHash({ name: 'game', files: filesOf({ 'lesson.c': '' }).set('song.ogg', large) }), /too large.*song\.ogg/);
});

test('a link that is cut, changed, too large or leads out of its game is refused', async () => {
  const good = forged('game', [['lesson.c', 1]]);
  assert.equal((await readLink(good))?.name, 'game');
  const outside = ['../../lessons/01_moving_point/lesson.c', '/data/x.saved', 'a/../../b', 'a\\..\\b', '', 'a\0b', '.git/config'];
  const bad = [
    good.slice(0, -2), `${good.slice(0, 20)}AA${good.slice(22)}`, '#game1=', '#game1=%%%',
    forged(7, [['lesson.c', 1]]), forged('game', {}), forged('game', [['lesson.c', 2]]), forged('game', [['other.c', 1]]),
    forged('game', [['lesson.c', 2], ['b', -1]]), forged('game', [['lesson.c', 50 << 20]], 'x'.repeat(50 << 20)),
    ...outside.map((path) => forged('game', [['lesson.c', 1], [path, 0]])),
  ];
  for (const hash of bad) await assert.rejects(readLink(hash), /damaged/, hash.slice(0, 80));
  await assert.rejects(readLink('#game2=AAAA'), /newer Pulka/);
  assert.equal(await readLink('#code'), null);
});

test("a link's name cannot choose another folder", async () => {
  assert.equal((await readLink(forged('../lessons/01_moving_point', [['lesson.c', 1]])))?.name, '-lessons-01_moving_point');
  assert.equal((await readLink(forged('', [['lesson.c', 1]])))?.name, 'game');
});
