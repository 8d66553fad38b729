/* How a moving hand becomes a stroke, whatever moves it. */
import { pentatonicNote } from "#app/sound";
import { clamp, distance, type Point } from "#app/base";
import { brushAfter, RADIUS, radiusAt, RESTING_BRUSH } from "./brush";
import { isOnPage, isStroke, LIMITS, type Mark } from "./painting";
import { canMark, TIMINGS, withEffect, withMarks, withNewMark, type Easel, type Hand } from "./state";

/** A smaller move is a tremor. */
const LEAST_STEP = 8;
/** A stroke that runs off the page is kept for this far beyond it, so that its end is out of sight. */
const OVERHANG = 100;
const LENGTH_PER_NOTE = 150;
/** Steps of the pentatonic scale, from the bottom of the page to its top. */
const NOTE_STEPS = 10;

export function withHand(easel: Easel, id: number, hand: Hand | undefined): Easel {
  const hands = new Map(easel.hands);
  if (hand) hands.set(id, hand);
  else hands.delete(id);
  return { ...easel, hands };
}

function numbersOf({ painting }: Easel, { x, y }: Point, radius: number): number[] {
  const within = (value: number, side: number): number => clamp(value, -OVERHANG, side + OVERHANG);
  // Adding 0 turns -0, which JSON does not keep, into 0.
  return [within(x, painting.width), within(y, painting.height), radius].map((each) => Math.round(each) + 0);
}

function withNote(easel: Easel, { y }: Point, nowMs: number): Easel {
  if (nowMs - easel.last.noteMs < TIMINGS.noteGapMs) return easel;
  const note = pentatonicNote(Math.round(NOTE_STEPS * clamp(1 - y / easel.painting.height, 0, 1)));
  return withEffect({ ...easel, last: { ...easel.last, noteMs: nowMs } }, { type: "note", note });
}

export function newHand(at: Point, isPressed: boolean, nowMs: number): Hand {
  return { isPressed, at, atMs: nowMs, movedAtMs: nowMs, ...RESTING_BRUSH, travelled: 0, made: [] };
}

/** A press on the page leaves a dot, which becomes the start of a stroke if the hand moves. */
export function pressHand(easel: Easel, id: number, at: Point, nowMs: number, pressure?: number): Easel {
  const hand = newHand(at, true, nowMs);
  if (!canMark(easel) || !isOnPage(easel.painting, at)) return withHand(easel, id, hand);
  const marked = withNewMark(easel, {
    paint: easel.paint,
    points: numbersOf(easel, at, pressure === undefined ? RADIUS.dot : radiusAt(pressure)),
  });
  const painting = { ...hand, stroke: easel.painting.marks.length, made: marked.painting.marks.slice(-1) };
  return withNote(withHand(marked, id, painting), at, nowMs);
}

/** Adds a point to the hand's stroke, or starts a stroke from where the hand was. Gives the stroke's place too. */
function withPoint(easel: Easel, hand: Hand, point: readonly number[], nowMs: number): [Easel, number] {
  const { marks } = easel.painting;
  const stroke = marks[hand.stroke ?? -1];
  const start = numbersOf(easel, hand.at, hand.radius);
  if (
    hand.stroke !== undefined &&
    stroke &&
    isStroke(stroke) &&
    stroke.points.length < 3 * LIMITS.pointsInStroke
  ) {
    const grown = withMarks(
      easel,
      marks.with(hand.stroke, { ...stroke, points: [...stroke.points.slice(0, -3), ...start, ...point] }),
    );
    return [{ ...grown, swipes: easel.swipes && { ...easel.swipes, atMs: nowMs } }, hand.stroke];
  }
  const points = [...start, ...point];
  const from =
    easel.swipes && nowMs - easel.swipes.atMs < TIMINGS.swipeGapMs ? easel.swipes.from : marks.length;
  const swipes = hand.isPressed ? undefined : { from, atMs: nowMs };
  return [{ ...withNewMark(easel, { paint: easel.paint, points }), swipes }, marks.length];
}

export function moveHand(
  easel: Easel,
  id: number,
  hand: Hand,
  to: Point & { readonly pressure?: number | undefined },
  nowMs: number,
): Easel {
  const step = distance(hand.at, to);
  if (step < LEAST_STEP) return withHand(easel, id, { ...hand, movedAtMs: nowMs });
  const moved = { ...hand, at: to, atMs: nowMs, movedAtMs: nowMs, stroke: undefined };
  const isOver = isOnPage(easel.painting, to);
  if (!canMark(easel) || !(isOver || isOnPage(easel.painting, hand.at))) return withHand(easel, id, moved);

  const brush = brushAfter(hand, step, nowMs - hand.atMs, to.pressure);
  const travelled = hand.travelled + step;
  const [marked, stroke] = withPoint(easel, hand, numbersOf(easel, to, brush.radius), nowMs);
  const earlier = stroke === hand.stroke ? hand.made.slice(0, -1) : hand.made;
  const made = [...earlier, ...marked.painting.marks.slice(stroke, stroke + 1)];
  const next = withHand(marked, id, {
    ...moved,
    ...brush,
    travelled,
    made,
    stroke: isOver ? stroke : undefined,
  });
  const isNoteDue = Math.ceil(travelled / LENGTH_PER_NOTE) > Math.ceil(hand.travelled / LENGTH_PER_NOTE);
  return isNoteDue ? withNote(next, to, nowMs) : next;
}

/** Takes a hand off the page with all that it has painted. The other hands' strokes go on growing in their new places. */
export function cancelHand(easel: Easel, id: number): Easel {
  const { marks } = easel.painting;
  const made = easel.isBusy ? [] : (easel.hands.get(id)?.made ?? []);
  const keptBefore = (end: number): Mark[] => marks.slice(0, end).filter((mark) => !made.includes(mark));
  let next = withHand(easel, id, undefined);
  if (made.length === 0) return next;
  for (const [other, hand] of next.hands)
    if (hand.stroke !== undefined)
      next = withHand(next, other, { ...hand, stroke: keptBefore(hand.stroke).length });
  return {
    ...withMarks(next, keptBefore(marks.length)),
    oldCount: keptBefore(easel.oldCount).length,
    swipes: undefined,
  };
}

/** Ends the stroke of each hand for which `hasStopped`. A hand that is pressed stays, and its next move starts another. */
export function endStrokes(easel: Easel, hasStopped: (hand: Hand) => boolean): Easel {
  let next = easel;
  for (const [id, hand] of easel.hands)
    if (hasStopped(hand))
      next = withHand(next, id, hand.isPressed ? { ...hand, stroke: undefined } : undefined);
  return next;
}

export function endPausedStrokes(easel: Easel, nowMs: number): Easel {
  return endStrokes(
    easel,
    ({ isPressed, movedAtMs }) =>
      nowMs - movedAtMs > (isPressed ? TIMINGS.pressedPauseMs : TIMINGS.hoverPauseMs),
  );
}
