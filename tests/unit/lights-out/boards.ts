import fc from "fast-check";
import { GridManager, RULES, sizeOf, strategyFor } from "#app/lights-out";

export const gridOf = (text: string) => text.split(" ").map((row) => Array.from(row, (cell) => cell === "1"));
export const textOf = (grid) => grid.map((row) => row.map(Number).join("")).join(" ");
export const pressAll = ({ grid, strategy }, presses) =>
  presses.reduce((now, { row, column }) => strategy.toggle(now, row, column), grid);

export function anyPuzzle(maxRows: number, maxColumns: number) {
  return fc
    .record({
      rows: fc.integer({ min: 1, max: maxRows }),
      columns: fc.integer({ min: 1, max: maxColumns }),
      rule: fc.constantFrom(...RULES),
      seed: fc.nat(),
    })
    .chain(({ rule, seed, ...size }) =>
      fc
        .array(fc.array(fc.boolean(), { minLength: size.columns, maxLength: size.columns }), {
          minLength: size.rows,
          maxLength: size.rows,
        })
        .map((grid) => ({ grid, strategy: strategyFor(rule, sizeOf(grid), seed) })),
    );
}

/** The fewest presses for every board that can be solved, by breadth-first search: no algebra at all. */
export function bruteForce(strategy, { rows, columns }) {
  const dark = new GridManager().createGrid(rows, columns);
  const distances = new Map([[textOf(dark), 0]]);
  for (const [text, distance] of distances) {
    for (let cell = 0; cell < rows * columns; cell++) {
      const next = textOf(strategy.toggle(gridOf(text), Math.floor(cell / columns), cell % columns));
      if (!distances.has(next)) distances.set(next, distance + 1);
    }
  }
  return distances;
}
