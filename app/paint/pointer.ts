/*
 * A small child cannot hold a touchpad's button and move at once, so a pointer paints with no button down. These
 * rules keep it from painting on the way to a paint pot and back. Once a child drags, it paints only while the
 * button is down.
 */
import type { Input } from "#app/input";
import { distance, isOnPage, isStroke, type Point, type Stroke } from "./painting";
import { dabAt } from "./spine";
import { TIMINGS, withMarks, type Easel } from "./state";
import { moveHand, newHand, pressHand, withHand } from "./strokes";

/** A press that moves less than this is a click that slipped, and not a drag. */
const LEAST_DRAG = 150;
/**
 * After moving this far with no press (about three page widths), the pointer paints again: a younger child has it
 * now.
 */
const DRAG_MODE_DISTANCE = 5000;
/** A step counts as heading for a point if it gets nearer by at least this share of its length. */
const TOWARDS = 0.6;

function onPage({ setup: { paper }, painting }: Easel, { x, y }: Point): Point {
  return {
    x: (painting.width * (x - paper.left)) / (paper.right - paper.left),
    y: (painting.height * (y - paper.top)) / (paper.bottom - paper.top),
  };
}

/** `easel.brush` is still where the pointer was before this move. */
function hover(easel: Easel, id: number, to: Point, nowMs: number): Easel {
  const { dragger, brush, carriedUntilMs } = easel;
  if (dragger?.id === id) {
    const roamed = dragger.roamed + (brush ? distance(brush, to) : 0);
    return { ...easel, dragger: roamed < DRAG_MODE_DISTANCE ? { id, roamed } : undefined };
  }
  if (carriedUntilMs === Infinity)
    return isOnPage(easel.painting, to) ? { ...easel, carriedUntilMs: nowMs + TIMINGS.carryMs } : easel;
  const hasPaused = brush !== undefined && nowMs - brush.atMs > TIMINGS.hoverPauseMs;
  if (nowMs < carriedUntilMs && !hasPaused) return easel;
  const hand = easel.hands.get(id) ?? newHand(to, false, nowMs);
  return moveHand({ ...easel, carriedUntilMs: -Infinity }, id, hand, to, nowMs);
}

export function stepPointer(easel: Easel, input: Extract<Input, { type: "pointer" }>, nowMs: number): Easel {
  const { id, phase } = input;
  const at = onPage(easel, input);
  const hand = easel.hands.get(id);
  const isOver = isOnPage(easel.painting, at) && !easel.isAtWall;
  const brush = isOver ? { ...at, atMs: nowMs } : undefined;
  if (phase === "move") {
    const moved = hand?.isPressed ? moveHand(easel, id, hand, at, nowMs) : hover(easel, id, at, nowMs);
    return { ...moved, brush };
  }
  if (phase === "down") {
    const dragger = easel.dragger && { ...easel.dragger, roamed: 0 };
    return { ...pressHand(easel, id, at, nowMs), brush, dragger };
  }
  const hasDragged = hand?.isPressed && hand.travelled >= LEAST_DRAG;
  return { ...withHand(easel, id, undefined), dragger: hasDragged ? { id, roamed: 0 } : easel.dragger };
}

/** The number of points before the stroke's last run towards `goal`. */
function pointsBeforeTurn(stroke: Stroke, goal: Point): number {
  for (let index = stroke.points.length / 3 - 1; index > 0; index--) {
    const [from, to] = [dabAt(stroke, index - 1), dabAt(stroke, index)];
    if (distance(from, goal) - distance(to, goal) < TOWARDS * distance(from, to)) return index + 1;
  }
  return 0;
}

/** Called when a tool is used. Removes the line that the pointer painted on its way to the tool's button, if any. */
export function withoutLineToButton(easel: Easel): Easel {
  const { swipes, painting } = easel;
  const last = painting.marks.at(-1);
  if (!swipes || !last || !isStroke(last)) return easel;
  const exit = dabAt(last, last.points.length / 3 - 1);
  if (isOnPage(painting, exit)) return easel;
  const marks = [...painting.marks];
  while (marks.length > Math.max(swipes.from, easel.fixedCount)) {
    const stroke = marks.at(-1);
    if (!stroke || !isStroke(stroke)) break;
    marks.pop();
    const kept = pointsBeforeTurn(stroke, exit);
    if (kept === 0) continue;
    marks.push({ ...stroke, points: stroke.points.slice(0, 3 * kept) });
    break;
  }
  return { ...withMarks(easel, marks), swipes: undefined };
}
