/** A vector over GF(2), 32 entries to a word, so that one XOR adds 32 of them. */
export type BitSet = Int32Array;

export function bitSetOf(length: number, indices: Iterable<number> = []): BitSet {
  const bits = new Int32Array(Math.ceil(length / 32));
  for (const index of indices) flipBit(bits, index);
  return bits;
}

export function hasBit(bits: BitSet, index: number): boolean {
  return (((bits[index >>> 5] ?? 0) >>> index) & 1) === 1;
}

function flipBit(bits: BitSet, index: number): void {
  bits[index >>> 5] = (bits[index >>> 5] ?? 0) ^ (1 << index);
}

export function lowestBitOfWord(word: number): number {
  return 31 - Math.clz32(word & -word);
}

/** The index of the first set bit, or -1. */
export function lowestBit(bits: BitSet): number {
  const at = bits.findIndex((word) => word !== 0);
  return at < 0 ? -1 : at * 32 + lowestBitOfWord(bits[at] ?? 0);
}

/** Adds `other` to `target` in place, and returns how many bits `target` then has set. */
export function addInto(target: BitSet, other: BitSet): number {
  let weight = 0;
  for (let at = 0; at < target.length; at++) {
    const word = (target[at] ?? 0) ^ (other[at] ?? 0);
    target[at] = word;
    // Count in parallel: the bits of each pair, then of each nibble, then sum the bytes.
    const pairs = word - ((word >>> 1) & 0x55555555);
    const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
    weight += Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
  }
  return weight;
}

export function indicesOf(bits: BitSet): number[] {
  const indices: number[] = [];
  for (let index = 0; index < bits.length * 32; index++) if (hasBit(bits, index)) indices.push(index);
  return indices;
}
