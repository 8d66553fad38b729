/*
 * Reads a zip one file at a time, as PKWARE's APPNOTE.TXT describes it. fflate would need the whole zip in memory,
 * and the libraries that do not are asynchronous, which the command line cannot be.
 */
import { crc32, inflateRawSync } from "node:zlib";
import { zipSync } from "fflate";
import type { FileProblemKind } from "#app/toy";

const MAX_PACK_BYTES = 2_000_000_000;
const MAX_PACK_FILES = 2000;
/** Far more than the names of so many files need. */
const MAX_DIRECTORY_BYTES = 10_000_000;

/** What macOS, Windows and an open spreadsheet leave in a folder, and the folders themselves. */
const LITTER = /(^|[/\\])(__MACOSX[/\\]|\.[^./\\]|~\$|(thumbs\.db|desktop\.ini)$)|[/\\]$/i;

/* The size of each kind of record before its name, and the offsets of its fields. */
const END = { signature: "PK\x05\x06", size: 22, count: 10, directoryBytes: 12, directoryAt: 16 };
const END_64 = { signature: "PK\x06\x06", count: 32, directoryBytes: 40, directoryAt: 48 };
const LISTED = { size: 46, flags: 8, method: 10, crc: 16, packed: 20, unpacked: 24, lengths: 28, at: 42 };
const LOCAL = { size: 30, lengths: 26 };
const LONGEST_COMMENT = 0xffff;
/** Stands for a number that is in a 64-bit field instead. */
const SEE_ZIP_64 = 0xffffffff;
const ZIP_64_FIELD = 1;
const STORED = 0;
const UTF8_FLAG = 0x800;

/** Bytes that need not all be in memory. */
export interface Readable {
  readonly size: number;
  /** Gives fewer bytes at the end. */
  readonly read: (position: number, length: number) => Buffer;
}

/** Nothing in a zip is ever written out under its own name. */
export interface ZipEntry {
  /** Read as UTF-8, which garbles a name in an old code page, though not its extension. */
  readonly name: string;
  /** The name's bytes, unless the zip says that they are UTF-8. */
  readonly rawName: Buffer | undefined;
  /** When unpacked. */
  readonly size: number;
  /** `undefined` if the file is damaged, has a password, or is packed by another method than Deflate. */
  readonly unpack: () => Buffer | undefined;
}

export function isZip(start: Buffer): boolean {
  return ["504b0304", "504b0506"].includes(start.toString("hex", 0, 4));
}

const read64 = (bytes: Buffer, at: number): number => Number(bytes.readBigUInt64LE(at));

function findDirectory({ size, read }: Readable): { count: number; bytes: number; at: number } {
  const tailAt = Math.max(0, size - LONGEST_COMMENT - END.size);
  const tail = read(tailAt, size - tailAt);
  const endAt = tail.lastIndexOf(END.signature, -END.size, "latin1");
  if (endAt < 0) throw new Error("The zip has no end");
  const end = tail.subarray(endAt);
  const [bytes, at] = [end.readUInt32LE(END.directoryBytes), end.readUInt32LE(END.directoryAt)];
  if (bytes !== SEE_ZIP_64 && at !== SEE_ZIP_64) return { count: end.readUInt16LE(END.count), bytes, at };
  const end64 = tail.subarray(tail.lastIndexOf(END_64.signature, endAt, "latin1"));
  return {
    count: read64(end64, END_64.count),
    bytes: read64(end64, END_64.directoryBytes),
    at: read64(end64, END_64.directoryAt),
  };
}

/** The numbers that did not fit their fields, in the order of those fields. */
function zip64Field(extra: Buffer): Buffer {
  let at = 0;
  while (extra.readUInt16LE(at) !== ZIP_64_FIELD) at += 4 + extra.readUInt16LE(at + 2);
  return extra.subarray(at + 4);
}

function entryOf(zip: Readable, listed: Buffer, name: Buffer, extra: Buffer): ZipEntry {
  let wideFields = 0;
  const [size = 0, packedSize = 0, localAt = 0] = [LISTED.unpacked, LISTED.packed, LISTED.at]
    .map((field) => listed.readUInt32LE(field))
    .map((value) => (value === SEE_ZIP_64 ? read64(zip64Field(extra), 8 * wideFields++) : value));
  // Compression never adds much, so this entry's stated size must be false.
  if (packedSize > size * 1.1 + 1000) throw new Error("A file's sizes disagree");

  function unpack(): Buffer | undefined {
    try {
      const lengths = zip.read(localAt + LOCAL.lengths, 4);
      const dataAt = localAt + LOCAL.size + lengths.readUInt16LE(0) + lengths.readUInt16LE(2);
      const packed = zip.read(dataAt, packedSize);
      // One chunk with room to spare, so that the result is not copied.
      const inOnePiece = { maxOutputLength: size + 1, chunkSize: size + 64 };
      const file =
        listed.readUInt16LE(LISTED.method) === STORED ? packed : inflateRawSync(packed, inOnePiece);
      return file.length === size && crc32(file) === listed.readUInt32LE(LISTED.crc) ? file : undefined;
    } catch {
      return undefined;
    }
  }
  const isUtf8 = (listed.readUInt16LE(LISTED.flags) & UTF8_FLAG) !== 0;
  return { name: name.toString(), rawName: isUtf8 ? undefined : name, size, unpack };
}

function listEntries(zip: Readable): ZipEntry[] | "largePack" {
  const { count, bytes, at } = findDirectory(zip);
  if (count > MAX_PACK_FILES || bytes > MAX_DIRECTORY_BYTES) return "largePack";
  let rest = zip.read(at, bytes);
  function take(length: number): Buffer {
    const taken = rest.subarray(0, length);
    rest = rest.subarray(length);
    return taken;
  }
  return Array.from({ length: count }, () => {
    const listed = take(LISTED.size);
    if (listed.toString("latin1", 0, 4) !== "PK\x01\x02") throw new Error("The list of files is damaged");
    const name = take(listed.readUInt16LE(LISTED.lengths));
    const extra = take(listed.readUInt16LE(LISTED.lengths + 2));
    const commentLength = listed.readUInt16LE(LISTED.lengths + 4);
    take(commentLength);
    return entryOf(zip, listed, name, extra);
  });
}

/** Reads only the list of files, so that a zip past the limits is refused before anything is unpacked. */
export function openZip(zip: Readable): ZipEntry[] | FileProblemKind {
  if (zip.size > MAX_PACK_BYTES) return "largePack";
  try {
    const entries = listEntries(zip);
    if (entries === "largePack") return entries;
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
