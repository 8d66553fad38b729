import type { Converted } from "#app/bridge";
import { copySizeOf, isWebp, takeOrientation, transformFor, type Size } from "#app/media-files";
import { decodeHeic } from "./heic";

/** Chromium shrinks a JPEG while it decodes it, by eighths, to fit the pixels that it is asked for. */
const JPEG_SIDE = 3500;

async function shrunk(picture: ImageBitmapSource, size: Size): Promise<ImageBitmap> {
  const { width, height } = copySizeOf(size);
  return createImageBitmap(picture, { resizeWidth: width, resizeHeight: height, resizeQuality: "high" });
}

/** Never holds all the pixels of a large photo. */
async function decodeJpeg(file: Blob): Promise<ImageBitmap> {
  const decoder = new ImageDecoder({
    data: file.stream(),
    type: "image/jpeg",
    desiredWidth: JPEG_SIDE,
    desiredHeight: JPEG_SIDE,
  });
  const { image } = await decoder.decode().finally(() => decoder.close());
  return shrunk(image, { width: image.displayWidth, height: image.displayHeight }).finally(() =>
    image.close(),
  );
}

async function decodeWhole(file: Blob): Promise<ImageBitmap> {
  const whole = await createImageBitmap(file);
  return shrunk(whole, whole).finally(() => whole.close());
}

const bytesOf = async (file: Blob): Promise<Uint8Array<ArrayBuffer>> =>
  new Uint8Array(await file.arrayBuffer());

/** The file to decode, and the EXIF orientation that we must apply ourselves. */
async function splitOffOrientation(file: Blob): Promise<[Blob, number | undefined]> {
  if (!isWebp(await bytesOf(file.slice(0, 12)))) return [file, undefined];
  const bytes = await bytesOf(file);
  const orientation = takeOrientation(bytes);
  return [new Blob([bytes]), orientation];
}

/** Copies only the pixels: upright, from a GIF's first frame, and with no metadata such as the location. */
export async function pictureFrom(given: Blob): Promise<Converted> {
  const [file, orientation] = await splitOffOrientation(given);
  // Each decoder rejects at once a format that it does not read.
  const small = await decodeJpeg(file)
    .catch(() => decodeWhole(file))
    .catch(async () => decodeHeic(await bytesOf(file)));
  const { width, height, matrix } = transformFor(orientation, small);
  const canvas = new OffscreenCanvas(width, height);
  const pen = canvas.getContext("2d");
  pen?.setTransform(...matrix);
  pen?.drawImage(small, 0, 0);
  small.close();
  const copy = await canvas.convertToBlob({ type: "image/webp", quality: 0.9 });
  return new Uint8Array(await copy.arrayBuffer());
}
