import { imageMeta } from "image-meta";
import type { Converted } from "#app/bridge";
import {
  copySizeOf,
  isBareJpeg,
  isBareWebp,
  isJpeg,
  isWebp,
  jpegDecodeSize,
  MAX_THUMBNAIL_BYTES,
  takeOrientation,
  THUMBNAIL_SIDE,
  transformFor,
  withThumbnail,
  type Size,
} from "#app/family";
import { decodeHeic } from "./heic";

/** Room for the thumbnails and depth maps that come before a JPEG's size. */
const JPEG_HEADER_BYTES = 4_000_000;

/** More than a copy of pure noise takes. */
const MAX_COPY_BYTES = 4_000_000;

async function shrunk(picture: ImageBitmapSource, size: Size): Promise<ImageBitmap> {
  const { width, height } = copySizeOf(size);
  return createImageBitmap(picture, { resizeWidth: width, resizeHeight: height, resizeQuality: "high" });
}

/** Never holds all the pixels of a large photo. */
async function decodeJpeg(file: Blob): Promise<ImageBitmap> {
  const desired = jpegDecodeSize(imageMeta(await bytesOf(file.slice(0, JPEG_HEADER_BYTES))));
  const decoder = new ImageDecoder({
    data: file.stream(),
    type: "image/jpeg",
    desiredWidth: desired.width,
    desiredHeight: desired.height,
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

/** Encoding one of our own copies again would blur it a little, and hide that it is the same picture. */
async function asOwnCopy(file: Blob, small: Size): Promise<Uint8Array | undefined> {
  if (file.size > MAX_COPY_BYTES) return undefined;
  const bytes = await bytesOf(file);
  if (!isBareJpeg(bytes) && !isBareWebp(bytes)) return undefined;
  const { width, height } = imageMeta(bytes);
  return width === small.width && height === small.height ? bytes : undefined;
}

const canvasOf = (width: number, height: number): HTMLCanvasElement =>
  Object.assign(document.createElement("canvas"), { width, height });

/** `toBlob` encodes a JPEG in idle time, for which a hidden page waits a whole second. */
const encoded = (canvas: HTMLCanvasElement, type: string, quality: number): Uint8Array =>
  Uint8Array.fromBase64(canvas.toDataURL(type, quality).split(",")[1] ?? "");

/** `undefined` for a picture that is small already, or so long that its thumbnail would not fit. */
function thumbnailFrom(picture: HTMLCanvasElement): Uint8Array | undefined {
  const scale = THUMBNAIL_SIDE / Math.min(picture.width, picture.height);
  if (scale > 0.5) return undefined;
  const canvas = canvasOf(Math.round(scale * picture.width), Math.round(scale * picture.height));
  const pen = canvas.getContext("2d");
  if (pen) pen.imageSmoothingQuality = "medium";
  pen?.drawImage(picture, 0, 0, canvas.width, canvas.height);
  for (const quality of [0.85, 0.7]) {
    const thumbnail = encoded(canvas, "image/jpeg", quality);
    if (thumbnail.length <= MAX_THUMBNAIL_BYTES) return thumbnail;
  }
  return undefined;
}

/** Copies only the pixels: upright, from a GIF's first frame, and with no metadata such as the location. */
export async function pictureFrom(given: Blob): Promise<Converted> {
  const [file, orientation] = await splitOffOrientation(given);
  // Each decoder rejects at once a format that it does not read.
  const small = await decodeJpeg(file)
    .catch(() => decodeWhole(file))
    .catch(async () => decodeHeic(await bytesOf(file)));
  const own = await asOwnCopy(file, small);
  if (own) {
    small.close();
    return own;
  }
  const { width, height, matrix } = transformFor(orientation, small);
  const canvas = canvasOf(width, height);
  const pen = canvas.getContext("2d");
  pen?.setTransform(...matrix);
  pen?.drawImage(small, 0, 0);
  small.close();
  // WebP keeps transparency, which a JPEG never has, and takes fifteen times as long to encode.
  const type = isJpeg(await bytesOf(file.slice(0, 2))) ? "image/jpeg" : "image/webp";
  const copy = encoded(canvas, type, 0.9);
  const thumbnail = type === "image/jpeg" ? thumbnailFrom(canvas) : undefined;
  canvas.width = 0;
  return thumbnail ? withThumbnail(copy, thumbnail) : copy;
}
