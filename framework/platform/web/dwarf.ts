// Reads the line table that clang writes, in DWARF 4.

import { Reader } from './binary';
import { plainPath } from './wasi';

/** The code from this offset in the code section, up to the next row's, comes from this line. */
export interface Row {
  offset: number;
  file: string;
  line: number;
}

const [EXTENDED, COPY, ADVANCE, ADVANCE_LINE, SET_FILE, ADVANCE_BY_CONSTANT, ADVANCE_FIXED] = [0, 1, 2, 3, 4, 8, 9];
const [END_OF_PROCEDURE, SET_ADDRESS] = [1, 2];
const LEFT_OUT = 0xffffffff; // the address of what the linker has dropped

function readHeader(reader: Reader) {
  reader.take(2 + 4 + 3); // its version, its size, and what is the same on every processor
  const lineBase = (reader.byte() << 24) >> 24;
  const lineRange = reader.byte();
  const operands = reader.take(reader.byte() - 1);
  const folders = [''];
  for (let folder; (folder = reader.text()); ) folders.push(folder);
  const files = [''];
  for (let file; (file = reader.text()); reader.unsigned(), reader.unsigned()) {
    const folder = folders[reader.unsigned()];
    files.push(plainPath(file.startsWith('/') ? file : `${folder}/${file}`));
  }
  return { lineBase, lineRange, operands, files };
}

function readOneSource(table: Uint8Array): Row[][] {
  const reader = new Reader(table);
  const { lineBase, lineRange, operands, files } = readHeader(reader);
  const firstSpecial = operands.length + 1;
  const procedures: Row[][] = [];
  let [rows, offset, file, line] = [[] as Row[], 0, 1, 1];
  const addRow = () => line > 0 && rows.push({ offset, file: files[file], line });
  while (!reader.ended) {
    const opcode = reader.byte();
    if (opcode >= firstSpecial) {
      offset += Math.floor((opcode - firstSpecial) / lineRange);
      line += lineBase + ((opcode - firstSpecial) % lineRange);
      addRow();
    } else if (opcode === EXTENDED) {
      const inside = new Reader(reader.block());
      const kind = inside.byte();
      if (kind === SET_ADDRESS) offset = inside.fixed(4);
      if (kind !== END_OF_PROCEDURE) continue;
      if (rows.length > 0 && rows[0].offset < LEFT_OUT) procedures.push(rows);
      [rows, offset, file, line] = [[], 0, 1, 1];
    } else if (opcode === COPY) addRow();
    else if (opcode === ADVANCE) offset += reader.unsigned();
    else if (opcode === ADVANCE_LINE) line += reader.signed();
    else if (opcode === SET_FILE) file = reader.unsigned();
    else if (opcode === ADVANCE_BY_CONSTANT) offset += Math.floor((255 - firstSpecial) / lineRange);
    else if (opcode === ADVANCE_FIXED) offset += reader.fixed(2);
    else for (let i = 0; i < operands[opcode - 1]; i++) reader.unsigned();
  }
  return procedures;
}

/** The rows of each procedure. The linker puts the tables of the source files one after another. */
export function readLineTable(tables: Uint8Array): Row[][] {
  const reader = new Reader(tables);
  const procedures: Row[][] = [];
  while (!reader.ended) procedures.push(...readOneSource(reader.take(reader.fixed(4))));
  return procedures;
}
