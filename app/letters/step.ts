import { isChordKey } from "#app/kiosk";
import { isPress, stepHeldKeys, type HeldKeys, type KeyInput } from "#app/input";
import type { Course } from "./course";
import { placeIn, withWantedFound, type Place, type Progress } from "./progress";

export const TIMINGS = {
  /**
   * How long a found letter is celebrated. In the alphabet its picture's voice needs time; in a word the next
   * letter should follow soon.
   */
  cheerMs: { alphabet: 1500, word: 900, finished: 4500 },
  /** How long another key shows its picture. It is longer than a second, so no key can flash. */
  answerMs: 1400,
  /** The least time before the letter is spoken again, after a touch on it and after a wrong key. */
  askGapMs: { touched: 1400, missed: 7000 },
} as const;

const MISSES_BEFORE_REMINDER = 4;
/** More keys than this at once are a palm, which finds nothing. */
const MOST_KEYS_DOWN = 3;

/** The letter that has just been found. */
export interface Cheer extends Place {
  /** It was the last of its lesson. */
  readonly isFinished: boolean;
  readonly untilMs: number;
}

export type GameSound =
  | { readonly type: "ask"; readonly place: Place }
  | { readonly type: "cheer"; readonly cheer: Cheer }
  | { readonly type: "other"; readonly code: string };

export interface Game {
  readonly progress: Progress;
  readonly cheer: Cheer | undefined;
  /** The other keys that are showing their pictures, each with the time at which it stops. */
  readonly answers: ReadonlyMap<string, number>;
  readonly askedAtMs: number;
  /** How many other keys have been tried since then. */
  readonly misses: number;
  readonly held: HeldKeys;
  /** The wanted key, while it is down and may yet turn out to be the P of the parent's chord. */
  readonly undecidedKey: string | undefined;
  /** What the last step asks to be played. */
  readonly sounds: readonly GameSound[];
}

export type GameEvent =
  | ({ readonly type: "key" } & KeyInput)
  /** A key on the picture of the keyboard, by pointer, gamepad or switch. */
  | { readonly type: "pick"; readonly code: string }
  | { readonly type: "askAgain" }
  | { readonly type: "tick" };

const isModifier = (code: string): boolean => /^(Alt|Control|Meta)/.test(code);

function wantedCode({ progress }: Game, course: Course): string | undefined {
  const { lesson, at } = placeIn(course, progress);
  return lesson.letters[at]?.code;
}

function ask(game: Game, course: Course, nowMs: number): Game {
  const sound = { type: "ask", place: placeIn(course, game.progress) } as const;
  return { ...game, askedAtMs: nowMs, misses: 0, sounds: [...game.sounds, sound] };
}

function find(game: Game, course: Course, nowMs: number): Game {
  const { lesson, at } = placeIn(course, game.progress);
  const isFinished = at + 1 === lesson.letters.length;
  const durationMs =
    TIMINGS.cheerMs[isFinished ? "finished" : lesson.kind === "alphabet" ? "alphabet" : "word"];
  const cheer = { lesson, at, isFinished, untilMs: nowMs + durationMs };
  const progress = withWantedFound(course, game.progress);
  return { ...game, progress, cheer, undecidedKey: undefined, sounds: [{ type: "cheer", cheer }] };
}

function answerInSmall(game: Game, code: string, course: Course, nowMs: number): Game {
  const answered: Game = {
    ...game,
    answers: new Map(game.answers).set(code, nowMs + TIMINGS.answerMs),
    misses: game.misses + 1,
    sounds: [{ type: "other", code }],
  };
  const isLost =
    answered.misses >= MISSES_BEFORE_REMINDER && nowMs - game.askedAtMs >= TIMINGS.askGapMs.missed;
  return isLost && !game.cheer ? ask(answered, course, nowMs) : answered;
}

function stepKey(before: Game, input: KeyInput, course: Course, nowMs: number): Game {
  const { code } = input;
  const held = stepHeldKeys(before.held, input, nowMs);
  const mayBeChord = [...held.keys()].some(isModifier);
  const game = { ...before, held, undecidedKey: mayBeChord ? undefined : before.undecidedKey };
  // A child who knows the word may type the next letter during a cheer, but not the first letter of the next lesson.
  const isWanted = code === wantedCode(game, course) && !game.cheer?.isFinished;
  if (input.phase === "up" && code === game.undecidedKey)
    return isWanted ? find(game, course, nowMs) : { ...game, undecidedKey: undefined };
  if (!isPress(input)) return game;
  if (!isWanted || held.size > MOST_KEYS_DOWN) return answerInSmall(game, code, course, nowMs);
  if (!isChordKey(input)) return find(game, course, nowMs);
  // A parent's fingers land in any order, so P counts only once it has come up without Ctrl or Alt.
  return { ...answerInSmall(game, code, course, nowMs), undecidedKey: mayBeChord ? undefined : code };
}

function tick(game: Game, course: Course, nowMs: number): Game {
  const left = [...game.answers].filter(([, untilMs]) => untilMs > nowMs);
  const tidied = left.length === game.answers.size ? game : { ...game, answers: new Map(left) };
  return game.cheer && game.cheer.untilMs <= nowMs
    ? ask({ ...tidied, cheer: undefined }, course, nowMs)
    : tidied;
}

export function startGame(progress: Progress, course: Course, nowMs: number): Game {
  const game: Game = {
    progress,
    cheer: undefined,
    answers: new Map(),
    askedAtMs: nowMs,
    misses: 0,
    held: new Map(),
    undecidedKey: undefined,
    sounds: [],
  };
  return ask(game, course, nowMs);
}

export function stepGame(before: Game, event: GameEvent, course: Course, nowMs: number): Game {
  const game: Game = { ...before, sounds: [] };
  switch (event.type) {
    case "key":
      return stepKey(game, event, course, nowMs);
    case "pick":
      // During a cheer the picture still shows the last letter's key, so a second tap must not find the next.
      return !game.cheer && event.code === wantedCode(game, course)
        ? find(game, course, nowMs)
        : answerInSmall(game, event.code, course, nowMs);
    case "askAgain":
      return game.cheer || nowMs - game.askedAtMs < TIMINGS.askGapMs.touched
        ? game
        : ask(game, course, nowMs);
    case "tick":
      return tick(game, course, nowMs);
  }
}

/** When the game next needs a tick. `undefined` once it has come to rest. */
export function nextTickMs({ cheer, answers }: Game): number | undefined {
  const times = [...answers.values(), ...(cheer ? [cheer.untilMs] : [])];
  return times.length > 0 ? Math.min(...times) : undefined;
}
