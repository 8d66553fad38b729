/* A pointer picks a picture up, carries it, and puts it down. */
import { clamp, distance, type Point } from "#app/base";
import { depthAt, habitatAt, isInside } from "#app/land";
import { isFree, isResting, restOf, tryAct, withSprites, WRIGGLE, type Part, type Step } from "./acts";
import { pointOf, withPen } from "./doodles";
import { likingOf, tryFeeding } from "./feeding";
import { seatOn, spritesUnder } from "./figures";
import { inTheWayOf, residentsOf, spotsFor } from "./homes";
import { isSomebody } from "./kinds";
import { clearOfCard, stanceAt } from "./moves";
import { paceOf } from "./permission";
import { footingAt, groundNear, type Footing } from "./places";
import { hasFreeSeat, tryBoarding } from "./rides";
import { newSprite } from "./sprites";
import type { Pen, Sprite, ToyState } from "./state";
import { TIMINGS } from "./timings";

/** A finger that moves this far while it is down is dragging. */
const DRAG_DISTANCE = 0.03;
/** The next glide is planned a frame before the last one ends, so that there is no pause between them. */
const FRAME_MS = 17;
/** In the picture's own sizes: how far below the finger its shadow is, and how far above that it dangles. */
const [HANG, LIFT] = [0.45, 0.12];
/** Whoever is carried is no larger than this, since a large picture could not keep up with a hand without flickering. */
const LARGEST_CARRIED = 0.125;

function footingUnder(state: ToyState, { kind }: Sprite, { place }: Pen, largest = Infinity): Footing {
  const { land } = state.setup;
  const { x, y } = pointOf(state, place);
  const feet = { x, y: y + HANG * Math.min(largest, kind.size * depthAt(land, y)) };
  return footingAt(land, kind, feet, Math.min(largest, kind.size * depthAt(land, feet.y)));
}

/** Glides after the finger in short moves. Where the flash budget has no room for that, it keeps up in fades. */
function follow(state: ToyState, sprite: Sprite, pen: Pen, nowMs: number): ToyState {
  const [from, target] = [
    restOf(sprite),
    footingUnder(state, sprite, pen, LARGEST_CARRIED * state.setup.land.scale),
  ];
  const isAloft = from.lift > 0;
  const isThere = isAloft && from.tilt === 0 && distance(from, target) < 0.002;
  if (isThere || (isAloft && !isResting(sprite, nowMs + FRAME_MS))) return state;
  const tilt = paceOf(state).mayMove ? clamp((0.6 * (target.x - from.x)) / target.size, -0.25, 0.25) : 0;
  // It does not turn round with every wobble of the hand.
  const to = {
    ...target,
    lift: LIFT * target.size,
    tilt,
    pose: "carried",
    isMirrored: from.isMirrored,
  } as const;
  const parts: Part[] = [
    { sprite, steps: [{ gait: "glide", to, durationMs: TIMINGS.dangleMs }], isQueued: isAloft },
  ];
  return (
    tryAct(state, parts, nowMs, { manners: ["lively"], priority: "decoration" }) ??
    tryAct(state, parts, nowMs, { manners: ["faded"] }) ??
    state
  );
}

/** From a vehicle that has a rider, it is the rider who is picked up. */
function pickUp(state: ToyState, name: string, pen: Pen, sprite: Sprite, nowMs: number): ToyState {
  const { rider } = sprite;
  if (!rider || !pen.grip) return withSprites(state, [{ ...sprite, status: "carried" }]);
  const stance = stanceAt(sprite.move, nowMs);
  const seat = seatOn(sprite, stance, rider, depthAt(state.setup.land, stance.y));
  const lifted: Sprite = { ...newSprite(state, rider, seat, nowMs), status: "carried" };
  const parted = withSprites(state, [{ ...sprite, rider: undefined }, lifted]);
  return withPen(parted, name, { ...pen, grip: { ...pen.grip, id: lifted.id } });
}

/** The nearest free place on the bank, or else the nearest. */
function bankNear(state: ToyState, sprite: Sprite, from: Point): Footing {
  const { land } = state.setup;
  const residents = residentsOf(state);
  const drawback = (footing: Footing): number =>
    distance(footing, from) + 0.2 * inTheWayOf(residents, footing).length;
  return spotsFor(land, sprite.kind, "grass").reduce((best, each) =>
    drawback(each) < drawback(best) ? each : best,
  );
}

