import { GameEngine, type SavedGame } from "./game-engine";
import type { FreePlay } from "./generator";
import { LEVELS } from "./levels";
import { parsePuzzle } from "./parse";
import type { Puzzle } from "./strategies";

/** A level's number, counted from 1, or free play. */
export type Place = number | "free";
export type Stars = 1 | 2 | 3;

/** Where a free game came from. A pasted one has neither field. */
export interface Origin {
  /** Made by the dice. */
  readonly isRandom?: boolean | undefined;
  /** The child who built it, and who may have been removed since. */
  readonly giverId?: string | undefined;
}

/** A game that is not one of the levels. */
export interface FreeGame extends Origin {
  readonly game: SavedGame;
  /** A gift that was never opened. */
  readonly isWrapped?: boolean | undefined;
}

export interface Progress {
  readonly place: Place;
  /** The best result at each level that was won. */
  readonly stars: Readonly<Record<string, Stars>>;
  /** The current game at each place, so that going to another loses nothing. */
  readonly games: Readonly<Record<string, SavedGame>>;
  readonly freePlay: FreePlay;
  /** The level that was played last, where the map opens after free play. */
  readonly lastLevel?: number | undefined;
  /** The share code of the puzzle that is being built. */
  readonly draft?: string | undefined;
  /** The drafts that Undo goes back to, oldest first. */
  readonly earlierDrafts?: readonly string[] | undefined;
  /** The share code of each puzzle that this child built and gave away, newest first. */
  readonly given?: readonly string[] | undefined;
  /** Where `games.free` came from. */
  readonly freeOrigin?: Origin | undefined;
  /** The unfinished free games other than `games.free`, newest first. */
  readonly waiting?: readonly FreeGame[] | undefined;
}

export const NO_PROGRESS: Progress = {
  place: 1,
  stars: {},
  games: {},
  freePlay: { rows: 4, columns: 4, rule: "classic", difficulty: "easy" },
};

/**
 * Three for par, two for up to twice par and two more, and one for any win at all. A hint leaves at
 * most two, and as many hints as the answer has presses leave one.
 */
export function starsFor(moves: number, par: number, hintsUsed = 0): Stars {
  if (hintsUsed > 0 && hintsUsed >= par) return 1;
  if (moves <= par && hintsUsed === 0) return 3;
  return moves <= 2 * par + 2 ? 2 : 1;
}

export function starCount({ stars }: Progress): number {
  return Object.values(stars).reduce<number>((sum, each) => sum + each, 0);
}

/** Keeps the game as the current one, and its stars if they are the best so far. */
export function recordGame(progress: Progress, place: Place, game: GameEngine): Progress {
  const earned =
    game.won && place !== "free" ? starsFor(game.moveCount, game.par, game.hintsUsed) : undefined;
  const isBest = earned !== undefined && earned > (progress.stars[place] ?? 0);
  // A level that was won starts afresh next time, so its history is dropped once the player moves on.
  const games = Object.entries(progress.games)
    .filter(([other, saved]) => other === "free" || !isSavedWin(saved))
    .map(([other, saved]) => [other, other === "free" ? saved : shortened(saved)] as const);
  return {
    ...progress,
    place,
    ...(place === "free" && progress.place !== "free" && { lastLevel: progress.place }),
    stars: isBest ? { ...progress.stars, [place]: earned } : progress.stars,
    games: { ...Object.fromEntries(games), [place]: game.save() },
  };
}

/** To keep the saved file small, a game that the player leaves keeps only this many undo steps and redo steps. */
const STEPS_KEPT_ASIDE = 20;

export function shortened(saved: SavedGame): SavedGame {
  const { history, at } = saved;
  const first = Math.max(0, at - STEPS_KEPT_ASIDE);
  return { ...saved, history: history.slice(first, at + STEPS_KEPT_ASIDE + 1), at: at - first };
}

export function isSavedWin({ history, at }: SavedGame): boolean {
  return /^0+$/.test(history[at]?.[1] ?? "");
}

/** The unfinished game at a level, or else that level from its start. */
export function gameAtLevel(progress: Progress, level: number): GameEngine {
  const saved = progress.games[level];
  if (saved && !isSavedWin(saved)) return GameEngine.restore(saved);
  return new GameEngine(puzzleOfLevel(level));
}

export function puzzleOfLevel(level: number): Puzzle {
  const code = LEVELS[level - 1]?.code;
  if (code === undefined) throw new RangeError(`There is no level ${level}`);
  return parsePuzzle(code);
}

/** The game that was played last, exactly as it was left. */
export function currentGame(progress: Progress): GameEngine {
  const saved = progress.games[progress.place];
  if (saved) return GameEngine.restore(saved);
  if (progress.place === "free") throw new RangeError("Free play has no saved game");
  return gameAtLevel(progress, progress.place);
}
