import { imageMeta } from "image-meta";
import type { MediaProblemKind } from "#app/toy";
import { copyName, type MediaKind, type MediaSource } from "./source";

export const MAX_MEDIA_BYTES = 100_000_000;
/** The largest phone cameras have 200 million. */
export const MAX_PIXELS = 250_000_000;

function pictureProblem(bytes: Uint8Array, start: string): MediaProblemKind | undefined {
  if (/^.{4}ftyp(he[iv][cxms]|mif1|msf1)/s.test(start)) return "heic";
  try {
    const { type = "", width, height } = imageMeta(bytes);
    if (!["jpg", "png", "webp", "gif"].includes(type)) return "notPicture";
    return width * height > MAX_PIXELS ? "tooManyPixels" : undefined;
  } catch {
    return "notPicture";
  }
}

/** WAV, Ogg, FLAC, MP3 with and without tags, M4A and WebM. */
const SOUND_START = /^(RIFF.{4}WAVE|OggS|fLaC|ID3|\xff[\xe0-\xff]|.{4}ftyp|.\x45\xdf\xa3)/s;

/** Looks only at a file's header, which needs no browser and unpacks no pixels. */
export function checkSource(kind: MediaKind, bytes: Uint8Array): MediaSource | MediaProblemKind {
  if (bytes.length > MAX_MEDIA_BYTES) return "largeFile";
  const start = String.fromCharCode(...bytes.subarray(0, 12));
  const problem =
    kind === "picture" ? pictureProblem(bytes, start) : SOUND_START.test(start) ? undefined : "notSound";
  return problem ?? { kind, name: copyName(kind, bytes), bytes };
}
