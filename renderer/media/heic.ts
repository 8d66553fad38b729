/* Chromium cannot decode HEIC, which is what an iPhone gives. libheif can, and is loaded only for such a photo. */
import type { Libheif, Plane } from "libheif-js/libheif-wasm/libheif-bundle.mjs";
import { copySizeOf } from "#app/media-files";

const BYTES_PER_PIXEL = 4;
/** In rows of our copy. */
const STRIP_HEIGHT = 64;

let library: Promise<Libheif> | undefined;

/** Strip by strip, since a second whole copy of the pixels would double the memory. */
async function shrunk({ data, stride, ...whole }: Plane): Promise<ImageBitmap> {
  const { width, height } = copySizeOf(whole);
  const canvas = new OffscreenCanvas(width, height);
  const rowOfWhole = (row: number): number => Math.round((row * whole.height) / height);
  for (let top = 0; top < height; top += STRIP_HEIGHT) {
    const bottom = Math.min(height, top + STRIP_HEIGHT);
    const rows = data.subarray(rowOfWhole(top) * stride, rowOfWhole(bottom) * stride);
    const pixels = new Uint8ClampedArray(rows);
    const padded = new ImageData(pixels, stride / BYTES_PER_PIXEL);
    const resize = { resizeWidth: width, resizeHeight: bottom - top, resizeQuality: "high" } as const;
    const strip = await createImageBitmap(padded, 0, 0, whole.width, padded.height, resize);
    canvas.getContext("2d")?.drawImage(strip, 0, top);
    strip.close();
  }
  return canvas.transferToImageBitmap();
}

/** The file's main photo, upright and at the size of our copy. Throws if libheif cannot read it. */
export async function decodeHeic(bytes: Uint8Array): Promise<ImageBitmap> {
  library ??= import("libheif-js/libheif-wasm/libheif-bundle.mjs").then((module) => module.default());
  const heif = await library;
  const reader = new heif.HeifDecoder();
  const photos = reader.decode(bytes);
  try {
    const photo = photos.find(({ handle }) => heif.heif_image_handle_is_primary_image(handle));
    if (!photo) throw new Error("No decoder can read this picture");
    const { image, channels } = await heif.heif_js_decode_image2(
      photo.handle,
      heif.heif_colorspace.heif_colorspace_RGB,
      heif.heif_chroma.heif_chroma_interleaved_RGBA,
    );
    if (!channels?.[0]) throw new Error("libheif cannot decode this photo");
    return await shrunk(channels[0]).finally(() => heif.heif_image_release(image));
  } finally {
    for (const photo of photos) photo.free();
    heif.heif_context_free(reader.decoder);
  }
}
