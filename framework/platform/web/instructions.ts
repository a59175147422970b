// Steps over WebAssembly's instructions: all that clang gives unless it is asked for SIMD or threads.

import { type Reader, signed } from './binary';

export const Op = {
  loop: 0x03, if: 0x04, end: 0x0b, call: 0x10, callIndirect: 0x11, drop: 0x1a, globalGet: 0x23, globalSet: 0x24,
  size: 0x3f, grow: 0x40, constant: 0x41, less: 0x48, greater: 0x4a, add: 0x6a, subtract: 0x6b,
  shiftRight: 0x76, copy: 0xfc0a, fill: 0xfc0b,
} as const;

/** An entry of the section of globals: a 32-bit number that can change. */
export const integerGlobal = (value: number): number[] => [0x7f, 1, Op.constant, ...signed(value), Op.end];

const [BRANCH_TABLE, TYPED_SELECT, FLOAT, DOUBLE, PREFIX] = [0x0e, 0x1c, 0x43, 0x44, 0xfc];

// The first and last of a run of opcodes, and how many numbers follow each.
const ROWS = [
  [0x00, 0x01, 0], [0x02, 0x04, 1], [0x05, 0x05, 0], [0x06, 0x09, 1], [0x0b, 0x0b, 0],
  [0x0c, 0x0d, 1], [0x0f, 0x0f, 0], [0x10, 0x10, 1], [0x11, 0x11, 2], [0x18, 0x18, 1],
  [0x19, 0x1b, 0], [0x20, 0x26, 1], [0x28, 0x3e, 2], [0x3f, 0x42, 1], [0x45, 0xc4, 0],
  [0xfc00, 0xfc07, 0], [0xfc0a, 0xfc0a, 2], [0xfc0b, 0xfc0b, 1],
];
const NUMBERS = new Int8Array(0x10000).fill(-1);
for (const [first, last, count] of ROWS) NUMBERS.fill(count, first, last + 1);

/** Gives the opcode, with its prefix as the high byte. */
export function skipInstruction(reader: Reader): number {
  let opcode = reader.byte();
  if (opcode === PREFIX) opcode = (PREFIX << 8) | reader.byte();
  let numbers = NUMBERS[opcode];
  if (opcode === BRANCH_TABLE) numbers = reader.unsigned() + 1;
  else if (opcode === TYPED_SELECT) numbers = reader.unsigned();
  else if (opcode === FLOAT || opcode === DOUBLE) reader.at += opcode === FLOAT ? 4 : 8;
  else if (numbers < 0) throw new Error(`the instruction 0x${opcode.toString(16)} cannot be used in a game`);
  for (; numbers > 0; numbers--) reader.unsigned();
  return opcode;
}
