// Reads single files out of a zip on the learner's disk. Unlike fflate's reader, it loads only those that are asked
// for, stops at the size that the zip has stated, and notices damage.

import { gzipSync, strFromU8 } from 'fflate';
import { unpack } from './unpack';

export interface ZipEntry {
  path: string;
  size: number;
  read(): Promise<Uint8Array>;
}

export const MOST_ENTRIES = 50_000;
const MOST_LIST_BYTES = 16 << 20;
const END = 0x06054b50, END_64 = 0x06064b50, LISTED = 0x02014b50, ELSEWHERE = 0xffffffff;
const STORED = 0, DEFLATED = 8;
const GZIP_START = new Uint8Array([0x1f, 0x8b, DEFLATED, 0, 0, 0, 0, 0, 0, 0xff]);

const view = async (zip: Blob, start: number, size: number) => new DataView(await zip.slice(start, start + size).arrayBuffer());

// Many programs write UTF-8 without saying so, and some write Windows' slashes or a Mac's separate accents.
function pathOf(bytes: Uint8Array): string {
  const text = strFromU8(bytes);
  return (text.includes('\ufffd') ? strFromU8(bytes, true) : text).replaceAll('\\', '/').replace(/^\.\//, '').normalize();
}

async function readList(zip: Blob): Promise<DataView<ArrayBuffer>> {
  const tail = await view(zip, Math.max(0, zip.size - 66_000), 66_000);
  let end = tail.byteLength - 22;
  while (tail.getUint32(end, true) !== END) end--;
  const end64 = end - 76, is64 = end64 >= 0 && tail.getUint32(end64, true) === END_64;
  const size = tail.getUint32(is64 ? end64 + 40 : end + 12, true);
  if (size > MOST_LIST_BYTES) throw new Error(`has more than ${MOST_ENTRIES} files`);
  return view(zip, tail.getUint32(is64 ? end64 + 48 : end + 16, true), size);
}

// A number that does not fit its place in the list is in the extra field of kind 1.
function widen(numbers: number[], extra: DataView): number[] {
  if (!numbers.includes(ELSEWHERE)) return numbers;
  let at = 0;
  while (extra.getUint16(at, true) !== 1) at += 4 + extra.getUint16(at + 2, true);
  return numbers.map((number) => (number === ELSEWHERE ? Number(extra.getBigUint64((at += 8) - 4, true)) : number));
}

// gzip has the same packing and the same checksum as zip, so the browser unpacks and checks it as that.
async function readFile(zip: Blob, method: number, checksum: Uint8Array<ArrayBuffer>, [size, packedSize, place]: number[]): Promise<Uint8Array | null> {
  if (packedSize > 2 * size + 1000) return null;
  const head = await view(zip, place, 30), start = place + 30 + head.getUint16(26, true) + head.getUint16(28, true);
  const packed = zip.slice(start, start + packedSize);
  const body = method === STORED ? gzipSync(new Uint8Array(await packed.arrayBuffer()), { level: 0 }).slice(GZIP_START.length, -8) : packed;
  return unpack(new Blob([GZIP_START, body, checksum, new Uint32Array([size])]), 'gzip', size);
}

function entryAt(zip: File, list: DataView<ArrayBuffer>, at: number): ZipEntry {
  const nameSize = list.getUint16(at + 28, true), path = pathOf(new Uint8Array(list.buffer, at + 46, nameSize));
  const extra = new DataView(list.buffer, at + 46 + nameSize, list.getUint16(at + 30, true));
  const numbers = widen([24, 20, 42].map((offset) => list.getUint32(at + offset, true)), extra);
  const method = list.getUint16(at + 10, true);
  async function read(): Promise<Uint8Array> {
    if (list.getUint16(at + 8, true) & 1) throw new Error(`${zip.name} has a password. Zip the course again without one.`);
    if (method !== STORED && method !== DEFLATED) throw new Error(`${zip.name} is packed in an unusual way. Zip the course again, with the usual settings.`);
    const bytes = await readFile(zip, method, new Uint8Array(list.buffer, at + 16, 4), numbers).catch(() => null);
    if (!bytes) throw new Error(`${zip.name} is damaged at ${path}, so nothing was taken from it.`);
    return bytes;
  }
  return { path, size: numbers[0], read };
}

// Its files, without folders and symbolic links.
export async function listZip(zip: File): Promise<ZipEntry[]> {
  try {
    const list = await readList(zip), entries = [];
    for (let at = 0; at < list.byteLength; at += [28, 30, 32].reduce((sum, offset) => sum + list.getUint16(at + offset, true), 46)) {
      if (list.getUint32(at, true) !== LISTED) throw new RangeError();
      const entry = entryAt(zip, list, at), isLink = list.getUint16(at + 40, true) >> 12 === 0o12;
      if (!isLink && !entry.path.endsWith('/')) entries.push(entry);
      if (entries.length > MOST_ENTRIES) throw new Error(`has more than ${MOST_ENTRIES} files`);
    }
    return entries;
  } catch (error) {
    const cause = error instanceof RangeError ? 'is not a zip, or has lost its end' : error instanceof DOMException ? 'cannot be read' : (error as Error).message;
    throw new Error(`${zip.name} ${cause}, so nothing was taken from it.`);
  }
}
