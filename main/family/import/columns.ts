import { isKeyName } from "./key-names";
import { isColour, type TableRecord } from "./records";

const HEADINGS = {
  key: /^((physical )?key([ _]?(name|code))?s?|code|клав[иі]ш[аиі]|код|taste|tecla|touche|πλήκτρο|מקש|مفتاح)$/i,
  symbol: /^(s[yí]mbol[eo]?s?|letters?|char(acter)?s?|символ[ыи]?|букв[аы]|zeichen|σύμβολο|סמל|رمز)$/i,
  colour: /^(colou?rs?|background|цвета?|фон|колір|farbe|couleur|cor|χρώμα|צבע|لون)$/i,
  picture: /^(pictures?|photos?|image[nms]?|картинка|фото|foto|bild|εικόνα|תמונה|صورة)$/i,
  sound: /^(sounds?|voice|audio|звук|голос|ton|so[nm]|sonido|ήχος|צליל|صوت)$/i,
  word: /^(words?|слово|wort|mot|pala[bv]ra|λέξη|מילה|كلمة)$/i,
  framing: /^framing$/i,
};
const NOTES_HEADING = /^(notes?|comments?|remarks?|заметк[аи]|примечани[ея])?$/i;

export type ColumnName = keyof typeof HEADINGS;

/** Where each column is among a record's fields: -1 if the table lacks it. */
export type Columns = Readonly<Record<ColumnName, number>>;

const filled = ({ fields }: TableRecord): string[] => fields.filter((field) => field !== "");
const firstFilled = ({ fields }: TableRecord): number => fields.findIndex((field) => field !== "");

function isHeader(record: TableRecord): boolean {
  const fields = filled(record);
  const named = Object.values(HEADINGS).filter((heading) => fields.some((field) => heading.test(field)));
  const hasKey = named.includes(HEADINGS.key);
  // "Keys" is a heading, but also the name of the S key.
  if (isKeyName(fields[0] ?? "")) return hasKey && named.length > 1 && !fields.some(isColour);
  return fields.length > 1 && (hasKey || named.length > 1);
}

/** `#` begins a comment, but it is also printed on a key. Then a symbol follows it: one character, or one with a colour. */
function isAboutHashKey(record: TableRecord): boolean {
  const [first, symbol = "", colour] = filled(record);
  if (first !== "#") return false;
  return colour === undefined ? /^(.|\p{Emoji}\P{L}*|:.+:)$/u.test(symbol) : isColour(colour);
}

/** Generous on purpose: a first row with a mistake in it must be reported, not skipped as a title. */
function looksLikeRow(record: TableRecord): boolean {
  const [first = "", ...rest] = filled(record);
  return first.startsWith("#") ? isAboutHashKey(record) : isKeyName(first) || rest.some(isColour);
}

/** Above the first certain row, and with no header between, only the pattern of its fields tells a row from a title. */
function isShapedLike(row: TableRecord | undefined, record: TableRecord): boolean {
  const [first = "", ...rest] = filled(record);
  if (first.startsWith("#") || rest.length === 0) return false;
  return !first.includes(" ") || (row !== undefined && rest.length + 1 >= Math.min(3, filled(row).length));
}

/** A column whose heading we do not know still counts if it stands where symbols do, or holds colours. */
function columnsOfHeader(header: TableRecord, rows: readonly TableRecord[]): Columns {
  const { fields } = header;
  const named = fields.findIndex((field) => HEADINGS.key.test(field));
  const key = named < 0 ? firstFilled(header) : named;
  const find = (name: ColumnName): number =>
    fields.findIndex((field, index) => index !== key && HEADINGS[name].test(field));
  const isUnknown = (field = ""): boolean =>
    ![NOTES_HEADING, ...Object.values(HEADINGS)].some((heading) => heading.test(field));
  const symbol = find("symbol") < 0 && isUnknown(fields[key + 1]) ? key + 1 : find("symbol");
  const holdsColours = (field: string, index: number): boolean =>
    index !== symbol && isUnknown(field) && rows.some((row) => isColour(row.fields[index] ?? ""));
  const colour = find("colour") < 0 ? fields.findIndex(holdsColours) : find("colour");
  return {
    key,
    symbol,
    colour,
    picture: find("picture"),
    sound: find("sound"),
    word: find("word"),
    framing: find("framing"),
  };
}

/** Without a header the order is key, symbol, colour, from the first column that holds anything. */
function columnsOfRows(rows: readonly TableRecord[]): Columns {
  const first = rows.reduce((least, row) => Math.min(least, firstFilled(row)), Infinity);
  const key = rows.some(({ fields }) => isKeyName(fields[first] ?? "")) ? first : 0;
  return { key, symbol: key + 1, colour: key + 2, picture: -1, sound: -1, word: -1, framing: -1 };
}

export interface TableLayout {
  readonly titles: readonly TableRecord[];
  readonly hasHeader: boolean;
  readonly columns: Columns;
  readonly rows: readonly TableRecord[];
}

/** Tells a table's titles, header and comments from its rows. */
export function layoutOf(records: readonly TableRecord[]): TableLayout {
  const firstSureRow = records.find((record) => !isHeader(record) && looksLikeRow(record));
  const top = firstSureRow ? records.slice(0, records.indexOf(firstSureRow)) : records;
  const header = top.findLast(isHeader);
  const firstShaped = top.findIndex((record) => isShapedLike(firstSureRow, record));
  const start = header ? top.indexOf(header) + 1 : firstShaped < 0 ? top.length : firstShaped;

  const body = records.slice(start).filter(({ text }) => text !== header?.text);
  const named = header && columnsOfHeader(header, body);
  // Where a header puts the symbol first, `#` may be just that.
  const isRow = (record: TableRecord): boolean =>
    named ? isKeyName(record.fields[named.key] ?? "") && filled(record).length > 1 : isAboutHashKey(record);
  const rows = body.filter((record) => !/^\s*"?#(\s|$)/.test(record.text) || isRow(record));
  return {
    titles: records.slice(0, start),
    hasHeader: !!header,
    columns: named ?? columnsOfRows(rows),
    rows,
  };
}
