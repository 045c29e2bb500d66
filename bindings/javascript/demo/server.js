// Serves the page, and is the authority for the pages that add ?player=0 or ?player=1 to its address.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { authority, step, units } from "./world.js";

const streams = [];
const server = createServer(async (request, response) => {
  const [, player] = /^\/player\/([01])$/.exec(request.url) ?? [];
  const [, file = "demo/index.html"] = /^\/((?:demo\/)?\w+\.js)$/.exec(request.url) ?? [];
  try {
    if (!player) return response.setHeader("Content-Type", file.endsWith("js") ? "text/javascript" : "text/html")
      .end(await readFile(new URL(`../${file}`, import.meta.url)));
    if (request.method === "POST") return authority.receive(+player, Uint8Array.from(Object(await json(request)))), response.end();
    streams[+player] = response.setHeader("Content-Type", "text/event-stream");
    authority.connect(+player);
  } catch { response.writeHead(400).end(); }
}).listen(+(process.argv[2] ?? 8000), "127.0.0.1", () => console.log(`http://127.0.0.1:${Object(server.address()).port}/`));
setInterval(() => {
  step(performance.now());
  streams.forEach((stream, player) => stream.write(`data: ${JSON.stringify([units, [...authority.send(player)]])}\n\n`));
}, 33);
