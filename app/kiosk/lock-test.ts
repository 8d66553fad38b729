/* Test the lock asks for one shortcut at a time, because a key that gets through never reaches the page. */
import { NO_KEYS_DOWN, trackChord, type ChordState } from "./chord";
import { isPress, type KeyInput } from "#app/input";
import type { Shortcut } from "./shortcuts";

/** Time for whatever a shortcut opens to take the focus. */
export const SHORTCUT_SETTLE_MS = 700;

export type ShortcutResult = "blocked" | "gotThrough" | "skipped";

export interface LockTest {
  readonly shortcuts: readonly Shortcut[];
  /** The result of each finished shortcut. The shortcut after those is the one being asked for. */
  readonly results: readonly ShortcutResult[];
  /** Whether the lock is held and Playpen has the focus. Nothing is judged otherwise. */
  readonly isHeld: boolean;
  /** How often the shortcut that is being asked for has arrived. */
  readonly presses: number;
  /** The name of each key that is down, by its code. */
  readonly down: ReadonlyMap<string, string>;
  readonly chord: ChordState;
}

export type LockTestEvent =
  | { readonly type: "key"; readonly input: KeyInput }
  | { readonly type: "held"; readonly isHeld: boolean }
  /** Sent `SHORTCUT_SETTLE_MS` after `hasArrived` became true. */
  | { readonly type: "settled" }
  /** Reported by the parent: a volume key or a screenshot takes no focus, so Playpen cannot detect it. */
  | { readonly type: "gotThrough" | "skipped" }
  | { readonly type: "stop" };

const EVENT_OF_KEY: Readonly<Record<string, LockTestEvent>> = {
  Enter: { type: "gotThrough" },
  Tab: { type: "skipped" },
  Escape: { type: "stop" },
};
const MODIFIER = /^(Control|Alt|Shift|Meta)(?=Left$|Right$|$)/;

export function startLockTest(shortcuts: readonly Shortcut[]): LockTest {
  return { shortcuts, results: [], isHeld: false, presses: 0, down: new Map(), chord: NO_KEYS_DOWN };
}

/** `undefined` once the test is over. */
export function askedShortcut({ shortcuts, results }: LockTest): Shortcut | undefined {
  return shortcuts[results.length];
}

export function hasArrived(test: LockTest): boolean {
  return test.presses >= (askedShortcut(test)?.presses ?? Infinity);
}

function record(test: LockTest, result: ShortcutResult): LockTest {
  return { ...test, results: [...test.results, result], presses: 0 };
}

/** A modifier is named by its meaning, since a layout can move it. Any other key is named by its position. */
function nameOf({ code, key = "" }: KeyInput): string {
  return MODIFIER.exec(key)?.[0] ?? MODIFIER.exec(code)?.[0] ?? code;
}

function isShortcut({ modifiers, key }: Shortcut, input: KeyInput, before: LockTest["down"]): boolean {
  const others = [...before].filter(([code]) => code !== input.code).map(([, name]) => name);
  if (!modifiers.every((modifier) => others.includes(modifier))) return false;
  // A modifier alone acts when it comes up.
  if (MODIFIER.test(key))
    return input.phase === "up" && before.get(input.code) === key && others.length === 0;
  return isPress(input) && (input.code === key || `Key${input.key?.toUpperCase()}` === key);
}

function stepKey(test: LockTest, asked: Shortcut, input: KeyInput): LockTest {
  const down = new Map(test.down);
  if (input.phase === "down") down.set(input.code, nameOf(input));
  else down.delete(input.code);
  // How long the chord is held does not matter here: a parent who reaches for the way out gets it at once.
  const next = { ...test, down, chord: trackChord(test.chord, input, 0) };
  if (next.chord.sinceMs !== undefined) return stepLockTest(next, { type: "stop" });
  if (test.isHeld && isShortcut(asked, input, test.down)) return { ...next, presses: test.presses + 1 };
  const isAlone = isPress(input) && ![...down.values()].some((name) => MODIFIER.test(name));
  const command = isAlone && EVENT_OF_KEY[input.code];
  return command ? stepLockTest(next, command) : next;
}

export function stepLockTest(test: LockTest, event: LockTestEvent): LockTest {
  const asked = askedShortcut(test);
  if (!asked) return test;
  switch (event.type) {
    case "key":
      return stepKey(test, asked, event.input);
    case "held": {
      if (event.isHeld === test.isHeld) return test;
      // Keys that are released while another window has the focus send us no release.
      const next = { ...test, isHeld: event.isHeld, down: new Map(), chord: NO_KEYS_DOWN };
      return event.isHeld ? next : record(next, "gotThrough");
    }
    case "settled":
      return hasArrived(test) ? record(test, "blocked") : test;
    case "gotThrough":
    case "skipped":
      return test.isHeld ? record(test, event.type) : test;
    case "stop":
      return { ...test, results: test.shortcuts.map((_, index) => test.results[index] ?? "skipped") };
  }
}
