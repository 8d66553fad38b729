/*
 * Decides which alphabet book to use, and where the letters on the keys come from. docs/reference/languages.md has the rules
 * as a table.
 */
import {
  LANGUAGES,
  scriptOf,
  scriptOfLanguage,
  wordLanguageFor,
  type Language,
  type Script,
  type WordLanguage,
} from "#app/base";
import { UNKNOWN_KEYBOARD, type Keyboard, type Layout } from "./layout";

/** What the parent and the system have said. Main's snapshot has all of it. */
export interface WordChoice {
  readonly settings: {
    readonly language: Language | "auto";
    readonly keyTable: Language | "auto" | "keyboard";
    readonly wordLanguages: readonly WordLanguage[];
  };
  /** The grown-ups' language. */
  readonly language: Language;
  /** Whether `language` is the family's, and not English for want of theirs. */
  readonly isLanguageTheirs: boolean;
  readonly systemLanguages: readonly string[];
}

/** If both are false, the letters come from the book's built-in table. */
export interface LetterOrigin {
  readonly usesKeyboard: boolean;
  /** Whether the layout map is of the script that is shown. */
  readonly usesGuess: boolean;
}

export interface WordSource extends LetterOrigin {
  /** Its book gives the letters and pictures. */
  readonly bookLanguage: WordLanguage;
  /** Its book adds a second word to each picture. */
  readonly secondLanguage?: WordLanguage | undefined;
}

const BUILT_IN_TABLE: LetterOrigin = { usesKeyboard: false, usesGuess: false };

const scriptOfGuess = (guess: Layout): Script => scriptOf(guess.get("KeyG") ?? "") ?? "Latn";

function firstInScript(languages: readonly WordLanguage[], script: Script): WordLanguage | undefined {
  return languages.find((language) => scriptOfLanguage(language) === script);
}

function originFor(shown: Script, keyboard: Keyboard, guess: Layout): LetterOrigin {
  const guessed = scriptOfGuess(guess);
  return { usesKeyboard: shown === (keyboard.script ?? guessed), usesGuess: shown === guessed };
}

/** The first language leads, unless `keyTable` asks for the other one's script. A table that fits neither is ignored. */
function chosenSource(
  first: WordLanguage,
  { settings }: WordChoice,
  keyboard: Keyboard,
  guess: Layout,
): WordSource {
  const { keyTable, wordLanguages } = settings;
  const table = keyTable === "auto" || keyTable === "keyboard" ? undefined : keyTable;
  const ofTable = table && firstInScript(wordLanguages, scriptOfLanguage(table));
  const ofKeyboard =
    keyTable === "keyboard"
      ? firstInScript(wordLanguages, keyboard.script ?? scriptOfGuess(guess))
      : undefined;
  const bookLanguage = ofTable ?? ofKeyboard ?? first;
  return {
    bookLanguage,
    secondLanguage: wordLanguages.find((language) => language !== bookLanguage),
    ...(ofTable ? BUILT_IN_TABLE : originFor(scriptOfLanguage(bookLanguage), keyboard, guess)),
  };
}

function automaticSource(choice: WordChoice, keyboard: Keyboard, guess: Layout): WordSource {
  const { settings, language, isLanguageTheirs, systemLanguages } = choice;
  const { keyTable } = settings;
  if (keyTable !== "auto" && keyTable !== "keyboard") return { bookLanguage: keyTable, ...BUILT_IN_TABLE };

  const followsSystem = settings.language === "auto";
  const home = (followsSystem ? wordLanguageFor(systemLanguages) : undefined) ?? language;
  const isUkrainian = [...guess.values()].includes("ї");
  const books = [home, language, ...(isUkrainian ? (["uk"] as const) : []), ...LANGUAGES];
  const guessed = scriptOfGuess(guess);
  // The map is Latin if any layout is, so a map in another script means that the keyboard has no Latin letters.
  const isOnlyLayout = followsSystem && guessed !== "Latn" && firstInScript(books, guessed) !== undefined;
  const theirs = isOnlyLayout ? guessed : scriptOfLanguage(language);
  const shown = keyTable === "auto" && isLanguageTheirs ? theirs : (keyboard.script ?? guessed);
  return { bookLanguage: firstInScript(books, shown) ?? home, ...originFor(shown, keyboard, guess) };
}

export function wordSource(choice: WordChoice, keyboard: Keyboard, guess: Layout): WordSource {
  const [first] = choice.settings.wordLanguages;
  return first ? chosenSource(first, choice, keyboard, guess) : automaticSource(choice, keyboard, guess);
}

/** Every book that `wordSource` could name, whichever script the first key turns out to type. */
export function booksToLoad(choice: WordChoice, guess: Layout): WordLanguage[] {
  const scripts = [undefined, "other", ...new Set(LANGUAGES.map(scriptOfLanguage))] as const;
  const sources = scripts.map((script) => wordSource(choice, { ...UNKNOWN_KEYBOARD, script }, guess));
  return [...new Set([...sources.map(({ bookLanguage }) => bookLanguage), ...choice.settings.wordLanguages])];
}
