/*
 * Pressing a cell twice undoes it, and the order of presses does not matter. So a solution is a
 * set of cells, and the lights that it flips are the sum, over GF(2), of what each press flips.
 * Elimination finds one set that sums to the lit cells. Every other solution differs from it by a
 * "quiet" set, whose presses flip nothing at all; those form the null space, and trying them all
 * finds the shortest.
 */
import { addInto, bitSetOf, indicesOf, lowestBit, lowestBitOfWord, type BitSet } from "./bit-set";
import { cellAt, litIndices, sizeOf, type Cell, type Size } from "./grid";
import { PuzzleError } from "./puzzle-error";
import { effectsOf, type Puzzle, type ToggleStrategy } from "./strategies";

/** The walk doubles with each dimension of the null space; at this one it has four million steps. */
export const MAX_NULLITY = 22;

/** Some presses, with the lights that they flip between them. */
interface Combination {
  readonly presses: BitSet;
  readonly lights: BitSet;
}

export interface Elimination {
  /** For a cell, a combination in which that cell is the first light. */
  readonly pivots: ReadonlyMap<number, Combination>;
  /** A basis of the null space. */
  readonly quietSets: readonly BitSet[];
}

/** Cancels lights from the first on. Returns the first that no pivot cancels, or -1 when all are out. */
function cancelLights(combination: Combination, pivots: Elimination["pivots"]): number {
  for (;;) {
    const light = lowestBit(combination.lights);
    const pivot = pivots.get(light);
    if (!pivot) return light;
    addInto(combination.lights, pivot.lights);
    addInto(combination.presses, pivot.presses);
  }
}

export function eliminate(strategy: ToggleStrategy, size: Size): Elimination {
  const pivots = new Map<number, Combination>();
  const quietSets: BitSet[] = [];
  effectsOf(strategy, size).forEach((effect, cell, { length }) => {
    const combination = { presses: bitSetOf(length, [cell]), lights: bitSetOf(length, effect) };
    const light = cancelLights(combination, pivots);
    if (light < 0) quietSets.push(combination.presses);
    else pivots.set(light, combination);
  });
  return { pivots, quietSets };
}

/**
 * The fewest presses that flip the same lights as `presses`. In Gray-code order each subset of the
 * basis differs from the last by one member, the step number's lowest set bit: one addition a step.
 */
export function shortestEquivalent(presses: BitSet, { quietSets }: Elimination): number[] {
  if (quietSets.length > MAX_NULLITY) {
    throw new PuzzleError(
      "tooManySolutions",
      `This board has too many solutions to compare: its nullity is ${quietSets.length}, and the limit is ${MAX_NULLITY}`,
    );
  }
  const current = presses.slice();
  const best = presses.slice();
  let bestWeight = indicesOf(presses).length;
  for (let step = 1; step < 1 << quietSets.length; step++) {
    const quietSet = quietSets[lowestBitOfWord(step)];
    const weight = quietSet ? addInto(current, quietSet) : bestWeight;
    if (weight < bestWeight) {
      bestWeight = weight;
      best.set(current);
    }
  }
  return indicesOf(best);
}

/** A shortest list of presses that makes the board dark, in reading order, or `null` if there is none. */
export function solve({ grid, strategy }: Puzzle): Cell[] | null {
  const size = sizeOf(grid);
  if (grid.some((row) => row.length !== size.columns))
    throw new PuzzleError("raggedRows", "The rows differ in length");
  const cells = size.rows * size.columns;
  const elimination = eliminate(strategy, size);
  const rest = { presses: bitSetOf(cells), lights: bitSetOf(cells, litIndices(grid)) };
  if (cancelLights(rest, elimination.pivots) >= 0) return null;
  return shortestEquivalent(rest.presses, elimination).map((index) => cellAt(index, size));
}
