/* Sunshine, ripples, splashes, rain and hearts. */
import type { Box } from "#app/flash";
import type { Land, Oval } from "#app/land";
import { tryChanges } from "./permission";
import type { Effect, ToyState } from "./state";
import { TIMINGS } from "./timings";

const MOST_EFFECTS = 10;
/** No effect but a shower is drawn further from its middle than this many of its radii. */
const REACH = 2;
/** How often an average pixel of an effect's box changes in each quarter of its time. They are all thin strokes. */
const COUNT = 0.25;

/** Where the effect is drawn, in screen heights. Rain falls as far as the hedge. */
export function extentOf({ name, x, y, radiusX, radiusY }: Effect, { lanes, scale }: Land): Box {
  if (name === "shower")
    return {
      left: x - radiusX,
      right: x + radiusX,
      top: y + 0.6 * radiusY,
      bottom: lanes.rails - 0.05 * scale,
    };
  const [across, down] = [REACH * radiusX, REACH * radiusY];
  return { left: x - across, right: x + across, top: y - down, bottom: y + down };
}

export function tryEffect(
  state: ToyState,
  name: Effect["name"],
  oval: Oval,
  nowMs: number,
): ToyState | undefined {
  const { land } = state.setup;
  const effect = { ...oval, name, atMs: nowMs };
  const extent = extentOf(effect, land);
  const box = { ...extent, left: extent.left / land.aspect, right: extent.right / land.aspect };
  const changes = [0, 0.25, 0.5, 0.75].map((share) => ({
    box,
    atMs: nowMs + share * TIMINGS.effectMs[name],
    count: COUNT,
  }));
  const allowed = tryChanges(state, changes, "answer", nowMs);
  return allowed && { ...allowed, effects: [...state.effects, effect].slice(-MOST_EFFECTS) };
}
