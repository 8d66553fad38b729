import type { KeyInput } from "#app/keyboard";

export const CHORD_HOLD_MS = 2000;

/**
 * A key whose release was lost (to a system screen, say) would spoil the chord for ever, so a key
 * that has been silent for this long no longer counts as down.
 */
const STALE_KEY_MS = 15_000;

const CHORDS = ["Alt+F4", "Alt+Control+KeyP"];

export interface ChordState {
  /** Each key that is down, with the time that it was last heard from. */
  readonly held: ReadonlyMap<string, number>;
  /** When the keys that are down became exactly a chord. */
  readonly sinceMs: number | undefined;
}

export const NO_KEYS_DOWN: ChordState = { held: new Map(), sinceMs: undefined };

function isChord(codes: Iterable<string>): boolean {
  const keys = Array.from(codes, (code) => code.replace(/^(Alt|Control)(Left|Right)$/, "$1"));
  return CHORDS.includes(keys.sort().join("+"));
}

/** Only a fresh press starts a hold: a palm that lifts off and happens to leave a chord behind does not. */
export function trackChord(state: ChordState, input: KeyInput, nowMs: number): ChordState {
  // macOS reports Caps Lock as down for as long as its light is on.
  if (input.code === "CapsLock") return state;
  const held = new Map([...state.held].filter(([, heardMs]) => nowMs - heardMs < STALE_KEY_MS));
  if (input.phase === "down") held.set(input.code, nowMs);
  else held.delete(input.code);

  if (!isChord(held.keys())) return { held, sinceMs: undefined };
  const isFreshPress = input.phase === "down" && !input.repeat && !state.held.has(input.code);
  return { held, sinceMs: isFreshPress ? nowMs : state.sinceMs };
}
