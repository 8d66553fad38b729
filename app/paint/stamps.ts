import { spendBudget, type Box } from "#app/flash";
import { placeOf } from "#app/input";
import { clamp, seededRandom, stableHash, distance, type Point } from "#app/base";
import { isStroke, STAMP_SIDE, type Design, type PageSize } from "./painting";
import { canMark, TIMINGS, withEffect, withNewMark, type Easel } from "./state";

const HALF = STAMP_SIDE / 2;
/** A new stamp avoids the stamps among this many latest marks, so that repeated presses of one key spread out. */
const RECENT_MARKS = 16;
const CLEARANCE = 0.75 * STAMP_SIDE;
const PLACES_TO_TRY = 40;
/** Each place to try is this much further round than the last, as a sunflower's seeds are. */
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
/** A stamp changes its pixels as it arrives, and a stroke may change them back. */
const CHANGES_PER_STAMP = 2;

/** The keyboard is stretched over the page. A key outside its main block has a place of its own, by its name. */
function placeOfKey({ width, height }: PageSize, code: string): Point {
  const random = seededRandom(stableHash(code));
  const { x, y } = placeOf(code) ?? { x: random(), y: random() };
  return { x: x * width, y: y * height };
}

/** `wanted` itself, and then a spiral of places around it, all wholly on the page. */
function placesAround({ width, height }: PageSize, wanted: Point): Point[] {
  return Array.from({ length: PLACES_TO_TRY }, (_, index) => {
    const [reach, angle] = [0.6 * CLEARANCE * Math.sqrt(index), index * GOLDEN_ANGLE];
    return {
      x: Math.round(clamp(wanted.x + reach * Math.cos(angle), HALF, width - HALF)),
      y: Math.round(clamp(wanted.y + reach * Math.sin(angle), HALF, height - HALF)),
    };
  });
}

function boxOnScreen({ setup: { paper }, painting }: Easel, { x, y }: Point): Box {
  const across = (units: number): number =>
    paper.left + ((paper.right - paper.left) * units) / painting.width;
  const down = (units: number): number => paper.top + ((paper.bottom - paper.top) * units) / painting.height;
  return { left: across(x - HALF), right: across(x + HALF), top: down(y - HALF), bottom: down(y + HALF) };
}

/** Stamps at the brush, or else at the key's position. If the flash budget refuses the stamp, only its sound plays. */
export function pressKey(easel: Easel, code: string, design: Design, nowMs: number): Easel {
  const { painting, brush, last } = easel;
  const hasVoice = nowMs - last.voiceMs >= TIMINGS.voiceGapMs;
  const heard = withEffect(hasVoice ? { ...easel, last: { ...last, voiceMs: nowMs } } : easel, {
    type: "stamped",
    code,
    design,
    hasVoice,
  });
  if (!canMark(easel)) return heard;

  const recent = painting.marks.slice(-RECENT_MARKS).flatMap((mark) => (isStroke(mark) ? [] : mark));
  const room = (place: Point): number => Math.min(CLEARANCE, ...recent.map((each) => distance(each, place)));
  const place = placesAround(painting, brush ?? placeOfKey(painting, code)).reduce((best, each) =>
    room(each) > room(best) ? each : best,
  );
  const change = { box: boxOnScreen(easel, place), atMs: nowMs, count: CHANGES_PER_STAMP };
  const budget = spendBudget(easel.budget, [change], "answer", nowMs);
  if (!budget) return heard;
  const stamp = { ...design, ...place };
  const heldKeys = new Map(easel.heldKeys).set(code, [...(easel.heldKeys.get(code) ?? []), stamp]);
  return { ...withNewMark(heard, stamp), budget, heldKeys };
}

/** A held key stamps again only once the brush has moved on. So it lays a trail, and a book on the keys does nothing. */
export function repeatKey(easel: Easel, code: string, design: Design, nowMs: number): Easel {
  const { brush, heldKeys } = easel;
  const before = heldKeys.get(code)?.at(-1);
  const isMoving = brush !== undefined && nowMs - brush.atMs < TIMINGS.hoverPauseMs;
  if (!before || !isMoving || distance(before, brush) < STAMP_SIDE) return easel;
  const next = pressKey(easel, code, design, nowMs);
  return next.painting === easel.painting ? easel : next;
}

export function releaseKey(easel: Easel, code: string): Easel {
  const heldKeys = new Map(easel.heldKeys);
  heldKeys.delete(code);
  return { ...easel, heldKeys };
}
