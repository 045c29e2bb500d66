// The authority and the seat, with what their generated methods leave to be done by hand.
import { deflatedLibrary } from "./wasm.js"; // First, where it parts no words that gzip could share.
import * as api from "./api.js";
import { Heap, numberOf, refuse } from "./heap.js";
import { Listener, MusterError } from "./side.js";

declare const DecompressionStream: new (format: string) => TransformStream<Uint8Array, Uint8Array>;

const ADVICE: Record<string, string> = {
  "authority.report full": "; raise maxUnits or maxHeroes",
  "authority.report badArgument": "; an id must not be 0, and an owner must be below the option players",
  "seat.sight full": "; raise maxSightings",
};

let compiled: Promise<WebAssembly.Module> | undefined;

// The library lies inside a module, so that no bundler or server has to know of a second file.
async function compile(): Promise<WebAssembly.Module> {
  const deflated = Uint8Array.from(atob(deflatedLibrary), letter => letter.charCodeAt(0));
  const inflated = new Blob([deflated]).stream().pipeThrough(new DecompressionStream("deflate"));
  return WebAssembly.compile(await new Response(inflated).arrayBuffer());
}

// Each object has an instance of its own, and so its memory goes when the garbage collector takes the object.
async function start<Config extends object>(side: string, config: Config, keys: string[], size: number,
                                            write: (heap: Heap, at: number, config: Config) => void): Promise<[Heap, number]> {
  const unknown = Object.keys(config).find(key => !keys.includes(key));
  if (unknown) throw new TypeError(`the ${side} has no option "${unknown}"; it has ${keys.join(", ")}`);
  const heap = new Heap(await WebAssembly.instantiate(await (compiled ??= compile())));
  const create = side === "seat" ? heap.library.muster_seat_create : heap.library.muster_authority_create;
  const self = create(heap.putAll([config], size, write, "config")) >>> 0;
  if (!self) throw new MusterError("badArgument", `the ${side}'s options are out of range, or need too much memory`);
  heap.refresh();
  return [heap, self];
}

function failure(heap: Heap, call: string, result: number | undefined, detail = ""): MusterError | null {
  const code = api.musterResultNames[result ?? 0];
  // The seat mends the last two by itself.
  if (code === "ok" || code === "stale" || code === "gap") return null;
  const advice = ADVICE[`${call} ${code}`] ?? "";
  return new MusterError(code, detail || `${call}: ${heap.takeText(heap.library.muster_result_text(result!))}${advice}`);
}

function poll(heap: Heap, next: Heap["library"][string], self: number): api.MusterEvent | null {
  const at = heap.begin().allocate(api.sizeOfEvent);
  return next(self, at) ? api.readMusterEvent(heap, at) : null;
}

/** The server's side of the controls. It knows the units, and decides what each player has selected. */
export class Authority extends api.AuthorityCalls {
  private constructor(heap: Heap, self: number) {
    super(heap, self);
  }

  static async create(config: api.AuthorityConfig = {}): Promise<Authority> {
    const keys = api.keysOfAuthorityConfig;
    return new Authority(...(await start("authority", config, keys, api.sizeOfAuthorityConfig, api.writeAuthorityConfig)));
  }

  override on(kind: api.EventKind, listener: Listener): () => void {
    numberOf(api.musterEventKindNames, kind, "kind");
    return super.on(kind, listener);
  }

  /** Report a unit whenever it may have changed. Your own objects will do, as other properties are ignored. */
  report(units: api.Unit | Iterable<api.Unit>): void {
    const heap = this.heap.begin();
    const all = Array.isArray(units) ? units : Symbol.iterator in Object(units) ? [...(units as Iterable<api.Unit>)] : [units];
    const at = heap.putAll(all, api.sizeOfUnit, api.writeUnit, "a unit");
    this.finish("authority.report", heap.library.muster_authority_report_many(this.self, at, all.length));
  }

