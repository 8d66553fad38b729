import { closeSync, openSync, readdirSync, readFileSync, readSync, statSync } from "node:fs";
import { join, posix } from "node:path";
import { writeFile } from "atomically";
import type { TableProblem } from "#app/keys";
import { codeOf } from "../../base/errors";
import { pictureHeader } from "../media/check-source";
import type { MediaKind } from "../../storage/media-source";
import type { Contents } from "./loose-files";
import { isSidecar, kindOfName } from "./media-names";
import { MAX_TABLE_BYTES, readPack, readPlainTable, refusal, type PackReading } from "./pack";
import type { UsualKeys } from "./parse";
import { isZip, LITTER, MAX_PACK_FILES, openZip, type Readable, type ZipEntry } from "./zip";

/** The chooser and a drop give paths, of folders too. The clipboard gives bytes. */
export type BroughtFile =
  { readonly name: string; readonly path: string } | { readonly name: string; readonly bytes: Uint8Array };

/** A position of `null` reads from the start without seeking, which a pipe cannot do. */
function readPart(file: string, position: number | null, limit: number): Buffer {
  const buffer = Buffer.allocUnsafe(limit);
  const descriptor = openSync(file, "r");
  try {
    let length = 0;
    for (let count = 1; count > 0 && length < limit; length += count) {
      count = readSync(
        descriptor,
        buffer,
        length,
        limit - length,
        position === null ? null : position + length,
      );
    }
    return buffer.subarray(0, length);
  } finally {
    closeSync(descriptor);
  }
}

const bufferOf = ({ buffer, byteOffset, length }: Uint8Array): Buffer =>
  Buffer.from(buffer, byteOffset, length);

export function contentsOf(file: BroughtFile): Contents {
  if ("bytes" in file) return { size: file.bytes.length, read: () => bufferOf(file.bytes) };
  const attempt = <Result>(action: () => Result): Result | "unreadableFile" => {
    try {
      return action();
    } catch {
      return "unreadableFile";
    }
  };
  const size = attempt(() => statSync(file.path).size);
  return typeof size === "string"
    ? { size: 0, read: () => size }
    : { size, read: () => attempt(() => readFileSync(file.path)) };
}

/** A folder is read as its zip would be. Links are not followed. */
function listFolder(root: string): ZipEntry[] | "largePack" {
  const entries: ZipEntry[] = [];
  const folders = [""];
  for (const folder of folders) {
    for (const found of readdirSync(join(root, folder), { withFileTypes: true })) {
      const name = posix.join(folder, found.name);
      if (LITTER.test(name)) continue;
      if (found.isDirectory()) folders.push(name);
      if (found.isFile())
        entries.push({ name, rawName: undefined, ...contentsOf({ name, path: join(root, name) }) });
      if (Math.max(entries.length, folders.length) > MAX_PACK_FILES) return "largePack";
    }
  }
  return entries;
}

/** A large zip stays on the disk, and each of its files is read when it is asked for. */
function readableOf(file: BroughtFile, start: Buffer): Readable {
  if ("path" in file && start.length > MAX_TABLE_BYTES)
    return { size: statSync(file.path).size, read: (at, length) => readPart(file.path, at, length) };
  return { size: start.length, read: (at, length) => start.subarray(at, at + length) };
}

/** Tells what a file is, and reads its table if it has one. Pictures and sounds are read later. */
export function openBrought(file: BroughtFile, usual: UsualKeys, systemLanguage?: string): PackReading {
  const packOf = (entries: ReturnType<typeof openZip>): PackReading =>
    typeof entries === "string" ? refusal(entries) : readPack(entries, usual, systemLanguage);
  const looseAs = (kind: MediaKind | undefined): PackReading => ({
    loose: [{ ...contentsOf(file), path: file.name, kind }],
  });
  try {
    if ("path" in file && statSync(file.path).isDirectory()) return packOf(listFolder(file.path));
    if (kindOfName(file.name) || isSidecar(file.name)) return looseAs(kindOfName(file.name));
    const start = "path" in file ? readPart(file.path, null, MAX_TABLE_BYTES + 1) : bufferOf(file.bytes);
    if (isZip(start)) return packOf(openZip(readableOf(file, start)));
    const reading = readPlainTable(start, usual);
    if (!("problems" in reading)) return reading;
    // Such as the web page that a failed download leaves under the zip's name.
    if (/\.zip$/i.test(file.name)) return refusal("notTable");
    // A picture that was saved from a browser may have no extension.
    return pictureHeader(start) ? looseAs("picture") : reading;
  } catch (error) {
    return { problems: [{ kind: "unreadable", detail: codeOf(error) }] };
  }
}

/** Resolves to what went wrong, if anything did. */
export async function writeTableFile(file: string, content: string | Uint8Array): Promise<TableProblem[]> {
  try {
    await writeFile(file, content, { timeout: 1000 });
    return [];
  } catch (error) {
    return [{ kind: "unwritable", detail: codeOf(error) }];
  }
}
