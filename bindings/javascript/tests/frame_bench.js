// A frame with 5,000 units of which 5% change, through the package and in plain JavaScript that scans them.
import { Authority, Seat, exchange } from "muster-controls";

const [COUNT, CHANGING, GROUPS, MEMBERS] = [5000, 250, 10, 64];
const units = Array.from({ length: COUNT }, (_, i) =>
  ({ id: i + 1, owner: i % 4, type: i % 7, priority: i % 3, hero: i < 12, worker: i >= 12 && i % 5 === 0, busy: false, dead: false }));
const groups = Array.from({ length: GROUPS }, (_, n) => new Set(Array.from({ length: MEMBERS }, (_, i) => 13 + 4 * (n * MEMBERS + i))));
const [authority, seat] = await Promise.all([Authority.create({ maxUnits: COUNT, noHud: true }), Seat.create({ noHud: true })]);
authority.report(units);
authority.connect(0);
exchange(authority, seat, 0, 0);
groups.forEach((members, n) => seat.setGroup(n, "replace", members));

let turn = 0;
function change() {
  const changed = [];
  for (let i = 0; i < CHANGING; i++) {
    const unit = units[(turn = (turn + 1237) % COUNT)];
    unit.busy = !unit.busy;
    changed.push(unit);
  }
  return changed;
}

function throughPackage() {
  authority.report(change());
  exchange(authority, seat, 0, turn);
  return [seat.heroes(), seat.getStatus().idleCount, groups.map((_, n) => seat.living(n).length)];
}

function byScanning() {
  change();
  const heroes = units.filter(unit => unit.owner === 0 && unit.hero).sort((a, b) => b.priority - a.priority || b.type - a.type);
  const idle = units.filter(unit => unit.owner === 0 && unit.worker && !unit.busy && !unit.dead);
  return [heroes.map(hero => hero.id), idle.length, groups.map(members => units.filter(unit => !unit.dead && members.has(unit.id)).length)];
}

// The least that plain code can do: one loop, and only the members of each group.
function byOneLoop() {
  change();
  const heroes = [];
  let idle = 0;
  for (const unit of units) {
    if (unit.owner === 0 && unit.hero) heroes.push(unit);
    if (unit.owner === 0 && unit.worker && !unit.busy && !unit.dead) idle++;
  }
  heroes.sort((a, b) => b.priority - a.priority || b.type - a.type);
  return [heroes, idle, groups.map(members => [...members].filter(id => !units[id - 1].dead).length)];
}

// The fastest round counts, since the others were disturbed.
const best = [Infinity, Infinity, Infinity];
for (let round = 0; round < 60; round++) {
  [throughPackage, byScanning, byOneLoop].forEach((frame, which) => {
    const start = performance.now();
    for (let i = 0; i < 20; i++) frame();
    best[which] = Math.min(best[which], (performance.now() - start) * 50);
  });
}
console.log(`JavaScript, a frame of 5,000 units: ${best[0].toFixed(0)} us through the package, ${best[1].toFixed(0)} us by scanning: ` +
  `${(best[0] / best[1]).toFixed(2)} (goal 0.2); ${best[2].toFixed(0)} us in one tuned loop`);
