/*
 * Slaps bury a picture, and Undo wears it away. One rule answers both: first the page goes on the wall, unless it
 * holds nothing new. Whatever is done during a burst of slaps is nothing new, so a burst costs the wall one picture.
 */
import { startsWith, type Mark } from "./painting";
import { TIMINGS, withEffect, withMarks, type Easel } from "./state";

/** This many keys within `TIMINGS.slapMs` are a slap. */
const KEYS_IN_SLAP = 3;
/** These do not count, or the parent's chord would be a slap. */
const CHORD_KEYS = /^(Control|Alt)/;

/** The page with the marks put back that Undo has just taken. */
const beforeUndo = (easel: Easel, marks: readonly Mark[]): readonly Mark[] =>
  startsWith(easel.beforeUndo, marks) ? easel.beforeUndo : marks;

function withCopy(easel: Easel, marks: readonly Mark[], nowMs: number): Easel {
  if (nowMs - easel.last.slapMs < TIMINGS.burstGapMs || startsWith(easel.copied, marks)) return easel;
  return withEffect(
    { ...easel, copied: marks },
    { type: "hangCopy", painting: { ...easel.painting, marks } },
  );
}

/** Call once a key has stamped. `marksBefore` is the page as that key found it. */
export function watchForSlap(easel: Easel, code: string, marksBefore: readonly Mark[], nowMs: number): Easel {
  if (CHORD_KEYS.test(code)) return easel;
  const recentKeys = [...easel.recentKeys, { atMs: nowMs, marksBefore }]
    .filter(({ atMs }) => nowMs - atMs < TIMINGS.slapMs)
    .slice(-KEYS_IN_SLAP);
  const first = recentKeys.at(-KEYS_IN_SLAP);
  if (!first) return { ...easel, recentKeys };
  const safe = withCopy(easel, beforeUndo(easel, first.marksBefore), nowMs);
  return { ...safe, recentKeys, copied: easel.painting.marks, last: { ...safe.last, slapMs: nowMs } };
}

/** One press that takes back a mark just made is the painter's own correction, and needs no copy. */
export function undo(easel: Easel, nowMs: number): Easel {
  const { marks } = easel.painting;
  const whole = beforeUndo(easel, marks);
  const isCorrection = whole.length === marks.length && marks.length > easel.oldCount;
  const safe = isCorrection ? easel : withCopy(easel, whole, nowMs);
  if (marks.length === 0) return safe;
  const oldCount = Math.min(easel.oldCount, marks.length - 1);
  return withEffect(
    { ...withMarks(safe, marks.slice(0, -1)), beforeUndo: whole, oldCount, isFull: false, swipes: undefined },
    { type: "undo" },
  );
}
