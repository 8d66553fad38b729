/* The land asleep, for the rest screen. */
import { residentsOf, withResident } from "./homes";
import { identityOfPicture } from "./sprites";
import type { ToySetup, ToyState } from "./state";
import { startToy } from "./step";

/** Who sleeps there if the child has let out few animals, and where across the screen. */
const SLEEPERS = [
  [":elephant:", 0.1],
  [":duck:", 0.8],
  [":owl:", 0],
  [":cat:", 0.5],
  [":sheep:", 0.75],
  [":rabbit:", 0.3],
  [":bear:", 0.45],
] as const;

/** Everybody whom the child left on the land, asleep where they were, and enough others that it is not empty. */
export function landAsleep(setup: ToySetup, earlier: ToyState | undefined): ToyState {
  const night = startToy({ ...setup, look: "pictures", dusk: 1 }, earlier, 0);
  return SLEEPERS.reduce((state, [picture, share]) => {
    const animals = residentsOf(state).filter(({ kind }) => kind.role === "animal");
    if (animals.length >= SLEEPERS.length || animals.some((each) => each.picture === picture)) return state;
    return withResident(state, identityOfPicture(picture), { x: share * setup.land.aspect, y: 1 }, 0);
  }, night);
}
