import { LANGUAGES, scriptOf, scriptOfLanguage, type Language } from "#app/i18n";
import type { Keyboard, Layout } from "./keyboard";

/** @deprecated Only for `letterSource` and `booksInReach`. */
export interface LetterChoice {
  readonly keyTable: Language | "auto" | "keyboard";
  readonly language: Language;
  /** Whether `language` is the family's, and not English for want of theirs. */
  readonly isLanguageTheirs: boolean;
}

/** @deprecated Only for `letterSource`. */
export interface LetterSource {
  /** Whose alphabet book, and whose built-in table, serve. */
  readonly bookLanguage: Language;
  readonly usesKeyboard: boolean;
  /** Whether the layout map is of the script that is shown. */
  readonly usesGuess: boolean;
}

/** @deprecated It knows nothing of `wordLanguages`, nor of the books that have no translated panel. */
export function letterSource(
  { keyTable, language, isLanguageTheirs }: LetterChoice,
  keyboard: Keyboard,
  guess: Layout,
): LetterSource {
  if (keyTable !== "auto" && keyTable !== "keyboard")
    return { bookLanguage: keyTable, usesKeyboard: false, usesGuess: false };
  const guessed = scriptOf(guess.get("KeyG") ?? "") ?? "Latn";
  const active = keyboard.script ?? guessed;
  const own = scriptOfLanguage(language);
  const shown = keyTable === "auto" && isLanguageTheirs ? own : active;
  const bookLanguage = [language, ...LANGUAGES].find((each) => scriptOfLanguage(each) === shown) ?? language;
  return { bookLanguage, usesKeyboard: shown === active, usesGuess: shown === guessed };
}

/** @deprecated Every book that `letterSource` could turn to, once a key has shown the keyboard's script. */
export function booksInReach({ keyTable, language, isLanguageTheirs }: LetterChoice): Language[] {
  if (keyTable !== "keyboard" && (keyTable !== "auto" || isLanguageTheirs)) return [];
  const all = [language, ...LANGUAGES];
  const scripts = all.map(scriptOfLanguage);
  return all.filter((each, index) => scripts.indexOf(scriptOfLanguage(each)) === index);
}
