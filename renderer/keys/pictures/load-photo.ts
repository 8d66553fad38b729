import { THUMBNAIL_SIDE } from "#app/family";
import { splitFramedPicture, squareOf, type Framing, type PhotoShape } from "#app/keys";

/** A photo is shrunk to this many pixels each way to see whether its background is clear. */
const SAMPLE_SIDE = 16;
/** More than the rounded corners of a screenshot leave clear. */
const LEAST_CLEAR_SHARE = 0.04;

/** Rejects if our copy is missing or damaged. */
export async function loadPhoto(file: string, which: "media" | "thumbnail" = "media"): Promise<ImageBitmap> {
  return createImageBitmap(await (await fetch(`${which}/${file}`)).blob());
}

export function shapeOf(photo: ImageBitmap): PhotoShape {
  const pen = new OffscreenCanvas(SAMPLE_SIDE, SAMPLE_SIDE).getContext("2d", { willReadFrequently: true });
  pen?.drawImage(photo, 0, 0, SAMPLE_SIDE, SAMPLE_SIDE);
  const sample = pen?.getImageData(0, 0, SAMPLE_SIDE, SAMPLE_SIDE).data ?? new Uint8ClampedArray();
  const clear = sample.filter((value, index) => index % 4 === 3 && value < 128).length;
  return { width: photo.width, height: photo.height, isCutOut: clear > LEAST_CLEAR_SHARE * SAMPLE_SIDE ** 2 };
}

/** The square of a photo that is shown. Whoever loaded it closes the bitmap. */
export interface FramedPhoto {
  readonly bitmap: ImageBitmap;
  /** Its corners must not be rounded off. */
  readonly isWholeCutOut: boolean;
}

/** The thumbnail, unless the square would be blurred in it, or else the whole copy. */
async function loadForSquare(
  file: string,
  framing: Framing | undefined,
  sidePx: number,
): Promise<ImageBitmap> {
  if (sidePx > THUMBNAIL_SIDE) return loadPhoto(file);
  const small = await loadPhoto(file, "thumbnail");
  if (!framing || squareOf(shapeOf(small), framing).side >= sidePx) return small;
  small.close();
  return loadPhoto(file);
}

/** `name` is what `framedPicture` gives. Rejects if our copy is missing or damaged. */
export async function loadFramedPhoto(name: string, largestSidePx: number): Promise<FramedPhoto> {
  const { file, framing } = splitFramedPicture(name);
  const whole = await loadForSquare(file, framing, largestSidePx);
  try {
    // A JPEG has no clear pixels to look for.
    const shape = file.endsWith(".jpg")
      ? { width: whole.width, height: whole.height, isCutOut: false }
      : shapeOf(whole);
    const { left, top, side } = squareOf(shape, framing);
    const sidePx = Math.ceil(Math.min(side, largestSidePx));
    const resize = { resizeWidth: sidePx, resizeHeight: sidePx, resizeQuality: "high" } as const;
    const bitmap = await createImageBitmap(whole, left, top, Math.max(1, side), Math.max(1, side), resize);
    return { bitmap, isWholeCutOut: shape.isCutOut && (framing?.zoom ?? 1) === 1 };
  } finally {
    whole.close();
  }
}
