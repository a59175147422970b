// Runs the commands in LLVM's program, which was built for WASI. One reads files from memory, and
// writes only to its output.

import { join } from './binary';

export type ReadFile = (path: string) => Uint8Array | null;

export interface Outcome {
  status: number;
  output: Uint8Array<ArrayBuffer>;
  errors: string;
  /** All that the command tried to open, in order, whether or not it is there. */
  opened: Set<string>;
}

const [SUCCESS, BAD_FILE, INVALID, NO_SUCH_FILE, NOT_SUPPORTED] = [0, 8, 28, 44, 58];
const [FOLDER, REGULAR] = [3, 4];
const [OUTPUT, ERRORS, ROOT] = [1, 2, 3];

interface Open {
  path: string;
  bytes: Uint8Array;
  position: number;
}

class Exit extends Error {
  constructor(readonly status: number) {
    super();
  }
}

/** An absolute path without "." and "..". */
export function plainPath(path: string): string {
  const parts: string[] = [];
  for (const part of path.split('/')) {
    if (part === '..') parts.pop();
    else if (part !== '' && part !== '.') parts.push(part);
  }
  return '/' + parts.join('/');
}

// The methods in snake case are WASI's calls, and give its error numbers.
class Process {
  memory!: WebAssembly.Memory;
  readonly opened = new Set<string>();
  readonly written: Record<number, Uint8Array[] | undefined> = { [OUTPUT]: [], [ERRORS]: [] };
  private readonly numbers = new Map<string, bigint>();
  private readonly files: (Open | undefined)[] = new Array<undefined>(ROOT + 1);
  private readonly words: Uint8Array[];

  constructor(command: string[], private readonly read: ReadFile) {
    this.words = command.map((word) => new TextEncoder().encode(word + '\0'));
  }

  private get view(): DataView {
    return new DataView(this.memory.buffer);
  }

  private bytes(start: number, size: number): Uint8Array {
    return new Uint8Array(this.memory.buffer, start >>> 0, size);
  }

  private give(address: number, value: number): number {
    this.view.setUint32(address, value, true);
    return SUCCESS;
  }

  private path(start: number, size: number): string {
    return plainPath(new TextDecoder().decode(this.bytes(start, size)));
  }

  private *pieces(list: number, count: number): Generator<Uint8Array> {
    for (let at = list; at < list + 8 * count; at += 8)
      yield this.bytes(this.view.getUint32(at, true), this.view.getUint32(at + 4, true));
  }

  // clang tells files apart by their numbers.
  private describe(path: string, bytes: Uint8Array | null, facts: number): number {
    if (!this.numbers.has(path)) this.numbers.set(path, BigInt(this.numbers.size + 1));
    this.bytes(facts, 64).fill(0);
    this.view.setBigUint64(facts + 8, this.numbers.get(path)!, true);
    this.view.setUint8(facts + 16, bytes ? REGULAR : FOLDER);
    return this.give(facts + 32, bytes?.length ?? 0);
  }

  args_sizes_get(count: number, size: number): number {
    this.give(count, this.words.length);
    return this.give(size, this.words.reduce((sum, word) => sum + word.length, 0));
  }

  args_get(list: number, text: number): number {
    for (const [i, word] of this.words.entries()) {
      this.give(list + 4 * i, text);
      this.bytes(text, word.length).set(word);
      text += word.length;
    }
    return SUCCESS;
  }

  environ_sizes_get(count: number, size: number): number {
    this.give(count, 0);
    return this.give(size, 0);
  }

  clock_time_get(_clock: number, _precision: bigint, time: number): number {
    this.view.setBigUint64(time, BigInt(Date.now()) * 1_000_000n, true);
    return SUCCESS;
  }

  proc_exit(status: number): never {
    throw new Exit(status);
  }

  fd_prestat_get(fd: number, facts: number): number {
    if (fd !== ROOT) return BAD_FILE;
    this.give(facts, 0);
    return this.give(facts + 4, '/'.length);
  }

  fd_prestat_dir_name(_fd: number, name: number): number {
    this.view.setUint8(name, '/'.charCodeAt(0));
    return SUCCESS;
  }

  fd_fdstat_get(fd: number, facts: number): number {
    this.bytes(facts, 24).fill(0xff).fill(0, 0, 8)[0] = fd === ROOT ? FOLDER : REGULAR;
    return SUCCESS;
  }

  fd_filestat_get(fd: number, facts: number): number {
    const open = this.files[fd];
    return open || fd <= ERRORS ? this.describe(open?.path ?? '', open?.bytes ?? new Uint8Array(), facts) : BAD_FILE;
  }

