/*
 * Everything that a picture does is an act: a short list of steps, which is planned whole and booked in the flash
 * budget before it starts. Where the budget has no room, the act is played more gently, or as fades from each stance
 * to the next. Calm mode always takes the fades.
 */
import type { Point } from "#app/base";
import type { Priority } from "#app/flash";
import { tryEffect } from "./effects";
import { endOf, stanceAt, standing, type Body, type Gait, type Stance } from "./moves";
import { firstOf, paceOf, tryMoves } from "./permission";
import { withSounds, type Cue, type CuedMove, type Sprite, type ToyState } from "./state";
import { TIMINGS } from "./timings";

export interface Step extends Cue {
  readonly gait: Gait;
  readonly durationMs: number;
  /** What differs at its end from standing where it began. */
  readonly to?: Partial<Stance>;
  /** Corners on the way. */
  readonly via?: readonly Point[];
  readonly vigour?: number;
  readonly shrink?: number;
}

/** One sprite's part in an act. It replaces the sprite that has its id, or else is added. */
export interface Part {
  readonly sprite: Sprite;
  readonly steps: readonly Step[];
  /** The steps follow the move that the sprite is making, and do not interrupt it. */
  readonly isQueued?: boolean;
}

export type Manner = "lively" | "gentle" | "faded";
const GENTLE_VIGOUR = 0.35;
/** A rider's size, as a share of its vehicle's. */
export const RIDER_SIZE = 0.72;

export const bodyOf = ({ kind, rider }: Sprite): Body =>
  rider
    ? { edges: Math.max(kind.edges, rider.kind.edges), height: (kind.seat ?? 0) + RIDER_SIZE }
    : { edges: kind.edges, height: 1 };

/** Where the sprite will be when all its moves have ended. */
export const restOf = ({ move, next }: Sprite): Stance => (next.at(-1) ?? move).to;

export const isResting = ({ move, next }: Sprite, nowMs: number): boolean =>
  next.length === 0 && endOf(move) <= nowMs;

/** Free for something new: at home, and at most on the way there, hopping or wriggling. */
export const isFree = ({ status, move, next }: Sprite): boolean =>
  status === "home" && [move, ...next].every(({ to }) => to.pose !== "eat");

/** Whether a picture that goes to the right (`side` 1) or the left (-1) is drawn mirrored. */
export const isMirroredFor = ({ kind }: Sprite, side: number): boolean =>
  kind.faces !== undefined && side > 0 === (kind.faces === "left");

/** One step for each straight piece of the way, which share its time by their lengths. */
function legsOf(step: Step, from: Stance): Step[] {
  if (!step.via?.length) return [step];
  const end = { ...from, ...step.to };
  const points = [from, ...step.via, end];
  const lengths = points.slice(1).map(({ x, y }, index) => {
    const before = points[index] ?? from;
    return Math.hypot(x - before.x, y - before.y);
  });
  const total = lengths.reduce((sum, length) => sum + length);
  return lengths.map((length, index) => {
    const corner = step.via?.[index];
    const to = corner ? { ...corner, size: (from.size + end.size) / 2 } : (step.to ?? {});
    return { gait: step.gait, to, durationMs: (step.durationMs * length) / total };
  });
}

/** The sprite with its steps as moves. It turns to face the way that it goes, and an animal ends on its feet. */
function planned(state: ToyState, { sprite, steps, isQueued }: Part, manner: Manner, nowMs: number): Sprite {
  const { fadeMs } = paceOf(state);
  const isAnimal = sprite.kind.role === "animal";
  const waits = isQueued && endOf(sprite.move) > nowMs;
  const moves: CuedMove[] = waits ? [sprite.move] : [];
  const place = (): Stance => moves.at(-1)?.to ?? stanceAt(sprite.move, nowMs);

  function add({ gait, to: change = {}, durationMs, vigour = 1, shrink, sound, effect }: Step): void {
    const [from, last] = [place(), moves.at(-1)];
    const across = (change.x ?? from.x) - from.x;
    const isMirrored = Math.abs(across) > 0.01 ? isMirroredFor(sprite, across) : from.isMirrored;
    const to = { ...standing(from, isMirrored), ...change, ...(!isAnimal && { pose: "stand" as const }) };
    const move = { gait, from, to, startMs: last ? endOf(last) : nowMs, durationMs, shrink, sound, effect };
    if (manner === "faded") moves.push({ ...move, gait: "fade", durationMs: fadeMs, vigour: 0 });
    else moves.push({ ...move, vigour: manner === "gentle" ? GENTLE_VIGOUR * vigour : vigour });
  }

  for (const step of steps) {
    if (manner !== "faded") legsOf(step, place()).forEach(add);
    else if (step.gait !== "still") add(step);
  }
  if (place().pose === "glad") add({ gait: "still", durationMs: 0 });
  const [move = sprite.move, ...next] = moves;
  return { ...sprite, move, next };
}

