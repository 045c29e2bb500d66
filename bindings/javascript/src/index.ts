export { Authority, Seat, exchange, lineOf } from "./controls.js";
export { attachInput, standardBinds } from "./dom.js";
export { MusterError } from "./side.js";
export { EVERYONE, GROUP_COUNT, MAX_GROUPS, MAX_PAYLOAD, MAX_PLAYERS, MAX_REQUEST, NOBODY } from "./api.js";
export type { InputOptions } from "./dom.js";
export type { Listener } from "./side.js";
export type {
  AuthorityConfig, Control, EventKind, Frame, FrameKind, Item, KeyAction, Layer, MusterEvent, Point, Rect, Result,
  SeatConfig, SeatStatus, SelectMode, Sighting, Target, Unit, Usage,
} from "./api.js";
