/*
 * Games that are not levels: made by the dice, pasted by a parent, or given by a child. The one that was
 * played last is `games.free`, and the other unfinished ones wait beside it. Each has a history of its
 * own, so neither Undo nor a new board can lose another.
 */
import { GameEngine, type SavedGame } from "./game-engine";
import { isSavedWin, recordGame, shortened, type FreeGame, type Origin, type Progress } from "./progress";
import { formatShareCode } from "./share-code";
import type { Puzzle } from "./strategies";

/** A hand that mashes the dice would fill the map. Gifts and pasted boards have no limit. */
export const MAX_WAITING_RANDOM_GAMES = 24;

const movesOf = ({ game }: FreeGame): number => game.history[game.at]?.[2] ?? 0;

/** The free game that was played last, as a list that is empty if it was won. */
function lastIfUnfinished({ games: { free }, freeOrigin }: Progress): FreeGame[] {
  return free && !isSavedWin(free) ? [{ ...freeOrigin, game: free }] : [];
}

/** Every unfinished free game: wrapped gifts first, and then the newest first. */
export function unfinishedGames(progress: Progress): FreeGame[] {
  return [...lastIfUnfinished(progress), ...(progress.waiting ?? [])].toSorted(
    (first, second) => Number(second.isWrapped ?? false) - Number(first.isWrapped ?? false),
  );
}

function unfinishedCopies(progress: Progress, puzzle: Puzzle): FreeGame[] {
  const code = formatShareCode(puzzle);
  return unfinishedGames(progress).filter(({ game }) => game.boards.includes(code));
}

/** The gift that Next leads to: a wrapped one before one that was begun. */
export function nextGift(progress: Progress): FreeGame | undefined {
  return unfinishedGames(progress).find(({ giverId }) => giverId !== undefined);
}

/** Past the limit, drops the random game with the fewest presses in it: the oldest of such, and never the newest. */
function withinLimit(waiting: readonly FreeGame[]): readonly FreeGame[] {
  const random = waiting.filter(({ isRandom }) => isRandom);
  if (random.length <= MAX_WAITING_RANDOM_GAMES) return waiting;
  const leastPlayed = random
    .slice(1)
    .reduce((least, each) => (movesOf(each) <= movesOf(least) ? each : least));
  return waiting.filter((each) => each !== leastPlayed);
}

function switchTo(progress: Progress, game: GameEngine, origin: Origin, left: readonly FreeGame[]): Progress {
  const waiting = [
    ...left.map((each) => ({ ...each, game: shortened(each.game) })),
    ...(progress.waiting ?? []),
  ];
  return recordGame({ ...progress, freeOrigin: origin, waiting }, "free", game);
}

/**
 * Makes a new board the current game. The free game before it waits, unless the dice is only rolled
 * again over a board of its own that nobody has pressed. A pasted board that is already here, unfinished,
 * goes on from where it was left.
 */
export function startFreeGame(progress: Progress, puzzle: Puzzle, origin: Origin = {}): Progress {
  const [copy] = origin.isRandom ? [] : unfinishedCopies(progress, puzzle);
  if (copy) {
    const resumed = resumeFreeGame(progress, copy);
    // Once pasted, it is no longer one that the dice may drop.
    return copy.isRandom ? { ...resumed, freeOrigin: origin } : resumed;
  }
  const left = lastIfUnfinished(progress).filter(
    ({ isRandom, game }) => !(origin.isRandom && isRandom && game.history.length === 1),
  );
  const started = switchTo(progress, new GameEngine(puzzle), origin, left);
  return origin.isRandom ? { ...started, waiting: withinLimit(started.waiting ?? []) } : started;
}

/** Makes one of `unfinishedGames` the current game, and unwraps it. Any other changes nothing. */
export function resumeFreeGame(progress: Progress, chosen: FreeGame): Progress {
  const { game, isWrapped: _isWrapped, ...origin } = chosen;
  if (game === progress.games.free) return recordGame(progress, "free", GameEngine.restore(game));
  const waiting = progress.waiting?.filter((each) => each.game !== game);
  if (waiting?.length === progress.waiting?.length) return progress;
  return switchTo({ ...progress, waiting }, GameEngine.restore(game), origin, lastIfUnfinished(progress));
}

/**
 * Leaves a wrapped gift for the child whose progress this is, unless they have yet to win the same one from the
 * same giver. Their current game stays as it is.
 */
export function receiveGift(progress: Progress, puzzle: Puzzle, giverId: string): Progress {
  if (unfinishedCopies(progress, puzzle).some((copy) => copy.giverId === giverId)) return progress;
  const gift = { game: new GameEngine(puzzle).save(), giverId, isWrapped: true };
  return { ...progress, waiting: [gift, ...(progress.waiting ?? [])] };
}

/**
 * Whether the puzzle opens on the map, where a wrapped gift waits. A board that a parent has just pasted
 * comes first.
 */
export function hasGiftToShow({ place, games, freeOrigin = {}, waiting = [] }: Progress): boolean {
  const isPasted = place === "free" && !freeOrigin.isRandom && freeOrigin.giverId === undefined;
  return waiting.some(({ isWrapped }) => isWrapped) && !(isPasted && games.free?.history.length === 1);
}

/** The positions from `start` up to `end` as a game of their own, which stands at `at` or else at its end. */
function partOf(saved: SavedGame, start: number, end: number): SavedGame {
  const at = saved.at >= start && saved.at < end ? saved.at : end - 1;
  const history = saved.history.slice(start, end);
  const used = [...new Set(history.map(([board]) => board))];
  const hints = used.map((board) => saved.hints?.[board] ?? 0);
  return {
    boards: used.map((board) => saved.boards[board] ?? ""),
    history: history.map(([board, lights, moves]) => [used.indexOf(board), lights, moves]),
    at: at - start,
    ...(hints.some((count) => count > 0) && { hints }),
  };
}

/**
 * Earlier releases kept every free board in one history. This gives each its own, and the unfinished
 * ones wait.
 */
export function separateFreeGames(progress: Progress): Progress {
  const { free } = progress.games;
  if (!free) return progress;
  const codes = free.history.map(([board]) => free.boards[board]);
  const starts = codes.flatMap((code, index) => (code === codes[index - 1] ? [] : [index]));
  if (starts.length === 1) return progress;
  const parts = starts.map((start, index) => partOf(free, start, starts[index + 1] ?? codes.length));
  const current = parts[starts.findLastIndex((start) => start <= free.at)] ?? free;
  const others = parts.filter((game) => game !== current && !isSavedWin(game)).toReversed();
  return {
    ...progress,
    games: { ...progress.games, free: current },
    // Nothing tells where these came from. One that was begun is kept like a pasted one, whatever the dice does.
    waiting: [
      ...others.map((game) => ({ game, ...(game.history.length === 1 && { isRandom: true }) })),
      ...(progress.waiting ?? []),
    ],
  };
}
