/* Which key to press for each letter of a word. */
import { letterInCase, type Book, type Layout } from "#app/keys";

export interface Letter {
  /** As it is written in its word, with its accent. */
  readonly text: string;
  /** The spaces, hyphens and digits before it, which are shown but not asked for. */
  readonly before: string;
  /** The key to press. */
  readonly code: string;
  /** What the child looks for, hears and earns a flag for: the book's letter, or else the one on the key. */
  readonly capital: string;
}

export interface Speller {
  readonly book: Book;
  /** The keys that have a letter, and no others. */
  readonly keys: Layout;
}

/** Letters that Unicode cannot take apart, and the key for each where it has none of its own. */
const PLAIN_LETTERS: Readonly<Record<string, string>> = {
  Ł: "L",
  Ø: "O",
  Đ: "D",
  Æ: "A",
  Œ: "O",
  ß: "S",
  I: "İ",
  İ: "I",
  ς: "Σ",
  Ґ: "Г",
};

export const lettersIn = (word: string): number => word.match(/\p{L}/gu)?.length ?? 0;

/** A letter with no key of its own is found on the key of the plain letter: É on E, and أ on ا. */
export function letterFor(text: string, { book, keys }: Speller): Letter | undefined {
  const capitalOf = (letter: string): string => letterInCase(book, letter, "upper");
  const capital = capitalOf(text);
  const plain = capitalOf(text.normalize("NFD").replace(/\p{M}/gu, ""));
  const [key] = [capital, plain, PLAIN_LETTERS[plain]].flatMap((wanted) =>
    [...keys].filter(([, symbol]) => capitalOf(symbol) === wanted),
  );
  if (!key) return undefined;
  const [code, symbol] = key;
  return {
    text,
    before: "",
    code,
    capital: Object.hasOwn(book.letters, capital) ? capital : capitalOf(symbol),
  };
}

/** `undefined` if the word has no letter, or one that these keys cannot give. */
export function spell(word: string, speller: Speller): Letter[] | undefined {
  const parts = [...word.normalize().matchAll(/(\P{L}*)(\p{L}\p{M}*)/gu)];
  const letters = parts.flatMap(([, before = "", text = ""]) => {
    const letter = letterFor(text, speller);
    return letter ? [{ ...letter, before }] : [];
  });
  return letters.length > 0 && letters.length === parts.length ? letters : undefined;
}
