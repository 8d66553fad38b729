import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { onEnd, useLifetime } from "../ui/lifetime";

async function paint(canvas: HTMLCanvasElement, name: string, lifetime: AbortSignal): Promise<void> {
  const file = await (await fetch(`media/${name}`)).blob();
  if (lifetime.aborted) return;
  const photo = await createImageBitmap(file);
  const side = Math.min(photo.width, photo.height);
  const size = Math.min(side, Math.ceil(canvas.offsetWidth * devicePixelRatio) || side);
  const context = canvas.getContext("2d");
  if (context && !lifetime.aborted) {
    canvas.width = canvas.height = size;
    context.imageSmoothingQuality = "high";
    // A face is usually above the middle of an upright photo.
    context.drawImage(
      photo,
      (photo.width - side) / 2,
      (photo.height - side) / 3,
      side,
      side,
      0,
      0,
      size,
      size,
    );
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
