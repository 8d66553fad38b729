/* A JPEG is a row of segments and then its pixels. Each segment begins with 0xff, its marker and its length. */
const MARK = 0xff;
const [START, END, SCAN] = [0xd8, 0xd9, 0xda];
/** The markers of a baseline picture's size and tables, and of the JFIF header. */
const BARE_MARKERS = new Set([0xc0, 0xc4, 0xdb, 0xe0]);

/** Needs only a file's first two bytes. */
export const isJpeg = (start: Uint8Array): boolean => start[0] === MARK && start[1] === START;

/** The segments before the pixels, and where the picture ends, if it does. A thumbnail's end does not count. */
export function jpegLayout(jpeg: Uint8Array): { segments: Uint8Array[]; end: number | undefined } {
  const segments: Uint8Array[] = [];
  let at = 2;
  while (jpeg[at] === MARK && jpeg[at + 1] !== SCAN) {
    // A marker may be padded with more marks.
    const length = jpeg[at + 1] === MARK ? 1 : 2 + 256 * (jpeg[at + 2] ?? 0) + (jpeg[at + 3] ?? 0);
    if (length > 1) segments.push(jpeg.subarray(at, at + length));
    at += length;
  }
  do at = jpeg.indexOf(MARK, at) + 1;
  while (at > 0 && jpeg[at] !== END);
  return { segments, end: at > 0 ? at + 1 : undefined };
}

/** Whether a file is a JPEG like our copies: pixels and their colour profile, with no metadata before or after. */
export function isBareJpeg(file: Uint8Array): boolean {
  if (!isJpeg(file)) return false;
  const { segments, end } = jpegLayout(file);
  const isProfile = (segment: Uint8Array): boolean =>
    String.fromCharCode(...segment.subarray(4, 15)) === "ICC_PROFILE";
  return (
    end === file.length &&
    segments.every((segment) => BARE_MARKERS.has(segment[1] ?? 0) || isProfile(segment))
  );
}

/** A JFIF extension segment, which holds a thumbnail as a JPEG of its own. Its length follows the first two bytes. */
const THUMBNAIL_HEADER = [MARK, 0xe0, 0, 0, ...Array.from("JFXX\0\x10", (letter) => letter.charCodeAt(0))];
/** The length of a thumbnail's shorter side. */
export const THUMBNAIL_SIDE = 400;
export const MAX_THUMBNAIL_BYTES = 0xffff - THUMBNAIL_HEADER.length;

/** Puts a small copy into a JPEG, after its JFIF header. A family with many photos is shown from these. */
export function withThumbnail(jpeg: Uint8Array, thumbnail: Uint8Array): Uint8Array {
  const at = 2 + (jpegLayout(jpeg).segments[0]?.length ?? 0);
  const segmentBytes = THUMBNAIL_HEADER.length + thumbnail.length;
  const file = new Uint8Array(jpeg.length + segmentBytes);
  file.set([...jpeg.subarray(0, at), ...THUMBNAIL_HEADER]);
  new DataView(file.buffer).setUint16(at + 2, segmentBytes - 2);
  file.set(thumbnail, at + THUMBNAIL_HEADER.length);
  file.set(jpeg.subarray(at), at + segmentBytes);
  return file;
}

export function thumbnailOf(file: Uint8Array): Uint8Array | undefined {
  const isThumbnail = (segment: Uint8Array): boolean =>
    THUMBNAIL_HEADER.every((byte, at) => at === 2 || at === 3 || segment[at] === byte);
  return isJpeg(file)
    ? jpegLayout(file).segments.find(isThumbnail)?.subarray(THUMBNAIL_HEADER.length)
    : undefined;
}
