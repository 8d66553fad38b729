import fc from "fast-check";
import { expect, test } from "vitest";
import { formatShareCode, parsePlayablePuzzle, parsePuzzle, PuzzleError } from "#app/lights-out";
import flipPuzzles from "../../fixtures/flip-puzzles.json";
import { anyPuzzle, textOf } from "./boards";

/** What each press does, which is all that a strategy is. */
const behaviourOf = ({ grid, strategy }) => [
  textOf(grid),
  ...grid.flatMap((lights, row) => lights.map((_, column) => textOf(strategy.toggle(grid, row, column)))),
];

test.for(
  [
    [" \r\n", "empty"],
    ["hello", '"hello" is not a share code'],
    ["01\n0", "Row 2 has 1 cells"],
    ["01\n02", 'Row 2 has "2"'],
    ["1".repeat(33), "33x1 is too large"],
    ["0".repeat(1e6), "too long"],
    ["99999x99999:0,0", "too large"],
    ["0x2:,", "no cells"],
    ["2x2:edb7", "form WxH:MATRIX,GRID"],
    ["2x2:edb,a", "matrix has 3 characters"],
    ["2x2:edb7,aa", "grid has 2 characters"],
    ["2x2:edg7,a", '"g"'],
    ["1x1:8,9", "beyond the last cell"],
    ["C3X3-BMS", "typing mistake"],
    ["C3X3-BM", "has 1 characters"],
    ["Q3X3-BMR", "C, D, W or S"],
  ].map(([text, cause]) => ({ text, cause })),
)("is refused with $cause", ({ text, cause }) => {
  expect(() => parsePuzzle(text)).toThrow(cause);
});

test.for([
  ["1000/0000/0000/0000", "unsolvable"],
  ["1".repeat(13), "limit is 12x12"],
  ["00/00", "already dark"],
])("%s parses, but is not playable", ([text, cause]) => {
  expect(parsePuzzle(text).grid.length).toBeGreaterThan(0);
  expect(() => parsePlayablePuzzle(text)).toThrow(cause);
});

test("any text gives a puzzle or a PuzzleError", () => {
  const pieces = fc.constantFrom(
    "2",
    "3",
    "0",
    "1",
    "x",
    ":",
    ",",
    "-",
    "c",
    "s",
    "e",
    "#",
    "\n",
    " ",
    "😀",
    "2x2",
    "c2x2-",
  );
  fc.assert(
    fc.property(fc.oneof(fc.string(), fc.string({ unit: pieces })), (text) => {
      try {
        return parsePuzzle(text).grid.length > 0;
      } catch (error) {
        return error instanceof PuzzleError;
      }
    }),
    { numRuns: 3000 },
  );
  expect(() => parsePuzzle("x")).toThrow(PuzzleError);
});

test.for(["10\n10", "\uFEFF # .\r\n\r\n# . \r\n", "10/10", "2x2:edb7,a", " 2X2 : EDB7,\r\nA "])(
  "%j is the same board",
  (text) => {
    expect(behaviourOf(parsePuzzle(text))).toEqual(["10 10", "01 00", "01 11", "00 01", "11 01"]);
  },
);

test("a share code gives back the same board and rule, in either case", () => {
  fc.assert(
    fc.property(anyPuzzle(12, 12), (puzzle) => {
      const code = formatShareCode(puzzle);
      expect(code.length).toBeLessThanOrEqual(40);
      expect(behaviourOf(parsePuzzle(code.toLowerCase()))).toEqual(behaviourOf(puzzle));
    }),
    { numRuns: 60 },
  );
});

test("any one wrong digit in a share code is caught", () => {
  const [head, digits] = ["C4X4-", "VDF08"];
  for (let at = 0; at < digits.length; at++) {
    for (const wrong of "0123456789ABCDEFGHJKMNPQRSTVWXYZ".replace(digits[at], "")) {
      expect(() => parsePuzzle(head + digits.slice(0, at) + wrong + digits.slice(at + 1))).toThrow(
        PuzzleError,
      );
    }
  }
});

test("a Flip board with shapes of its own is shared as its ID", () => {
  for (const { id } of flipPuzzles.filter(({ shape }) => shape === "random"))
    expect(formatShareCode(parsePuzzle(id))).toBe(id);
});
