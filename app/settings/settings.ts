import type { ActivityId, QuestionKind, Screen } from "#app/kiosk";
import type { Language, WordLanguage } from "#app/base";
import type { Framing, KeyRow, LetterCase, Look } from "#app/keys";
import type { Instrument, Scale } from "#app/sound";
import { activitiesFor, type Age } from "./ages";
import { rowsOf, type FamilyKeys } from "./family-keys";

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
  /** The part of the photo that is shown, if a parent has chosen one. */
  readonly framing?: Framing;
  /** Fills in the settings that suit it. */
  readonly age?: Age;
  /** What was chosen for this child. It overrides both their age's defaults and the family's settings. */
  readonly settings?: Partial<ChildSettings>;
}

/** The settings that each child can have of their own. The rest are the whole family's. */
export const CHILD_SETTING_NAMES = [
  "activities",
  "startWith",
  "canSwitch",
  "timerMinutes",
  "look",
  "calm",
  "instrument",
  "scale",
  "pictureSounds",
  "speak",
  "voice",
  "letterCase",
  "wordLanguages",
  "switches",
  "scanMs",
  "ignoreRepeatsMs",
  "clickIsSwitch",
] as const;
export type ChildSettings = Pick<Settings, (typeof CHILD_SETTING_NAMES)[number]>;

export const FIRST_CHILD: Child = { id: "1", face: ":bear:" };

export interface Settings extends FamilyKeys {
  /** `auto` follows the system. */
  readonly language: Language | "auto";
  /** Whose letters the keys show. `auto`: the keyboard's if they are in the language's script, else the language's. */
  readonly keyTable: Language | "auto" | "keyboard";
  /** The one or two languages of a child's words. With none, they follow `language` and the keyboard. */
  readonly wordLanguages: readonly WordLanguage[];
  /** Whether the family's own keys and people are laid over the built-in table. */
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
  /** `auto` is on where the system asks for reduced motion. */
  readonly calm: (typeof CALM_CHOICES)[number];
  /** What the child may play. With only one, there is no Home. */
  readonly activities: readonly ActivityId[];
  readonly startWith: Screen;
  /** If not, the child stays in the first activity that they open. */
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
  people: [],
  useOwnKeys: true,
  letterCase: "upper",
  volume: 35,
  muted: false,
  scale: "piano",
  instrument: "piano",
  pictureSounds: true,
  speak: false,
  voice: "",
  look: "pictures",
  calm: "auto",
  activities: activitiesFor("older"),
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

/**
 * The defaults that suit what a family has chosen. Digits as words would let out a child who reads, and would stop a
 * parent who reads none of Playpen's languages, so both get arithmetic.
 */
export function defaultSettings(
  { language = "auto", children = [] }: Partial<Settings>,
  speaksSystemLanguage: boolean,
): Settings {
  const suitsWords =
    (language !== "auto" || speaksSystemLanguage) && children.every(({ age }) => age !== "older");
  return { ...DEFAULT_SETTINGS, gateQuestion: suitsWords ? "words" : "arithmetic" };
}

export function ownKeysInUse(settings: Settings): readonly KeyRow[] {
  return settings.useOwnKeys ? rowsOf(settings) : [];
}
