// The learner's work as a zip of a course that `pulka init` could have made, and back.

import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import type { Files } from './shipped';
import { COURSE, DATA, fitName, folderOf, GAMES, isProgram, lastName, LESSONS, sameBytes, staysInside } from './work_paths';
import type { Contents, Done } from './work_records';
import { overlay, type Belongings } from './work_store';
import { listZip, type ZipEntry } from './zip_reader';

const RECORD = '.pulka-files'; // each file's SHA-256 as it was shipped
// What only a browser uses.
const NOTES = '.pulka-browser/notes.json';
const SAVED = '.pulka-browser/saved/';
interface Notes { format: 1; done: Done[]; removed: string[] }

const MOST_FILE_MEGABYTES = 64;
const MOST_MEGABYTES = 256;
const MOST_FILES = 10_000;
const MOST_FOLDERS = 1000;

// `blank` is the zip of an untouched course. Without it there is only the work, and `pulka init .` adds the rest.
export function zipCourse(blank: Uint8Array | null, { contents, done }: Belongings): Blob {
  const nameOf = (path: string) => (path.startsWith(DATA) ? SAVED + path.slice(DATA.length) : path.slice(COURSE.length));
  const named = [...contents].map(([path, content]) => [nameOf(path), content] satisfies [string, unknown]);
  const files = overlay(new Map(Object.entries(blank ? unzipSync(blank) : { [RECORD]: new Uint8Array() })), named);
  const notes: Notes = { format: 1, done, removed: named.filter(([, content]) => content === 'removed').map(([name]) => name) };
  files.set(NOTES, strToU8(`${JSON.stringify(notes)}\n`));
  return new Blob([zipSync(Object.fromEntries(files)).slice()], { type: 'application/zip' });
}

// ---- Opening ----

const parentOf = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1);
const depthOf = (path: string): number => path.split('/').length;
const isLitter = (path: string): boolean => /(^|\/)(__MACOSX\/|\.|Thumbs\.db$)|~$/.test(path);

// From folders in the zip, which end with "/", to those of the learner's work; and where the course begins.
function findFolders(zip: File, entries: ZipEntry[], lessons: string[]): { top: string; folders: Map<string, string> } {
  // A zip that was made without the blank course may have only a lesson's map.
  const marksFolder = (path: string) => isProgram(lastName(path)) || lessons.some((lesson) => parentOf(path) === `lessons/${lesson}/`);
  const marks = entries.filter(({ path }) => marksFolder(path) && !isLitter(path));
  const places = [...new Set(marks.map(({ path }) => parentOf(path)))].sort((a, b) => depthOf(a) - depthOf(b));
  if (places.length > MOST_FOLDERS) throw new Error(`${zip.name} is too large: it may have up to ${MOST_FOLDERS} lessons and games.`);
  const nameOf = (place: string) => lastName(place.slice(0, -1));
  const shelves = [...new Set(places.filter((place) => lessons.includes(nameOf(place))).map((place) => parentOf(place.slice(0, -1))))]
    .filter((shelf) => nameOf(shelf) !== 'games');
  if (shelves.length > 1 && depthOf(shelves[0]) === depthOf(shelves[1]))
    throw new Error(`${zip.name} has several courses, such as ${shelves[0]} and ${shelves[1]}. Zip just one of them.`);
  const top = (shelves.at(0) ?? '').replace(/(^|\/)lessons\/$/, '$1'), folders = new Map<string, string>();
  const taken = new Set<string>();
  for (const place of places) {
    const inAnother = [...folders.keys()].some((other) => other !== top && place.startsWith(other));
    if (inAnother || (place.startsWith(top) && /^(build|tests|framework)\//.test(place.slice(top.length)))) continue;
    if (place === `${shelves[0]}${nameOf(place)}/` && lessons.includes(nameOf(place))) {
      folders.set(place, LESSONS + nameOf(place));
      continue;
    }
    const wanted = fitName(nameOf(place) || zip.name.replace(/\.zip$/i, ''));
    let name = wanted;
    for (let number = 2; taken.has(name.toLowerCase()); number++) name = `${wanted.slice(0, 50)}-${number}`;
    taken.add(name.toLowerCase());
    folders.set(place, GAMES + name);
  }
  return { top, folders };
}

// The path among the learner's work for a file of the zip, or null if it is no part of it.
function placeOf(path: string, top: string, folders: Map<string, string>): string | null {
  if (path.startsWith(top + SAVED)) {
    const saved = DATA + path.slice((top + SAVED).length);
    return /^\/data\/[^/]+\.saved[^/]*$/.test(saved) && [...folders.values()].includes(folderOf(saved)) ? saved : null;
  }
  let place = parentOf(path);
  while (place && !folders.has(place)) place = parentOf(place.slice(0, -1));
  const folder = folders.get(place), name = path.slice(place.length);
  if (!folder || isLitter(name)) return null;
  const foreign = folder.startsWith(LESSONS) ? /^(README\.md$|picture\.(gif|png)$|backups\/)/ : /^(compile_flags\.txt$|build\/|tests\/lessons\/)/;
  return foreign.test(name) ? null : `${folder}/${name}`;
}

function refuseTooMuch(zip: File, entries: ZipEntry[]): void {
  const large = entries.find(({ size }) => size > MOST_FILE_MEGABYTES << 20);
  if (large) throw new Error(`${large.path} in ${zip.name} is too large: a file may have up to ${MOST_FILE_MEGABYTES} MB.`);
  if (entries.length > MOST_FILES || entries.reduce((sum, { size }) => sum + size, 0) > MOST_MEGABYTES << 20)
    throw new Error(`${zip.name} is too large: its lessons and games may have up to ${MOST_FILES} files and ${MOST_MEGABYTES} MB.`);
}

function parseNotes(zip: File, text: string): Notes {
  let notes: Partial<Notes> | null = null;
  try {
    notes = JSON.parse(text) as Partial<Notes> | null;
  } catch {
    // A course from a desktop has none, and the work is whole without them.
  }
  if (Number(notes?.format) > 1) throw new Error(`${zip.name} was made by a newer Pulka than this site has.`);
  const list = <Item>(items?: Item[]) => (Array.isArray(items) ? items : []);
  const done = list(notes?.done).map((item) => ({ lesson: String(item?.lesson), tasks: [...new Set(list(item?.tasks).filter(Number.isInteger))] }));
  return { format: 1, done, removed: list(notes?.removed).map(String) };
}

// Browsers make checksums only for https and localhost. Elsewhere an older original counts as an edit.
async function hasChecksum(bytes: Uint8Array, wanted?: string): Promise<boolean> {
  if (!wanted || !crypto.subtle) return false;
  const sum = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes.slice()));
  return Array.from(sum, (byte) => byte.toString(16).padStart(2, '0')).join('') === wanted;
}

