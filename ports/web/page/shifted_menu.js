// Shift and the right button queue an order, but Firefox answers them with its own menu, and lets no page refuse. It has
// no menu for a page that has no box. So the page gives up its box at the button's event, which the menu's follows at
// once, and has it back before anything is painted.

const RIGHT_BUTTON = 2;
const OPENS_MENU = navigator.userAgent.includes('Windows') ? 'mouseup' : 'mousedown';
/** The menu's event comes from another process. Firefox takes waiting input before a frame, for up to 8 ms. */
const ARRIVES_WITHIN_MS = 4;

/**
 * Until the next frame, the target of the mouse's events is the document itself.
 * @param {MouseEvent} event
 */
export function dodgeShiftedMenu(event) {
  if (event.type !== OPENS_MENU || event.button !== RIGHT_BUTTON || !event.shiftKey) return;
  if (!('mozInnerScreenX' in window) || document.pointerLockElement) return;
  document.documentElement.hidden = true;
  requestAnimationFrame(() => document.documentElement.hidden = false);
  for (const end = performance.now() + ARRIVES_WITHIN_MS; performance.now() < end;);
}
