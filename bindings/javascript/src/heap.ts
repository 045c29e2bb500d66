// One instance of the WebAssembly library, and how values cross into its memory and back.

// Its functions take and give numbers, but for an id, which is a BigInt.
type Library = Record<string, (...words: (number | bigint)[]) => number>;

const encoder = new TextEncoder();
const decoder = new TextDecoder();
const HIGH_WORD = 2 ** 32;
const FEW_BYTES = 128;
const NAME_ROOM = 256; // more than a muster_name

export function refuse(name: string, wanted: string, value: unknown): never {
  const given = typeof value === "string" ? JSON.stringify(value) : String(value) + (typeof value === "bigint" ? "n" : "");
  throw new TypeError(`${name} must be ${wanted}, not ${given}`);
}

function within(value: number, least: number, most: number, name: string): number {
  return typeof value === "number" && value >= least && value <= most
    ? value
    : refuse(name, `a number from ${least} to ${most}`, value);
}

function whole(value: number, name: string): number {
  return Number.isSafeInteger(value) && value >= 0 ? value : refuse(name, "a whole number from 0 to 2 ** 53 - 1", value);
}

export function numberOf(names: Record<number, string>, value: string, name: string): number {
  for (const number in names) if (names[number] === value) return +number;
  return refuse(name, `one of ${Object.values(names).map(each => `"${each}"`).join(", ")}`, value);
}

export class Heap {
  readonly library: Library;
  private readonly memory: WebAssembly.Memory;
  private view!: DataView;
  private bytes!: Uint8Array;
  // Quicker than the view, for the fields that every frame passes by the hundred.
  private words!: Uint32Array;
  // The room for one call's arguments and results.
  private start = 0;
  private next = 0;
  private end = 0;

  constructor(instance: WebAssembly.Instance) {
    this.library = instance.exports as Library;
    this.memory = instance.exports.memory as WebAssembly.Memory;
    this.refresh();
  }

  /** Call it after whatever may have made the memory grow. */
  refresh(): void {
    this.view = new DataView(this.memory.buffer);
    this.bytes = new Uint8Array(this.memory.buffer);
    this.words = new Uint32Array(this.memory.buffer);
  }

  /** Takes back the room of the last call. */
  begin(): this {
    // Most calls use a few bytes, for which a loop is quicker than `fill`.
    if (this.next - this.start > FEW_BYTES) this.bytes.fill(0, this.start, this.next);
    else for (let at = this.start; at < this.next; at += 4) this.words[at >> 2] = 0;
    this.next = this.start;
    return this;
  }

  /** Zeroed room that lasts until the next call begins. */
  allocate(size: number): number {
    size += -size & 7;
    if (this.next + size > this.end) {
      const room = 2 * (this.end - this.start + size) + 4096;
      const start = room < HIGH_WORD / 2 ? this.library.calloc(1, room) >>> 0 : 0;
      if (!start) throw new RangeError("the controls have run out of memory");
      this.start = this.next = start;
      this.end = start + room;
      this.refresh();
    }
    this.next += size;
    return this.next - size;
  }

  putAll<T>(items: readonly T[], size: number, write: (heap: Heap, at: number, item: T) => void, name: string): number {
    if (!Array.isArray(items)) refuse(name, "an array", items);
    const at = this.allocate(items.length * size);
    for (let i = 0; i < items.length; i++) {
      if (typeof items[i] !== "object" || !items[i]) refuse(name, "an object", items[i]);
      write(this, at + i * size, items[i]);
    }
    return at;
  }

  list<T>(at: number, count: number, size: number, read: (at: number) => T): T[] {
    const items: T[] = [];
    for (let i = 0; i < count; i++) items.push(read(at + i * size));
    return items;
  }

  copy(at: number, size: number): Uint8Array {
    return this.bytes.slice(at, at + size);
  }

  // Arguments.

  passU32(value: number, name: string): number {
    return whole(within(value, 0, HIGH_WORD - 1, name), name);
  }

  passI32(value: number, name: string): number {
    return Math.floor(within(value, -HIGH_WORD / 2, HIGH_WORD / 2 - 1, name));
  }

  /** The library's clocks wrap. */
  passTime(value: number, name: string): number {
    return this.passFloat(value, name) >>> 0;
  }

  passFloat(value: number, name: string): number {
    return Number.isFinite(value) ? value : refuse(name, "a finite number", value);
  }

  passId(value: number, name: string): bigint {
    return BigInt(whole(value, name));
  }

