import "./portrait.css";
import type { JSX } from "preact";
import { FIRST_CHILD, type Child } from "#app/settings";
import { framedPicture } from "#app/keys";
import { ToyPicture } from "./toy-picture";

/** A child's animal or photo, in a circle. */
export function Portrait({ child }: { readonly child: Child }): JSX.Element {
  return (
    <span class="portrait">
      <ToyPicture
        name={framedPicture({ picture: child.face, framing: child.framing }) ?? child.face}
        spare={FIRST_CHILD.face}
      />
    </span>
  );
}
