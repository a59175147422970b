// The files of an exported page, as page.h describes them: those that it carries, and over them
// those in localStorage.

const STORAGE = 'pulka:';

const bytesOf = (letters: string) => Uint8Array.from(letters, (letter) => letter.charCodeAt(0));
const lettersOf = (bytes: Uint8Array) => Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
export const fromBase64 = (text: string): Uint8Array<ArrayBuffer> => bytesOf(atob(text));

// Without "." and "..", except those that lead out at the start.
function plainPath(path: string): string {
  const parts: string[] = [];
  for (const part of path.split('/')) {
    if (part === '..' && parts.length > 0 && parts[parts.length - 1] !== '..') parts.pop();
    else if (part !== '' && part !== '.') parts.push(part);
  }
  return parts.join('/');
}

// Where the browser forbids storage, any use of it throws.
function stored(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

export class CarriedFiles {
  private readonly files: Map<string, Uint8Array>;

  constructor(private readonly game: string, files: { name: string; data: string }[]) {
    this.files = new Map(files.map(({ name, data }) => [plainPath(name), fromBase64(data)]));
  }

  read(path: string): Uint8Array | undefined {
    const isOwn = !path.startsWith(STORAGE);
    const text = stored(isOwn ? this.ownKey(path) : path);
    if (text === null) return isOwn ? this.files.get(plainPath(path)) : undefined;
    if (!isOwn) return new TextEncoder().encode(text);
    return text === '-' ? undefined : bytesOf(text.slice(1));
  }

  /** With no bytes, the file is removed. */
  write(path: string, bytes: Uint8Array | null): boolean {
    try {
      if (!path.startsWith(STORAGE)) localStorage.setItem(this.ownKey(path), bytes ? `+${lettersOf(bytes)}` : '-');
      else if (bytes) localStorage.setItem(path, new TextDecoder().decode(bytes));
      else localStorage.removeItem(path);
      return true;
    } catch {
      return false;
    }
  }

  list(folder: string): string[] {
    const start = plainPath(`${folder}/x`).slice(0, -1);
    return [...this.files.keys()].filter((path) => path.startsWith(start)).map((path) => path.slice(start.length).split('/')[0]);
  }

  // What the game has made of a file is a letter for each byte after a "+", or "-" if it is removed.
  private ownKey(path: string): string {
    return `${STORAGE}${this.game}/${plainPath(path)}`;
  }
}
