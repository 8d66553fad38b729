import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  formatShareCode,
  MAX_PUZZLE_TEXT_LENGTH,
  parsePlayablePuzzle,
  parsePuzzle,
  PuzzleError,
} from "#app/lights-out";
import { anyPuzzle, textOf } from "./boards";

const file = (name: string) =>
  readFileSync(new URL(`../../fixtures/boards/${name}`, import.meta.url), "utf8");
const read = (text: string) => textOf(parsePuzzle(text).grid);
const FLIP_ID = "3x3:d074191345d1644c17058,198";

test.for([
  [file("board-x-o.txt"), 'disagree on which of "X" and "O" is lit'],
  [file("board-o-and-hash.txt"), 'disagree on which of "#" and "O" is lit'],
  ["*o\no*", "disagree"],
  ["█□\n□█", "disagree"],
  ["#x\nx#", "disagree"],
  ["#*\n*#", "disagree"],
  ["first\n#O#\nOOO\n#O#", "disagree"],
  ["1\n#O#\nOOO\n#O#", "disagree"],
  ["first\n010\n11\n010", "Row 2 has 2 cells"],
  ["■□\n□■", "disagree"],
  ["🟥🟩\n🟩🟥", "disagree"],
  ["1O0\n010", "mixes"],
  ["010.111.010", "mixes"],
  ["# 010\n# 111\n# 010", "mixes"],
  ["11\n10\n\n01\n11", "two boards"],
  ["|1|0|\n|-|-|\n|0|1|", "mixes"],
  ["# #\n   \n# #", "spaces may be dark"],
  [" 11\n11 ", "spaces may be dark"],
  ["1\t\t1\n\n1\t\t1", "Row 2 has 1 cells"],
  ["010 1 010", "Row 2 has 1 cells"],
  ["010111010", "3x3 or one row of 9"],
  ["[0, 1, 0, 1, 1, 1, 0, 1, 0]", "3x3 or one row of 9"],
  ["4 4\n110\n100\n000", "says 4x4, but the board under it is 3x3"],
  ["[[1,0],[0,1]] 11", 'has "["'],
  [file("flip-seed.txt"), /random seed.*Game → Specific/],
  ["https://example.org/flip.html#5x5c%23123456", "random seed"],
  [file("flip-save.sav").replace("4:Flip", "4:Pegs"), "not one of Flip's"],
  ["С3Х3-ТРМ", "typing mistake"],
] as const)("%j is refused with the reason", ([text, reason]) => {
  expect(() => parsePuzzle(text)).toThrow(reason);
});

test.for([
  "10\n111\n010",
  "0101\n111\n010",
  "012\n111\n010",
  "202\n111\n010",
  "0l0\n111\n010",
  "xox\n111\n010",
  "board: 010\n111\n010",
  "b = [[0,2,0],\n[1,1,1],\n[0,1,0]]",
  "ture false true\ntrue true true\nfalse true false",
  "4\n0100\n1110\n0100",
  "first\nsecond\n010\n111\n010",
  "first\n010",
  "C3X3-TPN\nC3X3-BMR",
])("the first line of %j may be part of a board, so it is not dropped as a title", (text) => {
  expect(() => parsePuzzle(text)).toThrow(PuzzleError);
});

test.for([
  file("board-count-line.txt"),
  file("board-name-line.txt"),
  ...["2", "17", "Level 10", "Puzzle #1:", "box", "Lights off!", "Задача 1", "=====", "1\n3 3"].map(
    (title) => `${title}\n010\n111\n010`,
  ),
  "\r\nfirst\r\n\r\n.#.\r\n###\r\n.#.\r\n",
  "1\n0 1 0\n1 1 1\n0 1 0",
  "10\n.#.\n###\n.#.",
  "For Mia\n010/111/010",
  "For Mia\nC3X3-BMR",
])("%j is the board under its title", (text) => expect(read(text)).toBe("010 111 010"));

