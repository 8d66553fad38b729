import {
  inCase,
  isBlank,
  isWord,
  MAX_PEOPLE_ON_KEY,
  pictureNameOf,
  readColour,
  readFraming,
  rowFor,
  symbolProblem,
  type KeyRow,
  type KeyTable,
  type Person,
  type RowProblem,
  type RowProblemKind,
  type TableProblem,
} from "#app/keys";
import { layoutOf, type ColumnName, type TableLayout } from "./columns";
import { FIRST_UNKNOWN_VERSION, LITERAL_VERSION, versionOfTitle } from "./format";
import { codesOfKeyName, isKeyName, isNoKey } from "./key-names";
import { kindOfName } from "./media-names";
import { isColour, readRecords, type TableRecord } from "./records";
import { isSpreadsheetError, unguardCell } from "./spreadsheet";

const MAX_PROBLEMS = 50;
const MAX_QUOTED_LENGTH = 100;
/** What is left of bytes that did not decode, or more NULs than the two in a row of EgorkaGame's. */
const NOT_TEXT = /\uFFFD|\0.?\0.?\0/;
/** CSS puts the opacity last and .NET first, so `#FF0000FF` is red to one and blue to the other. */
const HEX_WITH_OPACITY = /^(#?[\da-f]{8}|#[\da-f]{4})$/i;
const LETTER = /^\p{L}$/u;

/** One person, or a key with nobody. Its picture and sound are still the table's names for them. */
export interface TableEntry<Row = KeyRow | Person> {
  readonly row: Row;
  readonly record: TableRecord;
}

export type ParsedTable =
  { readonly entries: readonly TableEntry[] } | { readonly problems: readonly TableProblem[] };

/** Gives the table that this one will lie over, which fills in the symbols and colours that it leaves out. */
export type UsualKeys = () => KeyTable;

type Fault = readonly [kind: RowProblemKind, value: string];
type Cells = Readonly<Record<ColumnName, string>>;

/** Shortened, and without control characters, so that it is safe to print in a terminal. */
export function quoted(text: string): string {
  const shown = text
    .slice(0, MAX_QUOTED_LENGTH)
    .replace(/[^\P{Cc}\t]/gu, " ")
    .trim();
  return text.length > MAX_QUOTED_LENGTH ? `${shown}…` : shown;
}

export function problemAt({ line, text }: TableRecord, kind: RowProblemKind, value: string): RowProblem {
  return { kind, line, text: quoted(text), value: quoted(value) };
}

function cellsOf({ fields }: TableRecord, { columns }: TableLayout): Cells {
  const cell = (name: ColumnName): string => {
    const text = fields[columns[name]] ?? "";
    return /^:.+:$/.test(text) ? text.toLowerCase() : text.normalize();
  };
  // An emoji under "picture" is what we call a symbol.
  const isEmoji = cell("symbol") === "" && /^\p{Extended_Pictographic}[^.]*$/u.test(cell("picture"));
  return {
    key: cell("key"),
    symbol: cell(isEmoji ? "picture" : "symbol"),
    colour: cell("colour"),
    picture: isEmoji ? "" : cell("picture"),
    sound: cell("sound"),
    word: cell("word"),
    framing: cell("framing"),
  };
}

/** Other columns are the family's notes, unless they hold what was plainly meant for us. */
function strayField({ fields }: TableRecord, { columns }: TableLayout, cells: Cells): string | undefined {
  const others = fields.filter((_, index) => !Object.values(columns).includes(index));
  const isSecondRow = others.some(isKeyName) && others.some(isColour);
  const lacksFile = columns.picture < 0 || columns.sound < 0;
  return others.find(
    (field) =>
      (lacksFile && !/\s/.test(field) && kindOfName(field) !== undefined) ||
      ((isSecondRow || !cells.colour) && isColour(field)),
  );
}

/** What a row changes about its key. A blank cell leaves that part as it usually is. */
function readChanges(record: TableRecord, layout: TableLayout, isLiteral: boolean): Partial<KeyRow> | Fault {
  const cells = cellsOf(record, layout);
  const { picture, sound } = cells;
  const error = [cells.symbol, cells.word].find(isSpreadsheetError);
  if (error) return ["spreadsheetError", error];
  const [symbol = "", word = ""] = [cells.symbol, cells.word].map((cell) =>
    isLiteral ? cell : unguardCell(cell),
  );

  const mayLackSymbol = picture || sound || word || (layout.columns.symbol < 0 && cells.colour);
  const symbolFault = symbol || !mayLackSymbol ? symbolProblem(symbol) : undefined;
  if (symbolFault) return [symbolFault, symbol];
  // In `KeyO, orange` either field may be the one that was left out.
  if (!layout.hasHeader && !cells.colour && isColour(symbol)) return ["missingColour", ""];
  if (HEX_WITH_OPACITY.test(cells.colour)) return ["ambiguousColour", cells.colour];
  const colour = cells.colour ? readColour(cells.colour) : undefined;
  if (colour && "problem" in colour) return [colour.problem, cells.colour];
  if (/^:.+:$/.test(picture) && !pictureNameOf(picture)) return ["unknownPicture", picture];
  if (word && !isWord(word)) return ["longWord", word];
  const framing = readFraming(unguardCell(cells.framing));
  if (cells.framing && !framing) return ["unknownFraming", cells.framing];
  const stray = strayField(record, layout, cells);
  if (stray) return ["extraField", stray];

  const changes = { symbol, colour: colour?.hex, picture, sound, word, framing };
  return Object.fromEntries(Object.entries(changes).filter(([, value]) => value));
}

/** A letter that only the family's own keyboard has, such as Ü, names its key too. */
function keysNamed(name: string, usual: UsualKeys): readonly string[] {
  if (isKeyName(name) || !LETTER.test(name)) return codesOfKeyName(name);
  const printed = [...usual().values()].find(({ symbol }) => symbol.toLowerCase() === name.toLowerCase());
  return printed ? [printed.code] : [];
}

/** Tells a table, even one with mistakes in it, from a note. */
export function isMeantAsTable(text: string): boolean {
  const { hasHeader, columns, rows } = layoutOf(readRecords(text));
  return hasHeader || rows.some(({ fields }) => fields.length > 1 && isKeyName(fields[columns.key] ?? ""));
}

/** A key may be repeated to put another person on it, but not to contradict its first line. */
function mayShareKey(earlier: readonly TableEntry<KeyRow>[], changes: Partial<KeyRow>): boolean {
  const { symbol, colour } = changes;
  return earlier.every(
    ({ row }) =>
      !isBlank(row) &&
      !isBlank(changes) &&
      (symbol ?? row.symbol) === row.symbol &&
      (colour ?? row.colour) === row.colour,
  );
}

/** All of the rows, or else what is wrong with them: a table is never half read. */
export function parseKeyTable(text: string, usual: UsualKeys): ParsedTable {
  if (NOT_TEXT.test(text)) return { problems: [{ kind: "legacyEncoding" }] };
  const layout = layoutOf(readRecords(text));
  const version = layout.titles.map((title) => versionOfTitle(title.text)).find(Boolean);
  if (version && version >= FIRST_UNKNOWN_VERSION) return { problems: [{ kind: "newerTable" }] };
  if (layout.rows.length === 0) return { problems: [{ kind: "empty" }] };

  /** By the codes that a key's name stands for, of which `Shift` has two. */
  const named = new Map<string, TableEntry<KeyRow>[]>();
  const byCode = new Map<string, TableEntry<KeyRow>[]>();
  const keyless: TableEntry[] = [];
  function add(record: TableRecord): Fault | undefined {
    const { key } = cellsOf(record, layout);
    const codes = keysNamed(key, usual);
    if (codes.length === 0 && !isNoKey(key)) return [key === "" ? "missingKey" : "unknownKey", key];
    const changes = readChanges(record, layout, version === LITERAL_VERSION);
    if (0 in changes) return changes;
    if (isNoKey(key)) {
      // A symbol or a colour belongs to a key.
      if (changes.symbol ?? changes.colour) return ["missingKey", key];
      keyless.push({ row: changes, record });
      return undefined;
    }
    const earlier = named.get(codes.join()) ?? [];
    if (!mayShareKey(earlier, changes)) return ["repeatedKey", key];
    if (earlier.length >= MAX_PEOPLE_ON_KEY * codes.length) return ["crowdedKey", key];
    const letter = LETTER.test(key) ? inCase(key, "upper") : undefined;
    const added = codes.map((code) => {
      const first = earlier.find(({ row }) => row.code === code)?.row;
      const symbol = first?.symbol ?? letter ?? rowFor(usual(), code).symbol;
      const colour = first?.colour ?? rowFor(usual(), code).colour;
      return { row: { code, symbol, colour, ...changes }, record };
    });
    const all = [...earlier, ...added];
    named.set(codes.join(), all);
    // A row for the left Shift wins over one for both, whichever comes first.
    for (const code of codes.filter((one) => codes.length === 1 || !named.has(one)))
      byCode.set(
        code,
        all.filter(({ row }) => row.code === code),
      );
    return undefined;
  }

  const problems: TableProblem[] = [];
  for (const record of layout.rows) {
    const fault = add(record);
    if (fault && problems.push(problemAt(record, ...fault)) >= MAX_PROBLEMS) break;
  }
  return problems.length > 0 ? { problems } : { entries: [...byCode.values(), keyless].flat() };
}
