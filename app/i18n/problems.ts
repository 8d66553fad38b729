import type { TableProblem } from "#app/keys";
import type { Strings } from "./languages/en";

const FILE_ERRORS: Readonly<Record<string, keyof Strings["fileErrors"]>> = {
  ENOSPC: "full",
  EDQUOT: "full",
  EACCES: "denied",
  EPERM: "denied",
  EROFS: "denied",
  ENOENT: "gone",
  ENOTDIR: "gone",
  EEXIST: "gone",
  EISDIR: "folder",
  EBUSY: "busy",
};

/** Plain words for a system's error code, such as `ENOSPC`. Any other text is given back as it is. */
export function describeFileError(code: string, { fileErrors }: Strings): string {
  const known = FILE_ERRORS[code];
  if (known) return fileErrors[known];
  return /^E[A-Z]+$/.test(code) ? `${fileErrors.other}, ${code}` : code;
}

export function describeTableProblem(problem: TableProblem, strings: Strings): string {
  const { tableProblems } = strings;
  if ("line" in problem) {
    const cause = tableProblems.row[problem.kind](problem.value);
    return problem.line === 0 ? cause : tableProblems.atLine(problem.line, cause, problem.text);
  }
  return (
    tableProblems.file[problem.kind] +
    (problem.detail ? ` (${describeFileError(problem.detail, strings)})` : "")
  );
}
