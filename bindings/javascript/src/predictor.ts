// Predicts WebAssembly bit by bit, so that only what the prediction gets wrong has to be stored.
// That takes 70% of what gzip leaves. Any bytes can be coded, since a wrong reading of an instruction only costs room.
// It uses only arithmetic that every engine rounds alike, which Math.exp is not.

/** A chance is a whole number above 0 and below this. */
export const CERTAIN = 1 << 14;

const enum Model {
  Contexts = 10,
  PlaceBits = 24,
}

const enum Op {
  BranchIf = 0x0d, Call = 0x10, Get = 0x20, Set, Tee, Load = 0x28, Store = 0x36, MemorySize = 0x3f, Constant = 0x41, LongConstant,
  IsZero = 0x45, Conversion = 0xa7,
  // No instruction, but the type that ends the declaration of most functions' locals.
  I32 = 0x7f,
}

function mix(a: number, b: number): number {
  return Math.imul(Math.imul(a ^ (a >>> 15), 0x2c1b3c6d) + b + 1, 0x9e3779b1);
}

function operandsOf(opcode: number): number {
  if (opcode >= Op.Load && opcode < Op.MemorySize) return 2;
  return +[2, 3, 4, 12, Op.BranchIf, Op.Call, Op.Get, Op.Set, Op.Tee, 0x23, 0x24, Op.Constant, Op.LongConstant, 0xfc].includes(opcode);
}

// Follows the instructions, and after each byte gives hashes of what the next may depend on. `origins` and `stack` hold
// the instruction that made each value, which tells much of what will be done with it. It gives a number for the operand
// that comes next, or 0 before an opcode.
function follower(contexts: Int32Array): (byte: number) => number {
  const latest = new Int32Array(256), origins = new Int32Array(256), stack = new Int32Array(256);
  let bytes = 0, opcodes = 0, operands = 0, instruction = 0, previous = 0, earlier = 0, depth = 0;
  return byte => {
    bytes = (bytes << 8) | byte;
    if (!operands) opcodes = (opcodes << 8) | byte;
    instruction = mix(instruction, byte);
    operands = operands ? operands - +(byte < 0x80) : operandsOf(byte);
    const opcode = opcodes & 255;
    if (!operands) {
      if (opcode === Op.Set || opcode === Op.Tee) origins[byte] = stack[depth];
      if (opcode === Op.I32) origins.fill(0);
      if (opcode === Op.Get) stack[++depth] = origins[byte] || instruction;
      else if (opcode === Op.Constant || opcode === Op.LongConstant) stack[++depth] = instruction;
      else if ((opcode >= Op.Load && opcode < Op.Store) || opcode === Op.IsZero) stack[depth] = instruction;
      else if (opcode > Op.IsZero && opcode < Op.Conversion) stack[(depth -= +(depth > 0))] = opcode;
      else if (opcode === Op.Call) stack[(depth = 1)] = instruction;
      else if (opcode !== Op.Tee) depth = opcode === Op.Set && depth ? depth - 1 : 0;
      earlier = previous;
      previous = latest[opcode] = instruction;
      instruction = 0;
    }
    const before = operands ? opcodes >>> 8 : opcodes, alike = latest[operands ? opcode : Op.Get];
    const known = [before & 0xffff, before, earlier, alike, mix(depth, before & 255), stack[depth], stack[depth - 1] | 0];
    for (let i = 0; i < known.length; i++) contexts[i] = mix(mix(instruction, i), known[i]);
    for (let i = 1; i <= 3; i++) contexts[Model.Contexts - i] = mix(bytes << (32 - 8 * i), i);
    return operands && 2 * opcode + (operands & 1);
  };
}

/** Goes through that many bytes. For each bit it tells `code` the chance of a 1, and learns from the bit that it gives. */
export function predict(size: number, code: (chance: number) => number): Uint8Array {
  const result = new Uint8Array(size), contexts = new Int32Array(Model.Contexts), follow = follower(contexts);
  // The last seven bits that came in each context, after a leading 1, and the log-odds that each such history has earned.
  const histories = new Uint8Array((1 << Model.PlaceBits) + 256);
  const odds = new Float64Array(6 * Model.Contexts * 256).map((_, i) => {
    let lean = 0, total = 4.7;
    for (let history = i & 255, weight = 1; history > 1; history >>= 1, weight *= 0.8) {
      lean += history & 1 ? weight : -weight;
      total += weight;
    }
    return (4.5 * lean) / total;
  });
  // How far each context is trusted: by how many have been met before, and by the operand or opcode that is being read.
  const byMet = new Float64Array((Model.Contexts + 1) * Model.Contexts).fill(0.2);
  const byPart = new Float64Array(768 * Model.Contexts);
  const places = new Int32Array(Model.Contexts);
  for (let at = 0, operand = 0; at < size; at++) {
    let byte = 1;
    while (byte < 256) {
      const part = Model.Contexts * (operand || 512 + byte);
      const stage = Model.Contexts * ((operand ? 1 : 0) + (byte < 8 ? 0 : byte < 32 ? 2 : 4));
      let met = 0, sum = 0;
      for (let i = 0; i < Model.Contexts; i++) {
        const history = histories[(contexts[i] >>> (32 - Model.PlaceBits)) + byte];
        places[i] = ((stage + i) << 8) + history;
        met += history ? Model.Contexts : 0;
      }
      for (let i = 0; i < Model.Contexts; i++) sum += (byMet[met + i] + byPart[part + i]) * odds[places[i]];
      let against = 1 - Math.max(-9, Math.min(9, sum)) / 256;
      for (let i = 0; i < 8; i++) against *= against;
      const chance = 1 / (1 + against), bit = code((chance * (CERTAIN - 2) + 1) | 0), error = bit - chance;
      for (let i = 0; i < Model.Contexts; i++) {
        const place = places[i], history = 2 * (place & 255 || 1) + bit, pull = error * odds[place];
        byMet[met + i] += 0.0006 * pull;
        byPart[part + i] += 0.002 * pull;
        odds[place] += 0.055 * error;
        histories[(contexts[i] >>> (32 - Model.PlaceBits)) + byte] = history > 255 ? history | 128 : history;
      }
      byte += byte + bit;
    }
    operand = follow((result[at] = byte & 255));
  }
  return result;
}
