// A game as one page to give away: the studio without its tools, and all the files that it needs.

import type { Files } from '../site/page/shipped';

const LEFT_OUT = /^\/(data\/|course\/tests\/|fonts\/mono|cache\/(?!modules\/))|\.unsaved(-\d+)?$|\/README\.md$/;

export function toBase64(bytes: Uint8Array): string {
  const PIECE = 1 << 14;
  let letters = '';
  for (let at = 0; at < bytes.length; at += PIECE) letters += String.fromCharCode(...bytes.subarray(at, at + PIECE));
  return btoa(letters);
}

const asMarkup = (text: string): string => text.replace(/[&<>"]/g, (letter) => `&#${letter.charCodeAt(0)};`);

/** What given.ts finds in the page. The files are written as in the site's own scripts. */
export interface GivenGame {
  source: string;
  files: Record<string, string>;
}

async function pack(bytes: Uint8Array): Promise<string> {
  const packed = new Blob([bytes.slice()]).stream().pipeThrough(new CompressionStream('gzip'));
  return `gzip:${toBase64(new Uint8Array(await new Response(packed).arrayBuffer()))}`;
}

// Pulka's own sounds are a megabyte, and its pictures next to nothing. A game of rules picks its effects by number.
function isUnusedSound(path: string, ownText: string, source: string): boolean {
  const [, name, ending] = /^\/pulka\/assets\/(.+)\.(wav|ogg)$/.exec(path) ?? [];
  const hasRules = source.endsWith('.txt') || ownText.includes('puzzle.h');
  return Boolean(name) && !ownText.includes(name) && !(hasRules && ending === 'wav');
}

async function packFiles(source: string, files: Files): Promise<GivenGame['files']> {
  const folder = source.slice(0, source.lastIndexOf('/') + 1);
  const own = [...files].filter(([path, bytes]) => path.startsWith(folder) && !LEFT_OUT.test(path) && !bytes.includes(0));
  const ownText = own.map(([, bytes]) => new TextDecoder().decode(bytes).toLowerCase()).join('\n');
  const packed: GivenGame['files'] = {};
  for (const [path, bytes] of files) {
    if (!LEFT_OUT.test(path) && !isUnusedSound(path, ownText, source)) packed[path] = await pack(bytes);
    else if (path.endsWith('/check.c')) packed[path] = ''; // without one, a lesson is built under another name
  }
  return packed;
}

/** `parts` has the form that an exported page has too, its script and its licences. */
export async function makeSinglePage(title: string, source: string, files: Files, parts: Files): Promise<Blob> {
  const part = (name: string) => new TextDecoder().decode(parts.get(name));
  const game: GivenGame = { source, files: await packFiles(source, files) };
  const fillings: Record<string, string> = {
    title: asMarkup(title),
    notices: asMarkup(title + part('notices')),
    game: JSON.stringify(game).replaceAll('<', '\\u003c'),
    runtime: part('studio.js'),
    page: part('given.js'),
  };
  const pieces = part('page.html').split('@@').map((piece, i) => (i % 2 ? fillings[piece] : piece));
  return new Blob(pieces, { type: 'text/html' });
}
