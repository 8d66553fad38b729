/* A JPEG is a row of segments and then its pixels. Each segment begins with 0xff, its marker and its length. */
const MARK = 0xff;
const [START, END, SCAN] = [0xd8, 0xd9, 0xda];
const BASELINE_FRAME = 0xc0;
/** The markers of a baseline picture's size and tables, and of the JFIF header. */
const BARE_MARKERS = new Set([BASELINE_FRAME, 0xc4, 0xdb, 0xe0]);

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

/** The size of a baseline JPEG, such as our copies. `undefined` for any other file. */
export function baselineJpegSize(file: Uint8Array): { width: number; height: number } | undefined {
  const frame = isJpeg(file)
    ? jpegLayout(file).segments.find((segment) => segment[1] === BASELINE_FRAME)
    : undefined;
  if (!frame || frame.length < 9) return undefined;
  const view = new DataView(frame.buffer, frame.byteOffset);
  return { width: view.getUint16(7), height: view.getUint16(5) };
}
