import Papa from "papaparse";
import { readColour } from "#app/keys";
import { isKeyName } from "./key-names";

/** One line of a table that is not blank. */
export interface TableRecord {
  readonly line: number;
  readonly text: string;
  readonly fields: readonly string[];
}

const DELIMITERS = ["\t", "\0", ",", ";"] as const;
const LINES_TO_SAMPLE = 60;
const MAX_CELL_LENGTH = 2000;
const MAX_COLOUR_LENGTH = 50;

/** A quote that does not close is no quoting, but the symbol `"` itself. */
function splitLine(line: string, delimiter: string): string[] {
  let fields = line.split(delimiter);
  if (line.includes('"')) {
    const unpadded = line.replace(new RegExp(`(^|${delimiter}) +"`, "g"), '$1"').trimEnd();
    const { data, errors } = Papa.parse<string[]>(unpadded, { delimiter, newline: "\n" });
    if (errors.length === 0) fields = data[0] ?? [];
  }
  return fields.map((field) => field.trim());
}

/** Joins up a cell of several lines, as a note may be. It leaves blank lines, so that later ones keep their numbers. */
function joinQuotedLines(text: string, delimiter: string): string {
  const rest = `(?:[^"]|""){0,${MAX_CELL_LENGTH}}`;
  const cell = new RegExp(`(?<=^|${delimiter})"[^"\\n${delimiter}]${rest}"(?=${delimiter}|$)(.*)`, "gm");
  return text.replace(cell, (found) => found.replaceAll("\n", " ") + found.replace(/[^\n]/g, ""));
}

/** In `Comma,,,red`, typed by hand, the symbol is the delimiter. That shows in the row's having a field too many. */
function withDelimiterSymbols(records: readonly TableRecord[], delimiter: string): readonly TableRecord[] {
  if (!/[,;]/.test(delimiter)) return records;
  const mayBeOne = ({ fields: [key = "", second, third, colour = ""] }: TableRecord): boolean =>
    second === "" && third === "" && isKeyName(key) && isColour(colour);
  const width = records.reduce(
    (most, record) => (mayBeOne(record) ? most : Math.max(most, record.fields.length)),
    0,
  );
  return records.map((record) =>
    mayBeOne(record) && record.fields.length > width
      ? { ...record, fields: record.fields.toSpliced(1, 2, delimiter) }
      : record,
  );
}

export function isColour(field: string): boolean {
  return field.length <= MAX_COLOUR_LENGTH && "hex" in readColour(field);
}

function scoreOf(fields: readonly string[]): number {
  const found = Number(fields.some(isKeyName)) + Number(fields.some(isColour));
  return found + (found === 2 && fields.length >= 3 ? 1 : 0.01);
}

/** Commas and semicolons are symbols too, so counting them misleads: the best delimiter is the one that yields keys and colours. */
function chooseDelimiter(lines: readonly string[]): string {
  const sample = lines.filter((line) => /[^\s,;"]/.test(line)).slice(0, LINES_TO_SAMPLE);
  const scores = DELIMITERS.map((delimiter) =>
    sample
      .filter((line) => line.includes(delimiter))
      .map((line) => splitLine(line, delimiter))
      .reduce((sum, fields) => sum + scoreOf(fields), 0),
  );
  return DELIMITERS[scores.indexOf(Math.max(...scores))] ?? "\t";
}

export function readRecords(text: string): readonly TableRecord[] {
  const lines = text.split(/\r*\n|\r/);
  const delimiter = chooseDelimiter(lines);
  const records = joinQuotedLines(lines.join("\n"), delimiter)
    .split("\n")
    .map((line, index) => ({ line: index + 1, text: line, fields: splitLine(line, delimiter) }))
    .filter(({ fields }) => fields.some((field) => field !== ""));
  return withDelimiterSymbols(records, delimiter);
}
