import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { pictureNameOf } from "#app/pictures";
import {
  peopleOf,
  withPeople,
  type FileProblemKind,
  type KeyRow,
  type MediaProblemKind,
  type TableProblem,
  type TableReading,
} from "#app/toy";
import { checkSource, MAX_MEDIA_BYTES } from "../media/check-source";
import { EXTENSIONS, UNUSABLE, type MediaKind, type MediaSource } from "../media/source";
import type { Copy } from "../media/store";
import { formatKeyTable } from "./format";
import { NO_RECORD, placeLooseFiles } from "./loose-files";
import { kindOfName } from "./media-names";
import {
  isMeantAsTable,
  parseKeyTable,
  problemAt,
  quoted,
  type ParsedTable,
  type TableEntry,
  type UsualKeys,
} from "./parse";
import { isZip, makeZip, openZip, type Readable, type ZipEntry } from "./zip";
import { entryFinder, leadsOutside } from "./zip-names";

export const MAX_TABLE_BYTES = 1_000_000;

const KINDS = ["picture", "sound"] as const;
const WORKBOOK = /\.(xlsx?|ods|numbers|iwa)$|^(mimetype|\[Content_Types\]\.xml)$/i;
/** Control characters that no text has, in any encoding of one byte to a letter. */
// oxlint-disable-next-line no-control-regex
const BINARY = /[\x01-\x08\x0e-\x19]/;

/** A file that a table names, however many of its keys do. */
export interface NamedFile {
  readonly kind: MediaKind;
  readonly name: string;
  readonly read: () => MediaSource | MediaProblemKind;
}

/** A table and the files that it names. A plain table is a pack that holds none of them. */
export interface Pack {
  readonly entries: readonly TableEntry[];
  readonly files: readonly NamedFile[];
  /** In a zip with no table, the files that found no key. */
  readonly leftOut?: readonly TableProblem[];
}

export type PackReading = Pack | { readonly problems: readonly TableProblem[] };

const refusal = (kind: FileProblemKind): { problems: TableProblem[] } => ({ problems: [{ kind }] });

/** The file that a row names, as opposed to one of the toy's own pictures. */
function fileOf(row: KeyRow, kind: MediaKind): string | undefined {
  const name = row[kind];
  return kind === "picture" && pictureNameOf(name ?? "") ? undefined : name;
}

function parseBytes(bytes: Uint8Array, usual: UsualKeys): ParsedTable {
  const text = legacyHookDecode(bytes);
  if (text.includes("\uFFFD") && BINARY.test(text)) return refusal("notTable");
  return bytes.length > MAX_TABLE_BYTES ? refusal("tooLarge") : parseKeyTable(text, usual);
}

function packOf(
  entries: readonly TableEntry[],
  read: (kind: MediaKind, name: string) => MediaSource | MediaProblemKind,
): Pack {
  const files = KINDS.flatMap((kind) =>
    [...new Set(entries.flatMap(({ row }) => fileOf(row, kind) ?? []))].map((name) => ({
      kind,
      name,
      read: () => read(kind, name),
    })),
  );
  return { entries, files };
}

function readEntry(kind: MediaKind, entry: ZipEntry | undefined): MediaSource | MediaProblemKind {
  if (!entry) return "missingFile";
  if (entry.size > MAX_MEDIA_BYTES) return "largeFile";
  const bytes = entry.unpack();
  return bytes ? checkSource(kind, bytes) : "notUnpacked";
}

/** A text file may be somebody's note, and beside a spreadsheet's table it always is. */
function tablesAmong(files: readonly ZipEntry[]): ZipEntry[] {
  const sheets = files.filter(({ name }) => /\.[ct]sv$/i.test(name));
  if (sheets.length > 0) return sheets;
  const texts = files.filter(({ name }) => /\.txt$/i.test(name));
  if (texts.length === files.length) return texts;
  return texts.filter(({ size, unpack }) => {
    const bytes = size > MAX_TABLE_BYTES ? undefined : unpack();
    return !bytes || isMeantAsTable(legacyHookDecode(bytes));
  });
}

function readZipWithoutTable(zip: readonly ZipEntry[], usual: UsualKeys): PackReading {
  if (zip.some(({ name }) => WORKBOOK.test(name))) return refusal("workbook");
  const { entries, files, leftOut } = placeLooseFiles(zip, usual());
  if (entries.length === 0) return leftOut.length > 0 ? { problems: leftOut } : refusal("notOneTable");
  return { ...packOf(entries, (kind, name) => readEntry(kind, files.get(name))), leftOut };
}

