/*
 * Reads a zip one file at a time, and synchronously: the command line must answer before Electron opens the
 * display. yauzl lists the files. It calls back at once when its reader does, but its streams do not, so zlib unpacks.
 */
import { crc32, inflateRawSync } from "node:zlib";
import { zipSync } from "fflate";
import {
  fromRandomAccessReader,
  getFileNameLowLevel,
  RandomAccessReader,
  type Entry,
  type ZipFile,
} from "yauzl";
import type { FileProblemKind } from "#app/keys";
import type { Contents } from "./loose-files";

const MAX_PACK_BYTES = 2_000_000_000;
export const MAX_PACK_FILES = 2000;

/** What macOS, Windows and an open spreadsheet leave in a folder, and the folders themselves. */
export const LITTER = /(^|[/\\])(__MACOSX[/\\]|\.[^./\\]|~\$|(thumbs\.db|desktop\.ini)$)|[/\\]$/i;

const UTF8_FLAG = 0x800;
/** The record that ends a zip. Its last two bytes are the length of a comment that follows it. */
const END = { signature: "PK\x05\x06", size: 22, longestComment: 0xffff };

/** Bytes that need not all be in memory. */
export interface Readable {
  readonly size: number;
  /** Gives fewer bytes at the end. */
  readonly read: (position: number, length: number) => Buffer;
}

/** Nothing in a zip is ever written out under its own name. */
export interface ZipEntry extends Contents {
  /** Read as UTF-8, which garbles a name in an old code page, though not its extension. */
  readonly name: string;
  /** The name's bytes, unless the zip says what they mean. */
  readonly rawName: Buffer | undefined;
}

export function isZip(start: Buffer): boolean {
  return ["504b0304", "504b0506"].includes(start.toString("hex", 0, 4));
}

type Callback<Result> = (error: Error | null, result: Result) => void;

/** The result of a call that calls back before it returns. */
function resultOf<Result>(call: (callback: Callback<Result>) => void): Result {
  let result: Result | undefined;
  call((error, given) => (result = error ? undefined : given));
  if (result === undefined) throw new Error("The zip is damaged");
  return result;
}

/** Some mail programs and downloads pad a file, and yauzl refuses a zip with anything after its end. */
function sizeWithoutPadding({ size, read }: Readable): number {
  const tailAt = Math.max(0, size - END.longestComment - END.size);
  const tail = read(tailAt, size - tailAt);
  const commentAt = tail.lastIndexOf(END.signature, -END.size, "latin1") + END.size;
  return tailAt + commentAt + tail.readUInt16LE(commentAt - 2);
}

function openDirectory(file: Readable): ZipFile {
  class Reader extends RandomAccessReader {
    override read(
      into: Buffer,
      at: number,
      length: number,
      position: number,
      callback: Callback<number>,
    ): void {
      callback(null, file.read(position, length).copy(into, at));
    }
  }
  const options = { lazyEntries: true, decodeStrings: false, autoClose: false, validateEntrySizes: false };
  const open = (size: number): ZipFile =>
    resultOf((callback) => fromRandomAccessReader(new Reader(), size, options, callback));
  try {
    return open(file.size);
  } catch {
    return open(sizeWithoutPadding(file));
  }
}

function entryOf(file: Readable, zip: ZipFile, entry: Entry): ZipEntry {
  const { uncompressedSize: size, compressedSize, fileNameRaw, extraFields } = entry;
  // Compression never adds much, so this entry's stated size must be false.
  if (compressedSize > size * 1.1 + 1000) throw new Error("A file's sizes disagree");

  function read(): Buffer | "notUnpacked" {
    try {
      const { fileDataStart } = resultOf<{ fileDataStart: number }>((callback) =>
        zip.readLocalFileHeader(entry, { minimal: true }, callback),
      );
      const packed = file.read(fileDataStart, compressedSize);
      // One chunk with room to spare, so that the result is not copied.
      const inOnePiece = { maxOutputLength: size + 1, chunkSize: size + 64 };
      const bytes = entry.compressionMethod === 0 ? packed : inflateRawSync(packed, inOnePiece);
      return bytes.length === size && crc32(bytes) === entry.crc32 ? bytes : "notUnpacked";
    } catch {
      return "notUnpacked";
    }
  }
  // Some programs give the name again, as UTF-8, in an extra field.
  const name = getFileNameLowLevel(UTF8_FLAG, fileNameRaw, extraFields, true);
  const isCertain = (entry.generalPurposeBitFlag & UTF8_FLAG) !== 0 || name !== fileNameRaw.toString();
  return { name, rawName: isCertain ? undefined : fileNameRaw, size, read };
}

/** Reads only the list of files, so that a zip past the limits is refused before anything is unpacked. */
export function openZip(file: Readable): ZipEntry[] | FileProblemKind {
  if (file.size > MAX_PACK_BYTES) return "largePack";
  try {
    const zip = openDirectory(file);
    if (zip.entryCount > MAX_PACK_FILES) return "largePack";
    const listed: Entry[] = [];
    // An error ends the list early.
    zip.on("entry", (entry: Entry) => listed.push(entry)).on("error", () => {});
    for (let count = 0; count < zip.entryCount && count === listed.length; count++) zip.readEntry();
    if (listed.length < zip.entryCount) return "damagedPack";
    const entries = listed.map((entry) => entryOf(file, zip, entry));
    if (entries.reduce((sum, { size }) => sum + size, 0) > MAX_PACK_BYTES) return "largePack";
    const files = entries.filter(({ name }) => !LITTER.test(name));
    const names = new Set(files.map(({ name, rawName }) => rawName?.toString("latin1") ?? name));
    return names.size < files.length ? "damagedPack" : files;
  } catch {
    return "damagedPack";
  }
}

/** Pictures do not shrink, so the files are only stored. */
export function makeZip(files: Readonly<Record<string, Uint8Array>>): Uint8Array {
  return zipSync(files, { level: 0 });
}
