import { join } from "node:path";
import type { Language } from "#app/i18n";
import type { KeyRow } from "#app/toy";
import { readKeyTableFile } from "./files";

/** Reads each language's table from `folder` when it is first asked for. */
export function builtInTables(folder: string): (language: Language) => readonly KeyRow[] {
  const tables = new Map<Language, readonly KeyRow[]>();
  return (language) => {
    const known = tables.get(language);
    if (known) return known;
    const reading = readKeyTableFile(join(folder, `${language}.tsv`));
    if ("problems" in reading)
      throw new Error(`The built-in key table "${language}" is broken: ${JSON.stringify(reading.problems)}`);
    tables.set(language, reading.rows);
    return reading.rows;
  };
}
