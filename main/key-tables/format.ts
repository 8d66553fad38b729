import Papa from "papaparse";
import { colourName, framingText, peopleOf, type KeyRow } from "#app/toy";
import { guardCell } from "./spreadsheet";

/** In version 1 every cell is literal. Version 1.1 guards some with an apostrophe. */
export const LITERAL_VERSION = 1;
const GUARDED_VERSION = 1.1;
export const FIRST_UNKNOWN_VERSION = 2;

export function versionOfTitle(line: string): number | undefined {
  const version = /Playpen key table v(\d+(?:\.\d+)?)/i.exec(line)?.[1];
  return version === undefined ? undefined : Number(version);
}

function tabSeparated(lines: string[][]): string {
  return `${Papa.unparse(lines, { delimiter: "\t", newline: "\n" })}\n`;
}

const basics = ({ code, symbol, colour }: KeyRow): string[] => [code, guardCell(symbol), colourName(colour)];

/** A line for each person, so a key that is shared is repeated. The last column is there only if it is needed. */
function formatPeople(rows: readonly KeyRow[]): string {
  const lines = rows.flatMap((row) => (peopleOf([row]).length > 0 ? peopleOf([row]) : row));
  const cells = [
    ["key", "symbol", "colour", "picture", "sound", "word", "framing"],
    ...lines.map((line) => [
      ...basics(line),
      line.picture ?? "",
      line.sound ?? "",
      guardCell(line.word ?? ""),
      line.framing ? guardCell(framingText(line.framing)) : "",
    ]),
  ];
  return tabSeparated(lines.some(({ framing }) => framing) ? cells : cells.map((line) => line.slice(0, -1)));
}

/** Three columns under a title, or more under a header row if any key has a picture, a sound or a word. */
export function formatKeyTable(rows: readonly KeyRow[]): string {
  if (peopleOf(rows).length > 0) return formatPeople(rows);
  const version = rows.some(({ symbol }) => guardCell(symbol) !== symbol) ? GUARDED_VERSION : LITERAL_VERSION;
  return `# Playpen key table v${version}\n${tabSeparated(rows.map(basics))}`;
}
