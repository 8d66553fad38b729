import { spendBudget } from "#app/flash";
import { undo } from "./copies";
import { isPageFull, type Painting } from "./painting";
import { withoutLineToButton } from "./pointer";
import { fitted, TIMINGS, withEffect, type Easel, type Tool } from "./state";
import { endStrokes } from "./strokes";

const WHOLE_SCREEN = { left: 0, top: 0, right: 1, bottom: 1 };

/** Adds a full-screen change to the flash budget, which leaves less room for the stamps that follow. */
function withLargeChange(easel: Easel, nowMs: number): Easel {
  const budget = spendBudget(easel.budget, [{ box: WHOLE_SCREEN, atMs: nowMs, count: 1 }], "paced", nowMs);
  return { ...easel, budget: budget ?? easel.budget };
}

const withToolUsedAt = (easel: Easel, nowMs: number): Easel => ({
  ...easel,
  last: { ...easel.last, toolMs: nowMs },
});

function use(easel: Easel, tool: Tool, nowMs: number): Easel {
  if (tool.type === "undo") return easel.isAtWall ? easel : withLargeChange(undo(easel, nowMs), nowMs);
  if (tool.type === "pot") return withEffect({ ...easel, paint: tool.paint }, tool);
  if (tool.type === "showWall")
    return withEffect({ ...easel, isBusy: true, isAtWall: tool.part !== undefined, brush: undefined }, tool);
  const changesNothing = tool.takeUp === undefined && easel.painting.marks.length === 0;
  return changesNothing ? easel : withEffect({ ...easel, isBusy: true, isAtWall: false }, tool);
}

/** Uses the tool that is waiting, if its turn has come. */
export function useWaitingTool(easel: Easel, nowMs: number): Easel {
  const { waitingTool, isBusy, setup, last } = easel;
  const gapMs = setup.isCalm ? TIMINGS.calmToolGapMs : TIMINGS.toolGapMs;
  if (!waitingTool || isBusy || nowMs - last.toolMs < gapMs) return easel;
  const ready = endStrokes(withoutLineToButton(easel), () => true);
  return withToolUsedAt(use({ ...ready, waitingTool: undefined }, waitingTool, nowMs), nowMs);
}

/**
 * Only the latest press is queued, so the screen never lags behind the child. A full page's queued `turnPage` is
 * not replaced.
 */
export function pressTool(easel: Easel, tool: Tool, nowMs: number): Easel {
  if (easel.isFull && easel.waitingTool) return easel;
  return useWaitingTool({ ...easel, waitingTool: tool, carriedUntilMs: Infinity }, nowMs);
}

/** A page on which nothing more fits goes to the wall by itself. */
export function turnFullPage(easel: Easel): Easel {
  if (easel.isBusy || easel.isFull || !isPageFull(easel.painting)) return easel;
  return { ...easel, isFull: true, waitingTool: { type: "turnPage" } };
}

/** `painting` is the new page, if the tool has brought one. */
export function finishTool(easel: Easel, painting: Painting | undefined, nowMs: number): Easel {
  const done = withToolUsedAt(withLargeChange({ ...easel, isBusy: false }, nowMs), nowMs);
  if (!painting) return done;
  return {
    ...done,
    painting: fitted(painting, easel.setup),
    oldCount: painting.marks.length,
    isFull: isPageFull(painting),
    beforeUndo: [],
    copied: [],
    recentKeys: [],
    last: { ...done.last, slapMs: -Infinity },
    swipes: undefined,
    swirl: [],
    hands: new Map([...easel.hands].filter(([id]) => id >= 0)),
  };
}
