// Makes a linked module count its work, so that an endless loop is stopped at the same place on a
// busy computer as on an idle one. The C library and the host are counted like the game itself.
//
// A unit of work is one plain instruction. A new global counts them down. Where it can have run out, which
// is in a loop or a call, the module's own `pulka_work(units)` is told.

import { append, block, exportedIndex, findSection, Id, join, Kind, Reader, type Section, signed, unsigned } from './binary';
import { integerGlobal, Op, skipInstruction } from './instructions';

const REPORT_EVERY = 1 << 20;

// Charging at every so many units, wherever that falls, is right on average for any path.
const STRETCH = 64;
const LOOP_OR_CALL = 48;
const BYTES_TO_UNITS = 1; // a shift

// The first and last of a run of slow opcodes, and their units.
const SLOW = [
  [0x6d, 0x70, 60], [0x7f, 0x82, 60], // whole numbers are divided
  [0x9f, 0x9f, 60], [0xa3, 0xa3, 60], // a Real's root, and its division
  [0xa0, 0xa2, 12], // the rest of its arithmetic
];
const UNITS = new Uint8Array(0x10000).fill(1);
for (const [first, last, units] of SLOW) UNITS.fill(units, first, last + 1);

interface Snippets {
  stretch: (units: number) => number[];
  test: number[];
  bytes: number[];
}

function snippets(counter: number, report: number): Snippets {
  const constant = (value: number) => [Op.constant, ...signed(value)];
  const get = (global: number) => [Op.globalGet, ...unsigned(global)];
  const set = (global: number) => [Op.globalSet, ...unsigned(global)];
  const charge = (units: number[]) => [...get(counter), ...units, Op.subtract, ...set(counter)];
  const spare = counter + 1;
  return {
    stretch: (units) => charge(constant(units)),
    test: [
      ...charge(constant(LOOP_OR_CALL)), ...get(counter), ...constant(0), Op.less, Op.if, 0x40,
      ...constant(REPORT_EVERY), ...get(counter), Op.subtract, ...constant(REPORT_EVERY), ...set(counter),
      Op.call, ...unsigned(report), Op.end,
    ],
    // The count of bytes is on top of the stack.
    bytes: [...set(spare), ...charge([...get(spare), ...constant(BYTES_TO_UNITS), Op.shiftRight]), ...get(spare)],
  };
}

function importedGlobals(sections: Section[]): number {
  const reader = new Reader(findSection(sections, Id.import)!.contents);
  const kinds = reader.list(() => {
    reader.block();
    reader.block();
    const kind = reader.byte();
    if (kind === Kind.table) reader.byte();
    const first = reader.unsigned();
    if (kind !== Kind.function) reader.unsigned();
    if ((kind === Kind.table || kind === Kind.memory) && first & 1) reader.unsigned(); // the largest size
    return kind;
  });
  return kinds.filter((kind) => kind === Kind.global).length;
}

/** Adds the counter and a spare global after it, and gives the counter's index. */
function addGlobals(sections: Section[]): number {
  const global = integerGlobal(REPORT_EVERY);
  return importedGlobals(sections) + append(findSection(sections, Id.global)!, [global, global]);
}

/** What to put into a function's body, and in front of which byte. */
function additions(body: Uint8Array, code: Snippets): [number, number[]][] {
  const reader = new Reader(body);
  reader.list(() => [reader.unsigned(), reader.byte()]); // its variables
  const first = reader.at;
  const added: [number, number[]][] = [];
  let calls = false;
  for (let uncharged = 0; !reader.ended; ) {
    const start = reader.at;
    const opcode = skipInstruction(reader);
    uncharged += UNITS[opcode];
    if (uncharged >= STRETCH) {
      added.push([start, code.stretch(uncharged)]);
      uncharged = 0;
    }
    if (opcode === Op.loop) added.push([reader.at, code.test]);
    if (opcode === Op.copy || opcode === Op.fill) added.push([start, code.bytes]);
    calls ||= opcode === Op.call || opcode === Op.callIndirect;
  }
  return calls ? [[first, code.test], ...added] : added;
}

/** From an offset in the old code section, to that of the same place in the new. */
export type Moved = (offset: number) => number;

/** Changes the sections, of which there must be one of globals. */
export function meter(sections: Section[]): Moved {
  const code = snippets(addGlobals(sections), exportedIndex(sections, 'pulka_work'));
  const section = findSection(sections, Id.code)!;
  const reader = new Reader(section.contents);
  const pieces: ArrayLike<number>[] = [unsigned(reader.unsigned())];
  const [starts, shifts] = [[] as number[], [] as number[]];
  for (let written = pieces[0].length; !reader.ended; ) {
    const body = reader.block();
    const start = reader.at - body.length;
    const added = additions(body, code);
    const parts = added.flatMap(([at, snippet], i) => [body.subarray(added[i - 1]?.[0] ?? 0, at), snippet]);
    const changed = join([...parts, body.subarray(added.at(-1)?.[0] ?? 0)]);
    pieces.push(block(changed));
    written += pieces.at(-1)!.length;

    // What is added belongs with the instruction after it.
    let shift = written - changed.length - start;
    starts.push(start);
    shifts.push(shift);
    for (const [at, snippet] of added) {
      starts.push(start + at + 1);
      shifts.push((shift += snippet.length));
    }
  }
  section.contents = join(pieces);
  return (offset) => offset + shifts[lastNotAbove(starts, offset)];
}

function lastNotAbove(sorted: number[], value: number): number {
  let [low, high] = [0, sorted.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (sorted[middle] <= value) low = middle;
    else high = middle - 1;
  }
  return low;
}
