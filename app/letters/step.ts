import { isChordKey } from "#app/kiosk";
import { isPress, stepHeldKeys, type HeldKeys, type KeyInput } from "#app/input";
import type { Course } from "./course";
import type { Outcome, Progress, Task } from "./progress";
import { isLast, placeIn, withWantedFound, type Place } from "./rounds";

export const TIMINGS = {
  /**
   * How long a find is celebrated. A lone letter's picture needs time for its voice; in a word the next letter should
   * follow soon. A round of first letters finishes five words, so each gets less.
   */
  cheerMs: { letters: 1500, word: 900, first: 3000, finished: 4500 },
  /** How long another key shows its picture. It is longer than a second, so no key can flash. */
  answerMs: 1400,
  /** The least time before the letter is spoken again, after a touch on it and after a wrong key. */
  askGapMs: { touched: 1400, missed: 7000 },
  /** The pause after which the child gets more help. */
  helpMs: 8000,
  /** A find within this time, with no other key, counts double. */
  quickMs: 3500,
} as const;

/** What the child is shown: only the picture, the letter too, or also its key raised. */
const HELPS = ["none", "letter", "key"] as const;
export type Help = (typeof HELPS)[number];
const FIRST_HELP: Readonly<Record<Task, Help>> = {
  match: "key",
  hunt: "letter",
  first: "none",
  spell: "none",
};

/** How many other keys make a find hard, bring more help, and have the letter spoken again. */
const MISSES = { hard: 2, help: 3, reminder: 4 };
/** More keys than this at once are a palm, which finds nothing. */
const MOST_KEYS_DOWN = 3;

/** The letter that has just been found. */
export interface Cheer extends Place {
  /** It was the last of its lesson. */
  readonly isFinished: boolean;
  readonly untilMs: number;
}

export type GameSound =
  | { readonly type: "ask"; readonly place: Place; readonly help: Help }
  | { readonly type: "cheer"; readonly cheer: Cheer }
  | { readonly type: "other"; readonly code: string };

/** The search for the wanted letter. */
interface Search {
  /** When the letter was first asked for. */
  readonly startedAtMs: number;
  /** How many other keys have been tried. */
  readonly misses: number;
  /** How many times more help has come. */
  readonly helps: number;
  /** When more help comes. `undefined` during a cheer, and once the key is raised. */
  readonly helpAtMs: number | undefined;
}

