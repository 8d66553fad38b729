import { imageMeta } from "image-meta";
import { isJpeg, jpegLayout } from "#app/family";
import type { MediaProblemKind } from "#app/keys";
import { copyName, type MediaKind, type MediaSource } from "../../storage/media-source";

export const MAX_MEDIA_BYTES = 100_000_000;
/** A JPEG is shrunk while it is decoded. The largest phone cameras have 200 million pixels. */
const MAX_JPEG_PIXELS = 250_000_000;
/** Any other picture is decoded whole, at four bytes a pixel. An iPhone's largest HEIC has 49 million. */
const MAX_OTHER_PIXELS = 60_000_000;

/** `undefined` if the header is of no picture format that is known. */
export function pictureHeader(bytes: Uint8Array): ReturnType<typeof imageMeta> | undefined {
  try {
    return imageMeta(bytes);
  } catch {
    return undefined;
  }
}

function hasTooManyPixels(bytes: Uint8Array): boolean {
  const { type, width = 0, height = 0 } = pictureHeader(bytes) ?? {};
  return width * height > (type === "jpg" ? MAX_JPEG_PIXELS : MAX_OTHER_PIXELS);
}

/** A HEIC or an AVIF is a row of boxes. Each begins with its size, unless that is 0 or 1. */
function endsInsideBox(file: Buffer): boolean {
  let at = 0;
  while (at + 4 <= file.length && file.readUInt32BE(at) > 1) at += file.readUInt32BE(at);
  return at > file.length;
}

/** Whether a file is empty or ends too soon, as one does that did not finish copying. */
export function isCutOff({ buffer, byteOffset, length }: Uint8Array): boolean {
  const file = Buffer.from(buffer, byteOffset, length);
  const start = file.toString("latin1", 0, 12);
  if (isJpeg(file)) return jpegLayout(file).end === undefined;
  if (start.startsWith("\x89PNG")) return !file.includes("IEND");
  if (/^RIFF.{4}WEBP/s.test(start)) return file.readUInt32LE(4) + 8 > length;
  if (/^.{4}ftyp(hei|mif|avi)/s.test(start)) return endsInsideBox(file);
  return file.every((byte) => byte === 0);
}

/** Checks only the limits. What can be read is for the decoder to say. */
export function checkSource(kind: MediaKind, bytes: Uint8Array): MediaSource | MediaProblemKind {
  if (bytes.length > MAX_MEDIA_BYTES) return "largeFile";
  if (kind === "picture" && hasTooManyPixels(bytes)) return "tooManyPixels";
  return { kind, name: copyName(kind, bytes), bytes };
}
