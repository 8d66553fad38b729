/* Making sprites, and the steps by which they come and go. */
import { clamp, distance } from "#app/base";
import { faceOf, type KeyRow } from "#app/keys";
import type { Land } from "#app/land";
import type { Part, Step } from "./acts";
import { kindOf } from "./kinds";
import { stanceAt, standing, type Stance } from "./moves";
import { wayRoundPond, type Footing } from "./places";
import type { Identity, Sprite, ToySetup, ToySound, ToyState } from "./state";
import { TIMINGS } from "./timings";
import { rowOfTurn } from "./turns";

/** In screen heights a second. */
const SPEED = 0.36;

export function identityOfKey(setup: ToySetup, code: string, turn: number): Identity {
  const { picture } = faceOf(rowOfTurn(setup, code, turn), setup);
  return { code, turn, picture, kind: kindOf(picture) };
}

export const identityOfPicture = (picture: string): Identity => ({
  code: undefined,
  turn: 0,
  picture,
  kind: kindOf(picture),
});

export const rowOf = (setup: ToySetup, { code, turn }: Identity): KeyRow | undefined =>
  code === undefined ? undefined : rowOfTurn(setup, code, turn);

export function voiceOf(setup: ToySetup, who: Identity): ToySound | undefined {
  const row = rowOf(setup, who);
  return row && { type: "voice", row };
}

/** A sprite that is not on the land yet. */
export function newSprite({ nextId }: ToyState, who: Identity, stance: Stance, nowMs: number): Sprite {
  const { code, turn, picture, kind } = who;
  const move = { gait: "still", from: stance, to: stance, startMs: nowMs, durationMs: 0, vigour: 1 } as const;
  return { id: nextId, code, turn, picture, kind, sinceMs: nowMs, status: "out", move, next: [] };
}

/** Where a new picture grows from. */
export const unseenAt = (footing: Footing, share: number): Stance => ({
  ...standing({ ...footing, size: share * footing.size }),
  opacity: 0,
});

/** The sprite goes to `to` in its own way. Whoever walks or hops goes round the pond. */
export function journeyOf(land: Land, sprite: Sprite, to: Footing & Partial<Stance>, nowMs: number): Step {
  const { gait } = sprite.kind;
  const from = stanceAt(sprite.move, nowMs);
  const { least, most } = TIMINGS.journeyMs;
  const durationMs = clamp((1000 * distance(from, to)) / SPEED / land.scale, least, most);
  const isOnFoot = gait === "walk" || gait === "hop" || gait === "roll";
  // Nobody walks through the air, into the tree or out of it.
  if (gait === "walk" && Math.min(from.y, to.y) < land.lanes.rails - 0.01)
    return { gait: "toss", to, durationMs };
  return { gait, to, durationMs, via: isOnFoot ? wayRoundPond(land, from, to) : [] };
}

export const fadingOut = (sprite: Sprite): Part => ({
  sprite: { ...sprite, status: "leaving" },
  steps: [{ gait: "fade", to: { opacity: 0 }, durationMs: TIMINGS.fadeMs }],
});
