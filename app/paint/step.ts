import type { Input } from "#app/input";
import { watchForSlap } from "./copies";
import { continueSwirl, startSwirl, stepStick } from "./no-pointer";
import type { Design, Mark, Painting } from "./painting";
import { stepPointer, withoutLineToButton } from "./pointer";
import { pressKey, releaseKey, repeatKey } from "./stamps";
import { fitted, TIMINGS, withMarks, type Easel, type EaselSetup, type Tool } from "./state";
import { endPausedStrokes } from "./strokes";
import { finishTool, pressTool, turnFullPage, useWaitingTool } from "./tools";

export type EaselEvent =
  | Extract<Input, { type: "pointer" | "stick" }>
  | { readonly type: "press" | "repeat"; readonly code: string; readonly design: Design }
  | { readonly type: "release"; readonly code: string }
  | { readonly type: "swirl" }
  | { readonly type: "tool"; readonly tool: Tool }
  /** The page has done what a tool asked. If that was to turn the page and it could, here is the new one. */
  | { readonly type: "done"; readonly painting?: Painting | undefined }
  | { readonly type: "setup"; readonly setup: EaselSetup }
  /** Something else is in front now, or the child has gone home. */
  | { readonly type: "leave" }
  | { readonly type: "frame" };

/**
 * Removes the marks that leaving made: the stamps of the keys that were held, and the line to the padlock or the
 * house.
 */
function leave(easel: Easel): Easel {
  const still: Easel = { ...easel, hands: new Map(), heldKeys: new Map(), swirl: [], brush: undefined };
  if (easel.isBusy) return still;
  const held = new Set<Mark>([...easel.heldKeys.values()].flat());
  const trimmed = withoutLineToButton(still);
  const { marks } = trimmed.painting;
  const kept = marks.filter((mark, at) => at < easel.oldCount || !held.has(mark));
  return kept.length === marks.length ? trimmed : { ...withMarks(trimmed, kept), swipes: undefined };
}

function passTime(easel: Easel, nowMs: number): Easel {
  const isBrushThere = easel.brush && nowMs - easel.brush.atMs < TIMINGS.brushStaysMs;
  const brush = isBrushThere ? easel.brush : undefined;
  const isLeftAlone = nowMs - easel.last.changeMs >= TIMINGS.leftAloneMs;
  const oldCount = isLeftAlone ? easel.painting.marks.length : easel.oldCount;
  return endPausedStrokes({ ...easel, brush, oldCount, effects: [] }, nowMs);
}

function handle(easel: Easel, event: EaselEvent, nowMs: number): Easel {
  switch (event.type) {
    case "pointer":
      return stepPointer(easel, event, nowMs);
    case "stick":
      return stepStick(easel, event, nowMs);
    case "press": {
      // A baby who has strayed to the wall gets back to the easel with any key.
      const goesBack = easel.isAtWall && !easel.isBusy && !easel.waitingTool;
      const back = goesBack ? pressTool(easel, { type: "showWall" }, nowMs) : easel;
      const stamped = pressKey(back, event.code, event.design, nowMs);
      return watchForSlap(stamped, event.code, back.painting.marks, nowMs);
    }
    case "repeat":
      return repeatKey(easel, event.code, event.design, nowMs);
    case "release":
      return releaseKey(easel, event.code);
    case "swirl":
      return startSwirl(easel, nowMs);
    case "tool":
      return pressTool(easel, event.tool, nowMs);
    case "done":
      return finishTool(easel, event.painting, nowMs);
    case "setup":
      return { ...easel, setup: event.setup, painting: fitted(easel.painting, event.setup) };
    case "leave":
      return leave(easel);
    case "frame":
      return useWaitingTool(continueSwirl(easel, nowMs), nowMs);
  }
}

/** All of Paint's rules. The page draws the state that this gives, and carries out its `effects`. */
export function stepEasel(easel: Easel, event: EaselEvent, nowMs: number): Easel {
  const next = handle(passTime(easel, nowMs), event, nowMs);
  if (next.painting === easel.painting) return next;
  const changed = { ...next, last: { ...next.last, changeMs: nowMs } };
  return next.painting.marks.length > easel.painting.marks.length ? turnFullPage(changed) : changed;
}

/** How many marks, from the bottom, have stopped growing. */
export function finishedCount({ hands, painting }: Easel): number {
  return Math.min(painting.marks.length, ...Array.from(hands.values(), ({ stroke }) => stroke ?? Infinity));
}

/** Whether more frames would change nothing. */
export function isAtRest(easel: Easel): boolean {
  const { brush, waitingTool, swirl, painting } = easel;
  return !brush && !waitingTool && swirl.length === 0 && finishedCount(easel) === painting.marks.length;
}
