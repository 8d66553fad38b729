import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { KeyRow } from "#app/keys";
import { parseKeyTable } from "./parse";

/** The US table in `folder`, which gives every key its colour. */
export function readBuiltInTable(folder: string): KeyRow[] {
  const reading = parseKeyTable(readFileSync(join(folder, "en.tsv"), "utf8"), () => new Map());
  if ("problems" in reading)
    throw new Error(`The built-in key table is broken: ${JSON.stringify(reading.problems)}`);
  return reading.entries.flatMap(({ row }) => ("code" in row ? row : []));
}
