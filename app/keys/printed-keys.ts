import type { Book } from "./book";
import { scriptOf } from "#app/base";
import { digitOf } from "#app/input";
import { inCase, symbolProblem, type LetterCase } from "./symbol";
import type { KeyRow } from "./key-table";
import { CHARACTER_KEYS, DEAD_KEY, layoutOf, UNKNOWN_KEYBOARD, type Keyboard, type Layout } from "./layout";
import type { LetterOrigin } from "./word-source";

export const builtInLayout = ({ layout }: Book): Layout => layoutOf(layout ?? []);

export interface Letters {
  readonly book: Book;
  readonly source: LetterOrigin;
  readonly keyboard: Keyboard;
  readonly guess: Layout;
  readonly letterCase: LetterCase;
}

/** `base` with each key's own letter, in the colour that it has there. Digit keys keep their digits, also on AZERTY. */
export function printedKeysOf(base: readonly KeyRow[], letters: Letters): KeyRow[] {
  const { source, keyboard, guess, letterCase } = letters;
  const builtIn = builtInLayout(letters.book);
  const characterOf = (code: string): string | undefined => {
    // The map leaves dead keys out.
    const guessed = source.usesGuess && guess.size > 0 ? (guess.get(code) ?? DEAD_KEY) : builtIn.get(code);
    const typed = source.usesKeyboard ? keyboard.typed.get(code) : undefined;
    // A Latin capital that came before the layout's script was known may have been a Hebrew keyboard's.
    const isForeign =
      keyboard.script !== undefined && (scriptOf(typed ?? "") ?? keyboard.script) !== keyboard.script;
    return typed === undefined || isForeign ? guessed : typed;
  };
  // Where the keyboard or the book has a dotless ı, the capital of i is İ.
  const hasDotlessI =
    letters.book.caseLocale === "tr" || [...CHARACTER_KEYS].some((code) => characterOf(code) === "ı");
  return base.map((row) => {
    if (!CHARACTER_KEYS.has(row.code) || digitOf(row.code) !== undefined) return row;
    const character = characterOf(row.code) ?? row.symbol;
    if (symbolProblem(character) || (row.symbol.startsWith(":") && !scriptOf(character))) return row;
    const isDotted = hasDotlessI && character.toLowerCase() === "i" && letterCase === "upper";
    return { ...row, symbol: isDotted ? "İ" : inCase(character, letterCase) };
  });
}

/** A language's built-in table, whatever the keyboard is. */
export function builtInKeys(base: readonly KeyRow[], book: Book): KeyRow[] {
  const source = { usesKeyboard: false, usesGuess: false };
  return printedKeysOf(base, {
    book,
    source,
    keyboard: UNKNOWN_KEYBOARD,
    guess: new Map(),
    letterCase: "upper",
  });
}
