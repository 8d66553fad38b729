import { join } from "node:path";
import type { KeyRow } from "#app/toy";
import { readPackFile } from "./files";

/** The US table in `folder`, which gives every key its colour. */
export function readBuiltInTable(folder: string): KeyRow[] {
  const reading = readPackFile(join(folder, "en.tsv"), () => new Map());
  if ("problems" in reading)
    throw new Error(`The built-in key table is broken: ${JSON.stringify(reading.problems)}`);
  return reading.entries.map(({ row }) => row);
}
