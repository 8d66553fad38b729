import { extname } from "node:path";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import {
  isBlank,
  MAX_PEOPLE_ON_KEY,
  peopleOf,
  peopleOn,
  personOf,
  pictureNameOf,
  withPeople,
  type FileProblemKind,
  type KeyRow,
  type KeyTable,
  type MediaProblemKind,
  type Person,
  type TableProblem,
  type TableReading,
} from "#app/keys";
import { UNUSABLE, type MediaKind, type MediaSource } from "../../storage/media-source";
import type { Copy } from "../../storage/media-store";
import { formatKeyTable } from "./format";
import { findPeople, NO_RECORD, readSource, type Contents, type LooseFile } from "./loose-files";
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
import { makeZip, type ZipEntry } from "./zip";
import { entryFinder, leadsOutside, pathOf } from "./zip-names";

export const MAX_TABLE_BYTES = 1_000_000;

export const KINDS = ["picture", "sound"] as const;
const WORKBOOK = /\.(xlsx?|ods|numbers|iwa)$|^(mimetype|\[Content_Types\]\.xml)$/i;
/** Control characters that no text has, in any encoding of one byte to a letter. */
// oxlint-disable-next-line no-control-regex
const BINARY = /[\x01-\x08\x0e-\x19]/;

/** A file that a table names, however many of its keys do. */
export interface NamedFile {
  readonly kind: MediaKind;
  readonly name: string;
  readonly size: number;
  readonly read: () => MediaSource | MediaProblemKind;
}

/** A table and the files that it names. A plain table is a pack that holds none of them. */
export interface Pack {
  readonly entries: readonly TableEntry[];
  readonly files: readonly NamedFile[];
  /** In a zip with no table, the files that are of no use. */
  readonly leftOut?: readonly TableProblem[];
}

/** `loose` are the files of a zip or a folder that has no table. */
export type PackReading =
  Pack | { readonly loose: readonly LooseFile[] } | { readonly problems: readonly TableProblem[] };

export const refusal = (kind: FileProblemKind): { problems: TableProblem[] } => ({ problems: [{ kind }] });

/** The file that a row names, as opposed to one of the toy's own pictures. */
function fileOf(row: Person, kind: MediaKind): string | undefined {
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
  find: (kind: MediaKind, name: string) => Contents | MediaProblemKind | undefined,
): Pack {
  const files = KINDS.flatMap((kind) =>
    [...new Set(entries.flatMap(({ row }) => fileOf(row, kind) ?? []))].map((name): NamedFile => {
      const file = find(kind, name) ?? "missingFile";
      return typeof file === "string"
        ? { kind, name, size: 0, read: () => file }
        : { kind, name, size: file.size, read: () => readSource(kind, file) };
    }),
  );
  return { entries, files };
}

/** The table that loose files amount to. Whoever finds their key full is left with no key. */
export function packOfLoose(files: readonly LooseFile[], usual: KeyTable): Pack {
  const { people, leftOut } = findPeople(files, usual);
  const entries = people.map(({ word, key, picture, sound }, index) => {
    const person = {
      ...(picture && { picture: picture.path }),
      ...(sound && { sound: sound.path }),
      ...(word && { word }),
    };
    const hasRoom = people.slice(0, index).filter((other) => other.key === key).length < MAX_PEOPLE_ON_KEY;
    return { row: key && hasRoom ? withPeople(key, [person]) : person, record: NO_RECORD };
  });
  return { ...packOf(entries, (_, name) => files.find(({ path }) => path === name)), leftOut };
}

/** A text file may be somebody's note, and beside a spreadsheet's table it always is. */
function tablesAmong(files: readonly ZipEntry[]): ZipEntry[] {
  const sheets = files.filter(({ name }) => /\.[ct]sv$/i.test(name));
  if (sheets.length > 0) return sheets;
  const texts = files.filter(({ name }) => /\.txt$/i.test(name));
  if (texts.length === files.length) return texts;
  return texts.filter(({ size, read }) => {
    const bytes = size > MAX_TABLE_BYTES ? undefined : read();
    return typeof bytes !== "object" || isMeantAsTable(legacyHookDecode(bytes));
  });
}

