import fc from "fast-check";
import { expect, test } from "vitest";
import {
  DiagonalToggleStrategy,
  GridManager,
  LightToggleStrategy,
  ShapeToggleStrategy,
  WinConditionChecker,
  WrapToggleStrategy,
} from "#app/lights-out";
import { anyPuzzle, gridOf, textOf } from "./boards";

test.for([
  [0, 3, "Number of rows must be greater than 0"],
  [-1, 0, "Number of rows must be greater than 0"],
  [3, 0, "Number of columns must be greater than 0"],
  [2.5, 3, "rows must be a whole number"],
  [3, NaN, "columns must be a whole number"],
  [Infinity, 3, "rows must be a whole number"],
  [3, 1e9, "columns must be at most"],
] as const)("a grid of %d by %d is refused", ([rows, columns, message]) => {
  expect(() => new GridManager().createGrid(rows, columns)).toThrow(message);
});

test("a new grid is dark, and its rows are separate", () => {
  const grid = new GridManager().createGrid(2, 3);
  grid[0][0] = true;
  expect(textOf(grid)).toBe("100 000");
});

test.for([
  [3, 0, "Row 3"],
  [0, -1, "Column -1"],
  [-1, 9, "Row -1"],
  [0.5, 0, "Row 0.5"],
  [0, NaN, "Column NaN"],
] as const)("a press at %d, %d is refused", ([row, column, name]) => {
  expect(() => new LightToggleStrategy().toggle(gridOf("000 000 000"), row, column)).toThrow(
    new RangeError(`${name} is out of bounds`),
  );
});

test.for([
  [new LightToggleStrategy(), "000 010 000", 1, 1, "010 101 010"],
  [new LightToggleStrategy(), "000 000 000", 0, 2, "011 001 000"],
  [new DiagonalToggleStrategy(), "000 000 000", 0, 1, "010 101 000"],
  [new WrapToggleStrategy(), "000 000 000", 0, 0, "111 100 100"],
  [new WrapToggleStrategy(), "00 00", 0, 0, "11 10"],
  [new WrapToggleStrategy(), "0", 0, 0, "1"],
  [new ShapeToggleStrategy([[[{ row: 0, column: 1 }], []]]), "00", 0, 0, "01"],
] as const)("%o on %s at %d, %d gives %s", ([strategy, before, row, column, after]) => {
  expect(textOf(strategy.toggle(gridOf(before), row, column))).toBe(after);
});

test("a press leaves its input alone, and a second undoes it", () => {
  fc.assert(
    fc.property(anyPuzzle(6, 6), fc.nat(), fc.nat(), ({ grid, strategy }, y, x) => {
      const [row, column, before] = [y % grid.length, x % grid[0].length, textOf(grid)];
      const once = strategy.toggle(grid, row, column);
      expect([textOf(grid), textOf(strategy.toggle(once, row, column))]).toEqual([before, before]);
      expect(textOf(once)).not.toBe(before);
    }),
  );
});

test("only a wholly dark grid is a win", () => {
  expect(["00 01", "00 00"].map((text) => new WinConditionChecker().check(gridOf(text)))).toEqual([
    false,
    true,
  ]);
});
