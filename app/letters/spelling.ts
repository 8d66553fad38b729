/* Which key to press for each letter of a word. */
import { letterInCase, type Book, type KeyTable, type LetterCase } from "#app/keys";
import { scriptOf } from "#app/base";

export interface Letter {
  /** As it is shown, with its accent, in the child's case. */
  readonly text: string;
  /** The spaces, hyphens and digits before it, which are shown but not asked for. */
  readonly before: string;
  /** The key to press. */
  readonly code: string;
  /** The capital that it earns on the frieze. */
  readonly capital: string;
}

export interface Speller {
  readonly book: Book;
  /** The keys that have a letter, and no others. */
  readonly keys: KeyTable;
  readonly letterCase: LetterCase;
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
  ς: "Σ",
  Ґ: "Г",
};

export const lettersIn = (word: string): number => word.match(/\p{L}/gu)?.length ?? 0;

/** The whole word is changed at once, because Greek capitals drop their accents. ß would become two letters, so it stays. */
function wordInCase(word: string, { book, letterCase }: Speller): string {
  const locale = book.caseLocale ?? (scriptOf(word) === "Grek" ? "el" : "en");
  if (letterCase === "lower") return word.toLocaleLowerCase(locale);
  return word.replace(/[^ß]+/g, (part) => part.toLocaleUpperCase(locale));
}

/** A letter with no key of its own is found on the key of the plain letter: É on E, and أ on ا. */
export function letterFor(text: string, { book, keys }: Speller): Letter | undefined {
  const capitalOf = (letter: string): string => letterInCase(book, letter, "upper");
  const capital = capitalOf(text);
  const plain = capitalOf(text.normalize("NFD").replace(/\p{M}/gu, ""));
  const [key] = [capital, plain, PLAIN_LETTERS[plain]].flatMap((wanted) =>
    [...keys.values()].filter(({ symbol }) => capitalOf(symbol) === wanted),
  );
  return (
    key && {
      text,
      before: "",
      code: key.code,
      capital: Object.hasOwn(book.letters, capital) ? capital : plain,
    }
  );
}

/** `undefined` if the word has no letter, or one that these keys cannot give. */
export function spell(word: string, speller: Speller): Letter[] | undefined {
  const parts = [
    ...wordInCase(word, speller)
      .normalize()
      .matchAll(/(\P{L}*)(\p{L}\p{M}*)/gu),
  ];
  const letters = parts.flatMap(([, before = "", text = ""]) => {
    const letter = letterFor(text, speller);
    return letter ? [{ ...letter, before }] : [];
  });
  return letters.length > 0 && letters.length === parts.length ? letters : undefined;
}
