// Values under keys that are texts, changed in transactions: in IndexedDB, or in memory where that is refused.

// The version of all that is stored. A database of a later one is refused by the browser, and so left alone.
export const FORMAT = 1;

export interface Table {
  get<Value>(key: string): Promise<Value | undefined>;
  keys(start: string): Promise<string[]>; // those that begin so, in order
  values<Value>(start: string): Promise<Value[]>;
  put(key: string, value: unknown): void;
  delete(key: string): void;
}

export interface Database {
  readonly lasts: boolean; // beyond this page
  // All of it happens or none, and no other tab comes between. `action` may wait only for its table.
  transact<Result>(mode: 'readonly' | 'readwrite', action: (table: Table) => Promise<Result>): Promise<Result>;
}

const STORE = 'work';

const answer = <Value>(request: IDBRequest): Promise<Value> =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result as Value);
    request.onerror = () => reject(request.error ?? new Error('no answer'));
  });

function tableOf(store: IDBObjectStore): Table {
  const range = (start: string) => IDBKeyRange.bound(start, `${start}\uffff`);
  return {
    get: (key) => answer(store.get(key)),
    keys: (start) => answer(store.getAllKeys(range(start))),
    values: (start) => answer(store.getAll(range(start))),
    put: (key, value) => void store.put(value, key),
    delete: (key) => void store.delete(key),
  };
}

// The connection is made anew after the browser has closed it, as it does when a site's data is cleared.
export async function openDatabase(name: string): Promise<Database> {
  let connection: IDBDatabase | null = null;
  async function connect(): Promise<IDBDatabase> {
    const request = indexedDB.open(name, FORMAT);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    const opened = await answer<IDBDatabase>(request);
    opened.onclose = opened.onversionchange = () => {
      opened.close();
      connection = null;
    };
    return opened;
  }
  connection = await connect();
  return {
    lasts: true,
    async transact(mode, action) {
      const transaction = (connection ??= await connect()).transaction(STORE, mode, { durability: 'strict' });
      const ended = new Promise<void>((resolve, reject) => {
        transaction.oncomplete = () => resolve();
        transaction.onabort = () => reject(transaction.error ?? new Error('it was cut short'));
      });
      const done = action(tableOf(transaction.objectStore(STORE)));
      const [result] = await Promise.all([done, ended, done.catch(() => transaction.abort())]);
      return result;
    },
  };
}

export function memoryDatabase(): Database {
  let entries = new Map<string, unknown>();
  let last: Promise<unknown> = Promise.resolve();
  async function run<Result>(action: (table: Table) => Promise<Result>): Promise<Result> {
    const draft = new Map(entries);
    const keys = (start: string) => [...draft.keys()].filter((key) => key.startsWith(start)).sort();
    const result = await action({
      get: <Value>(key: string) => Promise.resolve(draft.get(key) as Value),
      keys: (start) => Promise.resolve(keys(start)),
      values: <Value>(start: string) => Promise.resolve(keys(start).map((key) => draft.get(key) as Value)),
      put: (key, value) => void draft.set(key, value),
      delete: (key) => void draft.delete(key),
    });
    entries = draft;
    return result;
  }
  return {
    lasts: false,
    transact(_mode, action) {
      const result = last.then(() => run(action));
      last = result.catch(() => undefined);
      return result;
    },
  };
}
