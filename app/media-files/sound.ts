/** A range of the file, or bytes that stand in for one. */
type Part = { readonly from: number; readonly to: number } | Uint8Array<ArrayBuffer>;

/** An MP4 is a row of boxes. Each begins with its size and its name, and then a 64-bit size if the first is 1. */
const LONG_HEADER_BYTES = 16;
/** A file in fragments has thousands, but its index is at the start. */
const MAX_BOXES = 20;

/**
 * The parts that make a playable file of about the first `length` bytes of a sound. Any format can simply
 * be cut off, but for an MP4 with its index after its sound, as phones record it. That one keeps its index.
 */
export async function startOfSound(
  read: (from: number, to: number) => Promise<Uint8Array>,
  fileSize: number,
  length: number,
): Promise<Part[]> {
  for (let at = 0, count = 0; at + LONG_HEADER_BYTES < length && count < MAX_BOXES; count++) {
    const header = Uint8Array.from(await read(at, at + LONG_HEADER_BYTES));
    const view = new DataView(header.buffer);
    const name = String.fromCharCode(...header.subarray(4, 8));
    const isLong = view.getUint32(0) === 1;
    const size = isLong ? Number(view.getBigUint64(8)) : view.getUint32(0);
    if ((at === 0 && name !== "ftyp") || name === "moov") break;
    if (name === "mdat" && at + size > length) {
      if (isLong) view.setBigUint64(8, BigInt(length - at));
      else view.setUint32(0, length - at);
      return [
        { from: 0, to: at },
        header,
        { from: at + LONG_HEADER_BYTES, to: length },
        { from: at + size, to: fileSize },
      ];
    }
    at += size;
  }
  return [{ from: 0, to: length }];
}
