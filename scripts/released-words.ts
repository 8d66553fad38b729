import { readFileSync } from "node:fs";
import { join } from "node:path";
import { STRINGS } from "#app/i18n";
import { ROOT } from "./root";

export const RELEASES_FOLDER = join(ROOT, "tests/fixtures/releases");

/** A line for each word, with its kind: `gate.title string`. */
export function wordsIn(words: object, prefix = ""): string[] {
  return Object.entries(words).flatMap(([name, word]: [string, unknown]) =>
    typeof word === "object" && word && !Array.isArray(word)
      ? wordsIn(word, `${prefix}${name}.`)
      : `${prefix}${name} ${typeof word}`,
  );
}

/** The words of a release that some language of `STRINGS` no longer has. They belong in `app/i18n/retired.ts`. */
export function missingWords(release: string): string[] {
  const released = readFileSync(join(RELEASES_FOLDER, release, "words.txt"), "utf8")
    .trim()
    .split("\n");
  const languages = Object.values(STRINGS).map((words) => new Set(wordsIn(words)));
  return released.filter((word) => !languages.every((words) => words.has(word)));
}
