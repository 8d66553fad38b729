/*
 * One line above a board may be its title: a name, a number, or a count of boards. It may also be the
 * board's first row with a mistake in it, and dropping that would silently play another board. So a
 * line is a title only if it cannot be a row.
 */
import { marksIn, withPlainMarks, wordsIn } from "./drawn-board";
import type { Size } from "./grid";
import { isMark } from "./marks";

/** A line that opens a program's list, or states a size, is part of the board. */
const PART_OF_BOARD = /[[{]|^\s*\d+[ \t,x×]+\d+\s*$/;

/** Whether the line has a letter that no board is drawn with, or is a single character. */
export function looksLikeTitle(line: string): boolean {
  const characters = marksIn(withPlainMarks(line));
  return characters.length === 1 || characters.some((each) => /\p{L}/u.test(each) && !isMark(each));
}

/** `below` is the text under the line, which was read as a board of the given size. */
export function isTitle(line: string, below: string, { rows, columns }: Size): boolean {
  // A lone number that gives the width but not the height says that a row is missing.
  if (rows < 2 || columns < 2 || PART_OF_BOARD.test(line) || Number(line) === columns) return false;
  const plain = withPlainMarks(line);
  const characters = marksIn(plain);
  const boardMarks = new Set(marksIn(withPlainMarks(below)).filter(isMark));
  const isBoardMark = (cell: string): boolean => boardMarks.has(cell);

  // Selecting a board with the mouse easily cuts its first row short, so only a short number passes.
  if (characters.every(isBoardMark)) return /^\s*1\d*\s*$/.test(line) && characters.length <= columns / 2;

  function isMistypedRow(cells: readonly string[]): boolean {
    const share = cells.filter(isBoardMark).length / cells.length;
    if (cells.length !== columns) return Math.abs(cells.length - columns) === 1 && share > 0.5;
    return share >= 0.5 || cells.every((cell) => /^\d$/.test(cell) || (cell.length <= 2 && isMark(cell)));
  }
  // As in `board: 010`, with the other rows below.
  const holdsRow = characters
    .map((each) => Number(isBoardMark(each)))
    .join("")
    .includes("1".repeat(columns));
  return !holdsRow && !isMistypedRow(characters) && !isMistypedRow(wordsIn(plain));
}
