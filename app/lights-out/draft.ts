/*
 * Building a puzzle. A draft starts dark and changes only by presses, and a press undoes itself,
 * so whatever is built can be solved: by the same presses, if by no fewer.
 */
import type { FreePlay } from "./generator";
import { GridManager, type Cell } from "./grid";
import { parsePuzzle } from "./parse";
import type { Progress } from "./progress";
import { formatShareCode } from "./share-code";
import { strategyFor, type Puzzle } from "./strategies";

const MAX_DRAFT_UNDO = 100;

/** `seed` draws the shapes, if the rule has any. */
export function darkDraft({ rows, columns, rule }: Omit<FreePlay, "difficulty">, seed: number): Puzzle {
  return {
    grid: new GridManager().createGrid(rows, columns),
    strategy: strategyFor(rule, { rows, columns }, seed),
  };
}

export function pressDraft({ grid, strategy }: Puzzle, { row, column }: Cell): Puzzle {
  return { grid: strategy.toggle(grid, row, column), strategy };
}

/** The puzzle that is being built, or else a dark house as chosen for free play. */
export function draftOf(progress: Progress): Puzzle {
  return progress.draft === undefined ? darkDraft(progress.freePlay, 0) : parsePuzzle(progress.draft);
}

export function withDraft(progress: Progress, draft: Puzzle): Progress {
  return { ...progress, draft: formatShareCode(draft) };
}

/** Makes a new draft the one that is being built, as a step that can be undone. */
export function changeDraft(progress: Progress, draft: Puzzle): Progress {
  const before = formatShareCode(draftOf(progress));
  if (before === formatShareCode(draft)) return progress;
  const earlierDrafts = [...(progress.earlierDrafts ?? []), before].slice(-MAX_DRAFT_UNDO);
  return { ...withDraft(progress, draft), earlierDrafts };
}

/** Puts every light out. The size, the rule and the shapes stay. */
export function eraseDraft(progress: Progress): Progress {
  const { grid, strategy } = draftOf(progress);
  return changeDraft(progress, { grid: grid.map((lights) => lights.map(() => false)), strategy });
}

/** The builder's house goes dark, and the puzzle's code is kept for the parent. */
export function giveDraft(progress: Progress, puzzle: Puzzle): Progress {
  return {
    ...eraseDraft(progress),
    given: [...new Set([formatShareCode(puzzle), ...(progress.given ?? [])])],
  };
}

export function undoDraft(progress: Progress): Progress {
  const { earlierDrafts = [] } = progress;
  const draft = earlierDrafts.at(-1);
  return draft === undefined ? progress : { ...progress, draft, earlierDrafts: earlierDrafts.slice(0, -1) };
}
