import { WinConditionChecker } from "./grid";
import { parsePuzzle } from "./parse";
import type { FreeGame, Progress } from "./progress";

export interface SharedBoard {
  readonly code: string;
  readonly kind: "built" | "gift" | "free";
}

/** The boards whose codes a parent may want, each once: what the child built, then their free games. */
export function boardsToShare(progress: Progress): SharedBoard[] {
  const { games, freeOrigin, waiting = [], earlierDrafts = [] } = progress;
  // Giving a puzzle away leaves the builder's house dark, with the puzzle one step back.
  const built = [progress.draft, earlierDrafts.at(-1)].find(
    (code) => code !== undefined && !new WinConditionChecker().check(parsePuzzle(code).grid),
  );
  const played: readonly FreeGame[] = games.free
    ? [{ ...freeOrigin, game: games.free }, ...waiting]
    : waiting;
  const boards: SharedBoard[] = [
    ...(built === undefined ? [] : [{ code: built, kind: "built" } as const]),
    ...played.flatMap(({ game, giverId }) =>
      game.boards.map((code): SharedBoard => ({ code, kind: giverId === undefined ? "free" : "gift" })),
    ),
  ];
  return boards.filter(({ code }, index) => index === boards.findIndex((other) => other.code === code));
}
