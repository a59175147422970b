// A browser makes an object for every export of every instance. The host has a thousand functions, of which a game
// uses a few dozen, and a check makes an instance for each run. So the host lists them in its table instead.

import { append, findSection, Id, join, Kind, Reader, readExports, type Section, signed, unsigned, writeExport } from './binary';
import { Op } from './instructions';

const SLOTS_SECTION = 'pulka.slots';

/** Moves the exported functions, other than those that fit `kept`, to the end of the table, which has no largest size. */
export function moveExportsToTable(sections: Section[], kept: RegExp): void {
  const all = readExports(sections);
  const moved = all.filter(({ name, kind }) => kind === Kind.function && !kept.test(name));
  const left = all.filter((entry) => !moved.includes(entry));
  findSection(sections, Id.export)!.contents = join([unsigned(left.length), ...left.map(writeExport)]);

  const table = findSection(sections, Id.table)!, head = table.contents.subarray(0, 3); // the count, the type and the flags
  const first = new Reader(table.contents, head.length).unsigned();
  table.contents = join([head, unsigned(first + moved.length)]);
  const functions = moved.flatMap(({ index }) => unsigned(index));
  append(findSection(sections, Id.element)!, [[0, Op.constant, ...signed(first), Op.end, ...unsigned(moved.length), ...functions]]);
  const slots = JSON.stringify(moved.map(({ name }, i) => [name, first + i]));
  sections.push({ id: Id.custom, name: SLOTS_SECTION, contents: new TextEncoder().encode(slots) });
}

const known = new WeakMap<WebAssembly.Module, Map<string, number>>();

/** The place in the table of each function that was moved. */
export function slotsOf(module: WebAssembly.Module): Map<string, number> {
  if (!known.has(module)) {
    const json = new TextDecoder().decode(WebAssembly.Module.customSections(module, SLOTS_SECTION)[0]);
    known.set(module, new Map(JSON.parse(json) as [string, number][]));
  }
  return known.get(module)!;
}
