// A frame with 5,000 units of which 5% change, through the package and in two kinds of plain JavaScript. Each gives the
// Heroes in order, the number of idle workers, and how many members of each group live.
import assert from "node:assert/strict";
import { Authority, Seat, exchange } from "muster-controls";

const [COUNT, CHANGING, GROUPS, MEMBERS] = [5000, 250, 10, 24];
const units = Array.from({ length: COUNT }, (_, i) => ({
  id: i + 1, owner: i % 4, type: i % 7, priority: i % 3, hero: i < 12, worker: i >= 12 && i % 5 === 0, busy: false, dead: false,
  groups: i % 4 === 0 && i < 4 * GROUPS * MEMBERS ? 1 << (i / 4 / MEMBERS) : 0,
}));
const numbers = [...Array(GROUPS).keys()];
const began = performance.now();
const [authority, seat] = await Promise.all([Authority.create({ maxUnits: COUNT, noHud: true }), Seat.create({ noHud: true })]);
const startMs = performance.now() - began;
authority.report(units);
authority.connect(0);
exchange(authority, seat, 0, 0);
for (const n of numbers) seat.setGroup(n, "replace", units.filter(unit => (unit.groups >> n) & 1).map(unit => unit.id));

let turn = 0, nowMs = 0;
function change() {
  const changed = [];
  for (let i = 0; i < CHANGING; i++) {
    const unit = units[(turn = (turn + 1237) % COUNT)];
    unit.busy = !unit.busy;
    changed.push(unit);
  }
  return changed;
}

const inOrder = heroes => heroes.sort((a, b) => b.priority - a.priority || b.type - a.type).map(hero => hero.id);

function throughPackage(changed) {
  authority.report(changed);
  exchange(authority, seat, 0, (nowMs += 16));
  return [seat.heroes(), seat.getStatus().idleCount, numbers.map(n => seat.living(n).length)];
}

function byAScanForEachQuestion() {
  return [
    inOrder(units.filter(unit => unit.owner === 0 && unit.hero)),
    units.filter(unit => unit.owner === 0 && unit.worker && !unit.busy && !unit.dead).length,
    numbers.map(n => units.filter(unit => (unit.groups >> n) & 1 && !unit.dead).length),
  ];
}

function byOneLoop() {
  const heroes = [], counts = numbers.map(() => 0);
  let idle = 0;
  for (const unit of units) {
    if (unit.owner !== 0) continue;
    if (unit.hero) heroes.push(unit);
    if (unit.worker && !unit.busy && !unit.dead) idle++;
    for (let n = 0; unit.groups >> n && !unit.dead; n++) counts[n] += (unit.groups >> n) & 1;
  }
  return [inOrder(heroes), idle, counts];
}

// The fastest round counts, since the others were disturbed.
const frames = [throughPackage, byAScanForEachQuestion, byOneLoop], best = frames.map(() => Infinity);
for (let round = 0; round < 200; round++) {
  assert.deepEqual([throughPackage(units), byAScanForEachQuestion()], [byOneLoop(), byOneLoop()]);
  frames.forEach((frame, which) => {
    const start = performance.now();
    for (let i = 0; i < 20; i++) frame(change());
    best[which] = Math.min(best[which], (performance.now() - start) * 50);
  });
}
const against = which => `${best[which].toFixed(0)} us (${(best[0] / best[which]).toFixed(2)})`;
console.log(`JavaScript: ${best[0].toFixed(0)} us a frame through the package, against ${against(1)} by a scan for each question ` +
  `and ${against(2)} by one loop; the first objects took ${startMs.toFixed(0)} ms to create`);
