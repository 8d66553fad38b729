import Papa from "papaparse";
import { colourName, type KeyRow } from "#app/toy";

export const TABLE_VERSION = 1;

/** A table without our title line is version 1. */
export function versionOfTitle(line: string): number {
  return Number(/Playpen key table v(\d+)/i.exec(line)?.[1] ?? 1);
}

export function formatKeyTable(rows: readonly KeyRow[]): string {
  const body = Papa.unparse(
    rows.map(({ code, symbol, colour }) => [code, symbol, colourName(colour)]),
    { delimiter: "\t", newline: "\n" },
  );
  return `# Playpen key table v${TABLE_VERSION}\n${body}\n`;
}
