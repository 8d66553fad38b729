/* How pictures come onto the land, find a home, and leave. Each function tries the liveliest way first. */
import { faceOf } from "#app/keys";
import type { Priority } from "#app/flash";
import { clamp } from "#app/base";
import { kindOf } from "./kinds";
import type { Point, Spot } from "./land";
import { endOf, poseAt, standing, type Gait, type Pose } from "./moves";
import { firstOf, paceOf, trySprites } from "./permission";
import type { Sprite, ToySetup, ToyState } from "./state";
import { TIMINGS } from "./timings";
import { rowOfTurn } from "./turns";

export const MOST_RESIDENTS = 24;
/** A picture that is thrown grows from this share of its size. */
const FIRST_SIZE = 0.5;
/** Each try costs a check of the budget, so a press has only a few. */
const TRIES = { journey: 4, spray: 3, landing: 4, fade: 5 };
/** In the picture's own sizes. */
const SHORT_FLIGHT = 0.8;
/** A spot this many sizes away makes a journey worth watching. */
const BEST_DISTANCE = 2.2;
/** In the picture's own sizes a second. */
const SPEED = 2.2;

type KeyTurn = Pick<Sprite, "code" | "turn">;

export const pictureOfKey = (setup: ToySetup, { code, turn }: KeyTurn): string | undefined =>
  faceOf(rowOfTurn(setup, code, turn), setup).picture;

/** A picture that is not on the land yet, and will come out at `point`. */
export function newSprite(
  { setup, nextId }: ToyState,
  { code, turn }: KeyTurn,
  point: Point,
  nowMs: number,
): Sprite {
  const picture = pictureOfKey(setup, { code, turn });
  const unseen = { ...standing(point, FIRST_SIZE * setup.land.spriteSize), opacity: 0 };
  const move = { gait: "fade", from: unseen, to: unseen, startMs: nowMs, durationMs: 0, vigour: 1 } as const;
  return { id: nextId, code, turn, picture, kind: kindOf(picture), bornMs: nowMs, status: "out", move };
}

/** The sprite, setting off from wherever it is now. It turns to face the way that it goes. */
export function moved(
  sprite: Sprite,
  gait: Gait,
  change: Partial<Pose>,
  nowMs: number,
  durationMs: number,
  vigour = 1,
): Sprite {
  const from = poseAt(sprite.move, nowMs);
  const { faces } = sprite.kind;
  const across = (change.x ?? from.x) - from.x;
  const isMirrored = faces && Math.abs(across) > 0.01 ? across > 0 === (faces === "left") : from.isMirrored;
  const to = { ...standing(from, from.size, isMirrored), ...change };
  return { ...sprite, move: { gait, from, to, startMs: nowMs, durationMs, vigour } };
}

function fadingOut(state: ToyState, sprite: Sprite, nowMs: number): Sprite {
  const change = { ...poseAt(sprite.move, nowMs), opacity: 0 };
  return {
    ...moved(sprite, "fade", change, nowMs, paceOf(state).fadeMs),
    status: "leaving",
    spot: undefined,
  };
}

const hasStayed = (sprite: Sprite, nowMs: number): boolean => nowMs - sprite.bornMs >= TIMINGS.shortestStayMs;

interface Vacancy {
  readonly spot: Spot;
  /** The picture that must leave the spot first. */
  readonly resident?: Sprite;
}

/** Where the sprite could live, the best first: free spots a short journey away, and then those of the oldest. */
function vacanciesFor(state: ToyState, sprite: Sprite, nowMs: number): Vacancy[] {
  const { spots, spriteSize } = state.setup.land;
  const { habitats } = sprite.kind;
  const from = poseAt(sprite.move, nowMs);
  const residents = state.sprites.flatMap((resident) =>
    resident.spot ? { spot: resident.spot, resident } : [],
  );
  const distance = (one: Point, other: Point): number =>
    Math.hypot(one.x - other.x, one.y - other.y) / spriteSize;
  const drawback = (spot: Spot): number =>
    100 * habitats.indexOf(spot.habitat) +
    Math.abs(distance(spot, from) - BEST_DISTANCE) +
    3 * residents.filter((other) => distance(spot, other.spot) < 1).length;
  const free = spots
    .filter((spot) => habitats.includes(spot.habitat) && residents.every((other) => other.spot !== spot))
    .map((spot) => ({ spot, drawback: drawback(spot) }))
    .sort((first, second) => first.drawback - second.drawback);
  return [
    ...free,
    ...residents.filter(
      ({ spot, resident }) => habitats.includes(spot.habitat) && hasStayed(resident, nowMs),
    ),
  ];
}

