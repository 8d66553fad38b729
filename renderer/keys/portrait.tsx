import "./portrait.css";
import type { JSX } from "preact";
import { FIRST_CHILD, type Child } from "#app/settings";
import { framedPicture, hasHead, pictureNameOf } from "#app/keys";
import { ANIMALS } from "./animals/animals";
import { AnimalHead } from "./animals/head";
import { ToyPicture } from "./toy-picture";

/** A child's animal or photo, in a circle. */
export function Portrait({ child }: { readonly child: Pick<Child, "face" | "framing"> }): JSX.Element {
  const name = pictureNameOf(child.face);
  return (
    <span class="portrait">
      {name && hasHead(name) ? (
        <svg class="head" data-picture={name} viewBox="-48 -52 96 96" aria-hidden="true">
          <ellipse cy="48" rx="27" ry="32" fill={ANIMALS[name].limbs ?? ANIMALS[name].fur} />
          <AnimalHead animal={ANIMALS[name]} isAwake />
        </svg>
      ) : (
        <ToyPicture
          name={framedPicture({ picture: child.face, framing: child.framing }) ?? child.face}
          spare={FIRST_CHILD.face}
        />
      )}
    </span>
  );
}
