/* What a finger or the mouse does on the land. */
import type { Point } from "#app/base";
import { keyAt, type KeyPlace } from "#app/input";
import { depthAt, habitatAt, isInside, sunAt, type Oval } from "#app/land";
import type { VoiceName } from "#app/sound";
import { animateInPlace, restOf, tryAct, type Step } from "./acts";
import { withVoice } from "./card";
import { putDown } from "./carrying";
import { movePen, pointOf, withPen } from "./doodles";
import { tryEffect } from "./effects";
import { tryFeeding } from "./feeding";
import { spritesUnder } from "./figures";
import { MOST_SPRITES, residentsOf } from "./homes";
import { playNote } from "./notes";
import { footingAt } from "./places";
import { pressPlace } from "./presses";
import { tryCallingRider, tryDriving } from "./rides";
import { identityOfPicture, newSprite, rowOf, unseenAt } from "./sprites";
import { withLastTime, withSounds, type Effect, type Sprite, type ToyState } from "./state";
import { TIMINGS } from "./timings";

const APPLE = identityOfPicture(":apple:");

/** The apple is then like any picture that has just come out: somebody eats it, or it finds a spot. */
function dropApple(state: ToyState, from: Point, nowMs: number): ToyState {
  const { land } = state.setup;
  const ground = footingAt(land, APPLE.kind, { x: from.x, y: land.lanes.path + 0.02 });
  const sprite = newSprite(
    state,
    APPLE,
    unseenAt({ ...from, size: APPLE.kind.size * depthAt(land, from.y) }, 0.6),
    nowMs,
  );
  const steps: Step[] = [{ gait: "fall", to: ground, durationMs: TIMINGS.lingerMs }];
  return (state.sprites.length < MOST_SPRITES && tryAct(state, [{ sprite, steps }], nowMs)) || state;
}

/** The answer of the tree, the pond, a cloud, the sun or the moon, if one of them is at `point`. */
function tryTouchingScenery(state: ToyState, point: Point, nowMs: number): ToyState | undefined {
  const { land, look, dusk } = state.setup;
  if (look !== "pictures") return undefined;
  const heard = (name: VoiceName): ToyState =>
    withSounds({ ...state, toSay: undefined }, { type: "noise", name });
  const shown = (noise: VoiceName, effect: Effect["name"], oval: Oval): ToyState =>
    tryEffect(heard(noise), effect, oval, nowMs) ?? heard(noise);
  const isTouched = (oval: Oval): boolean => isInside(oval, point, 0.02 * land.scale);
  if (isTouched(land.tree)) return dropApple(heard("rustle"), point, nowMs);
  if (isInside(land.pond, point)) {
    const radius = 0.06 * land.scale;
    const swimmers = residentsOf(state).filter((sprite) => habitatAt(land, restOf(sprite)) === "pond");
    const rippled = shown("bubbles", "ripple", { ...point, radiusX: radius, radiusY: radius });
    return swimmers.reduce((now, sprite) => animateInPlace(now, sprite, "jump", nowMs), rippled);
  }
  const cloud = land.clouds.find(isTouched);
  if (cloud) return shown("patter", "shower", cloud);
  const light = [sunAt(land, dusk), land.moon].find(isTouched);
  return light && shown("twinkle", "shine", light);
}

function greet(state: ToyState, sprite: Sprite, place: KeyPlace, nowMs: number): ToyState {
  const code = sprite.code ?? keyAt(place);
  const heard = playNote(animateInPlace(state, sprite, "crouch", nowMs), code, undefined, nowMs);
  const row = rowOf(state.setup, sprite);
  return row ? withVoice({ ...heard, toSay: undefined }, row, nowMs) : heard;
}

/** Ends a touch. Food that was only tapped is eaten, a vehicle takes on a rider or drives, and anybody else hops. */
export function liftPen(state: ToyState, name: string, isCancelled: boolean, nowMs: number): ToyState {
  const pen = state.pens.get(name);
  const lifted = withPen(state, name, undefined);
  const sprite = state.sprites.find(({ id }) => id === pen?.grip?.id);
  if (!pen || !sprite) return lifted;
  if (sprite.status === "carried") return putDown(lifted, sprite, pen, nowMs);
  if (isCancelled || sprite.status !== "home") return lifted;
  const played =
    sprite.kind.role === "vehicle"
      ? (tryCallingRider(lifted, sprite, nowMs) ?? tryDriving(lifted, sprite, nowMs))
      : tryFeeding(lifted, sprite, nowMs);
  return played ?? animateInPlace(lifted, sprite, "jump", nowMs);
}

/** A picture that is touched crouches and speaks. A touch on bare land or sky acts as the key at that position. */
export function lowerPen(before: ToyState, name: string, place: KeyPlace, nowMs: number): ToyState {
  // The end of this pointer's last touch may have gone to the gate.
  const state = withLastTime(liftPen(before, name, true, nowMs), "pressMs", nowMs);
  const point = pointOf(state, place);
  const pen = { place, movedMs: nowMs, pluckedAt: place };
  const [sprite] = spritesUnder(state, point, nowMs);
  if (!sprite)
    return withPen(
      tryTouchingScenery(state, point, nowMs) ?? pressPlace(state, keyAt(place), place, nowMs),
      name,
      pen,
    );
  const isTaken = [...state.pens.values()].some(({ grip }) => grip?.id === sprite.id);
  const grip = isTaken ? undefined : { id: sprite.id, place, sinceMs: nowMs };
  return withPen(greet(state, sprite, place, nowMs), name, { ...pen, grip });
}

/** A hand that holds a picture draws no ribbon. */
export function dragPen(state: ToyState, name: string, place: KeyPlace, nowMs: number): ToyState {
  const pen = state.pens.get(name);
  return pen?.grip
    ? withPen(state, name, { ...pen, place, movedMs: nowMs })
    : movePen(state, name, place, nowMs);
}
