// The game itself, which runs in the page or in Node.
import { Authority } from "muster-controls";

export const authority = await Authority.create({ players: 2, noHud: true });
export const units = Array.from({ length: 24 }, (_, i) => ({ id: i + 1, owner: +(i >= 12), busy: false, goal: null,
  hero: i % 12 < 2, worker: i % 12 > 8, x: 150 + (i % 12) * 45, y: i < 12 ? 380 : 120 }));

authority.on("command", ({ player, targeted, target }) => authority.selection(player).forEach((id, i) => {
  if (targeted && authority.controls(player, id))
    units[id - 1].goal = { x: target.x + (i % 4) * 30, y: target.y + (i >> 2) * 30 };
}));

export function step(/** @type {number} */ matchMs) {
  for (const unit of units) {
    const dx = (unit.goal ?? unit).x - unit.x, dy = (unit.goal ?? unit).y - unit.y, far = Math.hypot(dx, dy);
    const part = far > 6 ? 6 / far : 1;
    Object.assign(unit, { x: unit.x + dx * part, y: unit.y + dy * part, busy: far > 6 });
  }
  authority.report(units);
  authority.update(matchMs);
}
