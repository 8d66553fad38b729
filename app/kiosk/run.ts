import type { LockPhase } from "./lock";
import type { Screen } from "./screens";

/** `lockWarning` is shown instead of play until the lock is held, or the parent chooses to play without it. */
export type Stage = "welcome" | "starting" | "lockWarning" | "play" | "goodnight";

/** The last part of the play timer, in which everything dims and softens. */
export const DUSK_MS = 120_000;
/** How long past the timer's end a rally, or a puzzle one press from a win, may go on. */
export const LONGEST_OVERTIME_MS = 60_000;

/** One run of the app. It lives in main, so that it outlasts a crash of the page. */
export interface Run {
  readonly phase: "welcome" | "locking" | "playing" | "resting";
  readonly isWindowed: boolean;
  /** Set by `--activity`: the screen never changes. */
  readonly isPinned: boolean;
  readonly screen: Screen;
  /** Incremented to restart the screen, even if it stays the same one. */
  readonly visit: number;
  /** Who was last chosen, at Home or in the panel. */
  readonly childId: string | undefined;
  /**
   * True once a child was picked or an activity opened. From then on, picking another child can only shorten the
   * timer.
   */
  readonly isTimerTaken: boolean;
  readonly lockPhase: LockPhase;
  readonly isGatePassed: boolean;
  /** The gate's question is on the screen. */
  readonly isAsking: boolean;
  /** The keyboard is locked, but the screen is left to other programs. */
  readonly isLockOnly: boolean;
  /** In Lock only, nothing has been pressed for a while. */
  readonly isStripIdle: boolean;
  /** In Lock only, the parent has asked for the panel rather than the strip's few buttons. */
  readonly wantsWholePanel: boolean;
  /** How the parent has the computer back for a while, if they do: by Hide, or by Lock only's Unlock. */
  readonly parentHas: "hidden" | "unlocked" | undefined;
  /** The activity is at a moment that the timer must not cut short. */
  readonly isRestHeld: boolean;
  /** 0 while the timer is off. */
  readonly limitMs: number;
  readonly playedMs: number;
  readonly nowMs: number;
}

export interface RunOptions {
  readonly needsWelcome: boolean;
  readonly isWindowed: boolean;
  readonly isPinned: boolean;
  readonly screen: Screen;
  readonly timerMinutes: number;
  readonly isLockOnly: boolean;
}

export type RunEvent =
  | { readonly type: "welcomeFinished" | "playUnlocked" | "pageGone" | "tick" }
  | { readonly type: "hide" | "unlock" | "show" | "wholePanel" }
  | { readonly type: "lock"; readonly phase: LockPhase }
  | {
      readonly type: "lockTest" | "gate" | "holdRest" | "asking" | "lockOnly" | "stripIdle";
      readonly isOn: boolean;
    }
  | { readonly type: "showScreen" | "restartScreen"; readonly screen: Screen }
  /** A face is picked at Home. `minutes` is that child's timer. */
  | { readonly type: "chooseChild"; readonly childId: string; readonly minutes?: number }
  /** The parent gives the computer to a child, or with no `childId` leaves Home to ask who plays. */
  | {
      readonly type: "handOver";
      readonly childId: string | undefined;
      readonly screen: Screen;
      readonly minutes: number;
    }
  | { readonly type: "timerSet"; readonly minutes: number };

export interface RunStep {
  readonly run: Run;
  readonly effect?: "lock" | "unlock";
}

/** Play begins once the lock is held, or at once in an ordinary window. */
function leaveWelcome(run: Run): RunStep {
  if (run.isWindowed || run.lockPhase === "locked") return { run: { ...run, phase: "playing" } };
  return { run: { ...run, phase: "locking" }, effect: "lock" };
}

export function startRun({ needsWelcome, timerMinutes, ...options }: RunOptions, nowMs: number): RunStep {
  const run: Run = {
    ...options,
    phase: "welcome",
    visit: 0,
    childId: undefined,
    isTimerTaken: options.screen !== "home",
    lockPhase: "unlocked",
    isGatePassed: false,
    isAsking: false,
    isStripIdle: false,
    wantsWholePanel: false,
    parentHas: undefined,
    isRestHeld: false,
    limitMs: timerMinutes * 60_000,
    playedMs: 0,
    nowMs,
  };
  return needsWelcome ? { run } : leaveWelcome(run);
}

export function stageOf({ phase, lockPhase }: Run): Stage {
  if (phase === "welcome") return "welcome";
  if (phase !== "locking") return phase === "playing" ? "play" : "goodnight";
  const hasTrouble = lockPhase === "waiting" || lockPhase === "unavailable";
  return hasTrouble ? "lockWarning" : "starting";
}

/** Before play begins it is the parent who sits at the computer; afterwards only the gate says so. */
export function isGrownUpPresent({ phase, isGatePassed }: Run): boolean {
  return isGatePassed || phase === "welcome" || phase === "locking";
}

/** While this is true, the run needs a `tick` about once a second. */
export function isTimerRunning(run: Run): boolean {
  const isPaused = run.isGatePassed || run.parentHas || run.isLockOnly || run.lockPhase === "released";
  return run.limitMs > 0 && run.phase === "playing" && !isPaused;
}

/** `undefined` while the timer is off. */
export function timeLeftMs({ limitMs, playedMs }: Run): number | undefined {
  return limitMs > 0 ? Math.max(0, limitMs - playedMs) : undefined;
}

