import type { Converted } from "#app/bridge";
import { copySizeOf, takeOrientation, transformFor, type Size } from "#app/media-files";
import { decodeHeic } from "./heic";

/** Chromium shrinks a JPEG while it decodes it, by eighths, to fit the pixels that it is asked for. */
const JPEG_SIDE = 3500;

async function shrunk(picture: ImageBitmapSource, size: Size): Promise<ImageBitmap> {
  const { width, height } = copySizeOf(size);
  return createImageBitmap(picture, { resizeWidth: width, resizeHeight: height, resizeQuality: "high" });
}

/** Never holds all the pixels of a large photo. */
async function decodeJpeg(data: Uint8Array): Promise<ImageBitmap> {
  const decoder = new ImageDecoder({
    data,
    type: "image/jpeg",
    desiredWidth: JPEG_SIDE,
    desiredHeight: JPEG_SIDE,
  });
  const { image } = await decoder.decode().finally(() => decoder.close());
  return shrunk(image, { width: image.displayWidth, height: image.displayHeight }).finally(() =>
    image.close(),
  );
}

async function decodeWhole(data: Uint8Array<ArrayBuffer>): Promise<ImageBitmap> {
  const whole = await createImageBitmap(new Blob([data]));
  return shrunk(whole, whole).finally(() => whole.close());
}

/** Only pixels are drawn: upright, of a GIF's first frame, and with none of the file's notes, such as its location. */
export async function pictureFrom(file: Blob): Promise<Converted> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const orientation = takeOrientation(bytes);
  // Each decoder refuses at once what is not its own.
  const small = await decodeJpeg(bytes)
    .catch(() => decodeWhole(bytes))
    .catch(() => decodeHeic(bytes));
  const { width, height, matrix } = transformFor(orientation, small);
  const canvas = new OffscreenCanvas(width, height);
  const pen = canvas.getContext("2d");
  pen?.setTransform(...matrix);
  pen?.drawImage(small, 0, 0);
  small.close();
  const copy = await canvas.convertToBlob({ type: "image/webp", quality: 0.9 });
  return new Uint8Array(await copy.arrayBuffer());
}
