// Runs the jobs of jobs.c with the browser's compiler, host and tools, in Node. There is a thread for each core,
// which keeps its compiler warm from one job to the next.

import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { Order } from './job_thread';

const idle = Array.from({ length: availableParallelism() }, (): Worker | undefined => undefined);
const waiting: ((thread?: Worker) => void)[] = [];

/** On a fresh copy of the source's own folder and its checks, with these files added. */
export async function runJob(name: Order['name'], source: string, files: Order['files'] = {}): Promise<string> {
  const free = idle.length > 0 ? idle.pop() : await new Promise<Worker | undefined>((resolve) => waiting.push(resolve));
  const thread = free ?? new Worker(`${__dirname}/job_thread.cjs`);
  thread.ref();
  thread.postMessage({ name, source, files } satisfies Order);
  const [said] = (await once(thread, 'message')) as [string | Error];
  thread.unref();
  const next = waiting.shift();
  if (next) next(thread);
  else idle.push(thread);
  if (said instanceof Error) throw said;
  return said;
}
