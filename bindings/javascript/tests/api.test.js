import assert from "node:assert/strict";
import test from "node:test";
import { Authority, EVERYONE, MusterError, Seat, exchange, lineOf, standardBinds } from "muster-controls";

async function start(config = {}, units = [{ id: 1, hero: true, name: "Jeanne d’Arc" }, { id: 2, worker: true }]) {
  const [authority, seat] = await Promise.all([Authority.create(config), Seat.create(config)]);
  const tick = () => exchange(authority, seat, 0, 0);
  seat.exec(standardBinds);
  authority.report(units);
  authority.connect(0);
  tick();
  return { authority, seat, tick };
}

test("a wrong argument throws an error that names it, and changes nothing", async () => {
  const { authority, seat } = await start();
  const wrong = [
    [() => authority.report({ id: 3, type: "worker" }), /^type must be a number .* not "worker"/],
    [() => authority.report([{ id: 3 }, { id: 1.5 }]), /^id must be a whole number/],
    [() => authority.report(null), /must be an object/],
    [() => seat.select("swap", [1]), /^mode must be one of "replace", "add"/],
    [() => seat.select("add", 1), /^units must be a list/],
    [() => seat.key("CTLR+1", "down"), /such as "CTRL\+1"/],
    [() => seat.order("go", { x: NaN }), /^x must be a finite number/],
    [() => seat.receive([1, 2]), /Uint8Array/],
    [() => seat.on("click", () => {}), /^kind must be one of "command"/],
    [() => seat.on("focus"), /^listener must be a function, not undefined/],
    [() => authority.remove(5n), /not 5n$/],
    [() => seat.exec(), /^config must be a string/],
    [() => seat.group(), /^group must be/],
    [() => seat.group(1.5), /^group must be a whole number/],
    [() => authority.report({ hero: true }), /^id must be a whole number/],
  ];
  for (const [call, message] of wrong) assert.throws(call, { name: "TypeError", message });
  assert.equal(authority.controls(0, 3), false);
  await assert.rejects(Seat.create({ maxSelecton: 5 }), /no option "maxSelecton"/);
  await assert.rejects(Authority.create({ players: 65 }), MusterError);
  await assert.rejects(Authority.create({ players: 64, maxSelection: 2 ** 20 }), /too much memory/);
});

test("a refusal throws a MusterError with a code, but a message that came twice does not", async () => {
  const { authority, seat } = await start();
  assert.throws(() => authority.report({ id: 9, owner: 40 }), { code: "badArgument", message: /^authority\.report: / });
  assert.throws(() => authority.report({ id: 0 }), /an id must not be 0/);
  assert.throws(() => authority.receive(0, new Uint8Array(3)), { code: "badMessage" });
  assert.throws(() => seat.exec("\r\nbind CTLR+1 x"), { code: "badCommand", message: /^line 2: unknown key/ });
  seat.command("cmd stop");
  const [message] = seat.sendAll();
  authority.receive(0, message);
  authority.receive(0, message);
});

test("listeners may call back, be removed and throw", async () => {
  const { authority, seat, tick } = await start();
  const heard = [];
  authority.on("command", event => (event.targeted ? heard.push(event.text) : authority.aim(0, event.text)));
  const stop = seat.on("used", ({ control, number }) => heard.push(control, number) && seat.command("cmd attack"));
  seat.command("select 1; group assign 4");
  stop();
  seat.click("replace", [], { unit: 2 });
  seat.key("4", "down");
  tick();
  assert.deepEqual(heard, ["groupAssign", 4, "attack"]);
  authority.on("used", () => assert.fail("the listener's own fault"));
  seat.key("F8", "down");
  assert.throws(tick, /own fault/);
  tick();
  assert.deepEqual([seat.selection(), seat.getStatus().pending], [[2], 0]);
});

test("a listener that throws or runs a tick holds no other input back", async () => {
  const { authority, seat, tick } = await start();
  const heard = [];
  authority.on("command", ({ text }) => {
    heard.push(`${text} ${authority.selection(0)}`);
    assert.notEqual(text, "throw");
    if (text !== "tick") return;
    seat.command("cmd first; select 2; cmd second");
    tick();
  });
  seat.command("select 1; cmd throw; cmd tick");
  assert.throws(tick, assert.AssertionError);
  tick();
  assert.deepEqual(heard, ["throw 1", "tick 1", "first 1", "second 2"]);
});

test("units may come in any collection, and an option may be undefined", async () => {
  const { authority } = await start({}, new Map([[7, { id: 7 }]]).values());
  assert.equal(authority.controls(0, 7), true);
  (await Seat.create({ maxSightings: undefined })).sight("add", [{ id: 7 }]);
});

test("thousands of large ids cross, and results outlast later calls", async () => {
  const units = Array.from({ length: 9000 }, (_, i) => ({ id: 2 ** 53 - 1 - i * 2 ** 33, fighter: true }));
  const { authority, seat, tick } = await start({ maxSelection: 9000 }, units.slice(0, 4096));
  const ids = units.slice(0, 4096).map(unit => unit.id);
  const saved = seat.export();
  seat.select("replace", new Set(ids));
  tick();
  assert.deepEqual([authority.selection(0), seat.panel()], [ids, ids]);
  assert.throws(() => authority.report(units), { code: "full", message: /raise maxUnits/ });
  seat.import(saved);
});

test("layers, labels and binds keep their text", async () => {
  const { authority, seat, tick } = await start();
  authority.setLayer(0, 0, { name: "card", frames: [{ kind: "button", text: "Grüße 🙂", command: "wave", aims: true, width: 0.1 }] });
  tick();
  const [, hero, , card] = seat.draw();
  assert.deepEqual([hero.frame.tooltip, hero.key, hero.frame.selects], ["Jeanne d’Arc", "F1", true]);
  assert.deepEqual([card.layer, card.frame.kind, card.frame.text, card.frame.aims, card.rect.width], ["card", "button", "Grüße 🙂", true, 120]);
  authority.setLayer(0, 0, null);
  tick();
  assert.equal(seat.draw().length, 3);
  assert.deepEqual([seat.binds().get("CTRL+1"), seat.strokeFor("group add 2"), seat.setting("cl_group_focus")], ["group assign 1", "SHIFT+2", "1"]);
});

test("an order has its payload or its line", async () => {
  const { authority, seat, tick } = await start({ noHud: true });
  const orders = [];
  authority.on("command", event => orders.push(event));
  seat.setPayload(Uint8Array.of(1, 2, 3));
  for (const [x, action] of [[10, "down"], [610, "up"]]) {
    seat.setGround(x, 5);
    seat.setPointer(x, 300);
    seat.key("MOUSE2", action);
  }
  tick();
  assert.deepEqual([[...orders[0].payload], lineOf(orders[0]), lineOf(orders[1])], [[1, 2, 3], [], [{ x: 10, y: 5 }, { x: 610, y: 5 }]]);
});

test("saves, snapshots, observers and usage work", async () => {
  const { authority, seat, tick } = await start();
  seat.command("select 2; group assign 1; group 1");
  tick();
  const other = await Authority.create();
  other.restore(authority.snapshot());
  assert.deepEqual([other.selection(0), other.usage(0).recalls[1], other.nextIdle(0)], [[2], 1, 2]);
  const [world, groups] = [authority.export(), seat.export()];
  seat.on("newMap", () => seat.import(groups));
  authority.import(2, world);
  authority.observe(0, EVERYONE);
  tick();
  assert.deepEqual([seat.group(1), seat.getStatus().observes], [[2], EVERYONE]);
});
