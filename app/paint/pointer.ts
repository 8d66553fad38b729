/*
 * A small child cannot hold a touchpad's button and move at once, so a pointer paints with no button down. These
 * rules keep it from painting on the way to a paint pot and back. Once a child drags, it paints only while the
 * button is down.
 */
import { distance, type Point } from "#app/base";
import type { PointerInput } from "#app/input";
import { shownBrushAt } from "./brush";
import { isOnPage, isStroke, type Stroke } from "./painting";
import { dabAt } from "./spine";
import { TIMINGS, withMarks, type Easel } from "./state";
import { cancelHand, moveHand, newHand, pressHand, withHand } from "./strokes";

/** A press that moves less than this is a click that slipped, and not a drag. */
const LEAST_DRAG = 150;
/**
 * After moving this far with no press (about three page widths), the pointer paints again: a younger child has it
 * now.
 */
const DRAG_MODE_DISTANCE = 5000;
/** A line is heading for a place if it comes nearer by this share of its length. */
const TOWARDS = 0.6;
/** A detour that loses less ground than this is a wobble or an overshoot, and so still part of the line. */
const LONGEST_DETOUR = 250;
/** A line may stop this far inside the edge and yet have left the page, since small steps are not recorded. */
const NEAR_EDGE = 25;
/** A shorter stump would be a stray blob, which Undo would then take instead of the child's last mark. */
const FEWEST_POINTS_LEFT = 4;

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

export function stepPointer(easel: Easel, input: PointerInput, nowMs: number): Easel {
  const { id, phase, pressure } = input;
  const at = onPage(easel, input);
  const hand = easel.hands.get(id);
  const isOver = isOnPage(easel.painting, at) && !easel.isAtWall;
  const brush = isOver ? shownBrushAt(easel.brush, at, nowMs) : undefined;
  if (phase === "move") {
    if (hand?.isPressed) return { ...moveHand(easel, id, hand, { ...at, pressure }, nowMs), brush };
    return { ...hover(easel, id, at, nowMs), brush };
  }
  if (phase === "down") {
    const dragger = easel.dragger && { ...easel.dragger, roamed: 0 };
    return { ...pressHand(easel, id, at, nowMs, pressure), brush, dragger };
  }
  if (phase === "cancel") return cancelHand(easel, id);
  const hasDragged = hand?.isPressed && hand.travelled >= LEAST_DRAG;
  return { ...withHand(easel, id, undefined), dragger: hasDragged ? { id, roamed: 0 } : easel.dragger };
}

/**
 * Where the line to `goal` begins, as a place among `strokes` and a point in that stroke. It is the point from which the
 * pointer made the most headway, looking back until the strokes are clearly doing something else.
 */
function startOfLine(strokes: readonly Stroke[], goal: Point): { stroke: number; point: number } {
  let best = { headway: -Infinity, stroke: 0, point: 0 };
  let [length, after] = [0, goal];
  for (const [index, stroke] of [...strokes.entries()].toReversed())
    for (let point = stroke.points.length / 3 - 1; point >= 0; point--) {
      const dab = dabAt(stroke, point);
      length += distance(dab, after);
      after = dab;
      const headway = distance(dab, goal) - TOWARDS * length;
      if (headway < best.headway - LONGEST_DETOUR) return best;
      if (headway > best.headway) best = { headway, stroke: index, point };
    }
  return best;
}

/** Called when a tool is used. Removes the line that the pointer painted on its way to the tool's button, if any. */
export function withoutLineToButton(easel: Easel): Easel {
  const { swipes, painting } = easel;
  const from = Math.max(swipes?.from ?? Infinity, easel.oldCount);
  const strokes = painting.marks.slice(from).filter(isStroke);
  const last = strokes.at(-1);
  if (!last) return easel;
  const exit = dabAt(last, last.points.length / 3 - 1);
  if (Math.min(exit.x, exit.y, painting.width - exit.x, painting.height - exit.y) > NEAR_EDGE) return easel;
  const { stroke, point } = startOfLine(strokes, exit);
  const cut = strokes[stroke];
  const rest =
    cut && point >= FEWEST_POINTS_LEFT ? [{ ...cut, points: cut.points.slice(0, 3 * (point + 1)) }] : [];
  return { ...withMarks(easel, [...painting.marks.slice(0, from + stroke), ...rest]), swipes: undefined };
}
