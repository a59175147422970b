// Every lesson's proof holds in a browser's build, so each answer gets the desktop's verdict there.

import assert from 'node:assert/strict';
import { existsSync, readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { describe, test } from 'node:test';
import { runJob } from './jobs';

async function prove(name: string): Promise<void> {
  const file = existsSync(`lessons/${name}/lesson.c`) ? 'lesson.c' : 'lesson.txt';
  const claims = (await runJob('prove', `/course/lessons/${name}/${file}`)).trim().split('\n');
  assert.deepEqual(claims.filter((claim) => !claim.startsWith('ok - ')), []);
  assert.ok(claims.includes('ok - task1/solution'));
}

describe('proofs', { concurrency: availableParallelism() }, () => {
  for (const name of readdirSync('tests/lessons'))
    if (existsSync(`tests/lessons/${name}/check.c`)) test(`the proof of ${name}`, () => prove(name));
});
