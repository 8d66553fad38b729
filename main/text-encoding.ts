import type { FileProblemKind } from "#app/toy";

type Encoding = "utf-8" | "utf-16le" | "utf-16be";

const SIGNATURES: readonly (readonly [hex: string, meaning: Encoding | FileProblemKind])[] = [
  ["fffe0000", "utf32"],
  ["0000feff", "utf32"],
  ["efbbbf", "utf-8"],
  ["fffe", "utf-16le"],
  ["feff", "utf-16be"],
  ["504b0304", "workbook"],
  ["d0cf11e0", "workbook"],
];

/**
 * Without a byte-order mark, NULs could be either EgorkaGame's separators or UTF-16. A colour's name
 * in UTF-16 is at least three characters that alternate with NULs, and a row has only two separators.
 */
function guessEncoding(bytes: Buffer): Encoding | "utf32" {
  const raw = bytes.toString("latin1").replaceAll("\0", "\u0100");
  if (/(?:[!-~]\u0100{3}){3}/.test(raw)) return "utf32";
  const run = /(?:[!-~]\u0100){2}[!-~](?:\u0100|$)/.exec(raw);
  if (!run || (bytes.length % 2 === 1 && !run[0].endsWith("\u0100"))) return "utf-8";
  return run.index % 2 === 0 ? "utf-16le" : "utf-16be";
}

/** A legacy code page cannot be told from another with any certainty, so it is refused, not guessed. */
export function decodeText(bytes: Buffer): { readonly text: string } | { readonly problem: FileProblemKind } {
  const start = bytes.toString("hex", 0, 4);
  const found = SIGNATURES.find(([hex]) => start.startsWith(hex))?.[1] ?? guessEncoding(bytes);
  if (found !== "utf-8" && found !== "utf-16le" && found !== "utf-16be") return { problem: found };
  try {
    return { text: new TextDecoder(found, { fatal: true }).decode(bytes) };
  } catch {
    return { problem: found === "utf-8" ? "legacyEncoding" : "brokenUtf16" };
  }
}
