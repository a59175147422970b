// One instance of the compiler runs every command, so none of them may leave a trace in it.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { Commands } from '../../framework/platform/web/wasi';

const commands = new Commands(new WebAssembly.Module(readFileSync('build/toolchain/compiler.wasm')));
const compile = (text: string) =>
  commands.run(['clang', '-c', '/a.c', '-o', '-'], (path) => (path === '/a.c' ? new TextEncoder().encode(text) : null));

const SOUND = 'int Twice(int n) { return 2 * n + __COUNTER__; }';

test('a command gives the same after a mistake and after a crash, and the memory stays as large as it was', () => {
  const first = compile(SOUND);
  assert.deepEqual([first.status, first.errors], [0, '']);
  assert.match(compile('int x = y;').errors, /undeclared identifier 'y'/);
  assert.match(compile(`int x = ${'!'.repeat(200_000)}1;`).errors, /^clang: error: (Range|Runtime)Error/m);
  const { bytes } = commands;
  for (let i = 0; i < 5; i++) assert.deepEqual(compile(SOUND), first);
  assert.equal(commands.bytes, bytes);
});
