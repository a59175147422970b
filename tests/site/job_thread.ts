// A thread of jobs.ts.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { parentPort } from 'node:worker_threads';
import { Compiler } from '../../framework/platform/web/compiler';
import { Jobs } from '../../framework/platform/web/jobs';
import { Tree } from '../../framework/platform/web/tree';

export interface Order {
  name: 'prove' | 'check' | 'one frame' | 'ten frames';
  source: string;
  files: Record<string, string | Uint8Array>;
}

const load = (path: string) => new WebAssembly.Module(readFileSync(path));
const compiler = new Compiler(load('build/toolchain/compiler.wasm'));
const programs = { jobs: load('build/web/test-jobs.wasm'), host: load('build/toolchain/host.wasm') };

function filesIn(folder: string, as: string): [string, Uint8Array][] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry): [string, Uint8Array][] => {
    const [path, name] = [`${folder}/${entry.name}`, `${as}/${entry.name}`];
    return entry.isDirectory() ? filesIn(path, name) : [[name, readFileSync(path)]];
  });
}

const shipped = [
  ...['include', 'assets'].flatMap((folder) => filesIn(folder, `/pulka/${folder}`)),
  ...['lessons', 'tests/lessons'].flatMap((folder) => filesIn(folder, `/course/${folder}`)),
];

class TreeThatRuns extends Tree {
  override write(path: string, bytes: Uint8Array | null): void {
    super.write(path, bytes);
    if (path !== '/run/command' || !bytes) return;
    const folder = mkdtempSync(`${tmpdir()}/pulka-`);
    try {
      const [program, ...words] = new TextDecoder().decode(bytes).split('\n').map((word) => word.replace(/^\/run/, folder));
      for (const name of ['0', '1']) writeFileSync(`${folder}/${name}`, this.read(`/run/${name}`)!);
      this.write('/run/output', execFileSync(program, words));
    } finally {
      rmSync(folder, { recursive: true });
    }
  }
}

const lessonOf = (path: string) => /\/lessons\/(\d+[a-z]?_\w+)\//.exec(path)?.[1];

// As in a page, the other lessons are not there.
function run({ name, source, files }: Order): string {
  const tree = new TreeThatRuns(shipped.filter(([path]) => [undefined, lessonOf(source)].includes(lessonOf(path))));
  for (const [path, text] of Object.entries(files)) tree.write(path, typeof text === 'string' ? new TextEncoder().encode(text) : text);
  return new Jobs(programs, tree, () => compiler).runText(name, source);
}

parentPort!.on('message', (order: Order) => {
  try {
    parentPort!.postMessage(run(order));
  } catch (error) {
    parentPort!.postMessage(error);
  }
});
