/* Chromium cannot decode HEIC, which is what an iPhone gives. libheif can, and is loaded only for such a photo. */
import type { Libheif, Plane } from "libheif-js/libheif-wasm/libheif-bundle.mjs";
import { copySizeOf, isDisplayP3 } from "#app/family";

const OPAQUE = 255;
/** In rows of our copy. */
const STRIP_HEIGHT = 64;

let library: Promise<Libheif> | undefined;

/** Fills the top of `strip` with the photo's rows from `top` up to `bottom`. */
function copyRows(
  { data, stride, width }: Plane,
  hasAlpha: boolean,
  top: number,
  bottom: number,
  strip: ImageData,
): void {
  const pixels = strip.data;
  for (let row = top, to = 0; row < bottom; row++) {
    for (let column = 0, from = row * stride; column < width; column++) {
      pixels[to++] = data[from++] ?? 0;
      pixels[to++] = data[from++] ?? 0;
      pixels[to++] = data[from++] ?? 0;
      pixels[to++] = hasAlpha ? (data[from++] ?? 0) : OPAQUE;
    }
  }
}

/** Strip by strip, since a second whole copy of the pixels would double the memory. */
async function shrunk(
  whole: Plane,
  hasAlpha: boolean,
  colorSpace: PredefinedColorSpace,
): Promise<ImageBitmap> {
  const { width, height } = copySizeOf(whole);
  const canvas = new OffscreenCanvas(width, height);
  const rowOfWhole = (row: number): number => Math.round((row * whole.height) / height);
  const strip = new ImageData(whole.width, rowOfWhole(STRIP_HEIGHT) + 1, { colorSpace });
  for (let top = 0; top < height; top += STRIP_HEIGHT) {
    const bottom = Math.min(height, top + STRIP_HEIGHT);
    const [from, to] = [rowOfWhole(top), rowOfWhole(bottom)];
    copyRows(whole, hasAlpha, from, to, strip);
    const resize = { resizeWidth: width, resizeHeight: bottom - top, resizeQuality: "high" } as const;
    const small = await createImageBitmap(strip, 0, 0, whole.width, to - from, resize);
    canvas.getContext("2d")?.drawImage(small, 0, top);
    small.close();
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
    // Three bytes to a pixel, where they will do, leave room for the largest photo of an iPhone.
    const hasAlpha = heif.heif_image_handle_has_alpha_channel(photo.handle) !== 0;
    const { image, channels } = await heif.heif_js_decode_image2(
      photo.handle,
      heif.heif_colorspace.heif_colorspace_RGB,
      heif.heif_chroma[hasAlpha ? "heif_chroma_interleaved_RGBA" : "heif_chroma_interleaved_RGB"],
    );
    if (!channels?.[0]) throw new Error("libheif cannot decode this photo");
    return await shrunk(channels[0], hasAlpha, isDisplayP3(bytes) ? "display-p3" : "srgb").finally(() =>
      heif.heif_image_release(image),
    );
  } finally {
    for (const photo of photos) photo.free();
    heif.heif_context_free(reader.decoder);
  }
}
