/*
 * The rules of the house button, which leads from an activity back to Home. A small child either holds a button or
 * taps it repeatedly, so both work. A baby's slap presses several fingers or keys at once, and is ignored.
 */

/** The keyboard's two top corners take two hands, which a child of five can plan and a baby does not. */
const WAYS_HOME = ["Backspace+Escape", "Button8", "Button9"];

/** Whether exactly these keys or buttons, if they stay down, lead home from a game in which every key plays. */
export function isWayHome(held: Iterable<string>): boolean {
  return WAYS_HOME.includes([...held].sort().join("+"));
}

export const HOUSE_RULES = {
  taps: 3,
  holdMs: 1000,
  /** Longer, because these keys and buttons are also pressed in play. */
  shortcutHoldMs: 2000,
  /** Taps further apart than this do not add up. */
  tapGapMs: 1500,
  /** One finger or key may rest elsewhere. More are a palm. */
  mostOthersDown: 1,
} as const;

export interface House {
  /** Every key, button and finger that is down, anywhere. */
  readonly down: readonly string[];
  /** Presses of the house in a row, the one that is still held included. */
  readonly taps: number;
  readonly hold?: { readonly by: readonly string[]; readonly sinceMs: number; readonly durationMs: number };
  /** When the hold will be long enough or, without a hold, when the taps will be forgotten. */
  readonly dueMs?: number;
  readonly isDone?: boolean;
}

/** `id` is the code of a key or a button, or a name for one finger. */
export type HouseEvent =
  | { readonly type: "down"; readonly id: string; readonly isOnHouse: boolean }
  | { readonly type: "up"; readonly id: string }
  | { readonly type: "tick" };

export const UNTOUCHED_HOUSE: House = { down: [], taps: 0 };

function held(house: House, by: readonly string[], sinceMs: number, durationMs: number): House {
  return { ...house, hold: { by, sinceMs, durationMs }, dueMs: sinceMs + durationMs };
}

function withoutTaps(down: readonly string[], nowMs: number): House {
  const house = { down, taps: 0 };
  return isWayHome(down) ? held(house, down, nowMs, HOUSE_RULES.shortcutHoldMs) : house;
}

export function stepHouse(house: House, event: HouseEvent, nowMs: number): House {
  if (event.type === "tick") {
    if (house.dueMs === undefined || nowMs < house.dueMs) return house;
    return { down: house.down, taps: 0, isDone: house.hold !== undefined };
  }
  const others = house.down.filter((id) => id !== event.id);
  if (event.type === "up") {
    if (house.taps === 0) return withoutTaps(others, nowMs);
    if (!house.hold?.by.includes(event.id)) return { ...house, down: others };
    return { down: others, taps: house.taps, dueMs: nowMs + HOUSE_RULES.tapGapMs };
  }
  const down = [...others, event.id];
  if (!event.isOnHouse || house.hold || others.length > HOUSE_RULES.mostOthersDown)
    return withoutTaps(down, nowMs);
  const taps = house.taps + 1;
  if (taps === HOUSE_RULES.taps) return { down, taps: 0, isDone: true };
  return held({ down, taps }, [event.id], nowMs, HOUSE_RULES.holdMs);
}
