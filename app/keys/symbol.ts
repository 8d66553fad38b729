/** A table names a picture between colons, as in `:rocket:`. */
export const PICTURES = [
  "anchor",
  "apple",
  "arrow-down",
  "arrow-left",
  "arrow-right",
  "arrow-up",
  "banana",
  "bell",
  "bike",
  "bird",
  "bug",
  "bus",
  "cake",
  "car",
  "carrot",
  "castle",
  "cat",
  "cherry",
  "cloud",
  "crown",
  "dog",
  "drum",
  "fish",
  "flower",
  "gift",
  "grape",
  "heart",
  "ice-cream",
  "leaf",
  "moon",
  "music",
  "plane",
  "rabbit",
  "rainbow",
  "rocket",
  "sailboat",
  "shell",
  "smile",
  "snail",
  "snowflake",
  "squirrel",
  "star",
  "sun",
  "tractor",
  "train",
  "tree",
  "turtle",
  "umbrella",
] as const;
export type Picture = (typeof PICTURES)[number];

export const LETTER_CASES = ["upper", "lower"] as const;
export type LetterCase = (typeof LETTER_CASES)[number];

export const MAX_SYMBOL_LENGTH = 8;
/** Room for eight of the longest emoji. Counting characters in a much longer text takes seconds. */
const MAX_SYMBOL_CODE_UNITS = 256;

export function pictureOf(symbol: string): Picture | undefined {
  return symbol.startsWith(":") ? PICTURES.find((picture) => symbol === `:${picture}:`) : undefined;
}

/** Characters as a reader counts them: a letter with its accents, or a joined emoji, is one. */
export function symbolLength(symbol: string): number {
  // The segmenter takes milliseconds to load, and the built-in tables never need it.
  return symbol.length <= 1 ? symbol.length : Array.from(new Intl.Segmenter().segment(symbol)).length;
}

export type SymbolProblem = "missingSymbol" | "unknownPicture" | "longSymbol" | "garbledSymbol";

export function symbolProblem(symbol: string): SymbolProblem | undefined {
  if (symbol.trim() === "") return "missingSymbol";
  if (symbol.length > MAX_SYMBOL_CODE_UNITS) return "longSymbol";
  if (/^:[a-z-]+:$/i.test(symbol)) return pictureOf(symbol) ? undefined : "unknownPicture";
  if (/[\p{Cc}\uFFFD]/u.test(symbol)) return "garbledSymbol";
  return symbolLength(symbol) > MAX_SYMBOL_LENGTH ? "longSymbol" : undefined;
}

export const MAX_WORD_LENGTH = 40;

export function isWord(text: string): boolean {
  return text.trim() !== "" && text.length <= MAX_WORD_LENGTH && !/\p{Cc}/u.test(text);
}

/** Changes the case of a single letter only: a word stays as written, and ß does not become SS. */
export function inCase(symbol: string, letterCase: LetterCase): string {
  const changed = letterCase === "upper" ? symbol.toUpperCase() : symbol.toLowerCase();
  return symbol.length === 1 && changed.length === 1 && !/[µς\p{Script=Georgian}]/u.test(symbol)
    ? changed
    : symbol;
}

export function isSpeakable(symbol: string): boolean {
  return /^[\p{L}\p{N}][\p{L}\p{N}\p{M}]*$/u.test(symbol);
}
