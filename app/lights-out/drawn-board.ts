/*
 * A board as people draw it in text: in a message, a program, a table or a spreadsheet. Every form
 * goes the same way: cut the text into rows, cut the rows into cells, then decide which mark is
 * lit. Where a text could be two different boards, it is refused rather than guessed at.
 */
import { checkSize, tooMuchText } from "./board-size";
import { gridFromLights, sizeOf, type Grid } from "./grid";
import { isMark, litMarks } from "./marks";
import { PuzzleError } from "./puzzle-error";

/** Room for the largest board as indented JSON, a cell on each line. */
const MAX_DRAWING_LENGTH = 20_000;
const SEPARATORS = /[\s,;|]/g;
/** What may end a row in a board that is all on one line, the likeliest first. */
const ROW_BREAKS = [";", "|", ",", "\t", / {2,}/, " "];
/** What may stand between the cells of a table, where a cell can be blank. */
const CELL_BREAKS = ["\t", ",", ";", "|"];
const INNERMOST_LIST = /[[{(]([^[\]{}()]*)[\]})]/g;
/** The lines of a table: `+---+---+`, the same in box-drawing characters, or Markdown's, with a blank heading. */
const RULED_LINE =
  /^ *(?:\+[-+=]+|[┌├└][─-╿]+|(?:\|[ |]+\n)?\|?(?: *:?-{2,}:? *\|)+ *:?-{2,}:? *\|?) *(?:\n|$)/gm;
const SIZE_LINE = /^ *([1-9]\d*)(?:[ \t,x×]+([1-9]\d*))?[ \t]*\n/;

/** The characters of a text, without those that only stand between cells. */
export const marksIn = (text: string): string[] => Array.from(text.replace(SEPARATORS, ""));

/** The pieces of a text that stand between separators. */
export const wordsIn = (text: string): string[] => text.split(SEPARATORS).filter((word) => word !== "");

