import Papa from "papaparse";
import { colourName, framingText, isBlank, peopleOf, type KeyRow, type Person } from "#app/keys";
import { NO_KEY } from "./key-names";
import { guardCell } from "./spreadsheet";

/** In version 1 every cell is literal. Version 1.1 guards some with an apostrophe. Version 2 has people with no key. */
export const LITERAL_VERSION = 1;
const GUARDED_VERSION = 1.1;
const KEYLESS_VERSION = 2;
export const FIRST_UNKNOWN_VERSION = 3;

const titleOf = (version: number): string => `# Playpen key table v${version}\n`;

export function versionOfTitle(line: string): number | undefined {
  const version = /Playpen key table v(\d+(?:\.\d+)?)/i.exec(line)?.[1];
  return version === undefined ? undefined : Number(version);
}

function tabSeparated(lines: string[][]): string {
  return `${Papa.unparse(lines, { delimiter: "\t", newline: "\n" })}\n`;
}

const basics = ({ code, symbol, colour }: KeyRow): string[] => [code, guardCell(symbol), colourName(colour)];

/** A line for each person, so a key that is shared is repeated. The last column is there only if it is needed. */
function formatPeople(rows: readonly KeyRow[], keyless: readonly Person[]): string {
  const lines: (KeyRow | Person)[] = [
    ...rows.flatMap((row) => (peopleOf([row]).length > 0 ? peopleOf([row]) : row)),
    ...keyless,
  ];
  const cells = [
    ["key", "symbol", "colour", "picture", "sound", "word", "framing"],
    ...lines.map((line) => [
      ...("code" in line ? basics(line) : [NO_KEY, "", ""]),
      line.picture ?? "",
      line.sound ?? "",
      guardCell(line.word ?? ""),
      line.framing ? guardCell(framingText(line.framing)) : "",
    ]),
  ];
  return tabSeparated(lines.some(({ framing }) => framing) ? cells : cells.map((line) => line.slice(0, -1)));
}

/**
 * Three columns under a title, or more under a header row if any key has a picture, a sound or a word.
 * Only a table that needs version 2 says so, since older releases refuse it.
 */
export function formatKeyTable(rows: readonly KeyRow[], keyless: readonly Person[]): string {
  const waiting = keyless.filter((person) => !isBlank(person));
  if (waiting.length > 0) return titleOf(KEYLESS_VERSION) + formatPeople(rows, waiting);
  if (peopleOf(rows).length > 0) return formatPeople(rows, []);
  const version = rows.some(({ symbol }) => guardCell(symbol) !== symbol) ? GUARDED_VERSION : LITERAL_VERSION;
  return titleOf(version) + tabSeparated(rows.map(basics));
}
