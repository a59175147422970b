// The files of a page or a Worker, in memory. A folder is there while something is in it.

import { plainPath } from './wasi';

export interface Entry {
  bytes: Uint8Array;
  /** Above 0, and new with every write. */
  stamp: number;
  /** When it was written, in seconds since 1970; 0 if the tree began with it. */
  time: number;
}

/** Paths with what they now are; null for one that is gone. */
export type Changes = [string, Entry | null][];

/** Where os_data_path's files are. */
export const DATA = '/data/';

const FOLDER_STAMP = 1;

export const fullPath = (path: string): string => plainPath(path.replace(/^pulka:/, DATA));

type Folders = Map<string, Set<string>>;

function addToFolders(folders: Folders, path: string): void {
  const names = path.split('/');
  for (let depth = 1; depth < names.length; depth++) {
    const parent = names.slice(0, depth).join('/') || '/';
    folders.set(parent, (folders.get(parent) ?? new Set<string>()).add(names[depth]));
  }
}

export class Tree {
  readonly entries = new Map<string, Entry>();
  /** Goes up with every change. */
  version = 0;
  private folders?: Folders;

  constructor(files: Iterable<[string, Uint8Array]> = []) {
    for (const [path, bytes] of files) this.write(path, bytes, 0);
  }

  read(path: string): Uint8Array | null {
    return this.entries.get(fullPath(path))?.bytes ?? null;
  }

  stamp(path: string): bigint {
    const full = fullPath(path);
    return BigInt(this.entries.get(full)?.stamp ?? (this.contents(full) ? FOLDER_STAMP : 0));
  }

  time(path: string): number {
    return this.entries.get(fullPath(path))?.time ?? 0;
  }

  list(folder: string): string[] {
    return [...(this.contents(fullPath(folder)) ?? [])];
  }

  /** Null removes the file. The stamp is by chance, so that no two Workers make the same. */
  write(path: string, bytes: Uint8Array | null, time = Date.now() / 1000): void {
    this.apply([[fullPath(path), bytes && { bytes, time, stamp: 2 + Math.floor(Math.random() * 2 ** 52) }]]);
  }

  apply(changes: Changes): void {
    for (const [path, entry] of changes) {
      if (!entry) this.folders = undefined;
      else if (this.folders) addToFolders(this.folders, path);
      if (entry) this.entries.set(path, entry);
      else this.entries.delete(path);
      this.version++;
    }
  }

  private contents(folder: string): Set<string> | undefined {
    if (!this.folders) {
      this.folders = new Map();
      for (const path of this.entries.keys()) addToFolders(this.folders, path);
    }
    return this.folders.get(folder);
  }
}

/** What another thread knows of a tree, so that it is sent only what is new to it. */
export class Mirror {
  private readonly known = new Map<string, number>();
  private version = 0;

  constructor(readonly tree: Tree) {}

  /** The changes since the last call, which the other thread is then taken to know. */
  news(): Changes {
    const { entries, version } = this.tree;
    if (version === this.version) return [];
    this.version = version;
    const changes: Changes = [...entries].filter(([path, { stamp }]) => this.known.get(path) !== stamp);
    for (const path of this.known.keys()) if (!entries.has(path)) changes.push([path, null]);
    this.note(changes);
    return changes;
  }

  /** Takes in what the other thread has changed. */
  receive(changes: Changes): void {
    this.tree.apply(changes);
    this.note(changes);
  }

  private note(changes: Changes): void {
    for (const [path, entry] of changes) {
      if (entry) this.known.set(path, entry.stamp);
      else this.known.delete(path);
    }
  }
}
