import "./toy-picture.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { PICTURE_UNITS, pictureNameOf, type Pose } from "#app/keys";
import { Paths } from "./pictures/paths";
import { Photo } from "./pictures/photo";
import { shapesOf } from "./pictures/shapes";

interface Props {
  /** One of the toy's pictures, with or without its colons, or the file name of our copy of a photo. */
  readonly name: string;
  /** Shown instead of a photo that is missing or damaged. */
  readonly spare?: string | undefined;
  readonly pose?: Pose | undefined;
}

/** Fills its parent's width. It is decoration: what it means must be said beside it. */
export function ToyPicture({ name, spare, pose }: Props): JSX.Element | null {
  const [broken, setBroken] = useState<string>();
  const shown = broken === name ? spare : name;
  if (shown === undefined) return null;
  const stock = pictureNameOf(shown) ?? pictureNameOf(`:${shown}:`);
  if (!stock) return <Photo class="toy-picture photo" name={shown} onBroken={() => setBroken(name)} />;
  return (
    <svg
      class="toy-picture"
      data-picture={stock}
      viewBox={`0 0 ${PICTURE_UNITS} ${PICTURE_UNITS}`}
      aria-hidden="true"
    >
      <Paths shapes={shapesOf(stock, pose)} />
    </svg>
  );
}