  /** @internal */
  protected finish(call: string, result: number | undefined): void {
    const failed = failure(this.heap, call, result);
    // Between these two the world may be half reported.
    if (call === "authority.receive" || call === "authority.update")
      this.tell(() => poll(this.heap, this.heap.library.muster_authority_poll, this.self));
    if (failed) throw failed;
  }
}

/** One player's side of the controls. It takes their input, and tells at once what they should see. */
export class Seat extends api.SeatCalls {
  private constructor(heap: Heap, self: number) {
    super(heap, self);
  }

  /** It has room for 4,096 sightings unless the config says otherwise. */
  static async create(config: api.SeatConfig = {}): Promise<Seat> {
    const whole = { ...config, maxSightings: config.maxSightings ?? Math.max(4096, config.maxSelection ?? 0) };
    return new Seat(...(await start("seat", whole, api.keysOfSeatConfig, api.sizeOfSeatConfig, api.writeSeatConfig)));
  }

  override on(kind: api.EventKind, listener: Listener): () => void {
    numberOf(api.musterEventKindNames, kind, "kind");
    return super.on(kind, listener);
  }

  /** Tells the seat how the units look to this player. From the first call on, one that is missing counts as fogged. */
  sight(mode: "replace" | "add" | "remove", units: readonly (api.Sighting & { id: number })[]): void {
    const heap = this.heap.begin();
    const sightings = heap.putAll(units, api.sizeOfSighting, api.writeSighting, "units");
    const ids = heap.passIds(units.map(unit => unit.id), "units");
    const how = numberOf(api.musterSelectModeNames, mode, "mode");
    this.finish("seat.sight", heap.library.muster_seat_sight(this.self, how, ids, sightings));
  }

  /** Every message that is waiting for the authority, in order. */
  sendAll(): Uint8Array[] {
    const messages = [];
    for (let message; (message = this.send()).length; ) messages.push(message);
    return messages;
  }

  /** Runs a config of any length, such as `standardBinds`, and names the line of a failure. */
  exec(config: string): void {
    if (typeof config !== "string") refuse("config", "a string", config);
    config.split(/\r\n?|\n/).forEach((line, index) => {
      try {
        this.command(line);
      } catch (failed) {
        throw failed instanceof MusterError ? new MusterError(failed.code, `line ${index + 1}: ${failed.message}`) : failed;
      }
    });
  }

  /** Each stroke that is bound, with its text. */
  binds(): Map<string, string> {
    const heap = this.heap.begin();
    const binds = new Map<string, string>();
    const stroke = heap.allocate(4);
    for (let text; (text = heap.library.muster_seat_bind_at(this.self, binds.size, stroke)); )
      binds.set(heap.getStroke(stroke), heap.takeText(text));
    return binds;
  }

  /** @internal */
  protected finish(call: string, result: number | undefined): void {
    const failed = failure(this.heap, call, result, result && call === "seat.command" ? this.message() : "");
    this.tell(() => poll(this.heap, this.heap.library.muster_seat_poll, this.self));
    if (failed) throw failed;
  }
}

/** One tick for a seat whose authority is in the same program, as in single player. */
export function exchange(authority: Authority, seat: Seat, player: number, matchMs: number): void {
  // The authority is in the middle of a request, so what its listener has asked for waits for the next tick.
  if (authority.isTelling) return;
  const failures: unknown[] = [];
  for (const message of seat.sendAll()) {
    try {
      authority.receive(player, message);
    } catch (failed) {
      failures.push(failed);
    }
  }
  authority.update(matchMs);
  seat.receive(authority.send(player));
  seat.update(matchMs);
  if (failures.length) throw failures[0];
}

/** The points of the line that the player drew for this order, or none. */
export function lineOf(event: api.MusterEvent): api.Point[] {
  const numbers = new Float32Array(event.line ? event.payload.slice().buffer : new ArrayBuffer(0));
  return Array.from({ length: numbers.length / 2 }, (_, i) => ({ x: numbers[2 * i], y: numbers[2 * i + 1] }));
}
