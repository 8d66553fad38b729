/** `[row][column]`; true is lit. */
export type Grid = boolean[][];
export type ReadonlyGrid = readonly (readonly boolean[])[];

export interface Cell {
  readonly row: number;
  readonly column: number;
}

export interface Size {
  readonly rows: number;
  readonly columns: number;
}

const MAX_GRID_SIDE = 1024;

function checkSide(name: keyof Size, length: number): void {
  if (length <= 0) throw new RangeError(`Number of ${name} must be greater than 0`);
  if (!Number.isInteger(length))
    throw new RangeError(`Number of ${name} must be a whole number, not ${length}`);
  if (length > MAX_GRID_SIDE) throw new RangeError(`Number of ${name} must be at most ${MAX_GRID_SIDE}`);
}

export class GridManager {
  createGrid(rows: number, columns: number): Grid {
    checkSide("rows", rows);
    checkSide("columns", columns);
    return Array.from({ length: rows }, () => Array<boolean>(columns).fill(false));
  }
}

export class WinConditionChecker {
  check(grid: ReadonlyGrid): boolean {
    return grid.every((row) => !row.includes(true));
  }
}

export function sizeOf(grid: ReadonlyGrid): Size {
  return { rows: grid.length, columns: grid[0]?.length ?? 0 };
}

/** Cells count row by row from the top left. */
export function cellAt(index: number, { columns }: Size): Cell {
  return { row: Math.floor(index / columns), column: index % columns };
}

export function gridFromLights(lights: readonly boolean[], { rows, columns }: Size): Grid {
  return Array.from({ length: rows }, (_, row) => lights.slice(row * columns, (row + 1) * columns));
}

/** The indices of the lit cells, in order. */
export function litIndices(grid: ReadonlyGrid): number[] {
  const indices: number[] = [];
  grid.forEach((lights, row) => {
    for (let column = lights.indexOf(true); column >= 0; column = lights.indexOf(true, column + 1)) {
      indices.push(row * lights.length + column);
    }
  });
  return indices;
}
