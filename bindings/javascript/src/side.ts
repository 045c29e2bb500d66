// What the authority and the seat have in common: an instance of the library each, events, and errors.
import { Heap, refuse } from "./heap.js";
import type { EventKind, MusterEvent, Result } from "./api.js";

/** The library refused a call, which then changed nothing. */
export class MusterError extends Error {
  override readonly name = "MusterError";

  constructor(readonly code: Result, message: string) {
    super(message);
  }
}

export type Listener = (event: MusterEvent) => void;

export abstract class Side {
  private readonly listeners = new Map<EventKind, Listener[]>();

  /** @internal */
  protected constructor(
    /** @internal */ protected readonly heap: Heap,
    /** @internal */ protected readonly self: number,
  ) {}

  /** @internal Throws for a result that is a failure, and gives out the events that the call has caused. */
  protected abstract finish(call: string, result: number | undefined): void;

  /** Calls the listener for each event of that kind, before the call that caused it returns. Gives a way to stop. */
  on(kind: EventKind, listener: Listener): () => void {
    if (typeof listener !== "function") refuse("listener", "a function", listener);
    this.listeners.set(kind, [...(this.listeners.get(kind) ?? []), listener]);
    return () => void this.listeners.set(kind, this.listeners.get(kind)!.filter(other => other !== listener));
  }

  /** @internal */
  isTelling = false;

  /** @internal A listener that throws does not keep the later events back, or an answer would stay open. */
  protected tell(poll: () => MusterEvent | null): void {
    if (this.isTelling) return;
    this.isTelling = true;
    const failures: unknown[] = [];
    for (let event; (event = poll()); ) {
      for (const listener of this.listeners.get(event.kind) ?? []) {
        try {
          listener(event);
        } catch (failure) {
          failures.push(failure);
        }
      }
    }
    this.isTelling = false;
    if (failures.length) throw failures[0];
  }
}
