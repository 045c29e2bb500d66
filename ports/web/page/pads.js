// Gamepads, which a page must ask at every frame.

/** As PAD_AXIS_MOST in game/client/input/input_event.h. */
const MOST = 32767;

export class Pads {
  /** @type {Map<number, {buttons: number[], axes: number[]}>} */
  #known = new Map();

  /** @param {import('./events.js').Events} events */
  poll(events) {
    const present = (navigator.getGamepads?.() ?? []).filter(pad => pad !== null);
    for (const index of this.#known.keys()) {
      if (present.some(pad => pad?.index === index)) continue;
      this.#known.delete(index);
      events.add('pad disconnected', {x: index});
    }
    for (const pad of /** @type {Gamepad[]} */ (present)) {
      const before = this.#known.get(pad.index), cause = {timeStamp: pad.timestamp};
      const now = {buttons: pad.buttons.map(button => button.value), axes: [...pad.axes]};
      this.#known.set(pad.index, now);
      if (!before) events.add('pad connected', {x: pad.index});
      for (const [kind, part] of /** @type {const} */ ([['pad button', 'buttons'], ['pad axis', 'axes']])) {
        now[part].forEach((value, code) => {
          if (value === (before?.[part][code] ?? 0)) return;
          events.add(kind, {x: pad.index, code, value: Math.round(value * MOST)}, cause);
        });
      }
    }
  }
}