/** A child who only watches must not lose the picture, but the rest screen lets the display sleep. */
export function keepsDisplayAwake({ phase, isWindowed, parentHas }: Run): boolean {
  return phase === "playing" && !isWindowed && !parentHas;
}

/** Whether a child may have the computer. An open panel or file dialog counts, since the parent may have been called away. */
export function locksScreenOnCrash({ phase, isWindowed, parentHas }: Run): boolean {
  return (phase === "playing" || phase === "resting") && !isWindowed && !parentHas;
}

/**
 * In Lock only the window is a strip along the bottom edge. It grows to hold the question, shrinks to the padlock
 * when it is left alone, and is only the Lock again button while unlocked.
 */
export type WindowShape = "full" | "strip" | "question" | "padlock" | "lockAgain";

export function shapeOf(run: Run): WindowShape {
  const stage = stageOf(run);
  if (!run.isLockOnly || stage === "welcome" || stage === "lockWarning" || run.parentHas === "hidden")
    return "full";
  if (run.parentHas) return "lockAgain";
  if (run.isGatePassed) return run.wantsWholePanel ? "full" : "strip";
  if (run.isAsking) return "question";
  // The strip has room for the warning that the lock is not held.
  return run.isStripIdle && run.lockPhase === "locked" ? "padlock" : "strip";
}

/** The first child who is picked gets their own timer. A later pick gets the shorter of theirs and the time left. */
function timerAfterPick(run: Run, minutes: number | undefined): Partial<Run> {
  if (minutes === undefined) return {};
  const limitMs = minutes * 60_000;
  const isShorter = limitMs > 0 && limitMs < (timeLeftMs(run) ?? Infinity);
  return !run.isTimerTaken || isShorter ? { limitMs, playedMs: 0 } : {};
}

function react(run: Run, event: RunEvent): RunStep {
  const isWelcome = run.phase === "welcome";
  const change = (fields: Partial<Run>): RunStep => ({ run: { ...run, ...fields } });
  switch (event.type) {
    case "tick":
      return { run };
    case "welcomeFinished":
      return isWelcome ? leaveWelcome(run) : { run };
    case "playUnlocked":
      return run.phase === "locking" ? change({ phase: "playing" }) : { run };
    case "lock": {
      const mayBegin = run.phase === "locking" && event.phase === "locked";
      return change({ lockPhase: event.phase, phase: mayBegin ? "playing" : run.phase });
    }
    case "lockTest":
      return isWelcome && !run.isWindowed ? { run, effect: event.isOn ? "lock" : "unlock" } : { run };
    case "pageGone":
      return {
        ...change({ isGatePassed: false, isRestHeld: false, isAsking: false, isStripIdle: false }),
        ...(isWelcome && { effect: "unlock" }),
      };
    case "gate":
      return event.isOn && run.phase === "resting"
        ? change({ isGatePassed: true, wantsWholePanel: false, phase: "playing", playedMs: 0 })
        : change({ isGatePassed: event.isOn, wantsWholePanel: false });
    case "wholePanel":
      return change({ wantsWholePanel: true });
    case "stripIdle":
      return change({ isStripIdle: event.isOn });
    case "asking":
      return change({ isAsking: event.isOn });
    case "lockOnly":
      return run.isWindowed ? { run } : change({ isLockOnly: event.isOn, isGatePassed: false });
    case "hide":
      return run.isGatePassed ? change({ parentHas: "hidden", isGatePassed: false }) : { run };
    case "unlock":
      return run.isGatePassed && run.isLockOnly
        ? change({ parentHas: "unlocked", isGatePassed: false })
        : { run };
    case "show":
      return change({ parentHas: undefined });
    case "holdRest":
      return change({ isRestHeld: event.isOn });
    case "showScreen":
      return run.isPinned
        ? { run }
        : change({ screen: event.screen, isTimerTaken: run.isTimerTaken || event.screen !== "home" });
    case "restartScreen":
      return run.isPinned && event.screen !== run.screen
        ? { run }
        : change({ screen: event.screen, visit: run.visit + 1 });
    case "chooseChild":
      return change({ childId: event.childId, isTimerTaken: true, ...timerAfterPick(run, event.minutes) });
    case "handOver":
      return change({
        childId: event.childId,
        screen: run.isPinned ? run.screen : event.screen,
        isTimerTaken: event.childId !== undefined,
        limitMs: event.minutes * 60_000,
        playedMs: 0,
      });
    case "timerSet":
      return change({ limitMs: event.minutes * 60_000, playedMs: 0 });
  }
}

export function stepRun(before: Run, event: RunEvent, nowMs: number): RunStep {
  const playedMs = before.playedMs + (isTimerRunning(before) ? nowMs - before.nowMs : 0);
  const step = react({ ...before, playedMs, nowMs }, event);
  const { run } = step;
  const isOver =
    isTimerRunning(run) && run.playedMs >= run.limitMs + (run.isRestHeld ? LONGEST_OVERTIME_MS : 0);
  return isOver ? { ...step, run: { ...run, phase: "resting" } } : step;
}

const DUSK_STEPS = 24;

/** 0 until the play timer's last two minutes, and then rising to 1 in steps too small to notice. */
export function duskOf(run: Run): number {
  const leftMs = timeLeftMs(run) ?? DUSK_MS;
  return Math.ceil(DUSK_STEPS * Math.max(0, 1 - leftMs / DUSK_MS)) / DUSK_STEPS;
}
