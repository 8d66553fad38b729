import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { onEnd, useLifetime } from "../ui/lifetime";

/** Shows a picture that has been drawn already, in the same frame as whatever is around it. */
export function Thumbnail({ picture }: { readonly picture: OffscreenCanvas }): JSX.Element {
  const element = useRef<HTMLCanvasElement>(null);
  useLifetime(
    (lifetime) => {
      const canvas = element.current;
      if (!canvas) return;
      Object.assign(canvas, { width: picture.width, height: picture.height });
      canvas.getContext("2d")?.drawImage(picture, 0, 0);
      onEnd(lifetime, () => (canvas.width = 0));
    },
    [picture],
  );
  const shape = { "--aspect": picture.width / picture.height };
  return <canvas class="paint-thumbnail" style={shape} aria-hidden="true" ref={element} />;
}
