import { describe, expect, test } from "vitest";
import {
  DIFFICULTIES,
  generateFreePlay,
  generatePuzzle,
  LightToggleStrategy,
  MAX_NULLITY,
  parsePuzzle,
  RULES,
  sizeOf,
  solve,
  strategyFor,
} from "#app/lights-out";
import flipPuzzles from "../../fixtures/flip-puzzles.json";
import { bruteForce, gridOf, pressAll, textOf } from "./boards";

const allLit = (side) => ({
  grid: Array.from({ length: side }, () => Array(side).fill(true)),
  strategy: new LightToggleStrategy(),
});
const SMALL = RULES.flatMap((rule) =>
  [
    [1, 2],
    [2, 3],
    [3, 3],
    [2, 5],
    [3, 4],
  ].map(([rows, columns]) => ({ rule, rows, columns })),
);

describe("solve", () => {
  test("refuses past its nullity limit, unless there is no solution at all", () => {
    const strategy = { toggle: (grid) => grid };
    expect(MAX_NULLITY).toBeGreaterThanOrEqual(20);
    expect(() => solve({ grid: [Array(MAX_NULLITY + 1).fill(false)], strategy })).toThrow(
      `nullity is ${MAX_NULLITY + 1}`,
    );
    expect(solve({ grid: [Array(40).fill(true)], strategy })).toBeNull();
  });

  test("refuses a ragged grid", () =>
    expect(() => solve({ grid: gridOf("11 1"), strategy: new LightToggleStrategy() })).toThrow(
      "differ in length",
    ));

  test("agrees with Flip on all 80 boards", () => {
    expect(flipPuzzles).toHaveLength(80);
    for (const { id, grid, minMoves } of flipPuzzles) {
      const puzzle = parsePuzzle(id);
      const solution = solve(puzzle);
      expect([textOf(puzzle.grid), solution?.length ?? null], id).toEqual([grid.join(" "), minMoves]);
      expect(textOf(pressAll(puzzle, solution ?? [])).includes("1")).toBe(minMoves === null);
    }
  });

  test("agrees with OEIS A075464", () => {
    const fewest = [1, 4, 5, 4, 15, 28, 33, 40, 25, 44, 55, 72];
    expect(fewest.map((_, index) => solve(allLit(index + 1))!.length)).toEqual(fewest);
  });

  test("solves 32x32, whose nullity is 20", () =>
    expect(textOf(pressAll(allLit(32), solve(allLit(32))))).not.toContain("1"));

  test.for(SMALL)(
    "agrees with brute force on every $rule board of $rows by $columns",
    ({ rule, ...size }) => {
      const strategy = strategyFor(rule, size, 3);
      const distances = bruteForce(strategy, size);
      const cells = size.rows * size.columns;
      const boards = Array.from({ length: 2 ** cells }, (_, bits) =>
        bits
          .toString(2)
          .padStart(cells, "0")
          .match(new RegExp(`.{${size.columns}}`, "g"))!
          .join(" "),
      );
      expect(
        boards.filter((text) => solve({ grid: gridOf(text), strategy })?.length !== distances.get(text)),
      ).toEqual([]);
    },
  );
});

describe("the generator", () => {
  test.for([0, -1, 1.5, NaN])("refuses par %d", (par) =>
    expect(() => generatePuzzle({ rows: 3, columns: 3, par, seed: 1 })).toThrow("at least 1"),
  );

  test.for([...SMALL, { rule: "classic", rows: 4, columns: 4 }])(
    "makes every par that a $rule board of $rows by $columns has, and refuses the next",
    ({ rule, ...size }) => {
      const strategy = strategyFor(rule, size, 3);
      const distances = bruteForce(strategy, size);
      const most = Math.max(...distances.values());
      for (let par = 1; par <= most; par++)
        expect(distances.get(textOf(generatePuzzle({ ...size, strategy, par, seed: par }).grid))).toBe(par);
      expect(() => generatePuzzle({ ...size, strategy, par: most + 1, seed: 1 })).toThrow(
        `Par ${most + 1} is`,
      );
    },
  );

  test("reaches the known limit of 15 on 5x5 from any seed, and no further", () => {
    for (let seed = 0; seed < 30; seed++)
      expect(solve(generatePuzzle({ rows: 5, columns: 5, par: 15, seed }))).toHaveLength(15);
    expect(() => generatePuzzle({ rows: 5, columns: 5, par: 16, seed: 1 })).toThrow("impossible");
  });

  test("gives the same board for the same seed, and another for another", () => {
    const [first, again, other] = [1, 1, 2].map((seed) =>
      textOf(generatePuzzle({ rows: 6, columns: 6, par: 9, seed }).grid),
    );
    expect([again === first, other === first]).toEqual([true, false]);
  });

  test.for(RULES)(
    "free play with the %s rule is solvable and unwon at every size, and never easier for being harder",
    (rule) => {
      for (let rows = 2; rows <= 12; rows++) {
        for (let columns = 2; columns <= 12; columns++) {
          const puzzles = DIFFICULTIES.map((difficulty) =>
            generateFreePlay({ rows, columns, rule, difficulty }, rows * 13 + columns),
          );
          const [easy, medium, hard] = puzzles.map((puzzle) => solve(puzzle)!.length);
          expect([sizeOf(puzzles[0].grid), 0 < easy && easy <= medium && medium <= hard]).toEqual([
            { rows, columns },
            true,
          ]);
        }
      }
    },
  );
});
