import { CLIP_RATE, MAX_CLIP_SECONDS } from "./voice-clip";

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

/** Where our WAV files have their format, and where their samples begin. */
const WAV = { formatFrom: 8, formatTo: 40, samples: 44 };
/** Making a clip of a clip may trim this share of it, and change its level by as much. */
const CLIP_TOLERANCE = 0.1;

/** Whether the file `given` is in the format of `copy`, which was made of it, and about as long and as loud. */
export function isSameClip(given: Uint8Array, copy: Uint8Array): boolean {
  const formatOf = (wav: Uint8Array): string => wav.subarray(WAV.formatFrom, WAV.formatTo).join();
  if (formatOf(given) !== formatOf(copy) || given.length % 2 !== 0 || given.length < WAV.samples)
    return false;
  const samplesOf = (wav: Uint8Array): Int16Array => new Int16Array(wav.slice(WAV.samples).buffer);
  const peakOf = (wav: Uint8Array): number =>
    samplesOf(wav).reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  const isNear = (one: number, other: number): boolean => Math.abs(one / other - 1) <= CLIP_TOLERANCE;
  const declaredBytes = new DataView(given.buffer, given.byteOffset).getUint32(WAV.formatTo, true);
  return (
    declaredBytes === given.length - WAV.samples &&
    declaredBytes <= 2 * CLIP_RATE * MAX_CLIP_SECONDS &&
    isNear(given.length, copy.length) &&
    isNear(peakOf(given), peakOf(copy))
  );
}
