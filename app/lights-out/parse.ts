import { checkSize, MAX_PARSED_SIDE, MAX_PLAYED_SIDE } from "./board-size";
import { parseFlipId } from "./flip-id";
import { sizeOf } from "./grid";
import { PuzzleError } from "./puzzle-error";
import { parseShareCode } from "./share-code";
import { solve } from "./solver";
import { LightToggleStrategy, type Puzzle } from "./strategies";

/** Room for the longest puzzle, a 32x32 Flip ID, even with a space after every digit. */
export const MAX_PUZZLE_TEXT_LENGTH = 600_000;

/** A slash ends a row too, so that a board fits on a command line. */
function parseRows(text: string): Puzzle {
  const rows = text
    .split(/[\r\n/]/)
    .map((row) => row.replace(/\s/g, ""))
    .filter((row) => row !== "");
  const columns = rows[0]?.length ?? 0;
  rows.forEach((row, index) => {
    const stranger = /[^01.#]/u.exec(row)?.[0];
    if (stranger)
      throw new PuzzleError(
        "badCharacter",
        `Row ${index + 1} has "${stranger}": use 0 or . for dark, and 1 or # for lit`,
      );
    if (row.length !== columns)
      throw new PuzzleError(
        "raggedRows",
        `Row ${index + 1} has ${row.length} cells, but row 1 has ${columns}`,
      );
  });
  checkSize({ rows: rows.length, columns }, MAX_PARSED_SIDE);
  return {
    grid: rows.map((row) => Array.from(row, (cell) => cell === "1" || cell === "#")),
    strategy: new LightToggleStrategy(),
  };
}

/** Reads a Flip game ID, a share code, or rows of `0`/`1` or `.`/`#`. Throws a `PuzzleError`. */
export function parsePuzzle(text: string): Puzzle {
  if (text.length > MAX_PUZZLE_TEXT_LENGTH) {
    throw new PuzzleError(
      "tooLarge",
      `The text is too long for a board of at most ${MAX_PARSED_SIDE}x${MAX_PARSED_SIDE}`,
    );
  }
  const compact = text.replace(/\s/g, "").toLowerCase();
  if (compact === "") throw new PuzzleError("empty", "The puzzle is empty");
  if (/^\d+x/.test(compact)) return parseFlipId(compact);
  if (/^[a-z]\d+x/.test(compact)) return parseShareCode(compact);
  if (/^[\d.#]/.test(compact)) return parseRows(text);
  throw new PuzzleError(
    "unrecognised",
    `"${text.trim().slice(0, 20)}" is not a share code, a Flip game ID, or rows of 0 and 1`,
  );
}

/** As `parsePuzzle`, and also refuses what would make no game: too large, unsolvable or already dark. */
export function parsePlayablePuzzle(text: string): Puzzle {
  const puzzle = parsePuzzle(text);
  checkSize(sizeOf(puzzle.grid), MAX_PLAYED_SIDE);
  const solution = solve(puzzle);
  if (!solution) throw new PuzzleError("unsolvable", "This board is unsolvable: no presses make it dark");
  if (solution.length === 0) throw new PuzzleError("alreadyDark", "This board is already dark");
  return puzzle;
}
