// The WebAssembly program. game/apps/muster/web/main.c has the functions that are called here.
import {filesOf} from './download.js';
import {writeFile} from './storage.js';

/**
 * The part of Emscripten's file system that the page uses.
 * @typedef {object} FileSystem
 * @property {(path: string) => void} mkdirTree
 * @property {(path: string, bytes: Uint8Array, options?: {canOwn: boolean}) => void} writeFile
 * @property {(path: string) => Uint8Array} readFile
 * @property {(path: string) => string[]} readdir
 * @property {(path: string) => {mode: number, size: number, ino: number, mtime: Date}} stat
 * @property {(mode: number) => boolean} isDir
 * @property {(path: string) => void} unlink
 * @property {(target: string, path: string) => void} symlink
 */

/** Bits of web_frame's result. */
const RUNS = 1, IN_MATCH = 2, AT_REST = 4;

/**
 * Makes an instance with memory and files of its own, at once. Emscripten adds its functions to `settings`.
 * @param {WebAssembly.Module} program
 * @param {object} settings
 * @returns {any}
 */
function instantiate(program, settings) {
  const instance = {
    ...settings,
    instantiateWasm(/** @type {WebAssembly.Imports} */ imports, /** @type {Function} */ take) {
      const made = new WebAssembly.Instance(program, imports);
      take(made, program);
      return made.exports;
    },
  };
  /** @type {any} */ (globalThis).createMuster(instance).catch(() => {});
  return instance;
}

export class Game {
  #state = 0;
  #program;
  #instance;

  /**
   * @param {WebAssembly.Module} program
   * @param {Uint8Array} data The archive of share/muster.
   * @param {object} page What imports.js calls.
   * @param {(line: string) => void} print
   */
  constructor(program, data, page, print) {
    this.#program = program;
    this.#instance = instantiate(program, {
      page: {...page, runIsolated: this.#runIsolated.bind(this)},
      print,
      sockets: [null],
      onSocketActivity: () => this.onSocketActivity(),
    });
    /** @type {FileSystem} */
    this.files = this.#instance.FS;
    // The program finds its data beside itself, as it does when it is installed.
    writeFile(this.files, '/muster/bin/muster', new Uint8Array());
    this.files.symlink('/muster/bin/muster', '/proc/self/exe');
    for (const [path, bytes] of filesOf(data)) writeFile(this.files, `/muster/share/muster/${path}`, bytes);
  }

  onSocketActivity = () => {};

  get runs() { return Boolean(this.#state & RUNS); }
  get inMatch() { return Boolean(this.#state & IN_MATCH); }
  get atRest() { return Boolean(this.#state & AT_REST); }
  get isOnline() { return this.#instance.sockets.some(Boolean); }
  /** @returns {number} */
  get memoryBytes() { return this.#instance.HEAPU8.length; }

  /** @param {string[]} options As on the command line. */
  start(options) {
    this.#state = this.#instance._web_start(this.#instance.allocateUTF8(options.join('\n'))) ? RUNS : 0;
  }

  frame() {
    // If it throws, the program is past running.
    this.#state = 0;
    this.#state = this.#instance._web_frame();
  }

  /** Writes the settings and an autosave, if stopping now would lose anything. */
  keep() {
    if (this.runs) this.#instance._web_keep();
  }

  /** @returns {number} The exit status. */
  stop() {
    this.#state = 0;
    return this.#instance._web_stop();
  }

  /** @param {string} line A console command. */
  run(line) {
    if (this.runs) this.#instance.ccall('web_run', null, ['string'], [line]);
  }

  /** @param {string} address For the window for joining. */
  offerServer(address) {
    if (this.runs) this.#instance.ccall('web_offer_server', null, ['string'], [address]);
  }

  /** @param {string} path Of a map, a saved game or a replay. */
  open(path) {
    if (this.runs) this.#instance.ccall('web_open', null, ['string'], [path]);
  }

  /**
   * Gives the bytes as the game would keep them, or throws why it refuses them. A key file takes effect at once.
   * @param {string} name config.cfg or CustomKeys.txt
   * @param {Uint8Array} bytes
   */
  admit(name, bytes) {
    if (!this.runs) throw new Error('the game must be running to check it.');
    const path = `/tmp/${name}`;
    writeFile(this.files, path, bytes);
    const refusal = this.#instance.ccall('web_admit', 'string', ['string'], [path]), kept = this.files.readFile(path);
    this.files.unlink(path);
    if (refusal) throw new Error(`${refusal.replace(`${path}: `, '').replace(/^has /, 'it has ')}.`);
    return kept;
  }

  /**
   * Runs a job of game/os/web/system.c in an instance that is then thrown away. False if there can be none.
   * @param {number} job A pointer to a function, which is the same in every instance.
   * @param {string} path
   * @param {Uint8Array} bytes
   * @param {(bytes: Uint8Array) => boolean} takeOutput
   */
  #runIsolated(job, path, bytes, takeOutput) {
    let started = false;
    try {
      const instance = instantiate(this.#program, {takeOutput, print() {}, printErr() {}});
      writeFile(instance.FS, path, bytes);
      started = true;
      instance.ccall('web_run_job', null, ['number', 'string'], [job, path]);
    } catch {
      // The caller knows a job that has crashed by its unfinished output.
    }
    return started;
  }
}
