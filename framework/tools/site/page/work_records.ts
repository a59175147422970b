// What the database holds, and how it is changed without losing anything.
//
//   file PATH          a Version: the latest of a file
//   copy FOLDER/ID     a StoredCopy: files as they were before something replaced them
//   done LESSON        a Done: the tasks that its last check passed

import type { Table } from './work_database';
import { DATA, folderOf, sameBytes, savedPath } from './work_paths';

// A file that is 'shipped' is whatever the site has now, so it follows the site's new versions.
export type Content = Uint8Array | 'removed' | 'shipped';
export type Contents = Map<string, Content>;

export interface Version {
  path: string;
  content: Content;
  writer: string; // one for each opening of a page
  count: number; // rises with each of that writer's changes
  time: number;
}

export interface Change extends Version {
  from: string; // the stamp of the version that the writer's page was showing
}

export interface Copy { id: number; time: number; why: string }
interface StoredCopy extends Copy {
  contents: Contents;
  whole: boolean; // false for one file of a conflict
}
export interface Done { lesson: string; tasks: number[] }

// Two tabs that play a game which writes a file could make these without end.
export const MOST_CONFLICT_COPIES = 100;

export const newWriter = (): string => crypto.getRandomValues(new Uint32Array(2)).join('-');
export const stampOf = (version?: Version): string => (version ? `${version.writer} ${version.count}` : '');

export const versionsUnder = (table: Table, start: string): Promise<Version[]> => table.values(`file ${start}`);
export const pathsUnder = async (table: Table, start: string): Promise<string[]> =>
  (await table.keys(`file ${start}`)).map((key) => key.slice('file '.length));

// With its saved values.
export async function versionsOf(table: Table, folder: string): Promise<Version[]> {
  const both = await Promise.all([versionsUnder(table, `${folder}/`), versionsUnder(table, savedPath(folder))]);
  return both.flat().filter(({ path }) => folderOf(path) === folder);
}

export const sameContents = (a: Contents, b: Contents): boolean =>
  a.size === b.size && [...a].every(([path, content]) => sameBytes(content, b.get(path)));

// What the learner has made of a folder, without its saved values.
export async function contentsOf(table: Table, folder: string): Promise<Contents> {
  const own = (await versionsUnder(table, `${folder}/`)).filter(({ content }) => content !== 'shipped');
  return new Map(own.map(({ path, content }) => [path, content]));
}

// Newest first.
export const copiesOf = async (table: Table, folder: string): Promise<StoredCopy[]> =>
  (await table.values<StoredCopy>(`copy ${folder}/`)).sort((a, b) => b.id - a.id);

async function addCopy(table: Table, folder: string, copy: Omit<StoredCopy, 'id'>): Promise<void> {
  const earlier = await copiesOf(table, folder), id = (earlier[0]?.id ?? 0) + 1;
  const twins = earlier.filter(({ whole, contents }) => whole === copy.whole && sameContents(contents, copy.contents));
  const surplus = earlier.filter(({ whole }) => !whole).slice(MOST_CONFLICT_COPIES - 1);
  for (const old of [...twins, ...surplus]) table.delete(`copy ${folder}/${old.id}`);
  table.put(`copy ${folder}/${id}`, { ...copy, id });
}

// Stores a change, and is harmless to repeat. If the file has been changed by another page meanwhile, the later of
// the two stays and the other becomes a copy; only then is the result true.
export async function applyChange(table: Table, { from, ...change }: Change): Promise<boolean> {
  const { path } = change, stored = await table.get<Version>(`file ${path}`);
  const isOwn = stored?.writer === change.writer;
  if (isOwn && stored.count >= change.count) return false;
  const follows = !stored || isOwn || stampOf(stored) === from;
  const [stays, goes] = follows || stored.time <= change.time ? [change, stored] : [stored, change];
  table.put(`file ${path}`, stays);
  if (follows || !(goes?.content instanceof Uint8Array) || sameBytes(goes.content, stays.content)) return false;
  const folder = folderOf(path), name = path.startsWith(DATA) ? 'saved values' : path.slice(folder.length + 1);
  await addCopy(table, folder, { time: goes.time, why: `${name} from another tab`, contents: new Map([[path, goes.content]]), whole: false });
  return true;
}

export function putContents(table: Table, contents: Contents): void {
  const writer = newWriter(), time = Date.now();
  for (const [path, content] of contents) table.put(`file ${path}`, { path, content, writer, count: 0, time } satisfies Version);
}

export async function copyFolder(table: Table, folder: string, why: string): Promise<void> {
  const contents = await contentsOf(table, folder);
  if (contents.size > 0) await addCopy(table, folder, { time: Date.now(), why, contents, whole: true });
}

// Gives a folder other contents. True if it had work of the learner's, which is then kept as a copy.
export async function replaceFolder(table: Table, folder: string, contents: Contents, why: string): Promise<boolean> {
  const before = await contentsOf(table, folder);
  if (sameContents(before, contents)) return false;
  await copyFolder(table, folder, why);
  putContents(table, new Map([...[...before.keys()].map((path) => [path, 'shipped'] as const), ...contents]));
  return before.size > 0;
}

// The same for one file, which is kept as a copy of its own.
export async function replaceFile(table: Table, path: string, content: Content, why: string): Promise<void> {
  const before = (await table.get<Version>(`file ${path}`))?.content;
  if (sameBytes(before, content)) return;
  if (before instanceof Uint8Array) await addCopy(table, folderOf(path), { time: Date.now(), why, contents: new Map([[path, before]]), whole: false });
  putContents(table, new Map([[path, content]]));
}

export async function restoreCopy(table: Table, folder: string, id: number): Promise<void> {
  const copy = await table.get<StoredCopy>(`copy ${folder}/${id}`), why = 'before a copy was brought back';
  if (!copy) throw new Error('That copy is no longer there. Open the list again.');
  const [[path, content]] = copy.contents;
  if (path.startsWith(DATA)) return replaceFile(table, path, content, `saved values ${why}`);
  await replaceFolder(table, folder, new Map([...(copy.whole ? [] : await contentsOf(table, folder)), ...copy.contents]), why);
}

// With its saved values and its copies, so that a later game of that name inherits nothing.
export async function removeFolder(table: Table, folder: string): Promise<void> {
  for (const { path } of await versionsOf(table, folder)) table.delete(`file ${path}`);
  for (const key of await table.keys(`copy ${folder}/`)) table.delete(key);
}

export const noteDone = (table: Table, done: Done): void => table.put(`done ${done.lesson}`, done);
export const allDone = (table: Table): Promise<Done[]> => table.values('done ');
