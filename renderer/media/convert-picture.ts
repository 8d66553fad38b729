import type { Converted } from "#app/bridge";

/** Our copy is the whole picture, large enough to stay sharp when a parent zooms in on a face three times. */
const MAX_PHOTO_PIXELS = 1600 * 1600;

/** Only pixels are drawn: upright, of a GIF's first frame, and with none of the file's notes, such as its location. */
export async function pictureFrom(file: Blob): Promise<Converted> {
  const whole = await createImageBitmap(file, { imageOrientation: "from-image" });
  const scale = Math.min(1, Math.sqrt(MAX_PHOTO_PIXELS / (whole.width * whole.height)));
  const scaled = (length: number): number => Math.max(1, Math.floor(length * scale));
  const [resizeWidth, resizeHeight] = [scaled(whole.width), scaled(whole.height)];
  const small = await createImageBitmap(whole, { resizeWidth, resizeHeight, resizeQuality: "high" });
  whole.close();
  const canvas = new OffscreenCanvas(resizeWidth, resizeHeight);
  canvas.getContext("2d")?.drawImage(small, 0, 0);
  const copy = await canvas.convertToBlob({ type: "image/webp", quality: 0.92 });
  return new Uint8Array(await copy.arrayBuffer());
}
