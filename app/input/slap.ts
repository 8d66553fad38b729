import type { HeldKeys } from "./held-keys";

/** The keys of one slap go down within this long of each other. */
export const SLAP_SPREAD_MS = 70;

/** No grown-up holds this many keys at once. */
const PALM_KEYS = 4;
/** A quick typist overlaps two keys, but does not put this many down in the same instant. */
const SLAP_KEYS = 3;

export const isModifier = (code: string): boolean => /^(Shift|Control|Alt|Meta|CapsLock|Fn)/.test(code);

/** Whether the keys that are down can only be a child's hand. */
export function isSlap(held: HeldKeys, nowMs: number): boolean {
  const fresh = [...held].filter(([code, heardMs]) => !isModifier(code) && nowMs - heardMs < SLAP_SPREAD_MS);
  return held.size >= PALM_KEYS || fresh.length >= SLAP_KEYS;
}
