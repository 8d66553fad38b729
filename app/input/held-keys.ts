/*
 * A key release can be lost: to a system screen, or to an input method, which on X11 holds back every release
 * after a dead key. So a key also counts as up once it has sent no event for a while.
 */
import type { KeyInput } from "./key-codes";

/** Each key that is down, with the time of its latest event. */
export type HeldKeys = ReadonlyMap<string, number>;

/** A key that has been silent for this long counts as up. */
const STALE_KEY_MS = 6000;
/** A hand that rests on keys makes one of them repeat, and that starts within this long. */
const REPEAT_DELAY_MS = 1200;
/** Alt and Control may be silent for longer, since a baby's key can stop the parent's chord from repeating. */
const CHORD_UNDER_WAY_MS = 2500;
/** The longest gap between the repeats of a held key. A finger cannot press a key twice this fast. */
const REPEAT_GAP_MS = 70;

const isAltOrControl = (code: string): boolean => /^(Alt|Control|CapsLock)/.test(code);

/** Some sources leave repeats unmarked. A key that counts as down, but has been silent, lost its release. */
export function isRepeat(held: HeldKeys, input: KeyInput, nowMs: number): boolean {
  return (
    input.phase === "down" && (input.repeat || nowMs - (held.get(input.code) ?? -Infinity) < REPEAT_GAP_MS)
  );
}

export function stepHeldKeys(before: HeldKeys, input: KeyInput, nowMs: number): HeldKeys {
  // If the parent starts the chord while no key is repeating, the keys that seem to be down have lost their releases.
  const isIdle =
    input.phase === "down" &&
    isAltOrControl(input.code) &&
    [...before].every(
      ([code, heardMs]) => nowMs - heardMs > (isAltOrControl(code) ? CHORD_UNDER_WAY_MS : REPEAT_DELAY_MS),
    );
  const held = new Map([...before].filter(([, heardMs]) => !isIdle && nowMs - heardMs < STALE_KEY_MS));
  if (input.phase === "down") held.set(input.code, nowMs);
  else held.delete(input.code);
  return held;
}
