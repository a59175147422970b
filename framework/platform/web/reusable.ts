// Changes LLVM's program so that one instance can run any number of commands. To make an instance,
// construct its variables and grow its memory costs as much as to compile a small lesson.
//
// Its constructors become an export of their own, and the size of its memory becomes a global, since a
// memory cannot shrink. So wasi.ts can put all of it back as it was after the constructors.

import { append, block, exportedIndex, findSection, Id, join, Kind, Reader, type Section, unsigned, writeExport } from './binary';
import { integerGlobal, Op, skipInstruction } from './instructions';

const [STACK_POINTER, PAGES, SPARE] = [0, 1, 2]; // the program has the first of these globals, and no other

// If the memory cannot grow, the command traps where it uses what it has asked for.
const GROW = [
  Op.globalSet, SPARE, Op.globalGet, PAGES, Op.globalGet, PAGES, Op.globalGet, SPARE, Op.add, Op.globalSet, PAGES,
  Op.globalGet, PAGES, Op.size, 0, Op.greater, Op.if, 0x40,
  Op.globalGet, PAGES, Op.size, 0, Op.subtract, Op.grow, 0, Op.drop, Op.end,
];
const IN_PLACE_OF = new Map<number, number[]>([[Op.size, [Op.globalGet, PAGES]], [Op.grow, GROW]]);

/** `change` is shown each instruction, and gives what takes its place, if anything does. */
function rewrite(body: Uint8Array, change: (opcode: number, at: number) => number[] | undefined): Uint8Array {
  const reader = new Reader(body);
  reader.list(() => [reader.unsigned(), reader.byte()]); // its variables
  const pieces: ArrayLike<number>[] = [];
  let kept = 0;
  while (!reader.ended) {
    const start = reader.at, other = change(skipInstruction(reader), start);
    if (!other) continue;
    pieces.push(body.subarray(kept, start), other);
    kept = reader.at;
  }
  return join([...pieces, body.subarray(kept)]);
}

export function makeReusable(sections: Section[]): void {
  const read = (id: number) => new Reader(findSection(sections, id)!.contents);
  if (read(Id.global).unsigned() !== PAGES) throw new Error("LLVM's program has globals that would not be put back");
  const start = exportedIndex(sections, '_start') - read(Id.import).unsigned(); // all of which are functions

  const code = read(Id.code);
  const bodies = code.list(() => rewrite(code.block(), (opcode) => IN_PLACE_OF.get(opcode)));
  let constructors: number | undefined; // the first thing that _start calls
  bodies[start] = rewrite(bodies[start], (opcode, at) => {
    if (opcode !== Op.call || constructors !== undefined) return undefined;
    constructors = new Reader(bodies[start], at + 1).unsigned();
    return [];
  });
  findSection(sections, Id.code)!.contents = join([unsigned(bodies.length), ...bodies.map(block)]);

  const firstPages = new Reader(findSection(sections, Id.memory)!.contents, 2).unsigned(); // past the count and the flags
  append(findSection(sections, Id.global)!, [firstPages, 0].map(integerGlobal));
  append(findSection(sections, Id.export)!, [
    { name: 'construct', kind: Kind.function, index: constructors! },
    { name: 'stackPointer', kind: Kind.global, index: STACK_POINTER },
    { name: 'pages', kind: Kind.global, index: PAGES },
  ].map(writeExport));
}
