// The window that lists the player's files, and files that are dropped on the page.
import {ask} from './question.js';
import {HOME, writeFile} from './storage.js';

const LARGEST_FILE = 256 << 20;
/** With a number and a suffix it fits ARCHIVE_NAME_SIZE in game/server/archive/archive_folder.h. */
const MOST_STEM_BYTES = 112;
/** Where each kind of file goes. A name in place of a folder is a file that the game reads when it starts. */
const PLACES = /** @type {[RegExp, string][]} */ ([
  [/\.(w3x|w3m|lua)$/i, 'maps/'], [/\.save$/i, 'saves/'], [/\.replay$/i, 'replays/'],
  [/\.cfg$/i, 'config.cfg'], [/\.txt$/i, 'CustomKeys.txt'],
]);

export class Files {
  #dialog;
  #game;
  #storage;
  #tell;

  /**
   * @param {HTMLDialogElement} dialog
   * @param {import('./game.js').Game} game
   * @param {import('./storage.js').Storage} storage
   * @param {(text: string) => void} tell
   */
  constructor(dialog, game, storage, tell) {
    this.#dialog = dialog;
    this.#game = game;
    this.#storage = storage;
    this.#tell = tell;
    const chooser = /** @type {HTMLInputElement} */ (dialog.querySelector('input'));
    dialog.querySelector('#add-files')?.addEventListener('click', () => chooser.click());
    chooser.addEventListener('change', () => this.#addAll([...chooser.files ?? []]).then(() => chooser.value = ''));
    addEventListener('dragover', event => event.preventDefault());
    addEventListener('drop', event => {
      event.preventDefault();
      this.#addAll([...event.dataTransfer?.files ?? []]);
    });
  }

  show() {
    const rows = this.#storage.list().map(({name, size}) => this.#rowOf(name, size));
    this.#dialog.querySelector('ul')?.replaceChildren(...rows.length ? rows : ['There are none yet.']);
    if (!this.#dialog.open) this.#dialog.showModal();
  }

  /**
   * @param {string} name
   * @param {number} size
   */
  #rowOf(name, size) {
    const link = Object.assign(document.createElement('a'), {textContent: name, href: '#', download: name.split('/').pop()});
    link.onclick = () => {
      URL.revokeObjectURL(link.href);
      link.href = URL.createObjectURL(new Blob([this.#game.files.readFile(`${HOME}/${name}`)], {type: 'application/octet-stream'}));
    };
    const remove = Object.assign(document.createElement('button'), {textContent: 'Delete', disabled: this.#storage.isClosed});
    remove.onclick = async () => {
      const agreed = await ask(`Delete ${name} for good?`, 'Delete');
      // The game has run on meanwhile, and may have pruned it.
      if (agreed && this.#has(name)) this.#game.files.unlink(`${HOME}/${name}`);
      this.show();
    };
    const row = document.createElement('li');
    row.append(link, `${Math.ceil(size / 1000).toLocaleString('en')} kB`, remove);
    return row;
  }

  /** @param {File[]} dropped */
  async #addAll(dropped) {
    /** @type {string[]} */
    const added = [];
    this.#dialog.close();
    // Changes that are still owed belong in the earlier config.cfg.
    if (dropped.some(file => /\.cfg$/i.test(file.name))) this.#game.keep();
    let refused = false;
    for (const file of dropped) {
      try {
        added.push(await this.#add(file));
      } catch (error) {
        refused = true;
        this.#tell(`${file.name} was not added: ${/** @type {Error} */ (error).message}`);
      }
    }
    const match = added.find(name => name.includes('/')), settings = added.filter(name => name && !name.includes('/'));
    await this.#storage.flush();
    if (settings.includes('config.cfg')) {
      // Only a fresh start forgets the earlier config, but that must lose neither a match, a file nor the refusal.
      if (!(this.#game.inMatch || this.#game.isOnline || this.#storage.hasFailed || match || refused)) return location.reload();
      this.#game.run('exec config.cfg');
    }
    if (settings.length && !refused) {
      const end = this.#storage.hasFailed ? ', but this browser may not keep it once you close the page.' : '.';
      this.#tell(`The game now uses the new ${settings.join(' and ')}${end}`);
    }
    if (match && (!this.#game.inMatch || await ask(`Leave this match to open ${match}?`, 'Leave'))) {
      this.#game.open(`${HOME}/${match}`);
    }
  }

  /**
   * Gives the name that the file has got, or '' if the player has kept the one that was there.
   * @param {File} file
   */
  async #add(file) {
    const [ending, place] = PLACES.find(([pattern]) => pattern.test(file.name)) ?? [];
    if (!ending || !place) {
      throw new Error('Muster takes maps (.w3x, .w3m, .lua), saved games (.save), replays (.replay), CustomKeys.txt and config.cfg.');
    }
    if (this.#storage.isClosed) throw new Error('Muster is open in another tab.');
    if (file.size > LARGEST_FILE) throw new Error(`it is larger than ${LARGEST_FILE >> 20} MB.`);
    let bytes = new Uint8Array(await file.arrayBuffer());
    let name = place;
    if (place.endsWith('/')) {
      const whole = file.name.replace(ending, '').replace(/[\p{Cc}/\\]|^\./gu, '_') || 'unnamed';
      const stem = whole.slice(0, new TextEncoder().encodeInto(whole, new Uint8Array(MOST_STEM_BYTES)).read);
      const suffix = file.name.slice(file.name.lastIndexOf('.')).toLowerCase();
      name = place + stem + suffix;
      for (let copy = 2; this.#holdsOther(name, bytes); copy++) name = `${place}${stem}-${copy}${suffix}`;
    } else if (this.#holdsOther(name, bytes) && !await ask(`Replace your ${name} with ${file.name}?`, 'Replace')) {
      return '';
    } else {
      bytes = this.#game.admit(name, bytes);
    }
    writeFile(this.#game.files, `${HOME}/${name}`, bytes);
    return name;
  }

  /** @param {string} name */
  #has(name) {
    return this.#storage.list().some(file => file.name === name);
  }

  /**
   * @param {string} name
   * @param {Uint8Array} bytes
   */
  #holdsOther(name, bytes) {
    if (!this.#has(name)) return false;
    const held = this.#game.files.readFile(`${HOME}/${name}`);
    return held.length !== bytes.length || held.some((byte, i) => byte !== bytes[i]);
  }
}
