// What a site needs for keeping work: the untouched course that "Download my course" starts from, and the service
// worker with its list of files.

import { zipSync } from 'fflate';
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Listed } from './page/service_worker';
import { TYPES } from './server';

// `pulka init .` adds these, and no command of a learner's needs them.
const NOT_IN_THE_ZIP = /^(build|assets|docs)\/|^lessons\/[^/]+\/picture\.(gif|png)$|^tests\/.*\/(plays$|(?!solution\.patch$)[^/]*\.patch$)/;
// The first row that fits counts. The extras, which are that font and the pages' pictures, would not fit into a first visit.
const KINDS: [RegExp, Listed['kind']][] = [
  [/^studio\/large-font\//, 'extra'],
  [/^studio\/compiler\/.*\.bin$/, 'large'],
  [/^(studio\/|pulka\/)?[^/]+\.(js|css)$/, 'shared'],
  [/\.(html|css|js|json|svg)$/, 'packed'],
];

function filesIn(folder: string, start = ''): string[] {
  const entries = readdirSync(join(folder, start), { withFileTypes: true });
  return entries.flatMap((entry) => (entry.isDirectory() ? filesIn(folder, `${start}${entry.name}/`) : entry.isFile() ? start + entry.name : [])).sort();
}

function write(path: string, data: string | Uint8Array): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, data);
}

// With a fixed date, so that the same course makes the same site.
export function blankCourse(course: string): Uint8Array {
  const paths = filesIn(course).filter((path) => !NOT_IN_THE_ZIP.test(path));
  return zipSync(Object.fromEntries(paths.map((path) => [path, readFileSync(join(course, path))])), { level: 9, mtime: '2000-01-01T12:00' });
}

export function addBlankCourse(course: string, site: string): void {
  const files = { '/course.zip': Buffer.from(blankCourse(course)).toString('base64') };
  write(join(site, 'blank', 'files.js'), `(self.pulkaFiles ||= {}).blank = ${JSON.stringify(files)};\n`);
}

export function addServiceWorker(script: string, site: string): void {
  const list: Record<string, Listed> = {};
  for (const path of filesIn(site).filter((path) => !/^(offline\/|service_worker\.js$|pulka\.tar\.gz$)/.test(path))) {
    const bytes = readFileSync(join(site, path)), sum = createHash('sha256').update(bytes).digest('hex');
    const kind = KINDS.find(([pattern]) => pattern.test(path))?.[1] ?? 'extra';
    if (kind === 'packed' || kind === 'shared') write(join(site, 'offline', `${sum}.bin`), gzipSync(bytes, { level: 9 }));
    list[path] = { sum, kind, type: TYPES[extname(path)] ?? '' };
  }
  write(join(site, 'service_worker.js'), `self.pulkaOffline = ${JSON.stringify(list)};\n${script}`);
}
