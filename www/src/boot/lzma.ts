// An LZMA decoder. Browsers have only gzip built in, which leaves the page a fifth heavier, and the
// libraries would give much of that back. Names follow the LZMA specification.

/** `xtask/src/pack.rs` compresses with these, and with no position bits. */
const LITERAL_CONTEXT_BITS = 3;

// Where each model's probabilities start.
const IS_MATCH = 0;
const IS_REP = 12;
const IS_REP_G0 = 24;
const IS_REP_G1 = 36;
const IS_REP_G2 = 48;
const IS_REP0_LONG = 60;
const DISTANCE_SLOT = 72;
const DISTANCE_BITS = DISTANCE_SLOT + 256;
const ALIGN = DISTANCE_BITS + 128;
const LENGTH = ALIGN + 16;
const REP_LENGTH = LENGTH + 274;
const LITERAL = REP_LENGTH + 274;

/** `packed` has a byte in each character, and no header. */
export function unpackLzma(packed: string, size: number): Uint8Array<ArrayBuffer> {
  const out = new Uint8Array(size);
  const odds = new Uint16Array(LITERAL + (0x300 << LITERAL_CONTEXT_BITS)).fill(1024);
  // In a typed array, so that the engine never boxes them: they outgrow a small integer.
  const coder = new Uint32Array([0xffffffff, 0]) as unknown as [range: number, code: number];
  let read = 1;
  while (read < 5) coder[1] = (coder[1] << 8) | packed.charCodeAt(read++);

  const refill = (): void => {
    if (coder[0] >>> 24 !== 0) return;
    coder[0] <<= 8;
    coder[1] = (coder[1] << 8) | packed.charCodeAt(read++);
  };
  const bit = (model: number): number => {
    const chance = odds[model] ?? 0;
    const bound = (coder[0] >>> 11) * chance;
    const isOne = coder[1] >= bound;
    coder[0] = isOne ? coder[0] - bound : bound;
    if (isOne) coder[1] -= bound;
    odds[model] = isOne ? chance - (chance >> 5) : chance + ((2048 - chance) >> 5);
    refill();
    return isOne ? 1 : 0;
  };
  const plainBit = (): number => {
    coder[0] >>>= 1;
    const isOne = coder[1] >= coder[0];
    if (isOne) coder[1] -= coder[0];
    refill();
    return isOne ? 1 : 0;
  };
  const tree = (model: number, bits: number): number => {
    let node = 1;
    while (node >> bits === 0) node = 2 * node + bit(model + node);
    return node - (1 << bits);
  };
  const reversedTree = (model: number, bits: number): number => {
    const value = tree(model, bits);
    let reversed = 0;
    for (let index = 0; index < bits; index++) reversed = 2 * reversed + ((value >> index) & 1);
    return reversed;
  };
  const length = (model: number): number =>
    2 +
    (!bit(model) ? tree(model + 2, 3) : !bit(model + 1) ? 8 + tree(model + 10, 3) : 16 + tree(model + 18, 8));
  const distance = (count: number): number => {
    const slot = tree(DISTANCE_SLOT + 64 * Math.min(count - 2, 3), 6);
    if (slot < 4) return slot;
    const bits = (slot >> 1) - 1;
    let high = 2 | (slot & 1);
    if (slot < 14) return (high << bits) + reversedTree(DISTANCE_BITS + (high << bits) - slot, bits);
    for (let index = 4; index < bits; index++) high = 2 * high + plainBit();
    return (high << 4) + reversedTree(ALIGN, 4);
  };
  /** After a match, the byte that would have come next is a hint, until a bit differs from it. */
  const literal = (previous: number, hint: number | undefined): number => {
    const model = LITERAL + 0x300 * (previous >> (8 - LITERAL_CONTEXT_BITS));
    let node = 1;
    for (let shift = 7; shift >= 0; shift--) {
      const agrees = hint !== undefined && (256 + hint) >> (shift + 1) === node;
      node = 2 * node + bit(model + node + (agrees ? (1 + ((hint >> shift) & 1)) << 8 : 0));
    }
    return node;
  };

  const recent = [0, 0, 0, 0];
  let state = 0;
  for (let at = 0; at < size; ) {
    if (!bit(IS_MATCH + state)) {
      out[at] = literal(out[at - 1] ?? 0, state < 7 ? undefined : out[at - 1 - (recent[0] ?? 0)]);
      at++;
      state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
      continue;
    }
    let count = 1;
    if (!bit(IS_REP + state)) {
      count = length(LENGTH);
      recent.copyWithin(1, 0)[0] = distance(count);
      state = state < 7 ? 7 : 10;
    } else {
      const which = !bit(IS_REP_G0 + state) ? 0 : !bit(IS_REP_G1 + state) ? 1 : 2 + bit(IS_REP_G2 + state);
      if (which > 0 || bit(IS_REP0_LONG + state)) count = length(REP_LENGTH);
      recent.unshift(...recent.splice(which, 1));
      state = state >= 7 ? 11 : count === 1 ? 9 : 8;
    }
    for (const back = 1 + (recent[0] ?? 0); count > 0; count--, at++) out[at] = out[at - back] ?? 0;
  }
  return out;
}