  // `read` knows only files, so any other path may be a folder. But the linker would then try to
  // read the NAME.imports that it looks for beside each library.
  path_filestat_get(_fd: number, _flags: number, name: number, size: number, facts: number): number {
    const path = this.path(name, size);
    const bytes = this.read(path);
    return !bytes && path.endsWith('.imports') ? NO_SUCH_FILE : this.describe(path, bytes, facts);
  }

  path_readlink(): number {
    return INVALID;
  }

  path_open(...[, , name, size, , , , , fd]: number[]): number {
    const path = this.path(name, size);
    this.opened.add(path);
    const bytes = this.read(path);
    return bytes ? this.give(fd, this.files.push({ path, bytes, position: 0 }) - 1) : NO_SUCH_FILE;
  }

  fd_close(): number {
    return SUCCESS;
  }

  fd_seek(fd: number, offset: bigint, from: number, result: number): number {
    const open = this.files[fd];
    if (!open) return BAD_FILE;
    open.position = [0, open.position, open.bytes.length][from] + Number(offset);
    this.view.setBigUint64(result, BigInt(open.position), true);
    return SUCCESS;
  }

  fd_pread(fd: number, list: number, count: number, offset: bigint, result: number): number {
    const open = this.files[fd];
    if (!open) return BAD_FILE;
    let done = 0;
    for (const piece of this.pieces(list, count)) {
      const part = open.bytes.subarray(Number(offset) + done).subarray(0, piece.length);
      piece.set(part);
      done += part.length;
    }
    return this.give(result, done);
  }

  fd_read(fd: number, list: number, count: number, result: number): number {
    const open = this.files[fd];
    if (!open) return BAD_FILE;
    this.fd_pread(fd, list, count, BigInt(open.position), result);
    open.position += this.view.getUint32(result, true);
    return SUCCESS;
  }

  fd_write(fd: number, list: number, count: number, result: number): number {
    const stream = this.written[fd];
    if (!stream) return BAD_FILE;
    let done = 0;
    for (const piece of this.pieces(list, count)) {
      stream.push(piece.slice());
      done += piece.length;
    }
    return this.give(result, done);
  }
}

/** As reusable.ts has made them. The stack comes first in the memory. */
interface ProgramExports {
  memory: WebAssembly.Memory;
  stackPointer: WebAssembly.Global;
  pages: WebAssembly.Global;
  construct(): void;
  _start(): void;
}

/** An instance of the program, which every command finds as it was after its constructors. */
export class Commands {
  private process = new Process([], () => null);
  private readonly exports: ProgramExports;
  private readonly stackTop: number;
  private readonly pages: number;
  private readonly variables: Uint8Array;

  constructor(program: WebAssembly.Module) {
    const calls: WebAssembly.ModuleImports = {};
    const methods = Process.prototype as unknown as Record<string, ((...values: unknown[]) => number) | undefined>;
    for (const { name } of WebAssembly.Module.imports(program))
      calls[name] = (...values: unknown[]) => methods[name]?.apply(this.process, values) ?? NOT_SUPPORTED;
    const exports = (this.exports = new WebAssembly.Instance(program, { wasi_snapshot_preview1: calls }).exports as unknown as ProgramExports);
    this.process.memory = exports.memory;
    exports.construct();
    [this.stackTop, this.pages] = [exports.stackPointer.value as number, exports.pages.value as number];
    this.variables = new Uint8Array(exports.memory.buffer.slice(this.stackTop));
  }

  /** It never gives memory back. */
  get bytes(): number {
    return this.exports.memory.buffer.byteLength;
  }

  /** A command that crashes has the status 1, and the reason at the end of its errors. */
  run(command: string[], read: ReadFile): Outcome {
    const { exports } = this, process = (this.process = new Process(['llvm', ...command], read));
    process.memory = exports.memory;
    new Uint8Array(exports.memory.buffer).set(this.variables, this.stackTop);
    [exports.stackPointer.value, exports.pages.value] = [this.stackTop, this.pages];
    let [status, crash] = [0, ''];
    try {
      exports._start();
    } catch (error) {
      if (error instanceof Exit) status = error.status;
      else [status, crash] = [1, `${command[0]}: error: ${String(error)}\n`];
    }
    return {
      status,
      output: join(process.written[OUTPUT]!),
      errors: new TextDecoder().decode(join(process.written[ERRORS]!)) + crash,
      opened: process.opened,
    };
  }
}
