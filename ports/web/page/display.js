// The canvas, which has one pixel for each of the display's, and the full screen.

/** As in game/platform/platform.h. */
const LEAST_WIDTH = 320, LEAST_HEIGHT = 240, MOST_SIDE = 8192;

export class Display {
  width = 0;
  height = 0;
  /** In the page's pixels. */
  #box = {width: 1, height: 1};
  #context;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {import('./events.js').Events} events
   */
  constructor(canvas, events) {
    this.canvas = canvas;
    this.#context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d', {alpha: false}));
    const measure = (/** @type {ResizeObserverSize | undefined} */ exact) => {
      const box = canvas.getBoundingClientRect();
      this.#box = {width: Math.max(box.width, 1), height: Math.max(box.height, 1)};
      const width = box.width * devicePixelRatio, height = box.height * devicePixelRatio;
      // Only the browser knows which way it rounded, but an emulated density leaves its figure unscaled.
      const trusted = exact && Math.abs(exact.inlineSize - width) <= 1 ? exact : {inlineSize: width, blockSize: height};
      this.width = Math.min(Math.max(Math.round(trusted.inlineSize), LEAST_WIDTH), MOST_SIDE);
      this.height = Math.min(Math.max(Math.round(trusted.blockSize), LEAST_HEIGHT), MOST_SIDE);
      events.add('resized', {x: this.width, y: this.height});
    };
    measure(undefined);
    const observer = new ResizeObserver(([entry]) => measure(entry.devicePixelContentBoxSize?.[0]));
    const exactly = 'devicePixelContentBoxSize' in ResizeObserverEntry.prototype;
    observer.observe(canvas, {box: exactly ? 'device-pixel-content-box' : 'content-box'});
  }

  /** The game's pixels to one of the page's. */
  get density() {
    return this.height / this.#box.height;
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  toGame(x, y) {
    return {x: Math.floor(x * this.width / this.#box.width), y: Math.floor(y * this.density)};
  }

  /** @param {ImageData} frame */
  show(frame) {
    if (this.canvas.width !== frame.width || this.canvas.height !== frame.height) {
      this.canvas.width = frame.width;
      this.canvas.height = frame.height;
    }
    this.#context.putImageData(frame, 0, 0);
  }
}

/** Keeps the setting vid_fullscreen and the browser's full screen alike, whichever of them the player changes. */
export class Fullscreen {
  #wanted = false;

  /** @param {(on: boolean) => void} tellGame */
  constructor(tellGame) {
    document.addEventListener('fullscreenchange', () => {
      const on = document.fullscreenElement !== null;
      // With the keyboard locked, Escape and Ctrl+W are the game's too. Firefox locks it with the request instead.
      if (on) /** @type {any} */ (navigator).keyboard?.lock?.().catch(() => {});
      if (on !== this.#wanted) tellGame(on);
    });
    // A browser grants it only in answer to a key or a click, so a setting from config.cfg waits for the first.
    for (const kind of ['keydown', 'pointerup']) addEventListener(kind, () => this.#enterIfWanted(), true);
  }

  /** @param {boolean} on */
  follow(on) {
    if (on === this.#wanted) return;
    this.#wanted = on;
    if (!on && document.fullscreenElement) document.exitFullscreen();
    this.#enterIfWanted();
  }

  #enterIfWanted() {
    const mayAsk = /** @type {any} */ (navigator).userActivation?.isActive ?? true;
    if (!this.#wanted || document.fullscreenElement || !mayAsk) return;
    const options = /** @type {FullscreenOptions} */ ({navigationUI: 'hide', keyboardLock: 'browser'});
    document.documentElement.requestFullscreen?.(options).catch(() => {});
  }
}
