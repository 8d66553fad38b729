import { randomInteger, seededRandom, shuffled } from "#app/base";
import {
  cellAt,
  GridManager,
  litIndices,
  sizeOf,
  type Cell,
  type Grid,
  type ReadonlyGrid,
  type Size,
} from "./grid";

/**
 * A rule of the game. The solver, the generator and the preview all learn it from `toggle` on a dark
 * grid, so a press must flip the same cells whatever is lit.
 */
export interface ToggleStrategy {
  toggle(grid: ReadonlyGrid, row: number, column: number): Grid;
}

export interface Puzzle {
  readonly grid: ReadonlyGrid;
  readonly strategy: ToggleStrategy;
}

type Offset = readonly [rows: number, columns: number];

const SELF: Offset = [0, 0];
const SIDES: readonly Offset[] = [
  [-1, 0],
  [0, -1],
  [0, 1],
  [1, 0],
];
const CORNERS: readonly Offset[] = [
  [-1, -1],
  [-1, 1],
  [1, -1],
  [1, 1],
];

function around({ row, column }: Cell, offsets: readonly Offset[]): Cell[] {
  return [SELF, ...offsets].map(([rows, columns]) => ({ row: row + rows, column: column + columns }));
}

/** Cells off the board are skipped, and a cell that is reached twice flips once. */
function flip(grid: ReadonlyGrid, pressed: Cell, reach: (cell: Cell, size: Size) => readonly Cell[]): Grid {
  if (grid[pressed.row] === undefined) throw new RangeError(`Row ${pressed.row} is out of bounds`);
  if (grid[pressed.row]?.[pressed.column] === undefined)
    throw new RangeError(`Column ${pressed.column} is out of bounds`);
  const flipped = grid.map((lights) => lights.slice());
  for (const { row, column } of reach(pressed, sizeOf(grid))) {
    const wasLit = grid[row]?.[column];
    const lights = flipped[row];
    if (lights && wasLit !== undefined) lights[column] = !wasLit;
  }
  return flipped;
}

/** The classic rule: the cell, and those above, below and beside it. */
export class LightToggleStrategy implements ToggleStrategy {
  toggle(grid: ReadonlyGrid, row: number, column: number): Grid {
    return flip(grid, { row, column }, (cell) => around(cell, SIDES));
  }
}

/** The classic rule on a board whose opposite edges touch. */
export class WrapToggleStrategy implements ToggleStrategy {
  toggle(grid: ReadonlyGrid, row: number, column: number): Grid {
    return flip(grid, { row, column }, (cell, { rows, columns }) =>
      around(cell, SIDES).map((near) => ({
        row: (near.row + rows) % rows,
        column: (near.column + columns) % columns,
      })),
    );
  }
}

/** The cell, and the four that touch its corners. */
export class DiagonalToggleStrategy implements ToggleStrategy {
  toggle(grid: ReadonlyGrid, row: number, column: number): Grid {
    return flip(grid, { row, column }, (cell) => around(cell, CORNERS));
  }
}

/** Each cell has a shape of its own: `shapes[row][column]` lists the cells that it flips. */
export class ShapeToggleStrategy implements ToggleStrategy {
  readonly #shapes: readonly (readonly (readonly Cell[])[])[];
  /** Set when the shapes were drawn from a seed, which is then all that a share code needs. */
  readonly seed: number | undefined;

  constructor(shapes: readonly (readonly (readonly Cell[])[])[], seed?: number) {
    this.#shapes = shapes;
    this.seed = seed;
  }

  toggle(grid: ReadonlyGrid, row: number, column: number): Grid {
    return flip(grid, { row, column }, () => {
      const shape = this.#shapes[row]?.[column];
      if (!shape) throw new RangeError(`There is no shape for row ${row}, column ${column}`);
      return shape;
    });
  }
}

export const RULES = ["classic", "diagonal", "wrap", "shapes"] as const;
export type Rule = (typeof RULES)[number];

export const SHAPE_SEEDS = 1024;

/** Each cell flips itself and one to three of the eight around it. Share codes depend on this drawing. */
function seededShapes({ rows, columns }: Size, seed: number): ShapeToggleStrategy {
  const random = seededRandom(seed);
  const shapes = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => {
      const neighbours = around({ row, column }, [...SIDES, ...CORNERS])
        .slice(1)
        .filter((near) => near.row >= 0 && near.row < rows && near.column >= 0 && near.column < columns);
      return [{ row, column }, ...shuffled(random, neighbours).slice(0, randomInteger(random, 1, 3))];
    }),
  );
  return new ShapeToggleStrategy(shapes, seed);
}

export function strategyFor(rule: Rule, size: Size, seed = 0): ToggleStrategy {
  switch (rule) {
    case "classic":
      return new LightToggleStrategy();
    case "diagonal":
      return new DiagonalToggleStrategy();
    case "wrap":
      return new WrapToggleStrategy();
    case "shapes":
      return seededShapes(size, seed % SHAPE_SEEDS);
  }
}

/** Any strategy that is not one of the three uniform rules amounts to a shape for each cell. */
export function ruleOf(strategy: ToggleStrategy): Rule {
  if (strategy instanceof LightToggleStrategy) return "classic";
  if (strategy instanceof DiagonalToggleStrategy) return "diagonal";
  return strategy instanceof WrapToggleStrategy ? "wrap" : "shapes";
}

/** For each cell, the indices of the cells that pressing it flips. */
export function effectsOf(strategy: ToggleStrategy, size: Size): number[][] {
  const dark = new GridManager().createGrid(size.rows, size.columns);
  return Array.from({ length: size.rows * size.columns }, (_, index) => {
    const { row, column } = cellAt(index, size);
    return litIndices(strategy.toggle(dark, row, column));
  });
}

/** For each cell in reading order, the cells that pressing it flips. */
export function reachOf({ grid, strategy }: Puzzle): Cell[][] {
  const size = sizeOf(grid);
  return effectsOf(strategy, size).map((effect) => effect.map((index) => cellAt(index, size)));
}
