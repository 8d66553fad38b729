/* One game from the first serve to its result, in either mode. */
import { handle, initialState, PLAYERS, winnerOf, type Player, type State } from "./points";
import type { Mode, RallyEvent, Sides } from "./rally";

export interface Game {
  readonly mode: Mode;
  readonly sides: Sides;
  /** The points of a match. */
  readonly score: State;
  /** In Together mode, the returns so far. The serve is automatic, so it does not count. */
  readonly count: number;
  /** The best count before this game. */
  readonly bestBefore: number;
  readonly isOver: boolean;
}

export function newGame(mode: Mode, sides: Sides, bestBefore: number): Game {
  return { mode, sides, score: initialState, count: 0, bestBefore, isOver: false };
}

export function stepGame(game: Game, event: RallyEvent): Game {
  if (game.isOver || event.type === "miss") return game;
  if (event.type === "hit") return game.mode === "together" ? { ...game, count: event.hits - 1 } : game;
  if (game.mode === "together") return { ...game, isOver: true };
  const score = handle(event.command, game.score);
  return { ...game, score, isOver: winnerOf(score) !== undefined };
}

export function peopleOf(sides: Sides): Player[] {
  return PLAYERS.filter((player) => !sides[player].isComputer);
}

/** A rally between two computers does not count towards the best. */
export function bestOf({ sides, count, bestBefore }: Game): number {
  return peopleOf(sides).length > 0 ? Math.max(count, bestBefore) : bestBefore;
}

export function isNewBest(game: Game): boolean {
  return bestOf(game) > game.bestBefore;
}
