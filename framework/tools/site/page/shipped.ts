// What the site was made with. It comes in classic scripts, which load from a disk as well as from a server.

export type Files = Map<string, Uint8Array>;

export interface Lesson {
  name: string; // "03_bouncing_ball"
  title: string; // "3. Bouncing ball"
  source: string; // "lesson.c" or "lesson.txt"
  tasks: number;
}

export interface Course {
  lessons: Lesson[];
  blankGame: string;
  blankProgram: string;
}

declare global {
  // Set by course.js, which every page loads first.
  const pulkaCourse: Course;
  // Each files.js adds its own entry, under its folder in the site: paths, and their bytes in base64.
  // "gzip:" goes before those that are packed, since not every host packs what it sends.
  var pulkaFiles: Record<string, Record<string, string>> | undefined;
}

export const course = (): Course => pulkaCourse;

// The address of something in the site, such as "lessons/01_moving_point/index.html".
export function siteAddress(path: string): URL {
  const top = document.documentElement.dataset.top ?? '';
  return new URL(top + path.split('/').map(encodeURIComponent).join('/'), location.href);
}

export function loadScript(path: string): Promise<void> {
  return new Promise((resolve, reject) => {
    const script = document.createElement('script');
    script.src = siteAddress(path).href;
    script.onload = () => resolve();
    script.onerror = () => reject(new Error(`${path} could not be loaded. Check the connection, and reload the page.`));
    document.head.append(script);
  });
}

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let i = 0; i < letters.length; i++) bytes[i] = letters.charCodeAt(i);
  return bytes;
}

async function decode(text: string): Promise<Uint8Array> {
  if (!text.startsWith('gzip:')) return fromBase64(text);
  const unpacked = new Response(fromBase64(text.slice('gzip:'.length))).body?.pipeThrough(new DecompressionStream('gzip'));
  return new Uint8Array(await new Response(unpacked).arrayBuffer());
}

export async function decodeFiles(texts: Record<string, string>): Promise<Files> {
  return new Map(await Promise.all(Object.entries(texts).map(async ([path, text]) => [path, await decode(text)] as const)));
}

export async function shippedFiles(folder: string): Promise<Files> {
  if (!globalThis.pulkaFiles?.[folder]) await loadScript(`${folder}/files.js`);
  return decodeFiles(globalThis.pulkaFiles?.[folder] ?? {});
}

// /pulka/include and /pulka/assets.
export const pulkaOwnFiles = (): Promise<Files> => shippedFiles('pulka');

// /course/lessons/NAME without its picture, and /course/tests/lessons/NAME without its answers.
export const lessonFiles = (name: string): Promise<Files> => shippedFiles(`lessons/${name}`);