export function withSprites(state: ToyState, sprites: readonly Sprite[]): ToyState {
  const others = state.sprites.filter(({ id }) => sprites.every((sprite) => sprite.id !== id));
  return {
    ...state,
    sprites: [...others, ...sprites].sort((first, second) => first.id - second.id),
    nextId: Math.max(state.nextId, ...sprites.map(({ id }) => id + 1)),
  };
}

/** A move's sound comes long after the press that began it, so it must not cut off a later key's word, or its own. */
function withCue(state: ToyState, { sound, effect, from, to }: CuedMove, nowMs: number): ToyState {
  const isVoice = sound?.type === "noise" || sound?.type === "voice";
  const heard = sound ? withSounds(state, isVoice ? { ...sound, yieldsToWords: true } : sound) : state;
  if (!effect) return heard;
  // Hearts rise from the head, and water is stirred at the feet.
  const oval = { x: to.x, y: effect === "hearts" ? to.y - 0.75 * to.size : to.y };
  const radius = 0.3 * from.size + 0.03;
  return tryEffect(heard, effect, { ...oval, radiusX: radius, radiusY: radius }, nowMs) ?? heard;
}

interface Options {
  /** The manners to try, in order. By default all three. */
  readonly manners?: readonly Manner[];
  readonly priority?: Priority;
}

/** Starts all the parts together, in the first manner for which the flash budget has room. */
export function tryAct(
  state: ToyState,
  parts: readonly Part[],
  nowMs: number,
  { manners = ["lively", "gentle", "faded"], priority = "answer" }: Options = {},
): ToyState | undefined {
  const allowed = manners.filter((manner) => manner === "faded" || paceOf(state).mayMove);
  return firstOf(allowed, (manner) => {
    const sprites = parts.map((part) => planned(state, part, manner, nowMs));
    const isNew = (move: CuedMove): boolean => parts.every(({ sprite }) => sprite.move !== move);
    const moves = sprites.flatMap((sprite) =>
      [sprite.move, ...sprite.next].filter(isNew).map((move) => ({ move, body: bodyOf(sprite) })),
    );
    const booked = tryMoves(state, moves, priority, nowMs);
    const starting = sprites.map(({ move }) => move).filter(isNew);
    return booked && starting.reduce((now, move) => withCue(now, move, nowMs), withSprites(booked, sprites));
  });
}

/** Starts the next move of each sprite whose move has ended. */
export function followActs(state: ToyState, nowMs: number): ToyState {
  return state.sprites.reduce(function advance(now: ToyState, sprite: Sprite): ToyState {
    const [move, ...next] = sprite.next;
    if (!move || move.startMs > nowMs) return now;
    const advanced = { ...sprite, move, next };
    return advance(withCue(withSprites(now, [advanced]), move, nowMs), advanced);
  }, state);
}

export const JUMP: Step = { gait: "jump", to: { pose: "glad" }, durationMs: TIMINGS.jumpMs };
export const WRIGGLE: Step = { gait: "wriggle", to: { pose: "glad" }, durationMs: TIMINGS.wriggleMs };

/** It leaves room in the flash budget for being picked up, which a jump would not. */
const CROUCH: Step = { gait: "crouch", to: { pose: "glad" }, durationMs: TIMINGS.crouchMs };
const IN_PLACE = { jump: JUMP, wriggle: WRIGGLE, crouch: CROUCH };

/** A small move in place. A picture that is doing something else is left alone. */
export function animateInPlace(
  state: ToyState,
  sprite: Sprite,
  gait: keyof typeof IN_PLACE,
  nowMs: number,
): ToyState {
  // A pointer passes over a picture, goes down and comes up, and each of these may interrupt the one before.
  const order: readonly Gait[] = ["wriggle", "crouch", "jump"];
  const mayInterrupt =
    order.slice(0, order.indexOf(gait)).includes(sprite.move.gait) && sprite.next.length <= 1;
  if (sprite.status !== "home" || !(isResting(sprite, nowMs) || mayInterrupt)) return state;
  const steps = [IN_PLACE[gait]];
  const manners: Manner[] = paceOf(state).mayMove ? ["lively", "gentle"] : ["faded"];
  return tryAct(state, [{ sprite, steps }], nowMs, { manners, priority: "decoration" }) ?? state;
}
