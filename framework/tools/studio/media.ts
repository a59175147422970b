// What a game's files need before the player can use them, and only a browser can give: sounds are
// decoded, and a large font is fetched for the letters that the usual one lacks.

import type { Tree } from '../../platform/web/tree';
import type { LoadFiles } from './contract';

// The same as PAGE_DECODED in page.h.
const DECODED = '/decoded';
const RATE = 44100;
const LARGEST_TEXT = 1 << 20;

const LARGE_FONT = '/fonts/1';
const ITS_LETTERS = /[\p{Script=Hangul}\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}]/u;

function has(bytes: Uint8Array, at: number, mark: string): boolean {
  return [...mark].every((letter, i) => bytes[at + i] === letter.charCodeAt(0));
}

// The player reads Ogg Vorbis itself, a piece at a time.
function needsDecoding(bytes: Uint8Array): boolean {
  if (has(bytes, 0, 'OggS')) return !has(bytes, 27 + bytes[26], '\x01vorbis');
  const startsAsMp3 = bytes[0] === 0xff && (bytes[1] & 0xe6) === 0xe2;
  return has(bytes, 8, 'WAVE') || has(bytes, 0, 'fLaC') || has(bytes, 0, 'ID3') || startsAsMp3;
}

async function decode(bytes: Uint8Array): Promise<Uint8Array> {
  const sound = await new OfflineAudioContext(1, 1, RATE).decodeAudioData(bytes.slice().buffer);
  const channels = Math.min(sound.numberOfChannels, 2);
  const file = new ArrayBuffer(8 + 2 * channels * sound.length);
  new Int32Array(file, 0, 2).set([channels, sound.sampleRate]);
  const samples = new Int16Array(file, 8);
  for (let channel = 0; channel < channels; channel++) {
    const values = sound.getChannelData(channel);
    for (let i = 0; i < values.length; i++) samples[i * channels + channel] = Math.max(-1, Math.min(1, values[i])) * 0x7fff;
  }
  return new Uint8Array(file);
}

export class Sounds {
  private readonly decoded = new Map<string, Uint8Array>();
  private pending = 1; // decodeAll() is still to come

  constructor(private readonly tree: Tree) {}

  get areReady(): boolean {
    return this.pending === 0;
  }

  /** For a path under PAGE_DECODED. */
  read(path: string): Uint8Array | undefined {
    return this.decoded.get(path);
  }

  /** Once, for the files that the game was opened with. */
  decodeAll(): void {
    for (const path of this.tree.entries.keys()) void this.update(path);
    this.pending--;
  }

  /** Follows the file at that path as it is now. One that cannot be decoded is reported when it is played. */
  async update(path: string): Promise<void> {
    const bytes = this.tree.read(path);
    this.decoded.delete(DECODED + path);
    if (!bytes || !needsDecoding(bytes)) return;
    this.pending++;
    const samples = await decode(bytes).catch(() => undefined);
    if (samples && this.tree.read(path) === bytes) this.decoded.set(DECODED + path, samples);
    this.pending--;
  }
}

/** Whether a game's file has letters that need the large font, and the tree is still without it. */
export function lacksFontFor(tree: Tree, path: string, bytes: Uint8Array | null): boolean {
  if (!bytes || bytes.length > LARGEST_TEXT || path.endsWith('.md') || bytes.includes(0) || tree.read(LARGE_FONT)) return false;
  return ITS_LETTERS.test(new TextDecoder().decode(bytes));
}

export async function fetchLargeFont(tree: Tree, load: LoadFiles): Promise<void> {
  tree.write(LARGE_FONT, (await load('studio/large-font')).get(LARGE_FONT)!);
}
