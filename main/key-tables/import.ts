import { readFile, stat } from "node:fs/promises";
import type { TableReading } from "#app/toy";
import { checkSource, MAX_MEDIA_BYTES } from "../media/check-source";
import { UNUSABLE, type MediaKind } from "../media/source";
import type { Copy, MediaStore } from "../media/store";
import { readPackFile } from "./files";
import { isPastLimit, rowsWithCopies } from "./pack";
import type { UsualKeys } from "./parse";

export async function importBytes(media: MediaStore, kind: MediaKind, bytes: Uint8Array): Promise<Copy> {
  const source = checkSource(kind, bytes);
  return typeof source === "string" ? source : media.add(source);
}

export async function importFile(media: MediaStore, kind: MediaKind, file: string): Promise<Copy> {
  try {
    if ((await stat(file)).size > MAX_MEDIA_BYTES) return "largeFile";
    return await importBytes(media, kind, await readFile(file));
  } catch {
    return UNUSABLE[kind];
  }
}

/** Reads a table or a pack, and makes our copies of its files one by one. */
export async function importTable(
  media: MediaStore,
  file: string,
  usual: UsualKeys,
  onProgress: (fraction: number) => void,
): Promise<TableReading> {
  const pack = readPackFile(file, usual);
  if ("problems" in pack) return pack;
  const copies: Copy[] = [];
  for (const { read } of pack.files) {
    onProgress((copies.length + 1) / (pack.files.length + 1));
    const source = read();
    copies.push(typeof source === "string" ? source : await media.add(source));
    if (copies.some(isPastLimit)) break;
  }
  return rowsWithCopies(pack, copies);
}
