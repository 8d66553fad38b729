/* What is to be drawn of the sprites at one instant, and which of them is under a finger. */
import type { Point } from "#app/base";
import { depthAt, habitatAt, type Habitat } from "#app/land";
import { bodyOf, isResting, RIDER_SIZE } from "./acts";
import { isSomebody } from "./kinds";
import { clearOfCard, endOf, ghostAt, stanceAt, type Stance } from "./moves";
import type { Identity, Sprite, ToyState } from "./state";

export interface Figure {
  readonly sprite: Sprite;
  /** The sprite itself, or its rider. */
  readonly who: Identity;
  readonly stance: Stance;
  /** What it stands on. A rider stands on nothing. */
  readonly ground: Habitat | undefined;
}

const GOLDEN_SHARE = 0.618;

/** Each falls asleep at its own moment of the dusk, and wakes for as long as it is played with. */
function isAsleep({ setup }: ToyState, sprite: Sprite, nowMs: number): boolean {
  const bedtime = 0.15 + 0.75 * ((sprite.id * GOLDEN_SHARE) % 1);
  return setup.dusk > bedtime && sprite.status === "home" && isResting(sprite, nowMs);
}

export function seatOn({ kind }: Sprite, stance: Stance, rider: Identity, depth: number): Stance {
  const size = Math.min(rider.kind.size * depth, RIDER_SIZE * stance.size);
  const isGoingLeft = stance.isMirrored === (kind.faces === "right");
  const lift = stance.lift + (kind.seat ?? 0) * stance.size;
  return { ...stance, size, lift, squash: 0, isMirrored: rider.kind.faces !== undefined && isGoingLeft };
}

function figuresOf(state: ToyState, sprite: Sprite, planned: Stance, nowMs: number): Figure[] {
  const { land } = state.setup;
  const stance = clearOfCard(land, planned, bodyOf(sprite).height);
  // The card may press a flier down in front of the hedge, which does not put it on the ground.
  const ground = habitatAt(land, planned);
  const sleeps = isAsleep(state, sprite, nowMs);
  const { rider, kind } = sprite;
  const hovers = ground === "sky" && kind.gait === "fly" && stance.pose === "stand";
  const pose = sleeps && isSomebody(kind) ? "sleep" : hovers ? "walk" : stance.pose;
  const own = { sprite, who: sprite, stance: { ...stance, pose }, ground };
  if (!rider) return [own];
  const seat = seatOn(sprite, stance, rider, depthAt(land, planned.y));
  const riding = sleeps ? "sleep" : isResting(sprite, nowMs) ? "stand" : "glad";
  return [own, { sprite, who: rider, stance: { ...seat, pose: riding }, ground: undefined }];
}

/**
 * Back to front. Nearer is in front, but nothing hides a picture that has just come out, or is thrown or carried. One
 * that is fading away hides nothing.
 */
export function figuresAt(state: ToyState, nowMs: number): Figure[] {
  const depth = ({ sprite: { id, status, move }, stance }: Figure): number => {
    if (status === "out" || status === "carried") return 2 + id;
    if (move.gait === "spray" && nowMs < endOf(move)) return 1 + stance.y;
    if (move.gait === "fade" && status === "leaving") return stance.y - 1;
    return move.gait === "march" || move.gait.startsWith("drive") ? stance.y + 0.02 : stance.y;
  };
  return state.sprites
    .flatMap((sprite) =>
      [ghostAt(sprite.move, nowMs), stanceAt(sprite.move, nowMs)].flatMap((stance) =>
        stance && stance.opacity > 0 ? figuresOf(state, sprite, stance, nowMs) : [],
      ),
    )
    .sort((first, second) => depth(first) - depth(second));
}

/** A small finger may miss a tiny picture by this much. */
const LEAST_REACH = 0.055;

/** The sprites at this point, the one whose middle is nearest first. A touch on a rider is a touch on its vehicle. */
export function spritesUnder(state: ToyState, { x, y }: Point, nowMs: number): Sprite[] {
  const under = figuresAt(state, nowMs)
    .map(({ sprite, stance }) => {
      const distance = Math.hypot(x - stance.x, y - (stance.y - stance.lift - 0.45 * stance.size));
      return { sprite, share: distance / Math.max(0.52 * stance.size, LEAST_REACH * state.setup.land.scale) };
    })
    .filter(({ sprite, share }) => share < 1 && sprite.status !== "leaving")
    .sort((first, second) => first.share - second.share);
  return [...new Set(under.map(({ sprite }) => sprite))];
}
