/* Somebody climbs onto a vehicle, and the vehicle drives. */
import { distance } from "#app/base";
import { depthAt, habitatAt } from "#app/land";
import {
  isFree,
  isMirroredFor,
  isResting,
  restOf,
  tryAct,
  withSprites,
  type Manner,
  type Step,
} from "./acts";
import { seatOn } from "./figures";
import { residentsOf } from "./homes";
import { isSomebody } from "./kinds";
import { firstOf } from "./permission";
import { footingAt, ownLaneOf } from "./places";
import { voiceOf } from "./sprites";
import type { Sprite, ToyState } from "./state";
import { TIMINGS } from "./timings";

export const hasFreeSeat = ({ sprites }: ToyState, vehicle: Sprite): boolean =>
  vehicle.kind.role === "vehicle" &&
  vehicle.status === "home" &&
  !vehicle.rider &&
  sprites.every(({ boards }) => boards !== vehicle.id);

export function tryBoarding(
  state: ToyState,
  sprite: Sprite,
  vehicle: Sprite,
  nowMs: number,
): ToyState | undefined {
  const rest = restOf(vehicle);
  const seat = seatOn(vehicle, rest, sprite, depthAt(state.setup.land, rest.y));
  const isFar = distance(restOf(sprite), rest) > 2 * rest.size;
  const hop: Step = {
    gait: "toss",
    // Just in front of the vehicle, as a rider is drawn.
    to: { ...seat, y: seat.y + 0.001 },
    durationMs: isFar ? TIMINGS.journeyMs.least : TIMINGS.fallMs,
    vigour: isFar ? 1 : 0.4,
    sound: voiceOf(state.setup, sprite),
  };
  const boarding = { ...sprite, status: "leaving", boards: vehicle.id } as const;
  return tryAct(
    withSprites(state, [{ ...vehicle, sinceMs: nowMs }]),
    [{ sprite: boarding, steps: [hop] }],
    nowMs,
  );
}

/** For a child who cannot drag yet: whoever is nearest hops on. */
export function tryCallingRider(state: ToyState, vehicle: Sprite, nowMs: number): ToyState | undefined {
  const howFar = (sprite: Sprite): number => distance(restOf(sprite), restOf(vehicle));
  const [nearest] = residentsOf(state)
    .filter((sprite) => isSomebody(sprite.kind) && isFree(sprite))
    .sort((first, second) => howFar(first) - howFar(second));
  return nearest && hasFreeSeat(state, vehicle) ? tryBoarding(state, nearest, vehicle, nowMs) : undefined;
}

/** Whoever has hopped up becomes the vehicle's rider. If the vehicle has gone meanwhile, they go home again. */
export function seatRiders(state: ToyState, nowMs: number): ToyState {
  const arrived = state.sprites.filter((sprite) => sprite.boards !== undefined && isResting(sprite, nowMs));
  return arrived.reduce((now, sprite) => {
    const vehicle = now.sprites.find(({ id, status }) => id === sprite.boards && status !== "leaving");
    if (!vehicle) return withSprites(now, [{ ...sprite, status: "out", boards: undefined }]);
    const { code, turn, picture, kind } = sprite;
    const sprites = now.sprites.filter(({ id }) => id !== sprite.id);
    return withSprites({ ...now, sprites }, [{ ...vehicle, rider: { code, turn, picture, kind } }]);
  }, state);
}

/** Off one side of the screen and in at the other, back to where it stood. A boat crosses the pond and returns. */
function driveOf({ setup: { land } }: ToyState, vehicle: Sprite): readonly Step[] {
  const rest = restOf(vehicle);
  const halfMs = TIMINGS.driveMs / 2;
  if (habitatAt(land, rest) === "pond") {
    const { x, radiusX } = land.pond;
    const farSide = x + (rest.x < x ? 0.55 : -0.55) * radiusX;
    return [farSide, rest.x].map((end) => ({ gait: "roll", to: { x: end }, durationMs: halfMs }));
  }
  const lane = ownLaneOf(land, vehicle.kind) ?? (vehicle.kind.gait === "fly" ? rest.y : land.lanes.road);
  const home = footingAt(land, vehicle.kind, { x: rest.x, y: lane });
  const side = isMirroredFor(vehicle, 1) === rest.isMirrored ? 1 : -1;
  const beyond = (edge: number): number => land.aspect / 2 + edge * (land.aspect / 2 + 0.6 * home.size);
  const share = Math.abs(beyond(side) - home.x) / Math.abs(beyond(1) - beyond(-1));
  // Neither half is so short that it would be a jerk.
  const offMs = TIMINGS.driveMs * (0.15 + 0.7 * share);
  return [
    { gait: "driveOff", to: { ...home, x: beyond(side) }, durationMs: offMs },
    { gait: "still", to: { x: beyond(-side), isMirrored: rest.isMirrored }, durationMs: 0 },
    { gait: "driveIn", to: { ...home, isMirrored: rest.isMirrored }, durationMs: TIMINGS.driveMs - offMs },
  ];
}

const isDriving = ({ move, next }: Sprite, nowMs: number): boolean =>
  [move, ...next].some(
    ({ gait, startMs, durationMs }) =>
      !["jump", "wriggle", "crouch"].includes(gait) && startMs + durationMs > nowMs,
  );

/** A vehicle that is under way carries on. One that would flicker is smaller while it is fast, as if further off. */
export function tryDriving(state: ToyState, vehicle: Sprite, nowMs: number): ToyState | undefined {
  if (isDriving(vehicle, nowMs)) return state;
  const sprite = { ...vehicle, sinceMs: nowMs };
  const drive = (shrink: number, manner: Manner): ToyState | undefined => {
    const steps = driveOf(state, vehicle).map((step) => ({ ...step, shrink }));
    return tryAct(state, [{ sprite, steps }], nowMs, { manners: [manner] });
  };
  return firstOf([0, 0.2, 0.35, 0.5, 0.6], (shrink) => drive(shrink, "lively")) ?? drive(0, "faded");
}
