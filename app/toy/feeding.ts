/* Whoever likes a food most comes, eats it, and is glad. */
import { distance } from "#app/base";
import { pictureNameOf } from "#app/keys";
import { habitatAt, type Land } from "#app/land";
import { isFree, isMirroredFor, JUMP, restOf, tryAct, type Manner, type Step } from "./acts";
import { inTheWayOf, residentsOf, spotsFor } from "./homes";
import { isSomebody } from "./kinds";
import { stanceAt } from "./moves";
import { firstOf } from "./permission";
import { groundNear, type Footing } from "./places";
import { journeyOf, voiceOf } from "./sprites";
import type { Sprite, ToyState } from "./state";
import { TIMINGS } from "./timings";

/** Food lies this far in front of the middle of whoever eats it, in the eater's sizes. */
const MOUTH = 0.46;
/** The rank of a food that is not on an animal's list. Anybody eats an apple, but only some eat a leaf. */
const ANY_FOOD = 10;

/** Where the whole walk would flicker, the eater goes only this far, and the food hops the rest of the way. */
const WALKS = [Infinity, 0.6, 0.42, 0.3];

/** 0 for a favourite. `undefined` if `eater` would not eat it. */
export function likingOf(eater: Sprite, food: Sprite): number | undefined {
  if (!isSomebody(eater.kind)) return undefined;
  const rank = eater.kind.likes?.findIndex((name) => name === pictureNameOf(food.picture ?? "")) ?? -1;
  return rank >= 0 ? rank : food.kind.role === "food" ? ANY_FOOD : undefined;
}

function keenestFor(state: ToyState, food: Sprite): Sprite | undefined {
  const keenness = (eater: Sprite): number =>
    (likingOf(eater, food) ?? Infinity) + distance(restOf(eater), restOf(food)) / 10;
  return residentsOf(state)
    .filter((eater) => isFree(eater) && likingOf(eater, food) !== undefined)
    .sort((first, second) => keenness(first) - keenness(second))[0];
}

/** Where the food is eaten: on its own side of the eater, unless that is off the screen. */
function plateAt({ aspect, scale }: Land, table: Footing, food: Sprite): Footing {
  const size = Math.min(restOf(food).size, 0.6 * table.size, food.kind.size * scale);
  const reach = (Math.sign(restOf(food).x - table.x) || 1) * (MOUTH * table.size + 0.15 * size);
  const isOffScreen = Math.abs(table.x + reach - aspect / 2) > (aspect - size) / 2;
  return { x: table.x + (isOffScreen ? -reach : reach), y: table.y + 0.004, size };
}

/** The place nearest to the food, or to the end of the longest walk towards it, that has room for both. Whoever is in the pond stays there, as does one with no room. */
function tableFor(state: ToyState, eater: Sprite, food: Sprite, longestWalk: number): Footing {
  const { land } = state.setup;
  const [own, far] = [restOf(eater), restOf(food)];
  const share = Math.min(1, (longestWalk * land.scale) / distance(own, far));
  const at = { x: own.x + share * (far.x - own.x), y: own.y + share * (far.y - own.y) };
  const here = { x: own.x, y: own.y, size: own.size };
  if (habitatAt(land, own) === "pond" || eater.kind.gait === "swim") return here;
  const others = residentsOf(state).filter(({ id }) => id !== eater.id && id !== food.id);
  const beside = groundNear(land, eater.kind, {
    x: at.x + Math.sign(own.x - at.x) * MOUTH * own.size,
    y: at.y,
  });
  const free = [beside, ...spotsFor(land, eater.kind, "grass")].filter(
    (table) =>
      habitatAt(land, table) !== "road" &&
      [table, plateAt(land, table, food)].every((footing) => inTheWayOf(others, footing).length === 0),
  );
  return [...free, here].reduce((best, each) =>
    distance(each, beside) < distance(best, beside) ? each : best,
  );
}

/** `fed` is somebody to whom the food was brought, who eats it on the spot. */
export function tryFeeding(state: ToyState, food: Sprite, nowMs: number, fed?: Sprite): ToyState | undefined {
  const { setup } = state;
  const eater = fed ?? keenestFor(state, food);
  if (!eater) return undefined;
  const own = restOf(eater);
  const here = { x: own.x, y: own.y, size: own.size };

  function tryMeal(who: Sprite, table: Footing, manner: Manner): ToyState | undefined {
    const from = stanceAt(who.move, nowMs);
    const comes = distance(from, table) > 0.02;
    const plate = plateAt(setup.land, table, food);
    const isMirrored = isMirroredFor(who, plate.x - table.x);
    const coming: Step = comes
      ? journeyOf(setup.land, who, table, nowMs)
      : {
          ...JUMP,
          to: { ...table, isMirrored, pose: "glad" },
          vigour: 0.4,
          durationMs: TIMINGS.journeyMs.least,
        };
    const eating: Step[] = [
      coming,
      {
        gait: "munch",
        to: { pose: "eat", isMirrored },
        durationMs: TIMINGS.eatMs,
        sound: { type: "noise", name: "crunch" },
      },
      { ...JUMP, sound: voiceOf(setup, who), effect: "hearts" },
    ];
    const eaten: Step[] = [
      { gait: "serve", to: plate, durationMs: coming.durationMs },
      { gait: "bitten", to: { size: 0.3 * plate.size, opacity: 0 }, durationMs: TIMINGS.eatMs },
    ];
    const parts = [
      { sprite: { ...who, sinceMs: nowMs }, steps: eating },
      { sprite: { ...food, status: "leaving" as const }, steps: eaten },
    ];
    return tryAct(state, parts, nowMs, { manners: [manner] });
  }

  const tableAt = (walk: number): Footing => (fed ? here : tableFor(state, eater, food, walk));
  return (
    firstOf(fed ? [] : WALKS, (walk) => tryMeal(eater, tableAt(walk), "lively")) ??
    tryMeal(eater, here, "lively") ??
    tryMeal(eater, tableAt(Infinity), "faded")
  );
}
