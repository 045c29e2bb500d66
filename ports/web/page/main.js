// Loads the game, joins it to the page's devices, and runs its frames.
import {Display, Fullscreen} from './display.js';
import {downloadAll} from './download.js';
import {Clock, Events} from './events.js';
import {Files} from './files.js';
import {Game} from './game.js';
import {Keyboard} from './keyboard.js';
import {Lettering} from './lettering.js';
import {Pads} from './pads.js';
import {Pointer} from './pointer.js';
import {Speaker} from './speaker.js';
import {HOME, Storage} from './storage.js';
import {Turn} from './turn.js';

/**
 * A page that embeds the game may set `window.musterHost` before this script runs. docs/browser.md describes it.
 * @typedef {object} Host
 * @property {string[]} [options]
 * @property {(line: string) => void} [print]
 * @property {(room: Uint8Array) => number} [readInput]
 * @property {(game: Game) => void} [onStart]
 * @property {(status: number) => void} [onStop]
 */
/** @type {Host} */
const host = /** @type {any} */ (window).musterHost ?? {};
const HIDDEN_FRAME_MS = 250;
/** The text goes on the program's stack. */
const LONGEST_ADDRESS = 2048;

/**
 * @param {string} selector
 * @returns {any}
 */
const element = selector => document.querySelector(selector);

/** @param {string} text */
function tell(text) {
  element('#notice span').textContent = text.replaceAll(`${HOME}/`, '');
  element('#notice').hidden = false;
}

/**
 * @param {string} text
 * @param {string} label
 * @param {() => void} onclick
 */
function showCover(text, label, onclick) {
  element('#cover p').textContent = text;
  element('#cover progress').hidden = true;
  element('#cover').hidden = false;
  Object.assign(element('#cover button'), {textContent: label, onclick, hidden: false});
}

/** @param {string} text */
function showEnd(text) {
  document.exitPointerLock?.();
  showCover(text, 'Start again', () => location.reload());
  element('#cover').after(element('#notice'), element('#tools'));
}

/**
 * A link can fill in the window for joining, and do nothing else.
 * @param {Game} game
 */
function followLink(game) {
  const address = new URLSearchParams(location.hash.slice(1)).get('join');
  if (address) game.offerServer(address.slice(0, LONGEST_ADDRESS));
}

/**
 * A hidden tab gets no animation frames, and its timers may run only once a minute. A match on a server goes on by its
 * messages, which are never held back, and any other stands still.
 * @param {Game} game
 * @param {Clock} clock
 * @param {() => void} frame
 */
function runFrames(game, clock, frame) {
  const shown = () => {
    requestAnimationFrame(shown);
    frame();
  };
  const hidden = () => {
    clock.setStopped(document.hidden && !game.isOnline);
    if (document.hidden && game.isOnline) frame();
  };
  requestAnimationFrame(shown);
  game.onSocketActivity = hidden;
  setInterval(hidden, HIDDEN_FRAME_MS);
  document.addEventListener('visibilitychange', hidden);
}

/**
 * @param {Game} game
 * @param {Storage} storage
 */
function guardAgainstLoss(game, storage) {
  const keep = () => {
    game.keep();
    storage.flush();
  };
  addEventListener('beforeunload', event => {
    keep();
    if (game.inMatch || storage.hasFailed) event.preventDefault();
  });
  // A browser may discard a hidden tab without a word.
  document.addEventListener('visibilitychange', () => document.hidden && keep());
}

async function start() {
  const progress = element('#cover progress');
  const [program, data] = await downloadAll(['program.bin', 'data.bin'], share => progress.value = share);
  const clock = new Clock(), events = new Events(clock), pads = new Pads(), display = new Display(element('#game'), events);
  /** @type {Game} */
  const game = new Game(await WebAssembly.compile(program), data, {
    clock, events, display, tell,
    keyboard: new Keyboard(events, element('#typing'), display, () => element('dialog[open]') || !element('#cover').hidden),
    pointer: new Pointer(events, display, element('#cursor')),
    fullscreen: new Fullscreen(on => game.run(`set vid_fullscreen ${Number(on)}`)),
    lettering: new Lettering(),
    speaker: new Speaker(),
    readInput: host.readInput ?? (() => 0),
  }, host.print ?? console.log);
  const turn = new Turn(), storage = new Storage(game.files, tell);
  const {wanted, demanded} = await turn.take(() => showCover(
      'Muster is open in another tab. To play here, the game there must end, which saves a single-player match.',
      'Play here', () => turn.demand()));
  await storage.open();
  const files = new Files(element('#files'), game, storage, tell);
  element('#show-files').onclick = () => files.show();
  element('#fill-screen').onclick = () => game.run(`set vid_fullscreen ${Number(!document.fullscreenElement)}`);
  guardAgainstLoss(game, storage);

  const stop = async () => {
    const status = game.stop();
    showEnd('The game has ended.');
    element('#tools').hidden = false;
    await storage.flush();
    host.onStop?.(status);
  };
  const giveWay = async () => {
    if (game.runs) stop();
    showEnd('Muster is now open in another tab.');
    await storage.close();
    turn.release();
  };
  wanted.then(() => game.runs && (game.inMatch || game.isOnline) || giveWay());
  demanded.then(giveWay);
  game.start(['--config-dir', HOME, ...host.options ?? []]);
  if (!game.runs) return stop();
  followLink(game);
  addEventListener('hashchange', () => followLink(game));
  host.onStart?.(game);
  runFrames(game, clock, () => {
    if (!game.runs) return;
    pads.poll(events);
    try {
      game.frame();
    } catch (error) {
      showEnd(`Muster has stopped on a fault of its own (${error}). Your saved games are safe.`);
      throw error;
    }
    element('#cover').hidden = true;
    element('#tools').hidden = !game.atRest || document.pointerLockElement !== null;
    if (!game.runs) stop();
  });
}

element('#notice button').onclick = () => element('#notice').hidden = true;
start().catch(error => showEnd(error instanceof WebAssembly.CompileError ?
  'Muster needs a browser from 2023 or later.' : `Muster cannot start: ${error.message}`));
