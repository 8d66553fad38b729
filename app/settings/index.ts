import type { QuestionKind } from "#app/gate";
import type { Language, WordLanguage } from "#app/i18n";
import type { Look } from "#app/looks";
import type { Instrument, Scale } from "#app/music";
import type { KeyRow, LetterCase } from "#app/toy";

export const ACTIVITY_IDS = ["toy", "lights-out", "tennis", "paint", "letters"] as const;
export type ActivityId = (typeof ACTIVITY_IDS)[number];

export const SCREENS = ["home", ...ACTIVITY_IDS] as const;
export type Screen = (typeof SCREENS)[number];

export const CALM_CHOICES = ["auto", "on", "off"] as const;

export const MIN_TIMER_MINUTES = 5;
export const MAX_TIMER_MINUTES = 60;

export const MAX_CHILDREN = 4;

export interface Child {
  /** Saved games are kept under this. */
  readonly id: string;
  readonly name?: string;
  /** One of the toy's pictures, as `:bear:`, or the file name of our copy of a photo. */
  readonly face: string;
}

export const FIRST_CHILD: Child = { id: "1", face: ":bear:" };

export interface Settings {
  /** `auto` follows the system. */
  readonly language: Language | "auto";
  /** Whose letters the keys show. `auto`: the keyboard's if they are in the language's script, else the language's. */
  readonly keyTable: Language | "auto" | "keyboard";
  /** The one or two languages of a child's words. With none, they follow `language` and the keyboard. */
  readonly wordLanguages: readonly WordLanguage[];
  /** Laid over the built-in table while `useOwnKeys` is on. */
  readonly ownKeys: readonly KeyRow[];
  readonly useOwnKeys: boolean;
  readonly letterCase: LetterCase;
  /** From 0 to 100. */
  readonly volume: number;
  readonly muted: boolean;
  readonly scale: Scale;
  readonly instrument: Instrument;
  /** Whether pictures, and the puzzle's animals, have voices. */
  readonly pictureSounds: boolean;
  readonly speak: boolean;
  /** The name of the voice that the parent chose, or empty. */
  readonly voice: string;
  readonly look: Look;
  readonly findLetter: boolean;
  /** `auto` is on where the system asks for reduced motion. */
  readonly calm: (typeof CALM_CHOICES)[number];
  readonly startWith: Screen;
  readonly canSwitch: boolean;
  /** 0 is off. */
  readonly timerMinutes: number;
  readonly gateQuestion: QuestionKind;
  readonly children: readonly Child[];
  /** How many switches play the games by scanning; 0 is off. */
  readonly switches: 0 | 1 | 2;
  /** With one switch, how long the scan rests on each choice. */
  readonly scanMs: number;
  /** After a switch is pressed, further presses of it are ignored for this long. */
  readonly ignoreRepeatsMs: number;
  /** Whether a click or a touch anywhere is the switch that chooses. */
  readonly clickIsSwitch: boolean;
  /** Whether keys play notes in Lock only. */
  readonly lockOnlySound: boolean;
  /** Whether the parent has practised the way out. */
  readonly welcomed: boolean;
}

export const DEFAULT_SETTINGS: Settings = {
  language: "auto",
  keyTable: "auto",
  wordLanguages: [],
  ownKeys: [],
  useOwnKeys: false,
  letterCase: "upper",
  volume: 35,
  muted: false,
  scale: "piano",
  instrument: "piano",
  pictureSounds: true,
  speak: false,
  voice: "",
  look: "pictures",
  findLetter: false,
  calm: "auto",
  startWith: "home",
  canSwitch: true,
  timerMinutes: 0,
  gateQuestion: "words",
  children: [FIRST_CHILD],
  switches: 0,
  scanMs: 2000,
  ignoreRepeatsMs: 300,
  clickIsSwitch: false,
  lockOnlySound: false,
  welcomed: false,
};

export function ownKeysInUse(settings: Settings): readonly KeyRow[] {
  return settings.useOwnKeys ? settings.ownKeys : [];
}

/**
 * Kept for programs written against it; Playpen itself uses `chooseVoice` of `#app/speech`.
 *
 * The language to say letters in. A family's own letters are most likely those of the system's
 * language; where the scripts differ, they are taken for Russian or English.
 */
export function speechLanguage(settings: Settings, builtIn: Language, systemLanguage: string): string {
  const letters = ownKeysInUse(settings).filter(({ symbol }) => /^\p{L}$/u.test(symbol));
  if (letters.length === 0) return builtIn;
  const isCyrillic = letters.some(({ symbol }) => /\p{Script=Cyrillic}/u.test(symbol));
  if (isCyrillic === /^(ru|uk|be|bg|sr|mk|kk)\b/.test(systemLanguage)) return systemLanguage;
  return isCyrillic ? "ru" : "en";
}
