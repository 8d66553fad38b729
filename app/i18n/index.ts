import type { TableProblem } from "#app/toy";
import type { Strings } from "./en";

export { STRINGS } from "./all";
export {
  isRightToLeft,
  languageFor,
  LANGUAGES,
  loadBook,
  loadStrings,
  nameOfLanguage,
  scriptOf,
  scriptOfLanguage,
  speaksSystemLanguage,
  WORD_LANGUAGES,
  type WordLanguage,
  type Language,
  type Script,
} from "./languages";
export type { Strings };

export function describeTableProblem(problem: TableProblem, { tableProblems }: Strings): string {
  if ("line" in problem) {
    return tableProblems.atLine(problem.line, tableProblems.row[problem.kind](problem.value), problem.text);
  }
  return tableProblems.file[problem.kind] + (problem.detail ? ` (${problem.detail})` : "");
}