/** The sprite goes to a spot of its kind: in its own way, or thrown there by a palm. */
export function tryGoingHome(
  state: ToyState,
  sprite: Sprite,
  isThrown: boolean,
  nowMs: number,
): ToyState | undefined {
  const size = state.setup.land.spriteSize;
  const from = poseAt(sprite.move, nowMs);
  const vacancies = vacanciesFor(state, sprite, nowMs);
  const evicted = ({ resident }: Vacancy): Sprite[] => (resident ? [fadingOut(state, resident, nowMs)] : []);

  function go(traveller: Sprite, vacancy: Vacancy, priority: Priority): ToyState | undefined {
    const arriving: Sprite = { ...traveller, status: "home", spot: vacancy.spot };
    return trySprites(state, [arriving, ...evicted(vacancy)], nowMs, priority);
  }

  function spray(vacancy: Vacancy, thrown = sprite): ToyState | undefined {
    const { x, y } = vacancy.spot;
    return go(moved(thrown, "spray", { x, y, size }, nowMs, TIMINGS.sprayMs), vacancy, "decoration");
  }

  /** At its usual speed or, where that would flicker, more slowly and smoothly, or even smaller. */
  function travel(vacancy: Vacancy): ToyState | undefined {
    const { x, y } = vacancy.spot;
    const { least, most } = TIMINGS.journeyMs;
    const usualMs = clamp((1000 * Math.hypot(x - from.x, y - from.y)) / size / SPEED, least, most);
    const gait = from.size > 1.15 * size ? "bound" : sprite.kind.gait;
    const usual = moved(sprite, gait, { x, y, size }, nowMs, gait === "bound" ? least : usualMs);
    const gentle = { ...usual.move, durationMs: most, vigour: 0.4 };
    const ways = [usual.move, gentle, { ...gentle, shrink: 0.45 }];
    return firstOf(ways, (move) => go({ ...usual, move }, vacancy, "answer"));
  }

  /** Animates only the end of the flight, from the side of the picture's key, so that it crosses no other picture. */
  function land(vacancy: Vacancy): ToyState | undefined {
    const { x, y } = vacancy.spot;
    const share = Math.min(1, (SHORT_FLIGHT * size) / Math.hypot(x - from.x, y - from.y));
    const start = { ...from, x: x + share * (from.x - x), y: y + share * (from.y - y) };
    return spray(vacancy, { ...sprite, move: { ...sprite.move, to: start } });
  }

  function fadeIn(vacancy: Vacancy): ToyState | undefined {
    const { spot } = vacancy;
    const to = standing(spot, size);
    const durationMs = paceOf(state).fadeMs;
    const move = {
      gait: "fade",
      from: { ...to, opacity: 0 },
      to,
      startMs: nowMs,
      durationMs,
      vigour: 1,
    } as const;
    const formerSelf = from.opacity > 0 ? [fadingOut(state, sprite, nowMs)] : [];
    const arriving: Sprite = { ...sprite, id: state.nextId, status: "home", spot, move };
    return trySprites(state, [arriving, ...formerSelf, ...evicted(vacancy)], nowMs);
  }

  return (
    firstOf(vacancies.slice(0, isThrown ? TRIES.spray : TRIES.journey), isThrown ? spray : travel) ??
    firstOf(from.opacity === 0 ? vacancies.slice(0, TRIES.landing) : [], land) ??
    firstOf(vacancies.slice(0, TRIES.fade), fadeIn)
  );
}

