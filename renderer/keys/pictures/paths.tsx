import type { JSX } from "preact";
import type { PictureShapes } from "#app/keys";

/** A picture's shapes, for use inside an `<svg>`. */
export function Paths({ shapes }: { readonly shapes: PictureShapes }): JSX.Element {
  return (
    <>
      {shapes.map(([colour, path, rule]) => (
        <path fill={colour} d={path} fill-rule={rule} />
      ))}
    </>
  );
}
