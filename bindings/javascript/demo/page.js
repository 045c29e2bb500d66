import { Seat, attachInput, standardBinds } from "muster-controls";

const canvas = document.querySelector("canvas"), pen = canvas.getContext("2d");
export const seat = await Seat.create({ noHud: true });
const player = new URLSearchParams(location.search).get("player");
seat.exec(standardBinds);
attachInput(seat, canvas);

function frame(/** @type {typeof import("./world.js").units} */ units, /** @type {Uint8Array} */ reply) {
  seat.sight("replace", units.map(u => ({ ...u, left: u.x - 12, top: u.y - 12, right: u.x + 12, bottom: u.y + 12 })));
  seat.receive(reply);
  seat.update(performance.now());
  const { dragging, box, idleCount, player } = seat.getStatus(), selected = new Set(seat.selection());
  Object.assign(pen, { fillStyle: "#2c4027", strokeStyle: "#7f7", lineWidth: 2, font: "16px sans-serif" });
  pen.fillRect(0, 0, 800, 500);
  for (const { id, owner, hero, worker, x, y } of units) {
    pen.fillStyle = owner === player ? "#59f" : "#e55";
    pen.fillRect(x - 12, y - 12, 24, 24);
    pen.fillStyle = "#fff";
    pen.fillText(hero ? "H" : worker ? "w" : "", x - 6, y + 6);
    if (selected.has(id)) pen.strokeRect(x - 16, y - 16, 32, 32);
  }
  if (dragging) pen.strokeRect(box.x, box.y, box.width, box.height);
  const groups = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0].flatMap(n => seat.group(n).length ? `${n}: ${seat.living(n).length} units` : []);
  pen.fillText("Drag to select, right-click to move, and make a group with Ctrl and a digit.", 12, 26);
  pen.fillText(["F1, F2: Heroes", `F8: ${idleCount} idle workers`, ...groups].join("      "), 12, 484);
}

if (player) {
  /** @type {Promise<unknown>} */ let sent = Promise.resolve();
  new EventSource(`/player/${player}`).onmessage = ({ data }) => {
    const [units, reply] = JSON.parse(data);
    frame(units, new Uint8Array(reply));
    for (const message of seat.sendAll())
      sent = sent.then(() => fetch(`/player/${player}`, { method: "POST", body: `[${message}]` })).catch(console.warn);
  };
} else {
  const { authority, step, units } = await import("./world.js");
  authority.connect(0);
  setInterval(() => {
    for (const message of seat.sendAll()) authority.receive(0, message);
    step(performance.now());
    frame(units, authority.send(0));
  }, 33);
}
