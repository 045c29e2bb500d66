// Stores bytes as base64 text in as few bits as predictor.ts allows, with an asymmetric numeral system.
import { CERTAIN, predict } from "./predictor.js";

// The state stays at or above this, and below 256 times as much.
const FLOOR = 1 << 22;

/** Only the build calls it. */
export function pack(bytes: Uint8Array): string {
  const chances: number[] = [], bitAt = (at: number): number => (bytes[at >> 3] >> (7 - (at & 7))) & 1;
  predict(bytes.length, chance => bitAt(chances.push(chance) - 1));
  let packed = "", state = FLOOR;
  const shiftBelow = (limit: number): void => {
    for (; state >= limit; state >>= 8) packed = String.fromCharCode(state & 255) + packed;
  };
  for (let at = chances.length - 1; at >= 0; at--) {
    const [start, width] = bitAt(at) ? [0, chances[at]] : [chances[at], CERTAIN - chances[at]];
    shiftBelow(((256 * FLOOR) / CERTAIN) * width);
    state = Math.floor(state / width) * CERTAIN + (state % width) + start;
  }
  shiftBelow(1);
  return btoa(packed);
}

export function unpack(text: string, size: number): Uint8Array {
  const packed = atob(text);
  let state = 0, at = 0;
  return predict(size, chance => {
    while (state < FLOOR) state = (state << 8) | packed.charCodeAt(at++);
    const slot = state & (CERTAIN - 1), rest = (state / CERTAIN) | 0, isOne = slot < chance;
    state = isOne ? rest * chance + slot : rest * (CERTAIN - chance) + slot - chance;
    return +isOne;
  });
}