/** Turns `true`, `off` and the like into digits, and drops quotes. */
export function withPlainMarks(text: string): string {
  return text
    .replace(/\b(?:true|on)\b/g, "1")
    .replace(/\b(?:false|off)\b/g, "0")
    .replace(/["'“”‘’]/g, "")
    .replace(/│/g, "|");
}

/** Turns a program's list of lists into a row on each line. Any other text comes back as it is. */
function withoutBrackets(text: string): string {
  const list = text.replace(/^\s*(?:[a-z_][\w .[\]]*=)?\s*(?:[a-z][\w.]*\()?/, "");
  const rows = Array.from(list.matchAll(INNERMOST_LIST), ([, row = ""]) =>
    row.replace(/\b([01])\.0?(?=[\s,]|$)/g, "$1").trim(),
  );
  if (rows.length === 0 || /[^\s,;[\]{}()]/.test(list.replace(INNERMOST_LIST, ""))) return text;
  return rows.length === 1 ? rows.join("") : rows.map((row) => marksIn(row).join("")).join("\n");
}

function rowsOf(text: string): string[] {
  const lines = text.replace(/^(?: *\n)+|(?<![\n ]) *\n[\n ]*$/g, "").split(/\n|(?<! ) *\/ *\n?/);
  const [line = ""] = lines;
  if (lines.length > 1) return lines;
  // On one line, a separator ends rows if it leaves several cells together: `010 111`, but not `0 1 0`.
  const cuts = ROW_BREAKS.map((rowBreak) => line.trim().split(rowBreak)).filter(({ length }) => length > 1);
  const rows =
    cuts.find((pieces) => pieces.every((piece) => marksIn(piece).length !== 1)) ??
    cuts.find((pieces) => pieces.some((piece) => marksIn(piece).length > 1));
  return rows?.map((row) => row.trim()) ?? lines;
}

/** The cells of a table, blank ones included, or nothing if the rows are not a table. */
function tableCells(rows: readonly string[]): string[][] | undefined {
  const isFramed = rows.every((row) => /^ *\|.*\| *$/.test(row));
  const inner = isFramed ? rows.map((row) => row.trim().slice(1, -1)) : rows;
  const cellBreak = CELL_BREAKS.find((candidate) => inner.some((row) => row.includes(candidate)));
  if (!cellBreak) return undefined;
  const table = inner.map((row) => row.split(cellBreak).map((cell) => marksIn(cell).join("")));
  return table.flat().every((cell) => Array.from(cell).length <= 1) ? table : undefined;
}

/** Where dark has a mark of its own, blanks all along an edge are only a margin, or commas that end lines. */
function withoutMargins(table: readonly string[][]): string[][] {
  const isDrawn = (cell: string): boolean => cell !== "";
  const drawn = table.filter((row) => row.some(isDrawn));
  const left = Math.min(...drawn.map((row) => row.findIndex(isDrawn)));
  const right = Math.max(...drawn.map((row) => row.findLastIndex(isDrawn)));
  return table
    .slice(
      table.findIndex((row) => row.some(isDrawn)),
      table.findLastIndex((row) => row.some(isDrawn)) + 1,
    )
    .filter((row) => row.length > 1 || row.some(isDrawn))
    .map((row) => row.slice(left, right + 1));
}

function cellsOf(rows: readonly string[]): string[][] {
  const marks = new Set(marksIn(rows.join("")));
  const blankIsDark = marks.size === 1 && !marks.has("0");
  const table = tableCells(rows);
  if (table) return blankIsDark ? table : withoutMargins(table);
  const drawn = rows.map((row) => row.trimEnd());
  const spacings = new Set(drawn.map((row) => row.replace(/\S/gu, "#")));
  if (blankIsDark && spacings.size > 1 && drawn.some((row) => row.includes(" "))) {
    throw new PuzzleError("unclearMarks", "The spaces may be dark windows: use 1 for lit and 0 for dark");
  }
  if (/\S\n.+\n\n+.+\n./.test(drawn.join("\n")))
    throw new PuzzleError("unclearRows", "This could be two boards, with an empty line between them");
  return rows.map(marksIn).filter(({ length }) => length > 0);
}

function gridOf(text: string): Grid {
  const cells = cellsOf(rowsOf(withoutBrackets(text)));
  const columns = cells[0]?.length ?? 0;
  cells.forEach((row, index) => {
    const unknown = row.find((cell) => !isMark(cell));
    if (unknown) {
      throw new PuzzleError(
        "badCharacter",
        `Row ${index + 1} has "${unknown}": use 0 or . for dark, and 1 or # for lit`,
      );
    }
    if (row.length !== columns) {
      throw new PuzzleError(
        "raggedRows",
        `Row ${index + 1} has ${row.length} cells, but row 1 has ${columns}`,
      );
    }
  });
  const lit = litMarks([...new Set(cells.flat())]);
  return cells.map((row) => row.map((cell) => lit.includes(cell)));
}

/** A lone row as the square that its cells would fill, if there is one. */
function squareOf(grid: Grid): Grid | undefined {
  const side = Math.sqrt(sizeOf(grid).columns);
  return grid.length === 1 && Number.isInteger(side)
    ? gridFromLights(grid.flat(), { rows: side, columns: side })
    : undefined;
}

/** The board under a first line such as `3 3`, or nothing if there is no such line. */
function gridUnderSizeLine(text: string): Grid | undefined {
  const [line, first, second = first] = SIZE_LINE.exec(text) ?? [];
  if (!line) return undefined;
  const rest = text.slice(line.length);
  // `10 10` and `11` can be rows too, and are sizes only above that many rows.
  const couldBeRow = !/[2-9]/.test(line);
  if (couldBeRow && (Number(first) < 10 || rowsOf(rest).length !== Number(first))) return undefined;
  const drawn = gridOf(rest);
  const grid = (first === second && squareOf(drawn)) || drawn;
  const { rows, columns } = sizeOf(grid);
  if ([`${rows}x${columns}`, `${columns}x${rows}`].includes(`${first}x${second}`)) return grid;
  if (couldBeRow) return undefined;
  throw new PuzzleError(
    "wrongSize",
    `The first line says ${first}x${second}, but the board under it is ${columns}x${rows}`,
  );
}

/** Some sources write a square board as one long row. */
function unfolded(grid: Grid, text: string, maxSide: number): Grid {
  const square = text.includes("/") ? undefined : squareOf(grid);
  if (square && sizeOf(grid).columns > maxSide) return square;
  if (square?.length !== 3) return grid;
  throw new PuzzleError("unclearRows", "This could be 3x3 or one row of 9: put a / after each row");
}

/** Whether the text begins as a board does, so that its faults are worth naming by row. */
export function looksDrawn(text: string): boolean {
  return /^[\s,;|"']*(?:[\d[{(+│┌]|true|false)|=/.test(text) || isMark(marksIn(text)[0] ?? "?");
}

/** `text` is in lower case, with `\n` at the ends of its lines. */
export function parseDrawnBoard(text: string, maxSide: number): Grid {
  if (text.length > MAX_DRAWING_LENGTH) throw tooMuchText(maxSide);
  const plain = withPlainMarks(text).replace(/^(?: *\n)+/, "");
  // Rules are dropped only from a board of several lines: alone, `---|---` is two dark rows.
  const drawing = plain.trim().includes("\n") ? plain.replace(RULED_LINE, "") : plain;
  const grid = gridUnderSizeLine(drawing) ?? unfolded(gridOf(drawing), drawing, maxSide);
  checkSize(sizeOf(grid), maxSide);
  return grid;
}
