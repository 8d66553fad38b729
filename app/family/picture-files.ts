export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Our copy is the whole picture, large enough to stay sharp when a parent zooms in on a face three times. */
const MAX_COPY_PIXELS = 1600 * 1600;
/** WebP holds no side longer than 16,383. */
const MAX_COPY_SIDE = 8000;

export function copySizeOf({ width, height }: Size): Size {
  const scale = Math.min(
    1,
    Math.sqrt(MAX_COPY_PIXELS / (width * height)),
    MAX_COPY_SIDE / Math.max(width, height),
  );
  const scaled = (length: number): number => Math.max(1, Math.floor(length * scale));
  return { width: scaled(width), height: scaled(height) };
}

/** A JPEG can be shrunk by eighths while it is decoded. This is the smallest such size that our copy fits in. */
export function jpegDecodeSize(size: Size): Size {
  const scale = Math.ceil((8 * copySizeOf(size).width) / size.width) / 8;
  return { width: Math.ceil(size.width * scale), height: Math.ceil(size.height * scale) };
}

const UPRIGHT = 1;
const ORIENTATION_TAG = 0x112;
const TAG_BYTES = 12;
const WEBP_HEADER_BYTES = 12;
const CHUNK_HEADER_BYTES = 8;

const textAt = (bytes: Uint8Array, at: number): string => String.fromCharCode(...bytes.subarray(at, at + 4));
const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** Needs only a file's first twelve bytes. */
export const isWebp = (start: Uint8Array): boolean =>
  textAt(start, 0) === "RIFF" && textAt(start, 8) === "WEBP";

function orientationIn(exif: Uint8Array): number {
  // Some programs keep the `Exif\0\0` that a JPEG has here.
  const tiff = viewOf(textAt(exif, 0) === "Exif" ? exif.subarray(6) : exif);
  try {
    const isLittleEndian = tiff.getUint8(0) === "I".charCodeAt(0);
    const directory = tiff.getUint32(4, isLittleEndian);
    for (let index = 0; index < tiff.getUint16(directory, isLittleEndian); index++) {
      const tag = directory + 2 + index * TAG_BYTES;
      if (tiff.getUint16(tag, isLittleEndian) === ORIENTATION_TAG)
        return tiff.getUint16(tag + 8, isLittleEndian);
    }
  } catch {
    // Truncated EXIF data is no reason to refuse the picture.
  }
  return UPRIGHT;
}

function* chunksOf(webp: Uint8Array): Generator<{ name: string; content: Uint8Array }> {
  for (let at = WEBP_HEADER_BYTES; at + CHUNK_HEADER_BYTES <= webp.length;) {
    const length = viewOf(webp).getUint32(at + 4, true);
    const from = at + CHUNK_HEADER_BYTES;
    yield { name: textAt(webp, at), content: webp.subarray(from, from + length) };
    at = from + length + (length % 2);
  }
}

/** Whether a file is a WebP like our copies: one lossy frame, with its transparency and colours, and nothing else. */
export function isBareWebp(webp: Uint8Array): boolean {
  if (!isWebp(webp)) return false;
  const isWhole = viewOf(webp).getUint32(4, true) + CHUNK_HEADER_BYTES === webp.length;
  return isWhole && [...chunksOf(webp)].every(({ name }) => ["VP8X", "ICCP", "ALPH", "VP8 "].includes(name));
}

/**
 * The EXIF orientation of a WebP, which Chromium obeys in the other formats only. It is wiped from
 * `bytes`, so that a Chromium that learns to obey it will not turn the picture twice.
 */
export function takeOrientation(bytes: Uint8Array): number {
  const exif = isWebp(bytes) ? [...chunksOf(bytes)].find(({ name }) => name === "EXIF") : undefined;
  if (!exif) return UPRIGHT;
  const orientation = orientationIn(exif.content);
  exif.content.fill(0);
  return orientation;
}

/** A HEIC describes its pictures before their pixels, and within this many bytes. */
const HEIC_HEADER_BYTES = 200_000;
const P3_PRIMARIES_CODE = 12;
/** The X of Display P3's red, as an ICC profile gives it. That of sRGB is 0.436, and Adobe RGB's is 0.610. */
const P3_RED_X = 0.515;

/** Profiles of Display P3 go by many names, so it is told by its red. */
function isP3Profile(profile: Uint8Array): boolean {
  const [countAt, tagsAt, valueAt] = [128, 132, 8];
  const view = viewOf(profile);
  for (let index = 0; index < view.getUint32(countAt); index++) {
    const tag = tagsAt + index * TAG_BYTES;
    if (textAt(profile, tag) === "rXYZ")
      return Math.abs(view.getInt32(view.getUint32(tag + 4) + valueAt) / 2 ** 16 - P3_RED_X) < 0.01;
  }
  return false;
}

/** Whether a HEIC says that its colours are Display P3, by a code or by a profile, as an iPhone's does. */
export function isDisplayP3(heic: Uint8Array): boolean {
  const header = Array.from(heic.subarray(0, HEIC_HEADER_BYTES), (byte) => String.fromCharCode(byte)).join(
    "",
  );
  return [...header.matchAll(/colr(nclx|prof|rICC)/g)].some(({ 0: names, 1: type, index }) => {
    const content = heic.subarray(index + names.length);
    try {
      return type === "nclx" ? viewOf(content).getUint16(0) === P3_PRIMARIES_CODE : isP3Profile(content);
    } catch {
      // A truncated profile is no reason to refuse the picture.
      return false;
    }
  });
}

type Matrix = [a: number, b: number, c: number, d: number, e: number, f: number];

/** The size of the upright picture, and the canvas transform that draws it so. */
export function transformFor(
  orientation: number | undefined,
  { width, height }: Size,
): Size & { readonly matrix: Matrix } {
  const matrices: Partial<Record<number, Matrix>> = {
    2: [-1, 0, 0, 1, width, 0],
    3: [-1, 0, 0, -1, width, height],
    4: [1, 0, 0, -1, 0, height],
    5: [0, 1, 1, 0, 0, 0],
    6: [0, 1, -1, 0, height, 0],
    7: [0, -1, -1, 0, height, width],
    8: [0, -1, 1, 0, 0, width],
  };
  const matrix = matrices[orientation ?? UPRIGHT] ?? [1, 0, 0, 1, 0, 0];
  const isSideways = matrix[0] === 0;
  return isSideways ? { width: height, height: width, matrix } : { width, height, matrix };
}
