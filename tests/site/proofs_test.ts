// Every lesson's proof holds in a browser's build, so each answer gets the desktop's verdict there.

import assert from 'node:assert/strict';
import { existsSync, readdirSync } from 'node:fs';
import { test } from 'node:test';
import { runJob } from './jobs';

for (const name of readdirSync('tests/lessons').filter((each) => existsSync(`tests/lessons/${each}/check.c`)))
  test(`the proof of ${name}`, () => {
    const file = existsSync(`lessons/${name}/lesson.c`) ? 'lesson.c' : 'lesson.txt';
    const claims = runJob('prove', `/course/lessons/${name}/${file}`).trim().split('\n');
    assert.deepEqual(claims.filter((claim) => !claim.startsWith('ok - ')), []);
    assert.ok(claims.includes('ok - task1/solution'));
  });