export interface Game {
  readonly progress: Progress;
  readonly search: Search;
  readonly cheer: Cheer | undefined;
  /** The other keys that are showing their pictures, each with the time at which it stops. */
  readonly answers: ReadonlyMap<string, number>;
  readonly askedAtMs: number;
  /** How many other keys have been tried since then. */
  readonly missesSinceAsked: number;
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

const newSearch = (nowMs: number): Search => ({
  startedAtMs: nowMs,
  misses: 0,
  helps: 0,
  helpAtMs: undefined,
});

export function helpIn({ progress, search }: Game, course: Course): Help {
  return HELPS[HELPS.indexOf(FIRST_HELP[placeIn(course, progress).task]) + search.helps] ?? "key";
}

function ask(game: Game, course: Course, nowMs: number): Game {
  const sound = { type: "ask", place: placeIn(course, game.progress), help: helpIn(game, course) } as const;
  return { ...game, askedAtMs: nowMs, missesSinceAsked: 0, sounds: [...game.sounds, sound] };
}

/** Asks, and starts the pause after which more help comes. */
function askAndWait(game: Game, course: Course, nowMs: number): Game {
  const helpAtMs = helpIn(game, course) === "key" ? undefined : nowMs + TIMINGS.helpMs;
  return ask({ ...game, search: { ...game.search, helpAtMs } }, course, nowMs);
}

function helpMore(game: Game, course: Course, nowMs: number): Game {
  return askAndWait({ ...game, search: { ...game.search, helps: game.search.helps + 1 } }, course, nowMs);
}

function outcomeOf({ startedAtMs, misses, helps }: Search, nowMs: number): Outcome {
  if (helps > 0 || misses >= MISSES.hard) return "hard";
  return misses === 0 && nowMs - startedAtMs <= TIMINGS.quickMs ? "quick" : "easy";
}

function cheerMs(place: Place): number {
  if (isLast(place)) return TIMINGS.cheerMs[place.task === "first" ? "first" : "finished"];
  return TIMINGS.cheerMs[place.lesson.kind === "letters" ? "letters" : "word"];
}

function find(game: Game, course: Course, nowMs: number): Game {
  const place = placeIn(course, game.progress);
  const cheer = { ...place, isFinished: isLast(place), untilMs: nowMs + cheerMs(place) };
  return {
    ...game,
    progress: withWantedFound(course, game.progress, outcomeOf(game.search, nowMs)),
    search: newSearch(nowMs),
    cheer,
    undecidedKey: undefined,
    sounds: [{ type: "cheer", cheer }],
  };
}

function answerInSmall(game: Game, code: string, nowMs: number): Game {
  const answers = new Map(game.answers).set(code, nowMs + TIMINGS.answerMs);
  return { ...game, answers, sounds: [{ type: "other", code }] };
}

function miss(before: Game, code: string, course: Course, nowMs: number): Game {
  const { search, cheer } = before;
  const game: Game = {
    ...answerInSmall(before, code, nowMs),
    search: { ...search, misses: search.misses + 1 },
    missesSinceAsked: before.missesSinceAsked + 1,
  };
  if (cheer) return game;
  if (search.helpAtMs !== undefined && game.search.misses >= MISSES.help * (search.helps + 1))
    return helpMore(game, course, nowMs);
  const isLost =
    game.missesSinceAsked >= MISSES.reminder && nowMs - game.askedAtMs >= TIMINGS.askGapMs.missed;
  return isLost ? ask(game, course, nowMs) : game;
}

function stepKey(before: Game, input: KeyInput, course: Course, nowMs: number): Game {
  const { code } = input;
  const held = stepHeldKeys(before.held, input, nowMs);
  const mayBeChord = [...held.keys()].some(isModifier);
  const game = { ...before, held, undecidedKey: mayBeChord ? undefined : before.undecidedKey };
  // During a cheer a child may type the next letter of the same word. Any other has not been asked for yet.
  const isAsked = !game.cheer || (!game.cheer.isFinished && game.cheer.lesson.kind !== "letters");
  const isWanted = isAsked && code === wantedCode(game, course);
  if (input.phase === "up" && code === game.undecidedKey)
    return isWanted ? find(game, course, nowMs) : { ...game, undecidedKey: undefined };
  if (!isPress(input)) return game;
  if (!isWanted || held.size > MOST_KEYS_DOWN) return miss(game, code, course, nowMs);
  if (!isChordKey(input)) return find(game, course, nowMs);
  // A parent's fingers land in any order, so P counts only once it has come up without Ctrl or Alt.
  return { ...answerInSmall(game, code, nowMs), undecidedKey: mayBeChord ? undefined : code };
}

function tick(game: Game, course: Course, nowMs: number): Game {
  const left = [...game.answers].filter(([, untilMs]) => untilMs > nowMs);
  const tidied = left.length === game.answers.size ? game : { ...game, answers: new Map(left) };
  // Keys that were hit during the cheer do not count against the next letter.
  if (game.cheer && game.cheer.untilMs <= nowMs)
    return askAndWait({ ...tidied, cheer: undefined, search: newSearch(nowMs) }, course, nowMs);
  return nowMs >= (game.search.helpAtMs ?? Infinity) ? helpMore(tidied, course, nowMs) : tidied;
}

export function startGame(progress: Progress, course: Course, nowMs: number): Game {
  const game: Game = {
    progress,
    search: newSearch(nowMs),
    cheer: undefined,
    answers: new Map(),
    askedAtMs: nowMs,
    missesSinceAsked: 0,
    held: new Map(),
    undecidedKey: undefined,
    sounds: [],
  };
  return askAndWait(game, course, nowMs);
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
        : miss(game, event.code, course, nowMs);
    case "askAgain":
      return game.cheer || nowMs - game.askedAtMs < TIMINGS.askGapMs.touched
        ? game
        : ask(game, course, nowMs);
    case "tick":
      return tick(game, course, nowMs);
  }
}

/** When the game next needs a tick. `undefined` once it has come to rest. */
export function nextTickMs({ cheer, answers, search }: Game): number | undefined {
  const times = [...answers.values(), cheer?.untilMs, search.helpAtMs].filter((each) => each !== undefined);
  return times.length > 0 ? Math.min(...times) : undefined;
}
