// Turns what the linker gives into a module: one that counts its work, has a small table of lines in
// place of DWARF, and does not carry the zeros of its arrays.

import { block, findSection, Id, join, Reader, readSections, type Section, writeSections } from './binary';
import { readLineTable } from './dwarf';
import { Op, skipInstruction } from './instructions';
import { LINES_SECTION, type LineTable, MODULE_NAME } from './lines';
import { meter, type Moved } from './meter';

const [NAME_OF_MODULE, NAMES_OF_FUNCTIONS] = [0, 1];

/** Of all functions, the imported ones first. */
function functionNames(sections: Section[]): string[] {
  const reader = new Reader(findSection(sections, 'name')!.contents);
  while (reader.byte() !== NAMES_OF_FUNCTIONS) reader.block();
  reader.unsigned();
  return reader.list(() => (reader.unsigned(), reader.name()));
}

function bodies(sections: Section[]): { start: number; end: number }[] {
  const reader = new Reader(findSection(sections, Id.code)!.contents);
  return reader.list(() => {
    const size = reader.block().length;
    return { start: reader.at - size, end: reader.at };
  });
}

function lineTable(sections: Section[], moved: Moved): LineTable {
  const dwarf = findSection(sections, '.debug_line');
  const places = bodies(sections);
  const names = functionNames(sections).slice(-places.length);
  const files: string[] = [];
  const procedures = (dwarf ? readLineTable(dwarf.contents) : []).map((all) => {
    const index = places.findIndex(({ end }) => end > moved(all[0].offset));
    const rows = all
      .filter(({ file, line }, i) => i === 0 || line !== all[i - 1].line || file !== all[i - 1].file)
      .map(({ offset, file, line }): [number, number, number] => {
        if (!files.includes(file)) files.push(file);
        return [moved(offset), files.indexOf(file), line];
      });
    return { name: names[index], ...places[index], rows };
  });
  return { files, procedures };
}

// There is one piece of data, with the zeroed variables last.
function dropZeros(section: Section): void {
  const reader = new Reader(section.contents, 2); // past the count of pieces, and this one's kind
  while (skipInstruction(reader) !== Op.end); // and its address
  const head = section.contents.subarray(0, reader.at);
  const data = reader.block();
  let size = data.length;
  while (size > 0 && data[size - 1] === 0) size--;
  section.contents = join([head, block(data.subarray(0, size))]);
}

/** Pulka trusts a check, so only a game is `metered`. */
export function finishModule(linked: Uint8Array, metered: boolean): Uint8Array<ArrayBuffer> {
  const sections = readSections(linked);
  const lines = lineTable(sections, metered ? meter(sections) : (offset) => offset);
  dropZeros(findSection(sections, Id.data)!);
  return writeSections([
    ...sections.filter(({ id, name }) => id !== Id.custom || name === 'dylink.0'),
    { id: Id.custom, name: 'name', contents: join([[NAME_OF_MODULE], block(block(MODULE_NAME))]) },
    { id: Id.custom, name: LINES_SECTION, contents: new TextEncoder().encode(JSON.stringify(lines)) },
  ]);
}
