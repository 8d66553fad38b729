import { isRepeat, stepHeldKeys, type HeldKeys, type KeyInput } from "#app/input";

export const CHORD_HOLD_MS = 2000;

/** A baby's hand may rest on this many other keys. More are a forearm. */
const MOST_OTHER_KEYS = 3;
/** A slap of the whole hand is over within this long, and a forearm is not. */
const LONGEST_SLAP_MS = 500;

type Part = "Alt" | "Control" | "F4" | "P";

const CHORDS: readonly (readonly Part[])[] = [
  ["Alt", "F4"],
  ["Alt", "Control", "P"],
];

const PART_BY_PLACE: Readonly<Partial<Record<string, Part>>> = {
  AltLeft: "Alt",
  AltRight: "Alt",
  ControlLeft: "Control",
  ControlRight: "Control",
  F4: "F4",
  KeyP: "P",
};
/** For Dvorak, and for swapped modifiers. A Mac types π for Option and P. */
const PART_BY_MEANING = new Map<string | undefined, Part>([
  ["Alt", "Alt"],
  ["Control", "Control"],
  ["p", "P"],
  ["P", "P"],
  ["π", "P"],
]);

export interface ChordState {
  readonly held: HeldKeys;
  /** When a chord was completed, if it has been held since. */
  readonly sinceMs: number | undefined;
  /** What the system said that each held key means. */
  readonly meanings: ReadonlyMap<string, string | undefined>;
  /** How many keys are down besides the chord. */
  readonly otherKeys: number;
  /** Since when more than `MOST_OTHER_KEYS` other keys have been down. */
  readonly buriedSinceMs: number | undefined;
}

export const NO_KEYS_DOWN: ChordState = {
  held: new Map(),
  meanings: new Map(),
  sinceMs: undefined,
  otherKeys: 0,
  buriedSinceMs: undefined,
};

function partsOf(code: string, meaning: string | undefined): Part[] {
  return [PART_BY_PLACE[code], PART_BY_MEANING.get(meaning)].filter((part) => part !== undefined);
}

/** Whether this key, by its place or by what is printed on it, is in either chord. */
export function isChordKey({ code, key }: KeyInput): boolean {
  return partsOf(code, key).length > 0;
}

/**
 * Only a fresh press starts a hold: a palm that lifts off and happens to leave a chord behind does not.
 * `held` is for a caller that keeps its own record of what is down, this input included.
 */
export function trackChord(
  state: ChordState,
  input: KeyInput,
  nowMs: number,
  held = stepHeldKeys(state.held, input, nowMs),
): ChordState {
  const meanings = new Map(
    [...held.keys()].map((code) => [code, code === input.code ? input.key : state.meanings.get(code)]),
  );
  // macOS reports Caps Lock as down for as long as its light is on.
  const keys = [...meanings]
    .map(([code, meaning]) => ({ code, parts: partsOf(code, meaning) }))
    .filter(({ code, parts }) => code !== "CapsLock" || parts.length > 0);
  const chord = CHORDS.findLast((wanted) =>
    wanted.every((part) => keys.some(({ parts }) => parts.includes(part))),
  );
  if (!chord) return { ...NO_KEYS_DOWN, held, meanings };

  const otherKeys = keys.length - chord.length;
  const hasTooManyKeys = otherKeys > MOST_OTHER_KEYS;
  const buriedSinceMs = hasTooManyKeys ? (state.buriedSinceMs ?? nowMs) : undefined;
  const hadTooManyTooLong = nowMs - (state.buriedSinceMs ?? nowMs) >= LONGEST_SLAP_MS;
  const isFreshPress =
    input.phase === "down" &&
    !isRepeat(state.held, input, nowMs) &&
    partsOf(input.code, input.key).some((part) => chord.includes(part));
  const running = state.sinceMs ?? (isFreshPress ? nowMs : undefined);
  return { held, meanings, otherKeys, buriedSinceMs, sinceMs: hadTooManyTooLong ? undefined : running };
}

/** The two chords as their keys are printed. `control` is for a keyboard that does not say Ctrl. */
export function chordNames(
  isMac: boolean,
  control = "Ctrl",
): readonly [readonly string[], readonly string[]] {
  return isMac
    ? [
        ["Control", "Option", "P"],
        ["fn", "Option", "F4"],
      ]
    : [
        [control, "Alt", "P"],
        ["Alt", "F4"],
      ];
}
