import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { onEnd, useLifetime } from "../ui/lifetime";

/** Rejects if our copy is missing or damaged. */
export async function loadPhoto(name: string): Promise<ImageBitmap> {
  return createImageBitmap(await (await fetch(`media/${name}`)).blob());
}

/** The part of a photo that is shown. A face is usually above the middle of an upright one. */
export function squareOf({ width, height }: ImageBitmap): { left: number; top: number; side: number } {
  const side = Math.min(width, height);
  return { left: Math.round((width - side) / 2), top: Math.round((height - side) / 3), side };
}

async function paint(canvas: HTMLCanvasElement, name: string, lifetime: AbortSignal): Promise<void> {
  const photo = await loadPhoto(name);
  const { left, top, side } = squareOf(photo);
  const size = Math.min(side, Math.ceil(canvas.offsetWidth * devicePixelRatio) || side);
  const context = canvas.getContext("2d");
  if (context && !lifetime.aborted) {
    canvas.width = canvas.height = size;
    context.imageSmoothingQuality = "high";
    context.drawImage(photo, left, top, side, side, 0, 0, size, size);
  }
  photo.close();
}

interface Props {
  /** The file name of our copy. */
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
