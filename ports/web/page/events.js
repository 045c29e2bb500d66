// The game's clock, and the queue of events that it takes at each frame.

/** In the order of page_event_kind in game/platform/web/page.h. */
const KINDS = /** @type {const} */ ([
  'nothing', 'key', 'button', 'wheel', 'pointer moved', 'pointer left', 'text', 'composition', 'focus lost', 'resized',
  'key label', 'pad connected', 'pad disconnected', 'pad button', 'pad axis', 'finger',
]);

/** Milliseconds since the page began, without those in which it was stopped. */
export class Clock {
  #stoppedMs = 0;
  /** @type {number | null} */
  #stoppedAt = null;

  /** @param {number} [pageMs] A time as performance.now() and events give it. */
  now(pageMs = performance.now()) {
    return Math.max(Math.min(pageMs, this.#stoppedAt ?? Infinity) - this.#stoppedMs, 0);
  }

  /** @param {boolean} stopped */
  setStopped(stopped) {
    if (stopped) {
      this.#stoppedAt ??= performance.now();
    } else if (this.#stoppedAt !== null) {
      this.#stoppedMs += performance.now() - this.#stoppedAt;
      this.#stoppedAt = null;
    }
  }
}

/** @typedef {{code?: number, value?: number, x?: number, y?: number, text?: string}} Details */
/** @typedef {{timeStamp: number, ctrlKey?: boolean, metaKey?: boolean, altKey?: boolean, shiftKey?: boolean}} Cause */

export class Events {
  /** @type {{numbers: number[], text: string}[]} */
  #queue = [];
  #clock;

  /** @param {Clock} clock */
  constructor(clock) {
    this.#clock = clock;
  }

  /**
   * Command counts as Ctrl. An event with no cause has no time of its own, so it cannot delay the presses after it.
   * @param {typeof KINDS[number]} kind
   * @param {Details} [details]
   * @param {Cause} [cause]
   */
  add(kind, details = {}, cause = {timeStamp: 0}) {
    const {code = 0, value = 0, x = 0, y = 0, text = ''} = details;
    const held = [cause.ctrlKey || cause.metaKey, cause.altKey, cause.shiftKey].map(down => down ? 1 : 0);
    this.#queue.push({numbers: [KINDS.indexOf(kind), this.#clock.now(cause.timeStamp), code, value, x, y, ...held], text});
  }

  /** The numbers are those of a page_event. */
  take() {
    return this.#queue.shift() ?? {numbers: [0], text: ''};
  }
}
