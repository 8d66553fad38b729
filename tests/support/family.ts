/* Seeded models of a small child and of a parent, as timed events for the gate. */
import { areNeighbours, CHARACTER_ROWS, KEY_CODES, MAIN_BLOCK_CODES } from "#app/input";
import { randomInteger, shuffled, type Random } from "#app/base";

const KEYS = KEY_CODES.slice(0, 104);
const NUMPAD = KEYS.filter((code) => code.startsWith("Numpad"));
const NEAR = new Map(
  KEYS.map((code) => [
    code,
    NUMPAD.includes(code)
      ? NUMPAD.filter((other) => other !== code)
      : MAIN_BLOCK_CODES.filter((other) => areNeighbours(code, other)),
  ]),
);

export interface Habits {
  /** The weight of each kind of action. */
  readonly actions: Readonly<
    Record<"poke" | "slap" | "palm" | "hold" | "forearm" | "padlock" | "tap", number>
  >;
  /** The share of actions that go for the number row, on top of its fair share. */
  readonly numberRow: number;
  readonly longestPauseMs: number;
}

/** Has the laptop to itself, and leans on the padlock often enough to open the question four times a minute. */
export const TODDLER: Habits = {
  actions: { poke: 30, slap: 18, palm: 8, hold: 5, forearm: 1, padlock: 24, tap: 14 },
  numberRow: 0.4,
  longestPauseMs: 500,
};

/** The same child with one finger, who never gives itself away by a slap. */
export const ONE_FINGER: Habits = {
  ...TODDLER,
  actions: { poke: 1, slap: 0, palm: 0, hold: 0, forearm: 0, padlock: 0, tap: 0 },
};

/** On a lap: it has the keys and not the pointer, and mostly slaps. */
export const BABY: Habits = {
  actions: { poke: 22, slap: 55, palm: 15, hold: 8, forearm: 0, padlock: 0, tap: 0 },
  numberRow: 0.15,
  longestPauseMs: 700,
};

export const key = (code: string, phase: "down" | "up", repeat = false) =>
  ({ type: "key", input: { code, phase, repeat } }) as const;

/** Yields each event with the wait before it, for ever. `canTap` says whether the gate's keypad is there. */
export function* childAt(
  random: Random,
  { actions, numberRow, longestPauseMs }: Habits,
  canTap: () => boolean,
) {
  const between = (min: number, max: number) => randomInteger(random, min, max);
  const pick = <Item>(items: readonly Item[]) => items[between(0, items.length - 1)];
  const anyKey = () => pick(random() < numberRow ? CHARACTER_ROWS[0] : KEYS);
  const around = (count: number, code = anyKey()) => [
    code,
    ...shuffled(random, NEAR.get(code)!).slice(0, count - 1),
  ];
  const kinds = Object.entries(actions).flatMap(([kind, weight]) => Array<string>(weight).fill(kind));

  function* press(codes: string[], durationMs: number) {
    for (const code of shuffled(random, codes)) yield [between(0, 25), key(code, "down")] as const;
    for (let left = durationMs; left > 500; left -= 500)
      yield [500, key(codes.at(-1)!, "down", true)] as const;
    for (const [index, code] of codes.entries())
      yield [index ? 5 : durationMs % 500, key(code, "up")] as const;
  }

  for (;;) {
    yield [between(50, longestPauseMs), { type: "tick" }] as const;
    const kind = pick(kinds);
    if (kind === "poke") yield* press([anyKey()], between(60, 200));
    if (kind === "slap") yield* press(around(between(2, 3)), between(60, 200));
    if (kind === "palm") yield* press(around(between(4, 7)), between(80, 250));
    if (kind === "hold") yield* press([...new Set([...around(between(1, 2)), anyKey()])], between(600, 4000));
    if (kind === "forearm")
      yield* press([...new Set([...around(6), ...around(6), ...around(6)])], between(1000, 5000));
    if (kind === "tap" && canTap()) yield [0, { type: "tap", digit: between(0, 9) }] as const;
    if (kind === "padlock" && !canTap()) {
      yield [0, { type: "padlock", isDown: true }] as const;
      // Half of the time the other hand goes on at the keys.
      if (random() < 0.5) yield* press(around(between(1, 3)), between(60, 200));
      yield [between(2200, 4200), { type: "padlock", isDown: false }] as const;
    }
  }
}
