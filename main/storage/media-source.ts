import { createHash } from "node:crypto";
import { open } from "node:fs/promises";
import { isJpeg } from "#app/family";

export type MediaKind = "picture" | "sound";

/** A picture or a sound as the parent brought it, and the name that our copy of it has. */
export interface MediaSource {
  readonly kind: MediaKind;
  readonly name: string;
  readonly bytes: Uint8Array;
}

export const UNUSABLE = { picture: "notPicture", sound: "notSound" } as const;

/** By content, so that a photo on two keys is kept once. */
export function copyName(kind: MediaKind, bytes: Uint8Array): string {
  const extension = kind === "sound" ? "wav" : isJpeg(bytes) ? "jpg" : "webp";
  return `${createHash("sha256").update(bytes).digest("hex").slice(0, 32)}.${extension}`;
}

/** Only such a name is ever joined to the media folder's path. */
export function isCopyName(name: string): boolean {
  return /^[\w-]+\.(jpg|webp|wav)$/.test(name);
}

/** WebP and WAV files both begin with "RIFF" and the length of all that follows these bytes. */
const RIFF_HEADER_BYTES = 8;
const JPEG_END = 0xffd9;

/** Whether one of our copies is on the disk, and not cut short. It reads only a few bytes. */
export async function isWholeCopy(path: string): Promise<boolean> {
  const file = await open(path).catch(() => undefined);
  if (!file) return false;
  try {
    const { size } = await file.stat();
    const read = async (position: number, length: number): Promise<Buffer> =>
      (await file.read(Buffer.alloc(length), 0, length, position)).buffer;
    const start = await read(0, RIFF_HEADER_BYTES);
    if (isJpeg(start)) return (await read(size - 2, 2)).readUInt16BE() === JPEG_END;
    return start.toString("latin1", 0, 4) === "RIFF" && RIFF_HEADER_BYTES + start.readUInt32LE(4) <= size;
  } catch {
    return false;
  } finally {
    await file.close();
  }
}
