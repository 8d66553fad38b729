import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { pictureNameOf } from "#app/pictures";
import {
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
import { parseKeyTable, problemAt, quoted, type ParsedTable, type TableEntry, type UsualKeys } from "./parse";
import { isZip, makeZip, openZip, type Zip } from "./zip";
import { entryFinder, leadsOutside } from "./zip-names";

export const MAX_TABLE_BYTES = 1_000_000;

const KINDS = ["picture", "sound"] as const;
const WORKBOOK = /\.(xlsx?|ods|numbers|iwa)$|^(mimetype|\[Content_Types\]\.xml)$/i;
const NOT_OF_KIND = { picture: /\.(wav|mp3|m4a|ogg|opus|flac)$/i, sound: /\.(jpe?g|png|webp|gif|heic)$/i };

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
}

export type PackReading = Pack | { readonly problems: readonly TableProblem[] };

const refusal = (kind: FileProblemKind): { problems: TableProblem[] } => ({ problems: [{ kind }] });

/** The file that a row names, as opposed to one of the toy's own pictures. */
function fileOf(row: KeyRow, kind: MediaKind): string | undefined {
  const name = row[kind];
  return kind === "picture" && pictureNameOf(name ?? "") ? undefined : name;
}

function parseBytes(bytes: Uint8Array, usual: UsualKeys): ParsedTable {
  return bytes.length > MAX_TABLE_BYTES ? refusal("tooLarge") : parseKeyTable(legacyHookDecode(bytes), usual);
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

function readZip({ sizes, unpack }: Zip, usual: UsualKeys): PackReading {
  const names = [...sizes.keys()];
  // A text file beside a spreadsheet's table is somebody's note.
  const sheets = names.filter((name) => /\.[ct]sv$/i.test(name));
  const tables = sheets.length > 0 ? sheets : names.filter((name) => /\.txt$/i.test(name));
  const [table] = tables;
  if (!table) return refusal(names.some((name) => WORKBOOK.test(name)) ? "workbook" : "notOneTable");
  if (tables.length > 1) return { problems: [{ kind: "notOneTable", detail: quoted(tables.join(", ")) }] };
  if ((sizes.get(table) ?? 0) > MAX_TABLE_BYTES) return refusal("tooLarge");
  const bytes = unpack(table);
  const parsed = bytes ? parseBytes(bytes, usual) : refusal("damagedPack");
  if ("problems" in parsed) return parsed;

  const problems = parsed.entries.flatMap(({ row, record }) =>
    KINDS.flatMap((kind) => fileOf(row, kind) ?? [])
      .filter((name) => leadsOutside(name, table))
      .map((name) => problemAt(record, "outsidePack", name)),
  );
  if (problems.length > 0) return { problems };

  const finderFor = (kind: MediaKind): ReturnType<typeof entryFinder> =>
    entryFinder(
      names.filter((name) => !NOT_OF_KIND[kind].test(name)),
      table,
    );
  const find = { picture: finderFor("picture"), sound: finderFor("sound") };
  return packOf(parsed.entries, (kind, name) => {
    if (NOT_OF_KIND[kind].test(name)) return UNUSABLE[kind];
    const entry = find[kind](name);
    if (entry === undefined) return "missingFile";
    if ((sizes.get(entry) ?? 0) > MAX_MEDIA_BYTES) return "largeFile";
    const file = unpack(entry);
    return file ? checkSource(kind, file) : UNUSABLE[kind];
  });
}

/** Reads a zip or a plain table. The files that it names are unpacked only when asked for, one at a time. */
export function readPack(bytes: Buffer, usual: UsualKeys): PackReading {
  if (isZip(bytes)) {
    const zip = openZip(bytes);
    return typeof zip === "string" ? refusal(zip) : readZip(zip, usual);
  }
  const parsed = parseBytes(bytes, usual);
  return "problems" in parsed ? parsed : packOf(parsed.entries, () => "missingFile");
}

export function isPastLimit(copy: Copy): boolean {
  return copy === "largeFile" || copy === "tooManyPixels";
}

/** The rows, naming our copies. A file that is no use costs its key only that; one past a limit refuses all. */
export function rowsWithCopies({ entries, files }: Pack, copies: readonly Copy[]): TableReading {
  const lost: TableProblem[] = [];
  const problems: TableProblem[] = [];
  const rows = entries.map(({ row, record }) => {
    const changed = { ...row };
    for (const kind of KINDS) {
      const copy = copies[files.findIndex((file) => file.kind === kind && file.name === row[kind])];
      if (typeof copy === "object") changed[kind] = copy.name;
      else if (copy) {
        (isPastLimit(copy) ? problems : lost).push(problemAt(record, copy, row[kind] ?? ""));
        delete changed[kind];
      }
    }
    return changed;
  });
  return problems.length > 0 ? { problems } : { rows, ...(lost.length > 0 && { lost }) };
}

export function needsZip(rows: readonly KeyRow[]): boolean {
  return rows.some(({ picture, sound }) => picture ?? sound);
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
    const changed = { ...row };
    for (const kind of KINDS) {
      const copy = fileOf(row, kind);
      if (copy === undefined) continue;
      const name = namesInZip.get(copy) ?? `${row.code}.${EXTENSIONS[kind]}`;
      const bytes = files[name] ?? (await readCopy(copy));
      if (bytes) {
        namesInZip.set(copy, name);
        files[name] = bytes;
        changed[kind] = name;
      } else delete changed[kind];
    }
    renamed.push(changed);
  }
  return makeZip({ "keys.tsv": Buffer.from(formatKeyTable(renamed)), ...files });
}