// The games in a zip, and those files of its lessons that the learner has changed or added.
export async function unzipCourse(zip: File, lessons: string[], lessonFiles: (lesson: string) => Promise<Files>): Promise<Belongings> {
  const entries = (await listZip(zip)).filter(({ path }) => staysInside(path));
  const { top, folders } = findFolders(zip, entries, lessons);
  if (folders.size === 0) throw new Error(`${zip.name} has no lesson.c or lesson.txt, so it is not a course or a game.`);
  const wanted = entries.map((entry) => ({ ...entry, place: placeOf(entry.path, top, folders) ?? '' })).filter(({ place }) => place);
  const [record, notesFile] = [RECORD, NOTES].map((name) => entries.find(({ path }) => path === top + name));
  refuseTooMuch(zip, [...wanted, record ?? [], notesFile ?? []].flat());

  const textOf = async (entry?: ZipEntry) => (entry ? strFromU8(await entry.read()) : '');
  const notes = parseNotes(zip, await textOf(notesFile));
  const sums = new Map((await textOf(record)).split(/\r?\n/, MOST_FILES).map((line) => [COURSE + line.slice(66), line.slice(0, 64)]));
  const theirLessons = [...folders.values()].filter((folder) => folder.startsWith(LESSONS)).map(lastName);
  const shipped = new Map((await Promise.all(theirLessons.map(lessonFiles))).flatMap((files) => [...files]));

  const contents: Contents = new Map();
  for (const name of notes.removed)
    if (name.startsWith('lessons/') && shipped.has(COURSE + name) && !isProgram(lastName(name))) contents.set(COURSE + name, 'removed');
  const originals: Contents = new Map(); // those that this site no longer ships
  for (const entry of wanted) {
    const { place } = entry, bytes = await entry.read();
    contents.delete(place);
    if (sameBytes(bytes, shipped.get(place))) continue;
    if (!(await hasChecksum(bytes, sums.get(place)))) contents.set(place, bytes);
    else if (!shipped.has(place)) originals.set(place, bytes);
  }
  const edited = new Set([...contents.keys()].map(folderOf));
  for (const [place, bytes] of originals) if (edited.has(folderOf(place))) contents.set(place, bytes);
  return { contents, done: notes.done };
}

export function describeOpening(zip: File, { contents }: Belongings, copied: string[]): string {
  const folders = [...new Set([...contents.keys()].filter((path) => !path.startsWith(DATA)).map(folderOf))];
  const counted = (start: string, thing: string) => {
    const count = folders.filter((folder) => folder.startsWith(start)).length;
    return count === 0 ? [] : `${count} ${thing}${count > 1 ? 's' : ''}`;
  };
  const found = [counted(LESSONS, 'changed lesson'), counted(GAMES, 'game')].flat().join(' and ');
  if (!found) return `The lessons in ${zip.name} are as they came, so yours stay as they are.`;
  const kept = copied.length > 0 ? ` What you had in ${copied.map(lastName).join(', ')} is kept there, under More, Earlier copies.` : '';
  return `Opened ${found} from ${zip.name}.${kept}`;
}
