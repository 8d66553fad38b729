/*
 * Any part of a shortest solution is itself a shortest solution: were there a quicker way to flip
 * that part's lights, it would shorten the whole. So to make a board of a given par it is enough
 * to find one shortest solution at least that long, keep `par` of its presses, and make them on a
 * dark board.
 */
import { randomInteger, seededRandom, shuffled, type Random } from "#app/base";
import { bitSetOf, hasBit } from "./bit-set";
import { cellAt, GridManager, type Size } from "./grid";
import { eliminate, shortestEquivalent, type Elimination } from "./solver";
import {
  LightToggleStrategy,
  SHAPE_SEEDS,
  strategyFor,
  type Puzzle,
  type Rule,
  type ToggleStrategy,
} from "./strategies";

export interface PuzzleRequest extends Size {
  readonly par: number;
  readonly seed: number;
  readonly strategy?: ToggleStrategy;
}

/** The search for a par near a board's limit gives up after this many steps, or null-space visits. */
const MAX_SEARCH_STEPS = 4000;
const MAX_SEARCH_VISITS = 2 ** 25;

function pressOnDark(presses: readonly number[], strategy: ToggleStrategy, size: Size): Puzzle {
  let grid = new GridManager().createGrid(size.rows, size.columns);
  for (const index of presses) {
    const { row, column } = cellAt(index, size);
    grid = strategy.toggle(grid, row, column);
  }
  return { grid, strategy };
}

/** Splits the cells into those in no quiet set, and groups that every quiet set takes whole or not at all. */
function groupCells(cells: number, { quietSets }: Elimination): { free: number[]; groups: number[][] } {
  const free: number[] = [];
  const groups = new Map<string, number[]>();
  for (let cell = 0; cell < cells; cell++) {
    const signature = quietSets.map((quietSet) => Number(hasBit(quietSet, cell))).join("");
    if (signature.includes("1")) groups.set(signature, [...(groups.get(signature) ?? []), cell]);
    else free.push(cell);
  }
  return { free, groups: [...groups.values()] };
}

function longSolution(par: number, cells: number, elimination: Elimination, random: Random): number[] {
  const { free, groups } = groupCells(cells, elimination);
  // Over all the solutions of a board, each grouped cell is pressed in exactly half, and the
  // shortest is no longer than the average.
  const limit = free.length + Math.floor((cells - free.length) / 2);
  if (par > limit)
    throw new RangeError(`Par ${par} is impossible: no board of this kind needs more than ${limit} presses`);

  // Half of each group is a good start, since no quiet set can then remove more presses than it adds.
  const halves = groups.flatMap((group) =>
    shuffled(random, group).slice(0, Math.floor(group.length / 2 + random())),
  );
  let solution = shortestEquivalent(bitSetOf(cells, [...free, ...halves]), elimination);
  const steps = Math.min(MAX_SEARCH_STEPS, MAX_SEARCH_VISITS / 2 ** elimination.quietSets.length);
  for (let step = 0; solution.length < par; step++) {
    if (step >= steps)
      throw new RangeError(
        `Par ${par} is out of reach: no board of this kind that needs so many presses was found`,
      );
    const changes = Array.from({ length: randomInteger(random, 1, 3) }, () =>
      randomInteger(random, 0, cells - 1),
    );
    const candidate = shortestEquivalent(bitSetOf(cells, [...solution, ...changes]), elimination);
    if (candidate.length >= solution.length) solution = candidate;
  }
  return solution;
}

/** A board whose shortest solution has exactly `par` presses. The same request gives the same board. */
export function generatePuzzle({
  par,
  seed,
  strategy = new LightToggleStrategy(),
  ...size
}: PuzzleRequest): Puzzle {
  if (!Number.isInteger(par) || par < 1)
    throw new RangeError(`Par must be a whole number of at least 1, not ${par}`);
  const random = seededRandom(seed);
  const solution = longSolution(par, size.rows * size.columns, eliminate(strategy, size), random);
  return pressOnDark(shuffled(random, solution).slice(0, par), strategy, size);
}

export const DIFFICULTIES = ["easy", "medium", "hard"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export interface FreePlay extends Size {
  readonly rule: Rule;
  readonly difficulty: Difficulty;
}

/** Par as a share of what a thoroughly scrambled board needs, and the least that it should be. */
const PAR_OF: Readonly<Record<Difficulty, { share: number; least: number }>> = {
  easy: { share: 0.2, least: 1 },
  medium: { share: 0.5, least: 2 },
  hard: { share: 1, least: 3 },
};

/** Unlike a par, a difficulty can be met on every size and rule. */
export function generateFreePlay({ rule, difficulty, ...size }: FreePlay, seed: number): Puzzle {
  const random = seededRandom(seed);
  const strategy = strategyFor(rule, size, randomInteger(random, 0, SHAPE_SEEDS - 1));
  const elimination = eliminate(strategy, size);
  const cells = Array.from({ length: size.rows * size.columns }, (_, cell) => cell);
  const { share, least } = PAR_OF[difficulty];
  for (;;) {
    const scramble = shuffled(random, cells).slice(
      0,
      randomInteger(random, 0, 1) + Math.ceil(cells.length / 2),
    );
    const solution = shortestEquivalent(bitSetOf(cells.length, scramble), elimination);
    const par = Math.max(least, Math.round(solution.length * share));
    if (solution.length > 0) return pressOnDark(shuffled(random, solution).slice(0, par), strategy, size);
  }
}
