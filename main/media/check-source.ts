import { imageMeta } from "image-meta";
import type { MediaProblemKind } from "#app/toy";
import { copyName, type MediaKind, type MediaSource } from "./source";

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

/** Checks only the limits. What can be read is for the decoder to say. */
export function checkSource(kind: MediaKind, bytes: Uint8Array): MediaSource | MediaProblemKind {
  if (bytes.length > MAX_MEDIA_BYTES) return "largeFile";
  if (kind === "picture" && hasTooManyPixels(bytes)) return "tooManyPixels";
  return { kind, name: copyName(kind, bytes), bytes };
}
