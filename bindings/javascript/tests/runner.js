// Plays scenarios through the package, as bindings/scenarios/README.md describes.
import { readFileSync } from "node:fs";
import { Authority, MusterError, Seat, exchange } from "muster-controls";

for (const path of process.argv.slice(2)) {
  const [authority, seat] = await Promise.all([Authority.create(), Seat.create()]);
  const listed = (title, ids) => [title, ...ids].join(" ");
  let nowMs = 0;
  authority.on("command", ({ text, target }) => console.log(listed(`command ${text} ${target.unit}:`, authority.selection(0))));
  seat.on("focus", ({ target }) => console.log(`focus ${Math.round(target.x)}`));
  authority.connect(0);
  exchange(authority, seat, 0, nowMs);
  const steps = {
    unit(id, owner, type, priority, x, ...flags) {
      const unit = { id: +id, owner: +owner, type: +type, priority: +priority, x: +x };
      for (const flag of flags) unit[flag] = true;
      authority.report(unit);
      seat.sight("add", [unit]);
    },
    remove(id) {
      authority.remove(+id);
      seat.sight("remove", [{ id: +id }]);
    },
    share: owner => authority.share(+owner, 0, true),
    limit: limit => authority.setLimit(+limit),
    run(...words) {
      try {
        seat.command(words.join(" "), nowMs);
      } catch (failure) {
        if (!(failure instanceof MusterError)) throw failure;
        console.log(`error ${failure.message}`);
      }
    },
    key: stroke => ["down", "up"].forEach(action => seat.key(stroke, action, nowMs)),
    order: (text, id) => seat.order(text, { unit: +id }, false, nowMs),
    wait: ms => exchange(authority, seat, 0, (nowMs += +ms)),
    show() {
      const groups = [...Array(10).keys()].filter(n => seat.group(n).length).map(n => listed(`group ${n}:`, seat.group(n)));
      console.log([listed("selection", seat.selection()), listed("authority", authority.selection(0)), listed("panel", seat.panel()),
        listed("heroes", seat.heroes()), `idle ${seat.getStatus().idleCount}`, ...groups].join(" | "));
    },
  };
  for (const line of readFileSync(path, "utf8").split("\n")) {
    const [verb, ...words] = line.split(" ");
    steps[verb]?.(...words);
  }
}
