/*
 * Which letter each key shows. No browser API tells the active layout: Chromium's layout map prefers a
 * Latin one, whichever is in use. So the map is only a guess, and a key's first press corrects it.
 */
import { scriptOf, type Script } from "#app/base";
import { CHARACTER_ROWS, type KeyInput } from "#app/input";
import { symbolProblem } from "./symbol";

/** What each key types, by its code. */
export type Layout = ReadonlyMap<string, string>;

/** `rows` are the four rows of character keys, from the backquote on. A space leaves its key out. */
export function layoutOf(rows: readonly string[]): Layout {
  const keys = CHARACTER_ROWS.flatMap((codes, row) =>
    Array.from(rows[row] ?? "", (character, column) => [codes[column] ?? "", character] as const),
  );
  return new Map(keys.filter(([, character]) => character !== " "));
}

/**
 * The letters of the English, Russian, Ukrainian, Greek, Hebrew and Arabic keyboards, for a name in any script. The
 * alphabet books have the same, but are loaded only for the languages in use.
 */
export const STANDARD_LAYOUTS: readonly Layout[] = [
  ["", "QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"],
  ["Ё", "ЙЦУКЕНГШЩЗХЪ", "ФЫВАПРОЛДЖЭ", "ЯЧСМИТЬБЮ"],
  ["", "ЙЦУКЕНГШЩЗХЇҐ", "ФІВАПРОЛДЖЄ", "ЯЧСМИТЬБЮ"],
  ["", " ςΕΡΤΥΘΙΟΠ", "ΑΣΔΦΓΗΞΚΛ", "ΖΧΨΩΒΝΜ"],
  ["", "  קראטוןםפ", "שדגכעיחלךף", "זסבהנמצתץ"],
  ["ذ", "ضصثقفغعهخحجد", "شسيبلاتنمكط", "ئءؤر ىةوزظ"],
].map(layoutOf);

/** Stands for a dead key, which types nothing by itself. Like any punctuation, it gets a picture. */
export const DEAD_KEY = "´";
export const CHARACTER_KEYS = new Set<string>([
  ...CHARACTER_ROWS.flat(),
  "IntlBackslash",
  "IntlRo",
  "IntlYen",
]);

/** What the presses of this run have told of the keyboard. */
export interface Keyboard {
  /** The script of the layout that was active when the first plain letter was typed. */
  readonly script: Script | undefined;
  /** Each key's first press: what it typed, or `undefined` where that could not be trusted. It never changes. */
  readonly typed: ReadonlyMap<string, string | undefined>;
  /** A known key has typed something else, so another layout is active now. */
  readonly isSwitched: boolean;
  readonly isAfterDeadKey: boolean;
}

export const UNKNOWN_KEYBOARD: Keyboard = {
  script: undefined,
  typed: new Map(),
  isSwitched: false,
  isAfterDeadKey: false,
};

/** `held` is every key that is down. Gives the same object back when there is nothing new. */
export function learnKey(before: Keyboard, { code, key = "" }: KeyInput, held: Iterable<string>): Keyboard {
  if (!CHARACTER_KEYS.has(code)) return before;
  const modifiers = [...held].filter((other) => /^(Shift|Control|Alt|Meta)/.test(other));
  const character = key === "Dead" ? DEAD_KEY : key.toLowerCase();
  const isCapital = key !== "Dead" && character !== key;
  const script = scriptOf(character);
  // Shift and Caps Lock make a letter its own capital, but on a Hebrew keyboard a Latin one.
  const isPlain =
    Array.from(character).length === 1 &&
    !symbolProblem(character) &&
    !before.isAfterDeadKey &&
    // This is the capital of i, and on a Turkish keyboard of ı.
    key !== "I" &&
    modifiers.every((other) => isCapital && other.startsWith("Shift")) &&
    !(isCapital && script !== (before.script ?? "Latn"));

  const known = before.typed.get(code);
  let { isSwitched } = before;
  if (isPlain && script && before.script && script !== before.script) isSwitched = true;
  else if (isPlain && !isCapital && known !== undefined && known !== character) isSwitched = true;
  else if (isPlain && script && before.script !== "Latn") isSwitched = false;

  const isTrusted = isPlain && !isSwitched;
  const after: Keyboard = {
    script: before.script ?? (isTrusted && !isCapital ? script : undefined),
    typed: before.typed.has(code)
      ? before.typed
      : new Map(before.typed).set(code, isTrusted ? character : undefined),
    isSwitched,
    isAfterDeadKey: key === "Dead",
  };
  const names = Object.keys(after) as (keyof Keyboard)[];
  return names.every((name) => after[name] === before[name]) ? before : after;
}