function readZipWithTable(zip: readonly ZipEntry[], table: ZipEntry, usual: UsualKeys): PackReading {
  if (table.size > MAX_TABLE_BYTES) return refusal("tooLarge");
  const bytes = table.unpack();
  const parsed = bytes ? parseBytes(bytes, usual) : refusal("damagedPack");
  if ("problems" in parsed) return parsed;

  const problems = parsed.entries.flatMap(({ row, record }) =>
    KINDS.flatMap((kind) => fileOf(row, kind) ?? [])
      .filter((name) => leadsOutside(name, table.name))
      .map((name) => problemAt(record, "outsidePack", name)),
  );
  if (problems.length > 0) return { problems };

  const mayBe = (kind: MediaKind, name: string): boolean => (kindOfName(name) ?? kind) === kind;
  const finderFor = (kind: MediaKind): ReturnType<typeof entryFinder> =>
    entryFinder(
      zip.filter(({ name }) => mayBe(kind, name)),
      table,
    );
  const find = { picture: finderFor("picture"), sound: finderFor("sound") };
  return packOf(parsed.entries, (kind, name) =>
    mayBe(kind, name) ? readEntry(kind, find[kind](name)) : UNUSABLE[kind],
  );
}

/** The files are unpacked only when asked for, one at a time. */
export function readZip(file: Readable, usual: UsualKeys): PackReading {
  const zip = openZip(file);
  if (typeof zip === "string") return refusal(zip);
  const tables = tablesAmong(zip);
  if (tables.length > 1)
    return { problems: [{ kind: "notOneTable", detail: quoted(tables.map(({ name }) => name).join(", ")) }] };
  return tables[0] ? readZipWithTable(zip, tables[0], usual) : readZipWithoutTable(zip, usual);
}

/** Reads a zip or a plain table that is in memory. */
export function readPack(bytes: Buffer, usual: UsualKeys): PackReading {
  if (isZip(bytes))
    return readZip({ size: bytes.length, read: (at, length) => bytes.subarray(at, at + length) }, usual);
  const parsed = parseBytes(bytes, usual);
  return "problems" in parsed ? parsed : packOf(parsed.entries, () => "missingFile");
}

export function isPastLimit(copy: Copy): boolean {
  return copy === "largeFile" || copy === "tooManyPixels";
}

/** Makes one row of all the lines that are about one key. */
function joinedByKey(lines: readonly KeyRow[]): KeyRow[] {
  return lines
    .filter((line, index) => lines.findIndex(({ code }) => code === line.code) === index)
    .map((first) =>
      withPeople(
        first,
        lines.filter(({ code }) => code === first.code),
      ),
    );
}

/**
 * The rows, with the names of our copies. A file that cannot be used is left off its key. One over a size limit
 * rejects the pack.
 */
export function rowsWithCopies(
  { entries, files, leftOut = [] }: Pack,
  copies: readonly Copy[],
): TableReading {
  const lost = [...leftOut];
  const problems: TableProblem[] = [];
  const lines = entries.flatMap(({ row, record }) => {
    const changed = { ...row };
    for (const kind of KINDS) {
      const copy = copies[files.findIndex((file) => file.kind === kind && file.name === row[kind])];
      if (typeof copy === "object") changed[kind] = copy.name;
      else if (copy) {
        (isPastLimit(copy) ? problems : lost).push(problemAt(record, copy, row[kind] ?? ""));
        delete changed[kind];
      }
    }
    // In a zip with no table, a row none of whose files could be used is dropped.
    return record === NO_RECORD && !changed.picture && !changed.sound ? [] : changed;
  });
  if (problems.length > 0) return { problems };
  return lines.length > 0
    ? { rows: joinedByKey(lines), ...(lost.length > 0 && { lost }) }
    : { problems: lost };
}

export function needsZip(rows: readonly KeyRow[]): boolean {
  return peopleOf(rows).some(({ picture, sound }) => picture ?? sound);
}

/** One table, and each of our copies under the name of the first key that has it. */
export async function makePack(
  rows: readonly KeyRow[],
  readCopy: (name: string) => Promise<Uint8Array | undefined>,
): Promise<Uint8Array> {
  const files: Record<string, Uint8Array> = {};
  const namesInZip = new Map<string, string>();
  const renamed: KeyRow[] = [];
  for (const row of rows) {
    const people = peopleOf([row]).map((person) => ({ ...person }));
    for (const [index, person] of people.entries()) {
      for (const kind of KINDS) {
        const copy = fileOf(person, kind);
        if (copy === undefined) continue;
        const name =
          namesInZip.get(copy) ?? `${row.code}${index > 0 ? `-${index + 1}` : ""}.${EXTENSIONS[kind]}`;
        const bytes = files[name] ?? (await readCopy(copy));
        if (bytes) {
          namesInZip.set(copy, name);
          files[name] = bytes;
          person[kind] = name;
        } else delete person[kind];
      }
    }
    renamed.push(withPeople(row, people));
  }
  return makeZip({ "keys.tsv": Buffer.from(formatKeyTable(renamed)), ...files });
}