  passText(value: string | null, name: string): number {
    if (value === null) return 0;
    if (typeof value !== "string" || value.includes("\0")) refuse(name, "a string with no zero character", value);
    const room = 3 * value.length + 1;
    const at = this.allocate(room);
    encoder.encodeInto(value, this.bytes.subarray(at, at + room));
    return at;
  }

  passBytes(value: Uint8Array, name: string): number {
    if (!(value instanceof Uint8Array)) refuse(name, "a Uint8Array", value);
    const at = this.allocate(value.length);
    this.bytes.set(value, at);
    return at;
  }

  passIds(value: Iterable<number>, name: string): number {
    if (typeof value !== "object" || !value?.[Symbol.iterator]) refuse(name, "a list of ids", value);
    const ids = Array.isArray(value) ? value : Array.from(value);
    const at = this.allocate(8 + 8 * ids.length);
    for (let i = 0; i < ids.length; i++) this.setId(at + 8 + 8 * i, ids[i], "an id");
    this.view.setUint32(at, at + 8, true);
    this.view.setUint32(at + 4, ids.length, true);
    return at;
  }

  passStroke(value: string, name: string): number {
    const stroke = this.allocate(4);
    const suggestion = this.allocate(NAME_ROOM);
    if (this.library.muster_stroke_parse(this.passText(value ?? "", name), stroke, suggestion)) return stroke;
    return refuse(name, `a stroke such as "${this.getName(suggestion) || "CTRL+1"}"`, value);
  }

  passKey(value: string, name: string): number {
    const stroke = this.passStroke(value, name);
    return this.view.getUint16(stroke, true);
  }

  // Fields. Each value is worked out before the view is read, since that may make the memory grow.

  /** A field, such as health or a time, may have a fraction, which is dropped. */
  setU32(at: number, value: number, name: string): void {
    this.words[at >> 2] = within(value, 0, HIGH_WORD - 1, name);
  }

  setI32(at: number, value: number, name: string): void {
    this.words[at >> 2] = this.passI32(value, name);
  }

  /** These are pixels, and one that is far outside the window may as well be nearer. */
  setI16(at: number, value: number, name: string): void {
    this.view.setInt16(at, Math.max(-0x8000, Math.min(0x7fff, this.passFloat(value, name))), true);
  }

  setFloat(at: number, value: number, name: string): void {
    this.view.setFloat32(at, this.passFloat(value, name), true);
  }

  setId(at: number, value: number, name: string): void {
    this.words[at >> 2] = whole(value, name);
    if (value >= HIGH_WORD) this.words[(at >> 2) + 1] = value / HIGH_WORD;
  }

  setText(at: number, value: string, name: string): void {
    this.setU32(at, this.passText(value, name), name);
  }

  getBool(at: number): boolean {
    return this.bytes[at] !== 0;
  }

  getFlag(at: number, bit: number): boolean {
    return ((this.getU32(at) >> bit) & 1) !== 0;
  }

  getU32(at: number): number {
    return this.words[at >> 2];
  }

  getI32(at: number): number {
    return this.view.getInt32(at, true);
  }

  getFloat(at: number): number {
    return this.view.getFloat32(at, true);
  }

  getId(at: number): number {
    // Without the sum, a small id stays an integer to the engine.
    const low = this.getU32(at), high = this.getU32(at + 4);
    return high ? low + high * HIGH_WORD : low;
  }

  getName(at: number): string {
    return at && this.bytes[at] ? decoder.decode(this.bytes.subarray(at, this.bytes.indexOf(0, at))) : "";
  }

  getText(at: number): string {
    return this.getName(this.getU32(at));
  }

  getIds(at: number): number[] {
    const first = this.getU32(at), ids = new Array<number>(this.getU32(at + 4));
    for (let i = 0; i < ids.length; i++) ids[i] = this.getId(first + 8 * i);
    return ids;
  }

  getBytes(at: number): Uint8Array {
    return this.copy(this.getU32(at), this.getU32(at + 4));
  }

  getStroke(at: number): string {
    const name = this.allocate(NAME_ROOM);
    this.library.muster_stroke_name(name, at);
    return this.getName(name);
  }

  // Results.

  takeBool(result: number): boolean {
    return result !== 0;
  }

  takeU32(result: number): number {
    return result >>> 0;
  }

  takeId(result: number | bigint): number {
    return Number(result);
  }

  takeText(result: number): string {
    return this.getName(result >>> 0);
  }
}