test("a board with one slip in its first row is never read as the rows below it", () => {
  const boards = anyPuzzle(12, 12).filter(({ grid }) => grid.length > 2 && grid[0].length > 2);
  const slips = fc.constantFrom("", "00", "2", "l", "?", "1a");
  fc.assert(
    fc.property(boards, fc.nat(), slips, ({ grid }, place, slip) => {
      const [first, ...below] = textOf(grid).split(" ");
      fc.pre(new Set(below.join("")).size === 2);
      const at = place % first.length;
      const text = [first.slice(0, at) + slip + first.slice(at + 1), ...below].join("\n");
      // `10` and `11` above that many rows are a size.
      fc.pre(!/^1[012]\n/.test(text) || below.length < 10);
      expect(() => parsePuzzle(text)).toThrow(PuzzleError);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test.for([13, 33, 200, 1000])("a board of side %i is told the limit that applies to play", (side) => {
  for (const text of [`${"1".repeat(side)}\n`.repeat(side), `${side}x${side}:0,0`, `C${side}X${side}-00`])
    expect(() => parsePlayablePuzzle(text)).toThrow("the limit is 12x12");
});

test.for([" ", "\n", "\t", "[", "1", "a", "x1", "|--", "\n "])("a flood of %j is refused", (piece) => {
  for (const length of [19_000, MAX_PUZZLE_TEXT_LENGTH - 10])
    expect(() => parsePlayablePuzzle(`1${piece.repeat(length / piece.length)}?`)).toThrow(/Row|limit/);
});

test.for([
  [file("board-rows-on-one-line.txt"), "010 111 010"],
  [file("board-sheet-blank-cells.txt"), "101 000 101"],
  ["\t\t\r\n\tx\t\r\n\t\t\r\n", "000 010 000"],
  ["1;;1\n;;\n1;;1", "101 000 101"],
  ["1\t0\t\n0\t1\t1", "100 011"],
  ["0 1 0", "010"],
  ["1#\u20280.", "11 00"],
  ["1 1\n1 1", "11 11"],
  ["010111010/", "010111010"],
  ["11\n10\n01", "11 10 01"],
  ["3x3\n#.#\n...\n#.#", "101 000 101"],
  ["3\n110100000", "110 100 000"],
  [`10 10\n${"1000000000\n".repeat(10)}`, Array(10).fill("1000000000").join(" ")],
  ["|xx-|\n|x--|\n|---|", "110 100 000"],
])("%j is %s", ([text, board]) => expect(read(text)).toBe(board));

test.for([
  ...["list", "commas", "x-dash-bars", "size-line", "emoji"].map((name) => file(`board-${name}.txt`)),
  "```\n110\n100\n000\n```",
  "board = np.array([[1., 1., 0.], [1., 0., 0.], [0., 0., 0.]])",
  "int b[3][3] = {{1,1,0},{1,0,0},{0,0,0}};",
  '["110", "100", "000"]',
  "[1 1 0; 1 0 0; 0 0 0]",
  "1,1,0,\n1,0,0,\n0,0,0",
  "\t110\n\t100\n\t000",
  "| | | |\n|---|---|---|\n| 1 | 1 | 0 |\n| 1 | 0 | 0 |\n| 0 | 0 | 0 |",
  "+---+---+---+\n| X | X |   |\n+---+---+---+\n| X |   |   |\n+---+---+---+\n|   |   |   |\n+---+---+---+",
  "TRUE\tTRUE\tFALSE\nTRUE\tFALSE\tFALSE\nFALSE\tFALSE\tFALSE",
  "🟨🟨⬜\uFE0F\n🟨⬜\uFE0F⬜\uFE0F\n⬜\uFE0F⬜\uFE0F⬜\uFE0F",
  "OO.\nO..\n...",
  "１１０\n１００\n０００",
])("%j is the board 110/100/000", (text) => expect(read(text)).toBe("110 100 000"));

test("any board reads the same with any marks, between any separators", () => {
  const marks = fc.constantFrom(["0", "1"], [".", "#"], ["-", "X"], ["⬛", "🟨"], ["_", "*"]);
  const separators = fc
    .tuple(
      fc.constantFrom("", " ", ",", ", ", "\t", ";"),
      fc.constantFrom("\n", "\r\n", "/", " / ", "|", ";", " "),
    )
    .filter(([cell, row]) => cell !== row && !(row === " " && /\s/.test(cell)));
  const boards = anyPuzzle(12, 12)
    .map(({ grid }) => grid)
    .filter((grid) => grid.length > 1 && grid[0].length > 1 && new Set(grid.flat()).size === 2);
  fc.assert(
    fc.property(boards, marks, separators, (grid, mark, [cell, row]) => {
      expect(
        read(grid.map((lights) => lights.map((isLit) => mark[Number(isLit)]).join(cell)).join(row)),
      ).toBe(textOf(grid));
      expect(read(JSON.stringify(grid, null, cell.length))).toBe(textOf(grid));
    }),
    { numRuns: 500 },
  );
});

test("a square board in one row too long to play is that square", () => {
  expect(textOf(parsePlayablePuzzle("0000000100011100010000000").grid)).toBe("00000 00100 01110 00100 00000");
});

test.for([
  file("flip-link.txt"),
  file("flip-save.sav"),
  file("flip-save.sav").replaceAll("\n", "\r\n"),
  `<https://example.org/flip.html#${encodeURIComponent(FLIP_ID)}>`,
  `Game ID: ${FLIP_ID}`,
])("%j is the game of its Flip ID", (text) => {
  expect(formatShareCode(parsePuzzle(text))).toBe(formatShareCode(parsePuzzle(FLIP_ID)));
});

test.for([file("share-code-cyrillic.txt"), "сЗхЗ-трn", "C3×3 – TPN", "c3x3 tpn", "Share code: “C3X3-TPN”."])(
  "%j is the share code C3X3-TPN",
  (text) => expect(formatShareCode(parsePuzzle(text))).toBe("C3X3-TPN"),
);
