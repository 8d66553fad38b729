import type { JSX } from "preact";
import { HEAD_UNITS, PICTURE_UNITS } from "#app/keys";
import { Paths } from "../pictures/paths";
import { headShapesOf } from "../pictures/shapes";
import type { Animal } from "./animals";

interface Props {
  readonly animal: Animal;
  readonly isAwake: boolean;
}

/** An animal's head, about 60 wide and 52 high, centred on the origin. */
export function AnimalHead({ animal: { name }, isAwake }: Props): JSX.Element {
  return (
    <g transform={`translate(${-HEAD_UNITS / 2} ${-HEAD_UNITS / 2}) scale(${HEAD_UNITS / PICTURE_UNITS})`}>
      <Paths shapes={headShapesOf(name, "face")} />
      <Paths shapes={headShapesOf(name, isAwake ? "awake" : "asleep")} />
    </g>
  );
}