/** A splash. Whoever lives in the water swims a little way, and anybody else climbs out and shakes. */
function dipOf(state: ToyState, sprite: Sprite, point: Point): Step[] {
  const { land } = state.setup;
  const { pond } = land;
  // Far enough from the edge for the whole picture to be in the water.
  const inward = { x: pond.x + 0.75 * (point.x - pond.x), y: pond.y + 0.75 * (point.y - pond.y) };
  const wet = footingAt(land, sprite.kind, inward);
  const splash: Step[] = [
    { gait: "fall", to: wet, durationMs: TIMINGS.fallMs / 2 },
    {
      gait: "bob",
      to: { pose: "glad" },
      durationMs: TIMINGS.jumpMs,
      effect: "splash",
      sound: { type: "noise", name: "splash" },
    },
  ];
  if (sprite.kind.habitats.includes("pond")) {
    const x = wet.x + (wet.x < pond.x ? 0.4 : -0.4) * pond.radiusX;
    return [...splash, { gait: "walk", to: { x }, durationMs: 1400, effect: "ripple" }];
  }
  const out: Step = { gait: "toss", to: bankNear(state, sprite, wet), durationMs: 700 };
  const shake: Step = { ...WRIGGLE, effect: "splash", sound: { type: "noise", name: "patter" } };
  return [...splash, out, ...(isSomebody(sprite.kind) ? [shake] : [])];
}

/** It stays where it is put, unless that is in the pond, or in the air and it cannot fly. */
function landingOf(state: ToyState, sprite: Sprite, pen: Pen): Step[] {
  const { land } = state.setup;
  const { kind } = sprite;
  const footing = footingUnder(state, sprite, pen);
  const wet = [footing, pointOf(state, pen.place)].find((point) => isInside(land.pond, point));
  if (wet) return dipOf(state, sprite, wet);
  const isInAir = habitatAt(land, footing) === "sky" && !kind.habitats.includes("sky");
  const { x, y, size } = clearOfCard(land, { ...restOf(sprite), ...footing, lift: 0 }, 1);
  return [
    {
      gait: "fall",
      to: isInAir ? groundNear(land, kind, footing) : { x, y, size },
      durationMs: TIMINGS.fallMs,
    },
  ];
}

/** Puts down what the pen carries. While the flash budget has no room for that, a pen of its own holds it there. */
export function putDown(state: ToyState, carried: Sprite, pen: Pen, nowMs: number): ToyState {
  const sprite: Sprite = { ...carried, status: "home", sinceMs: nowMs };
  const below = spritesUnder(state, pointOf(state, pen.place), nowMs).filter(isFree);
  const vehicle = isSomebody(sprite.kind) ? below.find((each) => hasFreeSeat(state, each)) : undefined;
  const eater = below.find((each) => likingOf(each, sprite) !== undefined);
  return (
    (vehicle && tryBoarding(state, sprite, vehicle, nowMs)) ??
    (eater && tryFeeding(state, sprite, nowMs, eater)) ??
    tryAct(state, [{ sprite, steps: landingOf(state, sprite, pen) }], nowMs) ??
    withPen(state, `dropped ${sprite.id}`, { ...pen, movedMs: -Infinity })
  );
}

function followGrip(state: ToyState, name: string, pen: Pen, nowMs: number): ToyState {
  const { grip } = pen;
  if (!grip) return state;
  const sprite = state.sprites.find(({ id, status }) => id === grip.id && status !== "leaving");
  const emptyHanded = withPen(state, name, undefined);
  if (!sprite) return emptyHanded;
  if (sprite.status === "carried")
    return nowMs - pen.movedMs < TIMINGS.longestCarryMs
      ? follow(state, sprite, pen, nowMs)
      : putDown(emptyHanded, sprite, pen, nowMs);
  const isDragged = distance(pointOf(state, grip.place), pointOf(state, pen.place)) > DRAG_DISTANCE;
  return isDragged || nowMs - grip.sinceMs >= TIMINGS.pickUpMs
    ? pickUp(state, name, pen, sprite, nowMs)
    : state;
}

export function followGrips(state: ToyState, nowMs: number): ToyState {
  return [...state.pens].reduce((now, [name, pen]) => followGrip(now, name, pen, nowMs), state);
}
