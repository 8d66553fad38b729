import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { baselineJpegSize, jpegDecodeSize } from "#app/family";
import { splitFramedPicture, squareOf, type Framing, type PhotoShape } from "#app/keys";
import { onEnd, useLifetime } from "../../ui/lifetime";

/** A photo is shrunk to this many pixels each way to see whether its background is clear. */
const SAMPLE_SIDE = 16;
/** More than the rounded corners of a screenshot leave clear. */
const LEAST_CLEAR_SHARE = 0.04;

/** Rejects if our copy is missing or damaged. */
export async function loadPhoto(file: string): Promise<ImageBitmap> {
  return createImageBitmap(await (await fetch(`media/${file}`)).blob());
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

/** Our copy, and its shape. A JPEG is decoded no larger than is needed, which is several times quicker. */
async function loadForSquare(
  file: string,
  framing: Framing | undefined,
  sidePx: number,
): Promise<[ImageBitmap | VideoFrame, PhotoShape]> {
  const data = await (await fetch(`media/${file}`)).bytes();
  const size = baselineJpegSize(data);
  if (!size) {
    const whole = await createImageBitmap(new Blob([data]));
    return [whole, shapeOf(whole)];
  }
  const { width, height } = jpegDecodeSize(
    size,
    sidePx / squareOf({ ...size, isCutOut: false }, framing).side,
  );
  const decoder = new ImageDecoder({
    data,
    type: "image/jpeg",
    desiredWidth: width,
    desiredHeight: height,
    transfer: [data.buffer],
  });
  const { image } = await decoder.decode().finally(() => decoder.close());
  return [image, { width: image.displayWidth, height: image.displayHeight, isCutOut: false }];
}

/** `name` is what `framedPicture` gives. Rejects if our copy is missing or damaged. */
export async function loadFramedPhoto(name: string, largestSidePx: number): Promise<FramedPhoto> {
  const { file, framing } = splitFramedPicture(name);
  const [whole, shape] = await loadForSquare(file, framing, largestSidePx);
  try {
    const { left, top, side } = squareOf(shape, framing);
    const sidePx = Math.ceil(Math.min(side, largestSidePx));
    const resize = { resizeWidth: sidePx, resizeHeight: sidePx, resizeQuality: "high" } as const;
    const bitmap = await createImageBitmap(whole, left, top, Math.max(1, side), Math.max(1, side), resize);
    return { bitmap, isWholeCutOut: shape.isCutOut && (framing?.zoom ?? 1) === 1 };
  } finally {
    whole.close();
  }
}

async function paint(canvas: HTMLCanvasElement, name: string, lifetime: AbortSignal): Promise<void> {
  const { bitmap, isWholeCutOut } = await loadFramedPhoto(
    name,
    canvas.offsetWidth * devicePixelRatio || Infinity,
  );
  if (!lifetime.aborted) {
    canvas.width = canvas.height = bitmap.width;
    canvas.getContext("2d")?.drawImage(bitmap, 0, 0);
    canvas.toggleAttribute("data-cut-out", isWholeCutOut);
  }
  bitmap.close();
}

interface Props {
  /** The file name of our copy, with its framing if it has one: see `framedPicture`. */
  readonly name: string;
  readonly class: string;
  readonly onBroken: () => void;
}

/**
 * A square of a family's photo. It is a canvas because Chromium keeps every `<img>` that it has shown
 * unpacked, at 1.6 MiB a photo, whereas this holds memory only while it is on the screen.
 */
export function Photo({ name, class: className, onBroken }: Props): JSX.Element {
  const element = useRef<HTMLCanvasElement>(null);
  // The last photo stays until the next is painted over it: a blank between them would be a flash.
  useLifetime(
    (lifetime) => {
      if (element.current) paint(element.current, name, lifetime).catch(() => lifetime.aborted || onBroken());
    },
    [name],
  );
  useLifetime((lifetime) => {
    const canvas = element.current;
    if (canvas) onEnd(lifetime, () => (canvas.width = canvas.height = 0));
  }, []);
  return <canvas class={className} width={0} height={0} ref={element} />;
}
