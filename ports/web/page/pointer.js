// The mouse, fingers and the cursor. In full screen the pointer is locked and drawn by the page, for edge scrolling.
import {dodgeShiftedMenu} from './shifted_menu.js';

/** As finger_step in game/client/input/input_event.h. */
const FINGER_STEPS = ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'];
/** A touchpad scrolls by a few pixels at a time, and this many make a notch. */
const NOTCH_PIXELS = 50;
/** Browsers refuse a larger cursor. */
const LARGEST_CURSOR = 128;

export class Pointer {
  /** In the page's pixels. */
  #at = {x: innerWidth / 2, y: innerHeight / 2};
  #hot = {x: 0, y: 0};
  #shown = false;
  #confined = false;
  #scrolled = 0;
  /** @type {Set<number>} */
  #held = new Set();
  #events;
  #display;
  #image;

  /**
   * @param {import('./events.js').Events} events
   * @param {import('./display.js').Display} display
   * @param {HTMLImageElement} image
   */
  constructor(events, display, image) {
    this.#events = events;
    this.#display = display;
    this.#image = image;
    const canvas = display.canvas;
    addEventListener('mousedown', event => this.#isOnGame(event) && this.#press(event));
    addEventListener('mouseup', event => this.#release(event));
    addEventListener('mousemove', event => this.#move(event));
    canvas.addEventListener('mouseleave', () => document.documentElement.hidden || events.add('pointer left'));
    canvas.addEventListener('wheel', event => this.#scroll(event), {passive: false});
    // Refusing the start of a touch keeps the browser from making mouse events of it too.
    for (const kind of ['contextmenu', 'auxclick', 'touchstart']) {
      canvas.addEventListener(kind, event => event.preventDefault(), {passive: false});
    }
    FINGER_STEPS.forEach((kind, step) => canvas.addEventListener(kind, event => {
      const {pointerType, pointerId, clientX, clientY} = /** @type {PointerEvent} */ (event);
      if (pointerType === 'mouse') return;
      events.add('finger', {code: pointerId, value: step, ...display.toGame(clientX, clientY)}, event);
    }));
    document.addEventListener('pointerlockchange', () => this.#drawCursor());
    document.addEventListener('fullscreenchange', () => this.#lockIfWanted());
  }

  /** @param {boolean} on */
  confine(on) {
    if (on === this.#confined) return;
    this.#confined = on;
    this.#lockIfWanted();
  }

  /**
   * @param {ImageData | null} picture
   * @param {number} hotX
   * @param {number} hotY
   */
  setCursor(picture, hotX, hotY) {
    const style = this.#display.canvas.style;
    this.#shown = picture !== null;
    style.cursor = picture ? 'default' : 'none';
    if (picture) {
      const sheet = Object.assign(document.createElement('canvas'), {width: picture.width, height: picture.height});
      sheet.getContext('2d')?.putImageData(picture, 0, 0);
      const density = Math.max(this.#display.density, picture.width / LARGEST_CURSOR, picture.height / LARGEST_CURSOR);
      this.#hot = {x: Math.floor(hotX / density), y: Math.floor(hotY / density)};
      this.#image.src = sheet.toDataURL();
      this.#image.style.width = `${picture.width / density}px`;
      style.cursor = `image-set(url(${this.#image.src}) ${density}x) ${this.#hot.x} ${this.#hot.y}, default`;
    }
    this.#drawCursor();
  }

  get #locked() {
    return document.pointerLockElement !== null;
  }

  #lockIfWanted() {
    const wanted = this.#confined && document.fullscreenElement !== null;
    // If the browser refuses now, the next click asks again.
    if (wanted && !this.#locked) Promise.resolve(this.#display.canvas.requestPointerLock?.()).catch(() => {});
    else if (!wanted && this.#locked) document.exitPointerLock();
  }

  #drawCursor() {
    this.#image.hidden = !(this.#locked && this.#shown);
    if (this.#locked) this.#image.style.translate = `${this.#at.x - this.#hot.x}px ${this.#at.y - this.#hot.y}px`;
  }

  /** @param {MouseEvent} event */
  #isOnGame(event) {
    return event.target === this.#display.canvas || event.target === document;
  }

  /** @param {MouseEvent} event */
  #place(event) {
    if (!this.#locked) this.#at = {x: event.clientX, y: event.clientY};
    return this.#display.toGame(this.#at.x, this.#at.y);
  }

  /** @param {MouseEvent} event */
  #move(event) {
    if (this.#locked) {
      const edge = 1 / this.#display.density;
      this.#at.x = Math.min(Math.max(this.#at.x + event.movementX, 0), innerWidth - edge);
      this.#at.y = Math.min(Math.max(this.#at.y + event.movementY, 0), innerHeight - edge);
      this.#drawCursor();
    }
    if (this.#isOnGame(event) || this.#held.size) {
      this.#events.add('pointer moved', this.#place(event), event);
    }
  }

  /** @param {MouseEvent} event */
  #press(event) {
    this.#held.add(event.button);
    this.#events.add('button', {code: event.button, value: 1, ...this.#place(event)}, event);
    this.#lockIfWanted();
    // That keeps the focus in the text field, so a page within a frame must take the focus itself.
    event.preventDefault();
    focus();
    dodgeShiftedMenu(event);
  }

  /** @param {MouseEvent} event */
  #release(event) {
    if (!this.#held.delete(event.button)) return;
    this.#events.add('button', {code: event.button, value: 0, ...this.#place(event)}, event);
    // The side buttons would leave the page.
    event.preventDefault();
    dodgeShiftedMenu(event);
  }

  /** @param {WheelEvent} event */
  #scroll(event) {
    event.preventDefault();
    const byLines = event.deltaMode !== WheelEvent.DOM_DELTA_PIXEL, distance = event.deltaY || event.deltaX;
    this.#scrolled += byLines ? Math.sign(distance) * NOTCH_PIXELS : distance;
    if (Math.abs(this.#scrolled) < NOTCH_PIXELS) return;
    this.#events.add('wheel', {value: Math.sign(this.#scrolled), ...this.#place(event)}, event);
    this.#scrolled = 0;
  }
}
