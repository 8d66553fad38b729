import { MAX_PARSED_SIDE, MAX_PLAYED_SIDE, tooMuchText } from "./board-size";
import { looksDrawn, parseDrawnBoard } from "./drawn-board";
import { parseFlipId, unwrapFlipId } from "./flip-id";
import { sizeOf } from "./grid";
import { PuzzleError } from "./puzzle-error";
import { parseShareCode, withoutLookAlikes } from "./share-code";
import { solve } from "./solver";
import { LightToggleStrategy, type Puzzle } from "./strategies";
import { isTitle, looksLikeTitle } from "./title-line";

/** Room for the longest puzzle, a 32x32 Flip ID, even with a space after every digit. */
export const MAX_PUZZLE_TEXT_LENGTH = 600_000;

/** Drops what copying adds unseen, and the fences of a chat's code block. Tabs stay: they may be dark cells. */
function tidied(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .replace(/\r\n?|[\u2028\u2029]/g, "\n")
    .replace(/```(?:text|txt|json|python|js)\n|`/g, "");
}

/** A code as a message holds it may have a label before it, quotes around it and a full stop after it. */
function bareCode(text: string): string {
  return unwrapFlipId(text.trim())
    .replace(/^[\p{L} ]{1,40}:\s/u, "")
    .replace(/["'“”‘’«»]|[.!]$/g, "")
    .trim();
}

const FLIP_ID_START = /^\d+x\d+[cr]?:/;
const SHARE_CODE_START = /^(?![xo])[a-z]\d+x/;
/** A longer first line is not a title. */
const FIRST_LINE = /^\s*(\S.{0,199})\n/;

/** Reads tidied text that has no title. Gives `undefined` if the text is of no known form. */
function parseUntitled(text: string, maxSide: number): Puzzle | undefined {
  const code = withoutLookAlikes(bareCode(text));
  const compact = code.replace(/\s/g, "");
  if (/^\d+x\d+[cr]?#\w+$/.test(code)) {
    throw new PuzzleError(
      "flipSeed",
      "This is a random seed, which only Flip can turn into a board. Copy the game ID from its Game → Specific, or from its link “by game ID”",
    );
  }
  if (FLIP_ID_START.test(compact)) return parseFlipId(compact, maxSide);
  if (SHARE_CODE_START.test(compact)) return parseShareCode(code, maxSide);
  if (looksDrawn(text)) return { grid: parseDrawnBoard(text, maxSide), strategy: new LightToggleStrategy() };
  return undefined;
}

function orRefusal(parse: () => Puzzle | undefined): Puzzle | PuzzleError | undefined {
  try {
    return parse();
  } catch (error) {
    if (error instanceof PuzzleError) return error;
    throw error;
  }
}

/** What is under the first line, if that line is a title: a board, or the reason why it is none. */
function underTitle(text: string, maxSide: number): Puzzle | PuzzleError | undefined {
  const [head = "", line] = FIRST_LINE.exec(text) ?? [];
  if (line === undefined) return undefined;
  const code = withoutLookAlikes(bareCode(line));
  if (FLIP_ID_START.test(code) || SHARE_CODE_START.test(code)) return undefined;
  const below = text.slice(head.length);
  const read = below.trim() === "" ? undefined : orRefusal(() => parseUntitled(below, maxSide));
  if (read instanceof PuzzleError) return looksLikeTitle(line) ? read : undefined;
  return read && isTitle(line, below, sizeOf(read.grid)) ? read : undefined;
}

function parseUpTo(maxSide: number, pasted: string): Puzzle {
  if (pasted.length > MAX_PUZZLE_TEXT_LENGTH) throw tooMuchText(maxSide);
  const text = tidied(pasted);
  if (text.trim() === "") throw new PuzzleError("empty", "The puzzle is empty");
  const whole = orRefusal(() => parseUntitled(text, maxSide));
  if (whole && !(whole instanceof PuzzleError)) return whole;
  const read = underTitle(text, maxSide) ?? whole;
  if (read instanceof PuzzleError) throw read;
  if (read) return read;
  throw new PuzzleError(
    "unrecognised",
    `"${pasted.trim().slice(0, 20)}" is not a share code, a Flip game ID, or rows of 0 and 1`,
  );
}

/** Reads a share code, a drawn board, or Flip's game ID, link or saved game. Throws a `PuzzleError`. */
export function parsePuzzle(text: string): Puzzle {
  return parseUpTo(MAX_PARSED_SIDE, text);
}

/** As `parsePuzzle`, and also refuses what would make no game: too large, unsolvable or already dark. */
export function parsePlayablePuzzle(text: string): Puzzle {
  const puzzle = parseUpTo(MAX_PLAYED_SIDE, text);
  const solution = solve(puzzle);
  if (!solution) throw new PuzzleError("unsolvable", "This board is unsolvable: no presses make it dark");
  if (solution.length === 0) throw new PuzzleError("alreadyDark", "This board is already dark");
  return puzzle;
}