/** When the land is full, the oldest wanders off towards the nearer edge. */
export function dismissOldestIfFull(state: ToyState, nowMs: number): ToyState {
  const residents = state.sprites.filter(({ status }) => status === "home");
  const [oldest] = residents;
  if (!oldest || residents.length <= MOST_RESIDENTS || !hasStayed(oldest, nowMs)) return state;
  const { aspect, spriteSize } = state.setup.land;
  const { x } = poseAt(oldest.move, nowMs);
  const away = { x: x + 1.2 * spriteSize * Math.sign(x - aspect / 2), size: spriteSize / 2, opacity: 0 };
  const wandering = moved(oldest, oldest.kind.gait, away, nowMs, TIMINGS.leaveMs, 0.5);
  const thinner =
    trySprites(state, [{ ...wandering, status: "leaving", spot: undefined }], nowMs) ??
    trySprites(state, [fadingOut(state, oldest, nowMs)], nowMs);
  return thinner ? dismissOldestIfFull(thinner, nowMs) : state;
}

/** A jump or a wriggle in place, made smaller if the flash budget requires. A picture that is moving is left alone. */
export function animateInPlace(
  state: ToyState,
  sprite: Sprite,
  gait: "jump" | "wriggle",
  nowMs: number,
): ToyState {
  // A pointer passes over a picture just before it clicks it, so a jump may interrupt a wriggle.
  const isBusy = endOf(sprite.move) > nowMs && !(gait === "jump" && sprite.move.gait === "wriggle");
  if (sprite.status !== "home" || isBusy) return state;
  const durationMs = gait === "jump" ? TIMINGS.jumpMs : TIMINGS.wriggleMs;
  const animated = firstOf([1, 0.35], (vigour) =>
    trySprites(state, [moved(sprite, gait, {}, nowMs, durationMs, vigour)], nowMs),
  );
  return animated ?? state;
}

/** Back to front, as they are drawn. New pictures are in front of those at home, the newest foremost. */
export function spritesAt({ sprites }: ToyState, nowMs: number): { sprite: Sprite; pose: Pose }[] {
  const depth = ({ id, status, move, bornMs }: Sprite, pose: Pose): number => {
    const isNew = status === "out" || move.gait === "march" || nowMs - bornMs < TIMINGS.sprayMs;
    return isNew ? 2 + id : pose.y;
  };
  return sprites
    .map((sprite) => ({ sprite, pose: poseAt(sprite.move, nowMs) }))
    .sort((first, second) => depth(first.sprite, first.pose) - depth(second.sprite, second.pose));
}

/** The sprites at this point, the front one first. */
export function spritesUnder(state: ToyState, { x, y }: Point, nowMs: number): Sprite[] {
  return spritesAt(state, nowMs)
    .filter(({ sprite, pose }) => {
      const isInside = Math.hypot(x - pose.x, y - (pose.y - pose.lift - pose.size / 2)) < 0.58 * pose.size;
      return isInside && sprite.status !== "leaving";
    })
    .map(({ sprite }) => sprite)
    .reverse();
}

/** Puts the pictures of these keys straight onto their spots, as when the screen is first drawn. */
export function populate(state: ToyState, residents: readonly Sprite[], nowMs: number): ToyState {
  const { land } = state.setup;
  const empty: ToyState = { ...state, sprites: [], lineup: undefined };
  return residents.reduce((now, resident) => {
    const sprite = newSprite(now, resident, resident.move.to, nowMs);
    const { x, y } = resident.spot ?? { x: NaN, y: NaN };
    const free = vacanciesFor(now, sprite, nowMs).map(({ spot }) => spot);
    const spot = free.find((each) => each.x === x && each.y === y) ?? free[0];
    if (!spot) return now;
    const to = standing(
      spot,
      land.spriteSize,
      sprite.picture === resident.picture && resident.move.to.isMirrored,
    );
    const placed: Sprite = { ...sprite, status: "home", spot, move: { ...sprite.move, from: to, to } };
    return { ...now, sprites: [...now.sprites, placed], nextId: now.nextId + 1 };
  }, empty);
}
