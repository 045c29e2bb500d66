// Fetches the program and its data, which are compressed already, so that any plain file server will do.

/**
 * @param {string[]} names
 * @param {(share: number) => void} onProgress
 * @returns {Promise<Uint8Array[]>}
 */
export async function downloadAll(names, onProgress) {
  const answers = await Promise.all(names.map(name => fetch(name, {cache: 'no-cache'})));
  const total = answers.reduce((sum, answer) => sum + Number(answer.headers.get('Content-Length')), 0);
  let received = 0;
  return Promise.all(answers.map(async (answer, i) => {
    if (!answer.ok || !answer.body) throw new Error(`${names[i]} cannot be fetched (${answer.status})`);
    const counter = new TransformStream({
      transform(piece, next) {
        received += piece.length;
        if (total) onProgress(Math.min(received / total, 1));
        next.enqueue(piece);
      },
    });
    const unzipper = new /** @type {any} */ (globalThis).DecompressionStream('gzip');
    const unpacked = answer.body.pipeThrough(counter).pipeThrough(unzipper);
    return new Uint8Array(await new Response(unpacked).arrayBuffer());
  }));
}

/**
 * The regular files of a ustar archive, by their paths.
 * @param {Uint8Array} archive
 * @returns {Generator<[string, Uint8Array]>}
 */
export function* filesOf(archive) {
  const BLOCK = 512;
  for (let at = 0; archive[at];) {
    const field = (/** @type {number} */ start, /** @type {number} */ size) =>
      new TextDecoder().decode(archive.subarray(at + start, at + start + size)).split('\0')[0];
    const size = parseInt(field(124, 12), 8);
    if (field(156, 1) === '0') yield [`${field(345, 155)}/${field(0, 100)}`, archive.subarray(at + BLOCK, at + BLOCK + size)];
    at += BLOCK + Math.ceil(size / BLOCK) * BLOCK;
  }
}
