/* Which of the characters in a drawn board mean a lit window, and which a dark one. */
import { PuzzleError } from "./puzzle-error";

const LIT = /[1#*@█🟨🟡🟧🟠💡⭐🌕]/u;
/** The empty string is a blank cell of a table. */
const DARK = /^[0.\-_·⬛⚫🌑]?$/u;
/** Sources use these both ways, so each means the opposite of the mark that it is drawn with. */
const EITHER = /[xoхо×■□●○◯\p{Extended_Pictographic}]/u;
/** Lit beside a dot or a blank. Beside an `O` or the like, some sources mean a filled, dark cell by them. */
const FILLED = /[#*@█]/u;

export function isMark(character: string): boolean {
  return [LIT, DARK, EITHER].some((marks) => marks.test(character));
}

/** Those of a board's different marks, all in lower case, that mean a lit window. */
export function litMarks(marks: readonly string[]): string[] {
  const lit = marks.filter((mark) => LIT.test(mark));
  const dark = marks.filter((mark) => DARK.test(mark));
  const unsure = marks.filter((mark) => !lit.includes(mark) && !dark.includes(mark));
  const drawn = marks.filter((mark) => mark !== "");
  const named = drawn.map((mark) => `"${mark.toUpperCase()}"`).join(" and ");
  // The two plain pairs may be mixed, but one more mark among 0 and 1 is a bullet or a separator.
  const hasStray = drawn.length === 3 && drawn.includes("0") && drawn.includes("1");
  const isPlain = !hasStray && drawn.every((mark) => "01.#".includes(mark));
  // A board that is drawn with two marks has both kinds of window, so `#` and `*` cannot both be lit.
  const areBothLit = drawn.length === 2 && lit.length === 2;
  if (unsure.length === 0 && !areBothLit && (isPlain || drawn.length <= 2)) return lit;
  if (unsure.length === 1 && drawn.length <= 2) {
    if (lit.some((mark) => !FILLED.test(mark))) return lit;
    if (lit.length === 0 && dark.length > 0) return unsure;
  }
  const cause =
    drawn.length > 2 ? `The board mixes ${named}` : `Sources disagree on which of ${named} is lit`;
  throw new PuzzleError("unclearMarks", `${cause}: use 1 for lit and 0 for dark`);
}
