// Lets one tab at a time run the game, because each works on its own copy of the player's files. Plain HTTP has no Web
// Locks, so the lock is an empty database: its version cannot be raised until every other tab has closed it.
import {resultOf} from './storage.js';

const NAME = 'muster-turn';
/** A tab that queues behind another waiting one is not told that it is blocked. */
const LONGEST_SILENCE_MS = 5000;

/** @param {() => void} onBlocked */
async function openAlone(onBlocked) {
  for (;;) {
    const before = await resultOf(indexedDB.open(NAME));
    before.close();
    const opening = indexedDB.open(NAME, before.version + 1);
    let raised = false;
    opening.onupgradeneeded = () => raised = true;
    opening.onblocked = onBlocked;
    try {
      const database = await resultOf(opening);
      if (raised) return database;
      database.close();
    } catch (error) {
      // A full disk refuses the new version only after the other tabs have gone.
      if (/** @type {Error} */ (error).name !== 'VersionError') return resultOf(indexedDB.open(NAME));
    }
  }
}

export class Turn {
  /** @type {IDBDatabase | null} */
  #lock = null;
  /** @type {BroadcastChannel | null} */
  #channel = null;

  /**
   * Waits for the other tabs to release it. The two promises settle when a later tab waits for it, and when one insists.
   * @param {() => void} onWait
   * @returns {Promise<{wanted: Promise<unknown>, demanded: Promise<unknown>}>}
   */
  async take(onWait) {
    const silence = setTimeout(onWait, LONGEST_SILENCE_MS);
    try {
      this.#channel = new BroadcastChannel(NAME);
      this.#lock = await openAlone(onWait);
    } catch {
      // Tabs that may store nothing share nothing.
    }
    clearTimeout(silence);
    return {
      wanted: new Promise(resolve => this.#lock?.addEventListener('versionchange', resolve)),
      demanded: new Promise(resolve => this.#lock && this.#channel?.addEventListener('message', resolve)),
    };
  }

  demand() {
    this.#channel?.postMessage(null);
  }

  release() {
    this.#lock?.close();
  }
}
