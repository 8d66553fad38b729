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

/**
 * The EXIF orientation of a WebP, which Chromium obeys in the other formats only. It is wiped from
 * `bytes`, so that a Chromium that learns to obey it will not turn the picture twice.
 */
export function takeOrientation(bytes: Uint8Array): number {
  if (!isWebp(bytes)) return UPRIGHT;
  for (let at = WEBP_HEADER_BYTES; at + CHUNK_HEADER_BYTES <= bytes.length;) {
    const length = viewOf(bytes).getUint32(at + 4, true);
    const content = bytes.subarray(at + CHUNK_HEADER_BYTES, at + CHUNK_HEADER_BYTES + length);
    if (textAt(bytes, at) === "EXIF") {
      const orientation = orientationIn(content);
      content.fill(0);
      return orientation;
    }
    at += CHUNK_HEADER_BYTES + length + (length % 2);
  }
  return UPRIGHT;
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
