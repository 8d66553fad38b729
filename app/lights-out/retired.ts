/* Exports that the app no longer uses. They stay for programs written against earlier releases. */
import { GameEngine } from "./game-engine";
import { currentGame, isSavedWin, puzzleOfLevel, recordGame, type Progress } from "./progress";
import { ruleOf, type Puzzle, type Rule } from "./strategies";
import { ALL_LEVELS, levelsOfStreet, streetOfLevel, type Finale } from "./town";

/** @deprecated Use `gameAtLevel(progress, level).rule`. */
export function ruleOfLevel(level: number): Rule {
  return ruleOf(puzzleOfLevel(level).strategy);
}

function gameAfterFreeGame({ games: { free } }: Progress, puzzle: Puzzle): GameEngine {
  if (!free) return new GameEngine(puzzle);
  const game = GameEngine.restore(free);
  game.newGame(puzzle);
  return game;
}

/** @deprecated Free play on a new board, with the game before it one undo away. */
export function freeGameOn(progress: Progress, puzzle: Puzzle): GameEngine {
  return gameAfterFreeGame(progress, puzzle);
}

/** @deprecated Makes a board the current game, with the free game before it one undo away. */
export function withPuzzle(progress: Progress, puzzle: Puzzle): Progress {
  return recordGame(progress, "free", gameAfterFreeGame(progress, puzzle));
}

/** @deprecated The free game that was played last, if it is unfinished. Others may be waiting too. */
export function unfinishedFreeGame({ games: { free } }: Progress): GameEngine | undefined {
  return free && !isSavedWin(free) ? GameEngine.restore(free) : undefined;
}

/** @deprecated Gives a finale for the house at the end of the road even while others are awake. */
export function finaleOf({ stars }: Progress, level: number): Finale | undefined {
  const isLastOf = (levels: readonly number[]): boolean =>
    level === levels.at(-1) || levels.every((other) => (other === level) === (stars[other] === undefined));
  if (isLastOf(ALL_LEVELS)) return "town";
  return isLastOf(levelsOfStreet(streetOfLevel(level))) ? "street" : undefined;
}

/** @deprecated The game that was played last, exactly as it was left. */
export function gameInHand(progress: Progress): GameEngine {
  return currentGame(progress);
}
