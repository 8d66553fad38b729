import { readFileSync } from "node:fs";
import { join } from "node:path";
import { runInThisContext } from "node:vm";

const IMPORT = /^import (\{[^}]*\}) from ("[^"]+");$/gm;
/** A statement whose comment is its result, as in `score(state); // "15-L"`. */
const SHOWN_RESULT = /^(.+); \/\/ (.+)$/gm;

/** The part of a page in docs/ under its "as a library" heading. */
export function librarySection(page: string): string {
  const text = readFileSync(join(import.meta.dirname, "../../docs", page), "utf8");
  const section = text.split(/^## /m).find((each) => /^.* as a library$/m.test(each));
  if (!section) throw new Error(`${page} has no library section`);
  return section;
}

/** Runs a section's examples as they are written, and gives each result beside the one that is shown. */
export function runExamples(section: string, modules: Record<string, object>) {
  const results: { statement: string; actual: unknown; shown: unknown }[] = [];
  for (const [, example = ""] of section.matchAll(/^```ts\r?\n([^]*?)^```/gm)) {
    const body = example
      .replace(IMPORT, "const $1 = modules[$2];")
      .replace(
        SHOWN_RESULT,
        (_, statement, shown) =>
          `results.push({ statement: ${JSON.stringify(statement)}, actual: ${statement}, shown: ${shown} });`,
      );
    runInThisContext(`(modules, results) => {\n${body}}`)(modules, results);
  }
  return results;
}

/** The names that a section promises: what its examples import, and the first column of its table of exports. */
export function promisedNames(section: string): string[] {
  const lists = [...section.matchAll(IMPORT), ...section.matchAll(/^\| (`[^|]+)\|/gm)];
  return [...new Set(lists.flatMap(([, list = ""]) => list.match(/\w+/g) ?? []))];
}
