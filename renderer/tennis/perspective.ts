import type { Spot } from "#app/tennis";

/** In percent of the court's box: where the centre line lies, how long the players stand apart, and half the depth. */
const GROUND = { middle: 21, length: 52, halfDepth: 15 };
/** How much smaller things are at the far side line than on the centre line. */
const SHRINK = 0.13;

/** Where a spot on the ground is drawn, in percent from the left and the bottom, and how large things are there. */
export function project({ along, across }: Spot): { left: number; bottom: number; scale: number } {
  const scale = 1 - SHRINK * across;
  return {
    left: 50 + (along - 0.5) * GROUND.length * scale,
    bottom: GROUND.middle + across * GROUND.halfDepth,
    scale,
  };
}
