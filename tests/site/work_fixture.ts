// The store of work without a browser: tabs that share a database in memory.

import type { Files } from '../../framework/tools/site/page/shipped';
import { memoryDatabase, type Database } from '../../framework/tools/site/page/work_database';
import { Journal } from '../../framework/tools/site/page/work_journal';
import { Store } from '../../framework/tools/site/page/work_store';

export const bytes = (text: string): Uint8Array => new TextEncoder().encode(text);
export const filesOf = (texts: Record<string, string>): Files => new Map(Object.entries(texts).map(([path, text]) => [path, bytes(text)]));
export const textsOf = (files: Files): Record<string, string> =>
  Object.fromEntries([...files].map(([path, data]) => [path, Buffer.from(data).toString()]));

export class Computer {
  readonly database = memoryDatabase();
  readonly local = new Map<string, string>();
  readonly told: string[] = [];
  full = false;
  duringReading?: () => Promise<void>; // after the database has been read, and before the tab hears of it

  // `shipped` has each lesson's files, and may be changed as a new version of the site would.
  constructor(readonly shipped: Record<string, Files>) {}

  private storage(): Storage {
    const { local } = this;
    return {
      length: local.size,
      key: (index) => [...local.keys()][index],
      getItem: (key) => local.get(key) ?? null,
      setItem: (key, value) => void local.set(key, value),
      removeItem: (key) => void local.delete(key),
      clear: () => local.clear(),
    };
  }

  // After crash(), nothing of that tab reaches the database.
  async openTab(site = '/'): Promise<Store & { crash(): void }> {
    let crashed = false;
    const transact: Database['transact'] = async (mode, action) => {
      if (crashed) return new Promise(() => undefined);
      if (this.full && mode === 'readwrite') throw new DOMException('', 'QuotaExceededError');
      const result = await this.database.transact(mode, action);
      if (mode === 'readonly') await this.duringReading?.();
      return result;
    };
    const store = new Store({
      database: { lasts: true, transact },
      journal: new Journal(() => this.storage(), site),
      lessons: Object.keys(this.shipped),
      lessonFiles: (lesson) => Promise.resolve(this.shipped[lesson]),
      tellOtherTabs: () => undefined,
      conflict: (path) => this.told.push(`conflict ${path}`),
      failed: (error) => (this.told.push((error as Error).name), error as Error),
    });
    await store.catchUp();
    return Object.assign(store, { crash: () => void (crashed = true) });
  }
}
