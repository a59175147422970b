// A game as one page to give away: the studio without its tools, and all the files that it needs.

const LEFT_OUT = /^\/(data\/|course\/tests\/|fonts\/mono|cache\/(?!modules\/))|\.unsaved(-\d+)?$|\/README\.md$/;

export function toBase64(bytes: Uint8Array): string {
  const PIECE = 1 << 14;
  let letters = '';
  for (let at = 0; at < bytes.length; at += PIECE) letters += String.fromCharCode(...bytes.subarray(at, at + PIECE));
  return btoa(letters);
}

const asMarkup = (text: string): string => text.replace(/[&<>"]/g, (letter) => `&#${letter.charCodeAt(0)};`);

/** What given.ts finds in the page. */
export interface GivenGame {
  source: string;
  files: [string, string][];
}

/** `parts` has the form that an exported page has too, its script and its licences. */
export function makeSinglePage(title: string, source: string, files: [string, Uint8Array][], parts: Map<string, Uint8Array>): Blob {
  // A lesson is built under another name if it has no check.c.
  const kept = files.flatMap(([path, bytes]): [string, string][] =>
    !LEFT_OUT.test(path) ? [[path, toBase64(bytes)]] : path.endsWith('/check.c') ? [[path, '']] : []);
  const part = (name: string) => new TextDecoder().decode(parts.get(name));
  const game: GivenGame = { source, files: kept };
  const fillings: Record<string, string> = {
    title: asMarkup(title),
    notices: asMarkup(title + part('notices')),
    game: JSON.stringify(game).replaceAll('<', '\\u003c'),
    page: part('studio.js'),
    canvas: '',
    runtime: part('given.js'),
  };
  const pieces = part('page.html').split('@@').map((piece, i) => (i % 2 ? fillings[piece] : piece));
  return new Blob(pieces, { type: 'text/html' });
}
