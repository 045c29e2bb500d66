// Turns a page's keyboard and pointer events into a seat's input.
/// <reference lib="dom" preserve="true" />
import type { Point } from "./api.js";
import type { Seat } from "./controls.js";

// The codes that differ from a key's name by more than their case and a prefix.
const KEY_NAMES: Record<string, string> = {
  Equal: "EQUALS", BracketLeft: "LEFTBRACKET", BracketRight: "RIGHTBRACKET", Quote: "APOSTROPHE",
  IntlBackslash: "NONUSBACKSLASH", ContextMenu: "MENU", NumpadSubtract: "KP_MINUS", NumpadAdd: "KP_PLUS",
  NumpadDecimal: "KP_PERIOD", ControlLeft: "LCTRL", ControlRight: "RCTRL", ShiftLeft: "LSHIFT", ShiftRight: "RSHIFT",
  AltLeft: "LALT", AltRight: "RALT",
};
// In the order of the bits of `buttons`.
const BUTTONS = ["MOUSE1", "MOUSE2", "MOUSE3", "MOUSE4", "MOUSE5"];

const digitBinds = Array.from("1234567890", n =>
  `bind ${n} group ${n}; bind CTRL+${n} group assign ${n}; bind SHIFT+${n} group add ${n}`);

/** The classic binds, for `seat.exec`. A right click gives the command "smart". */
export const standardBinds = [
  "bind MOUSE1 +select; bind MOUSE2 +order smart; bind ANY+ESCAPE cancel",
  ...digitBinds,
  ...[0, 1, 2, 3].map(button => `bind ANY+F${button + 1} cmd herokey ${button}`),
  "bind F8 cmd idleworker; bind SHIFT+F8 cmd idleworker add; bind CTRL+F8 cmd idleworker all",
  "bind TAB cmd subgroup next; bind SHIFT+TAB cmd subgroup previous",
].join("\n");

export interface InputOptions {
  /** The world point under a pixel of the element. By default the two are the same. */
  groundAt?: (x: number, y: number) => Point;
}

function strokeOf(key: string, event: KeyboardEvent | MouseEvent): string {
  return (event.ctrlKey ? "CTRL+" : "") + (event.altKey ? "ALT+" : "") + (event.shiftKey ? "SHIFT+" : "") + key;
}

function isTyping(event: Event): boolean {
  const target = event.composedPath()[0] as HTMLInputElement;
  const isField = /^(INPUT|TEXTAREA|SELECT)$/.test(target.tagName);
  return target.isContentEditable || (isField && !/^(checkbox|radio|range|button|submit)$/.test(target.type));
}

function keyOf(seat: Seat, event: KeyboardEvent): string | null {
  try {
    const key = KEY_NAMES[event.code] ?? event.code.replace(/^(Key|Digit|Arrow)/, "").replace("Numpad", "KP_");
    seat.bound(key);
    return key;
  } catch {
    return null; // It is a key that cannot be bound, such as the volume's, or autofill's event with no code.
  }
}

function listenToKeys(seat: Seat, page: Window, findGround: () => void, signal: AbortSignal): void {
  page.addEventListener("keydown", event => {
    const key = keyOf(seat, event);
    if (!key || event.metaKey || event.isComposing || isTyping(event)) return;
    // A card's letters follow the player's layout, which a page learns only as keys are pressed.
    if (/^\p{L}$/u.test(event.key) && !event.altKey) seat.setKeyLabel(key, event.key);
    const stroke = strokeOf(key, event);
    if (seat.bound(stroke) || seat.bound(`ANY+${key}`)) event.preventDefault();
    // The camera may have moved under a pointer that has not.
    findGround();
    seat.key(stroke, event.repeat ? "repeat" : "down", event.timeStamp);
  }, { signal });
  page.addEventListener("keyup", event => {
    const key = keyOf(seat, event);
    if (key) seat.key(strokeOf(key, event), "up", event.timeStamp);
  }, { signal });
  page.addEventListener("blur", event => seat.releaseKeys(event.timeStamp), { signal });
}

