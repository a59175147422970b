// A game inside an address. It is all after the #, which a browser sends to no server.
//
// "#game1=" is followed by base64url of zlib of: a line of JSON, [name, [[path, size], ...]], and then the files.

import { strFromU8, strToU8, zlibSync } from 'fflate';
import { fromBase64, type Files } from './shipped';
import { unpack } from './unpack';
import { fitName, isProgram, staysInside } from './work_paths';

export interface Link { name: string; files: Files } // paths from the game's folder: "lesson.c"

const START = '#game1=';
export const MOST_LETTERS = 100_000;
const MOST_MEGABYTES = 2;
const MOST_FILES = 200;

// A hidden file would go unseen into the learner's zip, and from there onto their disk.
const mayTravel = (path: string): boolean => staysInside(path) && !/(^|\/)\./.test(path);

export function linkHash({ name, files: all }: Link): string {
  const files = new Map([...all].filter(([path]) => mayTravel(path)));
  const sizes = [...files].map(([path, bytes]) => [path, bytes.length] as const);
  const parts = [strToU8(`${JSON.stringify([name, sizes])}\n`), ...files.values()];
  const size = parts.reduce((sum, part) => sum + part.length, 0);
  if (size <= MOST_MEGABYTES << 20 && files.size <= MOST_FILES) {
    const whole = new Uint8Array(size);
    parts.reduce((place, part) => (whole.set(part, place), place + part.length), 0);
    const letters = btoa(strFromU8(zlibSync(whole, { level: 9 }), true));
    const hash = START + letters.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
    if (hash.length <= MOST_LETTERS) return hash;
  }
  const [path, largest] = sizes.reduce((a, b) => (b[1] > a[1] ? b : a));
  throw new Error(
    `This game is too large for a link, which holds ${MOST_FILES} files and about 70 kB once they are packed. ` +
      `Its largest file is ${path}, with ${Math.ceil(largest / 1000)} kB. Download the game as a page, and send that.`,
  );
}

const isEntry = (entry: unknown): entry is [string, number] =>
  Array.isArray(entry) && typeof entry[0] === 'string' && mayTravel(entry[0]) && Number.isInteger(entry[1]) && entry[1] >= 0;

function parse(whole: Uint8Array): Link | null {
  let place = whole.indexOf(10) + 1;
  const [name, sizes] = JSON.parse(strFromU8(whole.subarray(0, place))) as unknown[];
  if (typeof name !== 'string' || !Array.isArray(sizes) || sizes.length > MOST_FILES || !sizes.every(isEntry)) return null;
  const files: Files = new Map(sizes.map(([path, size]) => [path, whole.slice(place, (place += size))]));
  return place === whole.length && [...files.keys()].some(isProgram) ? { name: fitName(name), files } : null;
}

// Null if the hash is no game's, as "#code" is not.
export async function readLink(hash: string): Promise<Link | null> {
  if (!/^#game\d+=/.test(hash)) return null;
  if (!hash.startsWith(START)) throw new Error('This link was made by a newer Pulka than this site has.');
  const read = async () => {
    // A link that was pasted from a sentence may have brought its full stop along.
    const letters = hash.slice(START.length).replace(/[.,;:!?)]{1,3}$/, '').replaceAll('-', '+').replaceAll('_', '/');
    const whole = await unpack(new Blob([fromBase64(letters)]), 'deflate', MOST_MEGABYTES << 20);
    return whole && parse(whole);
  };
  const link = hash.length <= MOST_LETTERS ? await read().catch(() => null) : null;
  if (!link) throw new Error('This link is damaged, or has lost its end. Ask for it again, and copy the whole of it.');
  return link;
}
