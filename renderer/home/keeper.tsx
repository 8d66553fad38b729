import type { JSX } from "preact";
import type { AnimalName } from "#app/keys";
import type { ActivityId } from "#app/kiosk";
import { ToyPicture } from "../keys/toy-picture";

const KEEPERS: Readonly<Record<ActivityId, AnimalName>> = {
  toy: "bear",
  paint: "rabbit",
  letters: "giraffe",
  "lights-out": "owl",
  tennis: "monkey",
};

/** The animal behind an activity's sign. The second picture shows while the sign is pointed at. */
export function Keeper({ activity }: { readonly activity: ActivityId }): JSX.Element {
  return (
    <span class="keeper">
      <ToyPicture name={KEEPERS[activity]} />
      <ToyPicture name={KEEPERS[activity]} pose="glad" />
    </span>
  );
}
