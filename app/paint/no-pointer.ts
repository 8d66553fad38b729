/* Painting with a gamepad's stick, or with a switch. Each is one more hand. */
import { clamp, seededRandom, distance, type Point } from "#app/base";
import { shownBrushAt } from "./brush";
import type { PageSize } from "./painting";
import type { Easel } from "./state";
import { moveHand, newHand, pressHand, withHand } from "./strokes";

/** Pointers have ids from 0 up. */
const HANDS = { stick: -1, swirl: -2 };
/** In page units a millisecond, at full lean. */
const STICK_SPEED = 0.7;
/** The brush does not leap after a gamepad that was read late. */
const LONGEST_STICK_STEP_MS = 100;
const SWIRL = { points: 50, margin: 200, leastLength: 500, stepMs: 16 };

export function stepStick(easel: Easel, lean: Point, nowMs: number): Easel {
  if (lean.x === 0 && lean.y === 0) return withHand(easel, HANDS.stick, undefined);
  const { width, height } = easel.painting;
  const hand = easel.hands.get(HANDS.stick);
  const from = easel.brush ?? easel.stickAt ?? { x: width / 2, y: height / 2 };
  const reach = hand ? STICK_SPEED * Math.min(nowMs - hand.movedAtMs, LONGEST_STICK_STEP_MS) : 0;
  const to = { x: clamp(from.x + reach * lean.x, 0, width), y: clamp(from.y + reach * lean.y, 0, height) };
  const moved = hand
    ? moveHand(easel, HANDS.stick, hand, to, nowMs)
    : pressHand(easel, HANDS.stick, to, nowMs);
  return { ...moved, stickAt: to, brush: shownBrushAt(easel.brush, to, nowMs) };
}

/** A line across the page in waves or loops, different for each seed. */
function swirlFor({ width, height }: PageSize, seed: number): Point[] {
  const random = seededRandom(seed);
  const along = (side: number): number => SWIRL.margin + random() * (side - 2 * SWIRL.margin);
  const somewhere = (): Point => ({ x: along(width), y: along(height) });
  let [from, to] = [somewhere(), somewhere()];
  while (distance(from, to) < SWIRL.leastLength) [from, to] = [somewhere(), somewhere()];
  const [turns, size, start] = [1.5 + 2 * random(), 70 + 90 * random(), 2 * Math.PI * random()];
  return Array.from({ length: SWIRL.points }, (_, index) => {
    const share = index / (SWIRL.points - 1);
    const angle = start + 2 * Math.PI * turns * share;
    return {
      x: from.x + (to.x - from.x) * share + size * Math.cos(angle),
      y: from.y + (to.y - from.y) * share + size * Math.sin(angle),
    };
  });
}

/** Paints as much of the swirl as is due. In calm mode that is all of it, since nothing may travel by itself. */
export function continueSwirl(easel: Easel, nowMs: number): Easel {
  let next = easel;
  for (const [index, to] of easel.swirl.entries()) {
    const hand = next.hands.get(HANDS.swirl) ?? newHand(to, true, nowMs - SWIRL.stepMs);
    const dueMs = hand.movedAtMs + SWIRL.stepMs;
    if (dueMs > nowMs && !easel.setup.isCalm) return { ...next, swirl: easel.swirl.slice(index) };
    next = { ...moveHand(next, HANDS.swirl, hand, to, dueMs), brush: shownBrushAt(next.brush, to, nowMs) };
  }
  return easel.swirl.length === 0 ? easel : { ...withHand(next, HANDS.swirl, undefined), swirl: [] };
}

/** A press while a swirl is being painted lets that one finish. */
export function startSwirl(easel: Easel, nowMs: number): Easel {
  if (easel.swirl.length > 0) return easel;
  return continueSwirl({ ...easel, swirl: swirlFor(easel.painting, Math.floor(nowMs)) }, nowMs);
}