// A canvas has pixels of its own, whatever size the page shows it at.
function pixelOf(element: HTMLElement, event: MouseEvent): Point {
  const shown = element.getBoundingClientRect();
  const x = (event.clientX - shown.left) / (shown.width / element.offsetWidth || 1) - element.clientLeft;
  const y = (event.clientY - shown.top) / (shown.height / element.offsetHeight || 1) - element.clientTop;
  if (!(element instanceof HTMLCanvasElement)) return { x, y };
  const style = getComputedStyle(element);
  const [left, top, right, bottom] =
    [style.paddingLeft, style.paddingTop, style.paddingRight, style.paddingBottom].map(length => parseFloat(length) || 0);
  const width = element.clientWidth - left - right, height = element.clientHeight - top - bottom;
  const across = width / element.width || 1, down = height / element.height || 1, least = Math.min(across, down);
  // A canvas in full screen is contained, and what does not fill its box is centred there.
  const fits: Record<string, number> = {
    contain: least, cover: Math.max(across, down), none: 1, "scale-down": Math.min(least, 1),
  };
  const fit = fits[style.objectFit];
  return {
    x: (x - left - width / 2) / (fit ?? across) + element.width / 2,
    y: (y - top - height / 2) / (fit ?? down) + element.height / 2,
  };
}

// Gives a way to tell the seat anew what ground is under the pointer.
function listenToPointer(seat: Seat, element: HTMLElement, options: InputOptions, signal: AbortSignal): () => void {
  const size = (): [number, number] =>
    element instanceof HTMLCanvasElement ? [element.width, element.height] : [element.clientWidth, element.clientHeight];
  const resize = (): void => seat.setWindow(Math.max(1, size()[0]), Math.max(1, size()[1]));
  let held = 0, pixel: Point | undefined;
  const findGround = (): void => {
    const ground = pixel && (options.groundAt?.(pixel.x, pixel.y) ?? pixel);
    if (ground) seat.setGround(ground.x, ground.y);
  };
  // A second button that goes down during a drag comes as a move, so each event's buttons are compared with the last's.
  const follow = (event: PointerEvent): void => {
    if (!event.isPrimary) return;
    pixel = pixelOf(element, event);
    resize();
    findGround();
    seat.setPointer(pixel.x, pixel.y);
    if (event.type === "pointerdown") element.setPointerCapture(event.pointerId);
    const changed = event.type === "pointerdown" || held ? held ^ event.buttons : 0;
    held ^= changed;
    BUTTONS.forEach((button, bit) => {
      if ((changed >> bit) & 1) seat.key(strokeOf(button, event), (held >> bit) & 1 ? "down" : "up", event.timeStamp);
    });
  };
  for (const type of ["pointerdown", "pointermove", "pointerup"] as const)
    element.addEventListener(type, follow, { signal });
  element.addEventListener("pointercancel", event => {
    held = 0;
    seat.releaseKeys(event.timeStamp);
  }, { signal });
  element.addEventListener("contextmenu", event => event.preventDefault(), { signal });
  element.addEventListener("wheel", event => {
    const key = event.deltaY < 0 ? "MWHEELUP" : "MWHEELDOWN";
    const stroke = strokeOf(key, event);
    if (!event.deltaY || !(seat.bound(stroke) || seat.bound(key) || seat.bound(`ANY+${key}`))) return;
    event.preventDefault();
    seat.key(stroke, "down", event.timeStamp);
    seat.key(stroke, "up", event.timeStamp);
  }, { signal, passive: false });
  const sizeWatcher = new ResizeObserver(resize);
  sizeWatcher.observe(element);
  signal.addEventListener("abort", () => sizeWatcher.disconnect());
  resize();
  return findGround;
}

/**
 * Gives the seat the page's keys and the element's pointer. Keys that are typed into a field, and strokes that have no
 * bind, are left to the page. Gives a way to stop.
 */
export function attachInput(seat: Seat, element: HTMLElement, options: InputOptions = {}): () => void {
  const stopper = new AbortController();
  const touchAction = element.style.touchAction;
  element.style.touchAction = "none";
  const findGround = listenToPointer(seat, element, options, stopper.signal);
  listenToKeys(seat, element.ownerDocument.defaultView!, findGround, stopper.signal);
  return () => {
    stopper.abort();
    element.style.touchAction = touchAction;
    seat.releaseKeys();
  };
}