function readZipWithoutTable(zip: readonly ZipEntry[], systemLanguage: string | undefined): PackReading {
  if (zip.some(({ name }) => WORKBOOK.test(name))) return refusal("workbook");
  if (zip.length === 0) return refusal("notOneTable");
  const { compare } = new Intl.Collator("en", { numeric: true });
  const loose = zip.map((entry) => ({
    ...entry,
    path: pathOf(entry, systemLanguage),
    kind: kindOfName(entry.name),
  }));
  return { loose: loose.toSorted((one, other) => compare(one.path, other.path)) };
}

function readZipWithTable(zip: readonly ZipEntry[], table: ZipEntry, usual: UsualKeys): PackReading {
  if (table.size > MAX_TABLE_BYTES) return refusal("tooLarge");
  const bytes = table.read();
  const parsed = typeof bytes === "object" ? parseBytes(bytes, usual) : refusal("damagedPack");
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
  return packOf(parsed.entries, (kind, name) => (mayBe(kind, name) ? find[kind](name) : UNUSABLE[kind]));
}

/** Reads the table among the files of a zip or a folder. The others are read only when asked for. */
export function readPack(zip: readonly ZipEntry[], usual: UsualKeys, systemLanguage?: string): PackReading {
  const tables = tablesAmong(zip);
  if (tables.length > 1)
    return { problems: [{ kind: "notOneTable", detail: quoted(tables.map(({ name }) => name).join(", ")) }] };
  return tables[0] ? readZipWithTable(zip, tables[0], usual) : readZipWithoutTable(zip, systemLanguage);
}

export function readPlainTable(bytes: Buffer, usual: UsualKeys): PackReading {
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
 * rejects a table that names it.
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
        (isPastLimit(copy) && record !== NO_RECORD ? problems : lost).push(
          problemAt(record, copy, row[kind] ?? ""),
        );
        delete changed[kind];
      }
    }
    // In a zip with no table, a row none of whose files could be used is dropped.
    return record === NO_RECORD && !changed.picture && !changed.sound ? [] : changed;
  });
  if (problems.length > 0) return { problems };
  if (lines.length === 0) return { problems: lost };
  const rows = joinedByKey(lines.filter((line): line is KeyRow => "code" in line));
  const keyless = lines.filter((line) => !("code" in line) && !isBlank(line)).map(personOf);
  return { rows, ...(keyless.length > 0 && { keyless }), ...(lost.length > 0 && { lost }) };
}

export function needsZip(rows: readonly KeyRow[], keyless: readonly Person[]): boolean {
  return [...peopleOf(rows), ...keyless].some(({ picture, sound }) => picture ?? sound);
}

/** One table, and each of our copies, unchanged, under the name of the first key that has it. */
export async function makePack(
  rows: readonly KeyRow[],
  keyless: readonly Person[],
  readCopy: (name: string) => Promise<Uint8Array | undefined>,
): Promise<Uint8Array> {
  const files: Record<string, Uint8Array> = {};
  const namesInZip = new Map<string, string>();
  async function packed(stem: string, given: readonly Person[]): Promise<Person[]> {
    const people = given.map((person) => ({ ...person }));
    for (const [index, person] of people.entries()) {
      for (const kind of KINDS) {
        const copy = fileOf(person, kind);
        if (copy === undefined) continue;
        const name = namesInZip.get(copy) ?? `${stem}${index > 0 ? `-${index + 1}` : ""}${extname(copy)}`;
        const bytes = files[name] ?? (await readCopy(copy));
        if (bytes) {
          namesInZip.set(copy, name);
          files[name] = bytes;
          person[kind] = name;
        } else delete person[kind];
      }
    }
    return people.map(personOf);
  }
  const renamed: KeyRow[] = [];
  for (const row of rows) renamed.push(withPeople(row, await packed(row.code, peopleOn(row))));
  const table = formatKeyTable(renamed, await packed("NoKey", keyless));
  return makeZip({ "keys.tsv": Buffer.from(table), ...files });
}
