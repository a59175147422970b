// Usage: make_scripts PARTS COMPILER COURSE SITE
// Writes the studio's files into SITE/studio as the scripts that shipped.ts loads. PARTS has the
// files that studio.mk has made. Each lesson of COURSE is built here, by the very jobs that a browser
// runs, so that it plays there before the compiler has arrived.

import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { Compiler } from '../../platform/web/compiler';
import { Jobs } from '../../platform/web/jobs';
import { Tree } from '../../platform/web/tree';

type Files = [string, Uint8Array][];

const FONTS = '/usr/share/fonts/truetype';

const [parts, compilerPath, course, site] = process.argv.slice(2);
const part = (name: string) => readFileSync(join(parts, name));

function writeScript(folder: string, files: Files): void {
  const texts = Object.fromEntries(files.map(([path, bytes]) => [path, `gzip:${gzipSync(bytes, { level: 9 }).toString('base64')}`]));
  mkdirSync(join(site, folder), { recursive: true });
  writeFileSync(join(site, folder, 'files.js'), `(self.pulkaFiles ??= {})[${JSON.stringify(folder)}] = ${JSON.stringify(texts)};\n`);
}

function filesIn(folder: string, as: string): Files {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry): Files => {
    const [path, name] = [join(folder, entry.name), `${as}/${entry.name}`];
    return entry.isDirectory() ? filesIn(path, name) : [[name, readFileSync(path)]];
  });
}

// As in an exported page, with those of the libraries that only the studio has.
function notices(): string {
  const packages = ['fonts-dejavu-core', 'fonts-nanum', 'emscripten', 'libstb-dev', 'libcglm-dev'];
  const licences: Files = [
    ...packages.map((name): Files[0] => [name, readFileSync(`/usr/share/doc/${name}/copyright`)]),
    ...filesIn(join(parts, 'licences'), '').map(([name, text]): Files[0] => [name.slice(1), text]),
  ];
  const texts = licences.map(([name, text]) => `\n======== ${name} ========\n\n${new TextDecoder().decode(text)}`);
  return ` was made with Pulka. It carries fonts and libraries made by others,\nwhose licences follow. GLib is Debian's, unchanged; `
    + `Pulka's source builds all this again with another.\n${texts.join('')}`;
}

// What the site has and a single page does not: the editor, the readers of zips, and the compiler.
function siteNotices(): string {
  const modules = 'build/npm/node_modules';
  const scoped = ['@codemirror', '@lezer', '@marijn'].flatMap((scope) =>
    readdirSync(join(modules, scope)).map((name) => `${scope}/${name}`));
  const texts = [...scoped, 'crelt', 'style-mod', 'w3c-keyname', 'fflate', 'fzstd'].map((name) =>
    `\n======== ${name} ========\n\n${readFileSync(join(modules, name, 'LICENSE'), 'utf8')}`);
  return `${texts.join('')}\n======== clang, lld and wasi-libc ========\n\nThe compiler is made from the package @yowasp/clang. `
    + `LLVM is under the Apache License 2.0 with LLVM Exceptions,\nand wasi-libc may be had under the same.\n\n`
    + readFileSync('/usr/share/common-licenses/Apache-2.0', 'utf8');
}

function writeBuiltLessons(): void {
  const compiler = new Compiler(new WebAssembly.Module(readFileSync(compilerPath)));
  const programs = { jobs: new WebAssembly.Module(part('jobs.wasm')), host: new WebAssembly.Module(part('host.wasm')) };
  const all = [
    ...filesIn(join(course, 'include'), '/pulka/include'),
    ...['lessons', 'tests/lessons'].flatMap((folder) => filesIn(join(course, folder), `/course/${folder}`)),
  ];
  for (const name of readdirSync(join(course, 'lessons'))) {
    const file = ['lesson.c', 'lesson.txt'].find((each) => existsSync(join(course, 'lessons', name, each)));
    if (!file) continue;
    const tree = new Tree(all);
    const mistake = new Jobs(programs, tree, () => compiler).runText('prepare', `/course/lessons/${name}/${file}`);
    if (mistake) throw new Error(`lessons/${name} does not build for a browser: ${mistake}`);
    const built = [...tree.entries].filter(([path]) => path.startsWith('/cache/modules/'));
    writeScript(`studio/built/${name}`, built.map(([path, { bytes }]) => [path, bytes]));
  }
}

writeScript('studio', [
  ...['studio.wasm', 'jobs.wasm', 'host.wasm', 'worker.js'].map((name): Files[0] => [`/programs/${name}`, part(name)]),
  ['/fonts/0', readFileSync(`${FONTS}/dejavu/DejaVuSans-Bold.ttf`)],
  ['/fonts/mono', readFileSync(`${FONTS}/dejavu/DejaVuSansMono.ttf`)],
]);
writeScript('studio/large-font', [['/fonts/1', readFileSync(`${FONTS}/nanum/NanumGothicBold.ttf`)]]);
writeScript('studio/single-page', [
  ...['page.html', 'studio.js', 'given.js'].map((name): Files[0] => [name, part(name)]),
  ['notices', Buffer.from(notices())],
]);
writeFileSync(join(site, 'studio/studio.js'), part('studio.js'));
writeFileSync(join(site, 'studio/licences.txt'), `This site${notices()}${siteNotices()}`);
writeBuiltLessons();
