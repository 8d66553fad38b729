import { WinConditionChecker } from "./grid";
import { parsePuzzle } from "./parse";
import type { FreeGame, Progress } from "./progress";

export interface SharedBoard {
  readonly code: string;
  readonly kind: "built" | "gift" | "free";
}

/**
 * The present draft, and each that Undo can bring back from a dark house, newest first. Progress from before
 * `given` was saved has its gifts only here.
 */
function finishedDrafts({ draft, earlierDrafts = [] }: Progress): string[] {
  const codes = draft === undefined ? [] : [draft, ...earlierDrafts.toReversed()];
  const isLit = codes.map((code) => !new WinConditionChecker().check(parsePuzzle(code).grid));
  return codes.filter((_, index) => isLit[index] && !isLit[index - 1]);
}

/** The boards whose codes a parent may want, each once: what the child built, then their free games. */
export function boardsToShare(progress: Progress): SharedBoard[] {
  const { games, freeOrigin, waiting = [], given = [] } = progress;
  const played: readonly FreeGame[] = games.free
    ? [{ ...freeOrigin, game: games.free }, ...waiting]
    : waiting;
  const boards: SharedBoard[] = [
    ...[...finishedDrafts(progress), ...given].map((code): SharedBoard => ({ code, kind: "built" })),
    ...played.flatMap(({ game, giverId }) =>
      game.boards.map((code): SharedBoard => ({ code, kind: giverId === undefined ? "free" : "gift" })),
    ),
  ];
  return boards.filter(({ code }, index) => index === boards.findIndex((other) => other.code === code));
}
