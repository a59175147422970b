// Where the learner's things are in the tree of files, and which names are fit for every system's disk.

export const COURSE = '/course/';
export const LESSONS = '/course/lessons/';
export const GAMES = '/course/games/';
export const DATA = '/data/';
export const LONGEST_NAME = 60;

export const lastName = (path: string): string => path.slice(path.lastIndexOf('/') + 1);
export const isProgram = (name: string): boolean => name === 'lesson.c' || name === 'lesson.txt';

// The lesson or game that a file belongs to.
export function folderOf(path: string): string {
  const [, name, kind] = /^\/data\/(.+)\.(lesson|game)\.saved/.exec(path) ?? [];
  return name ? (kind === 'lesson' ? LESSONS : GAMES) + name : path.split('/').slice(0, 4).join('/');
}

// The file of its saved values. Those that were set aside as damaged have names that begin so.
export const savedPath = (folder: string): string => `${DATA}${lastName(folder)}.${folder.startsWith(LESSONS) ? 'lesson' : 'game'}.saved`;

// A path from a folder that cannot lead out of it.
export const staysInside = (path: string): boolean =>
  path.length <= 1000 && !/[\p{Cc}\\]/u.test(path) && path.split('/').every((name) => !['', '.', '..'].includes(name));

export const isFitName = (name: string): boolean =>
  name.length <= LONGEST_NAME && !/^$|^[. ]|[. ]$|[\p{Cc}\p{Cs}\uffff/\\:*?"<>|]|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/iu.test(name);

export function fitName(name: string): string {
  const plain = name.replace(/[^\p{L}\p{M}\p{N}_-]+/gu, '-').slice(0, LONGEST_NAME - 10);
  return [name, plain].find(isFitName) ?? 'game';
}

export const sameBytes = (a: unknown, b: unknown): boolean =>
  a instanceof Uint8Array && b instanceof Uint8Array ? a.length === b.length && a.every((byte, i) => byte === b[i]) : a === b;
