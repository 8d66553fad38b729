/* Which windows the bulb marks, and when it offers to. */
import type { GameEngine } from "./game-engine";
import type { Cell } from "./grid";

/** What the player has asked the bulb for at the present position. */
export type Hint = "none" | "next" | "all";

/**
 * The marked windows, best first. A window that a hint has marked still costs its star later, so it stays marked
 * wherever it is a press of the shortest solution: also after Undo, Start again, or a restart of the app.
 */
export function markedCells(game: GameEngine, hint: Hint): Cell[] {
  if (hint === "none" && game.hintsUsed === 0) return [];
  const { grid } = game;
  // Showing a lit window first is kinder: it is the press that a child would think of.
  const isLit = ({ row, column }: Cell): number => Number(grid[row]?.[column]);
  const litFirst = game.solution().toSorted((first, second) => isLit(second) - isLit(first));
  if (hint === "all") return litFirst;
  const hintedBefore = litFirst.filter((cell) => game.wasHinted(cell));
  return hint === "next" && hintedBefore.length === 0 ? litFirst.slice(0, 1) : hintedBefore;
}

const PRESSES_UNTIL_STUCK = 10;

/** How the player is getting on in one house. A distance is the length of the shortest solution from a position. */
export interface Headway {
  /** The least distance so far. */
  readonly nearest: number;
  readonly pressesSince: number;
}

export function startHeadway(distance: number): Headway {
  return { nearest: distance, pressesSince: 0 };
}

/** `distance` is that after a press. Only a new least counts, or pressing one window on and off would be headway. */
export function stepHeadway({ nearest, pressesSince }: Headway, distance: number): Headway {
  return distance < nearest ? startHeadway(distance) : { nearest, pressesSince: pressesSince + 1 };
}

export function isStuck({ pressesSince }: Headway): boolean {
  return pressesSince >= PRESSES_UNTIL_STUCK;
}
