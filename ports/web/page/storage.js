// Keeps the player's folder in IndexedDB. Each file is one record, so a write is whole or not at all.

export const HOME = '/player';
const STORE = 'files';
const LOOK_EVERY_MS = 250, RETRY_MS = 10000;
/** A file that keeps growing, as a replay does, is written again at no more than this rate. */
const BYTES_PER_MS = 200;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export const resultOf = request => new Promise((resolve, reject) => {
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error);
});

/**
 * Writes a file, and the folders that lead to it.
 * @param {import('./game.js').FileSystem} files
 * @param {string} path
 * @param {Uint8Array} bytes
 */
export function writeFile(files, path, bytes) {
  files.mkdirTree(path.slice(0, path.lastIndexOf('/')));
  files.writeFile(path, bytes, {canOwn: true});
}

export class Storage {
  /** @type {IDBDatabase | null} */
  #database = null;
  /** @type {Map<string, {version: string, restsUntil: number, failed?: boolean}>} */
  #stored = new Map();
  /** @type {Set<Promise<void>>} */
  #writing = new Set();
  #closed = false;
  #files;
  #tell;

  /**
   * @param {import('./game.js').FileSystem} files
   * @param {(text: string) => void} tell
   */
  constructor(files, tell) {
    this.#files = files;
    this.#tell = tell;
  }

  /** Fills the folder from the store, and from then on keeps the store up with it. */
  async open() {
    this.#files.mkdirTree(HOME);
    try {
      const opening = indexedDB.open('muster', 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore(STORE, {keyPath: 'name'});
      const database = await resultOf(opening);
      for (const {name, bytes} of await resultOf(database.transaction(STORE).objectStore(STORE).getAll())) {
        writeFile(this.#files, `${HOME}/${name}`, bytes);
      }
      this.#database = database;
    } catch {
      this.#tell('This browser does not let Muster store anything, so your settings and saved games will be gone when ' +
          'you close the page. To keep them, download them under Files.');
    }
    for (const {name, version} of this.list()) this.#stored.set(name, {version, restsUntil: 0});
    setInterval(() => this.#writeChanges(performance.now()), LOOK_EVERY_MS);
  }

  /**
   * Names are relative to HOME. Those that begin with a dot are the game's unfinished writes.
   * @returns {{name: string, size: number, version: string}[]}
   */
  list(folder = '') {
    return this.#files.readdir(`${HOME}/${folder}`).filter(name => !name.startsWith('.')).sort().flatMap(name => {
      const {mode, size, ino, mtime} = this.#files.stat(`${HOME}/${folder}${name}`);
      if (this.#files.isDir(mode)) return this.list(`${folder}${name}/`);
      return [{name: folder + name, size, version: `${ino} ${size} ${mtime.getTime()}`}];
    });
  }

  /** Whether a file is not stored and will not be, so that closing the page would lose it. */
  get hasFailed() {
    return this.#database ? [...this.#stored.values()].some(stored => stored.failed) : this.list().length > 0;
  }

  /** Writes all that has changed, at once. */
  async flush() {
    this.#writeChanges(Infinity);
    await Promise.all(this.#writing);
  }

  /** Writes all that has changed, and nothing from then on. */
  async close() {
    const written = this.flush();
    this.#closed = true;
    await written;
  }

  get isClosed() {
    return this.#closed;
  }

  /** @param {number} nowMs */
  #writeChanges(nowMs) {
    if (!this.#database || this.#closed) return;
    const present = this.list();
    for (const name of this.#stored.keys()) {
      if (present.some(file => file.name === name)) continue;
      this.#stored.delete(name);
      this.#change(store => store.delete(name)).catch(() => {});
    }
    for (const {name, size, version} of present) {
      const before = this.#stored.get(name);
      const replaced = before?.version.split(' ')[0] !== version.split(' ')[0];
      if (before && ((before.version === version && !before.failed) || (!replaced && nowMs < before.restsUntil))) continue;
      const stored = {version, restsUntil: performance.now() + size / BYTES_PER_MS, failed: false};
      this.#stored.set(name, stored);
      this.#change(store => store.put({name, bytes: this.#files.readFile(`${HOME}/${name}`)})).catch(error => {
        Object.assign(stored, {failed: true, restsUntil: performance.now() + RETRY_MS});
        if (!before?.failed || replaced) this.#tellFailure(name, error);
      });
    }
  }

  /** @param {(store: IDBObjectStore) => void} action */
  #change(action) {
    /** @type {Promise<void>} */
    const done = new Promise((resolve, reject) => {
      const transaction = /** @type {IDBDatabase} */ (this.#database).transaction(STORE, 'readwrite');
      transaction.oncomplete = () => resolve();
      transaction.onabort = () => reject(transaction.error);
      action(transaction.objectStore(STORE));
      transaction.commit();
    });
    /** @type {Promise<void>} */
    const settled = done.catch(() => {}).then(() => void this.#writing.delete(settled));
    this.#writing.add(settled);
    return done;
  }

  /**
   * @param {string} name
   * @param {DOMException | null} error
   */
  #tellFailure(name, error) {
    const cause = error?.name === 'QuotaExceededError' ? 'is full' : `has failed (${error?.message ?? 'no cause given'})`;
    this.#tell(`This browser's storage ${cause}, so ${name} will be gone when you close the page. Under Files you can ` +
        'download it, or delete other files to make room.');
  }
}
