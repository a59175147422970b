// The binary format of WebAssembly, as far as its numbers, names and sections.

export class Reader {
  constructor(readonly bytes: Uint8Array, public at = 0) {}

  get ended(): boolean {
    return this.at >= this.bytes.length;
  }

  byte(): number {
    if (this.ended) throw new Error('the module is cut short');
    return this.bytes[this.at++];
  }

  /** A little-endian number of so many bytes. */
  fixed(size: number): number {
    return this.take(size).reduceRight((value, byte) => value * 256 + byte, 0);
  }

  unsigned(): number {
    for (let value = 0, weight = 1; ; weight *= 128) {
      const byte = this.byte();
      value += (byte & 127) * weight;
      if (byte < 128) return value;
    }
  }

  signed(): number {
    const start = this.at;
    const value = this.unsigned();
    return this.bytes[this.at - 1] & 64 ? value - 128 ** (this.at - start) : value;
  }

  take(size: number): Uint8Array {
    return this.bytes.subarray(this.at, (this.at += size));
  }

  /** Bytes that follow their count. */
  block(): Uint8Array {
    return this.take(this.unsigned());
  }

  name(): string {
    return new TextDecoder().decode(this.block());
  }

  /** A text that ends with a zero, as C's do. */
  text(): string {
    return new TextDecoder().decode(this.take(this.bytes.indexOf(0, this.at) + 1 - this.at)).slice(0, -1);
  }

  list<Item>(item: (index: number) => Item): Item[] {
    return Array.from({ length: this.unsigned() }, (_, index) => item(index));
  }
}

export function unsigned(value: number): number[] {
  return value < 128 ? [value] : [(value & 127) | 128, ...unsigned(value >>> 7)];
}

export function signed(value: number): number[] {
  return value >= -64 && value < 64 ? [value & 127] : [(value & 127) | 128, ...signed(value >> 7)];
}

export function join(pieces: ArrayLike<number>[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(pieces.reduce((size, piece) => size + piece.length, 0));
  let at = 0;
  for (const piece of pieces) {
    whole.set(piece, at);
    at += piece.length;
  }
  return whole;
}

export function block(contents: ArrayLike<number> | string): Uint8Array {
  const bytes = typeof contents === 'string' ? new TextEncoder().encode(contents) : contents;
  return join([unsigned(bytes.length), bytes]);
}

export const Id = { custom: 0, import: 2, table: 4, memory: 5, global: 6, export: 7, element: 9, code: 10, data: 11 } as const;

export interface Section {
  id: number;
  /** Only a custom section has one. */
  name: string;
  contents: Uint8Array;
}

const HEADER = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];

/** The contents are views of the module's own bytes. */
export function readSections(module: Uint8Array): Section[] {
  const sections: Section[] = [];
  for (const reader = new Reader(module, HEADER.length); !reader.ended; ) {
    const id = reader.byte();
    const inside = new Reader(reader.block());
    const name = id === Id.custom ? inside.name() : '';
    sections.push({ id, name, contents: inside.bytes.subarray(inside.at) });
  }
  return sections;
}

export function writeSections(sections: Section[]): Uint8Array<ArrayBuffer> {
  const pieces = sections.flatMap(({ id, name, contents }) => {
    const title = id === Id.custom ? block(name) : [];
    return [[id], unsigned(title.length + contents.length), title, contents];
  });
  return join([HEADER, ...pieces]);
}

/** By its number, or a custom one by its name. */
export function findSection(sections: Section[], which: number | string): Section | undefined {
  return sections.find(({ id, name }) => id === which || name === which);
}

/** Adds to a section that is a list. Gives the index of the first new entry. */
export function append(section: Section, entries: ArrayLike<number>[]): number {
  const reader = new Reader(section.contents), count = reader.unsigned();
  section.contents = join([unsigned(count + entries.length), section.contents.subarray(reader.at), ...entries]);
  return count;
}

/** Of what is imported or exported. */
export const Kind = { function: 0, table: 1, memory: 2, global: 3 } as const;

export interface Export {
  name: string;
  kind: number;
  index: number;
}

export function readExports(sections: Section[]): Export[] {
  const reader = new Reader(findSection(sections, Id.export)!.contents);
  return reader.list(() => ({ name: reader.name(), kind: reader.byte(), index: reader.unsigned() }));
}

export const writeExport = ({ name, kind, index }: Export): Uint8Array => join([block(name), [kind], unsigned(index)]);

export const exportedIndex = (sections: Section[], wanted: string): number => readExports(sections).find(({ name }) => name === wanted)!.index;
