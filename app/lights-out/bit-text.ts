import { PuzzleError } from "./puzzle-error";

/** An alphabet's length is a power of two; its digits hold bits earliest first, padded at the end. */
export const HEX = "0123456789abcdef";
/** Crockford's base 32, which leaves out the letters that look like digits. */
export const BASE_32 = "0123456789abcdefghjkmnpqrstvwxyz";

export function encodeBits(bits: readonly boolean[], alphabet: string): string {
  const width = Math.log2(alphabet.length);
  let text = "";
  for (let start = 0; start < bits.length; start += width) {
    let value = 0;
    for (let bit = start; bit < start + width; bit++) value = value * 2 + Number(bits[bit] ?? false);
    text += alphabet.charAt(value);
  }
  return text;
}

/** `field` names the text in an error. */
export function decodeBits(text: string, count: number, alphabet: string, field: string): boolean[] {
  const width = Math.log2(alphabet.length);
  const stranger = new RegExp(`[^${alphabet}]`, "u").exec(text)?.[0];
  if (stranger) throw new PuzzleError("badCharacter", `The ${field} cannot contain "${stranger}"`);
  const digits = Math.ceil(count / width);
  if (text.length !== digits) {
    throw new PuzzleError(
      "badLength",
      `The ${field} has ${text.length} characters, but this size needs ${digits}`,
    );
  }
  const bits: boolean[] = [];
  for (const digit of text) {
    const value = alphabet.indexOf(digit);
    for (let shift = width - 1; shift >= 0; shift--) bits.push(((value >> shift) & 1) === 1);
  }
  if (bits.includes(true, count))
    throw new PuzzleError("badPadding", `The ${field} has bits set beyond the last cell`);
  return bits.slice(0, count);
}
