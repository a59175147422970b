// The file, line and procedure of a place in a module. The module carries its own table, so this
// needs no compiler.

import { findSection, Id, readSections } from './binary';

/** What a module calls itself, and so what a browser calls it in an error's stack. */
export const MODULE_NAME = 'pulka_module';

export const LINES_SECTION = 'pulka.lines';

/** Offsets are in the code section. A row is an offset, an index into `files`, and a line. */
export interface LineTable {
  files: string[];
  procedures: { name: string; start: number; end: number; rows: [number, number, number][] }[];
}

export interface SourceLine {
  procedure: string;
  file: string;
  line: number;
}

/** For those that have a line, of the offsets from the module's start. */
export function findLines(module: Uint8Array, offsets: number[]): SourceLine[] {
  const sections = readSections(module);
  const code = findSection(sections, Id.code)!.contents.byteOffset - module.byteOffset;
  const json = new TextDecoder().decode(findSection(sections, LINES_SECTION)!.contents);
  const { files, procedures } = JSON.parse(json) as LineTable;
  return offsets.flatMap((offset) => {
    const at = offset - code;
    const procedure = procedures.find(({ start, end }) => start <= at && at < end);
    if (!procedure) return [];
    const [, file, line] = procedure.rows.findLast(([start]) => start <= at) ?? procedure.rows[0];
    return [{ procedure: procedure.name, file: files[file], line }];
  });
}
