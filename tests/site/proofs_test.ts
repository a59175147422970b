// Every lesson's proof holds in a browser's build, so each answer gets the desktop's verdict there.
// There is a thread for each core, which keeps its compiler warm from one lesson to the next.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { describe, test } from 'node:test';
import { isMainThread, parentPort, Worker } from 'node:worker_threads';
import { runJob } from './jobs';

const idle: Worker[] = [];

async function prove(name: string): Promise<void> {
  const file = existsSync(`lessons/${name}/lesson.c`) ? 'lesson.c' : 'lesson.txt';
  const thread = idle.pop() ?? new Worker(__filename);
  thread.ref();
  thread.postMessage(`/course/lessons/${name}/${file}`);
  const [said] = (await once(thread, 'message')) as [string];
  thread.unref();
  idle.push(thread);
  const claims = said.trim().split('\n');
  assert.deepEqual(claims.filter((claim) => !claim.startsWith('ok - ')), []);
  assert.ok(claims.includes('ok - task1/solution'));
}

if (isMainThread)
  describe('proofs', { concurrency: availableParallelism() }, () => {
    for (const name of readdirSync('tests/lessons'))
      if (existsSync(`tests/lessons/${name}/check.c`)) test(`the proof of ${name}`, () => prove(name));
  });
else parentPort!.on('message', (source: string) => parentPort!.postMessage(runJob('prove', source)));
