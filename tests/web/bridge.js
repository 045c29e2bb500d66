// Joins the page's standard input and output to the test's server, which can also have it evaluate expressions.
const page = String(Math.random());
let input = new Uint8Array(), ended = false, started = false, report = {lines: [], values: []};

window.musterHost = {
  options: OPTIONS,
  print: line => report.lines.push(line),
  readInput(room) {
    const count = Math.min(room.length, input.length);
    room.set(input.subarray(0, count));
    input = input.subarray(count);
    return count || (ended ? -1 : 0);
  },
  onStart: game => started = Boolean(window.game = game),
  onStop: status => report.status = status,
};
addEventListener('error', event => report.fault = String(event.error?.stack ?? event.message));
addEventListener('unhandledrejection', event => report.fault = String(event.reason?.stack ?? event.reason));

(async () => {
  for (;;) {
    const body = JSON.stringify({page, started: started, ...report});
    report = {lines: [], values: []};
    const orders = await (await fetch('bridge', {method: 'POST', body})).json();
    input = new Uint8Array([...input, ...new TextEncoder().encode(orders.input)]);
    ended = orders.ended;
    for (const expression of orders.expressions) {
      try {
        report.values.push({value: await (0, eval)(expression) ?? null});
      } catch (error) {
        report.values.push({error: String(error)});
      }
    }
  }
})();
