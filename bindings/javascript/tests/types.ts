// It is only compiled: what is right must pass, and what is marked must not.
import { Authority, Seat, attachInput, MusterEvent, Unit } from "muster-controls";

export async function play(canvas: HTMLCanvasElement, units: (Unit & { speed: number })[]): Promise<number[]> {
  const authority = await Authority.create({ maxSelection: 500, pushedFog: true });
  const seat = await Seat.create();
  authority.report(units);
  authority.on("command", (event: MusterEvent) => event.shifted && event.target.x.toFixed());
  attachInput(seat, canvas, { groundAt: (x, y) => ({ x, y }) });
  // @ts-expect-error: there is no such mode
  seat.select("swap", [1]);
  // @ts-expect-error: a unit has an id
  authority.report({ hero: true });
  // @ts-expect-error: no memory shows through
  void seat.heap;
  // @ts-expect-error: only `create` makes one
  new Seat();
  return seat.selection();
}
