import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { onEnd, useLifetime } from "../../ui/lifetime";
import { loadFramedPhoto } from "./load-photo";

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
