import type { LockState } from "#app/kiosk";

/** How far Windows trusts a process: 0x2000 for an ordinary one, 0x3000 for one run as administrator. */
export type IntegrityLevel = number | "denied";

/**
 * Whether a window of that level, while it is in front, takes the keys past our hook. A process that
 * Windows will not let us look at is taken for one that does.
 */
export function hidesKeys(theirs: IntegrityLevel, ours: IntegrityLevel): boolean {
  return theirs === "denied" || (ours !== "denied" && theirs > ours);
}

export interface WindowPlace {
  readonly isInFront: boolean;
  /** Windows cloaks a window while another virtual desktop is shown. */
  readonly isCloaked: boolean;
}

/** After trying to take the foreground, wait this many checks before deciding that it failed. */
const CHECKS_FOR_ONE_TRY = 2;

export interface FrontVerdict {
  readonly state: LockState;
  readonly action?: "takeForeground" | "stepBehind";
}

/**
 * What to report and do, given the hook's state and where our window is. `busyChecks`
 * counts the earlier checks in a row at which an elevated window had the keyboard.
 */
export function judgeFront(
  hook: LockState,
  { isInFront, isCloaked }: WindowPlace,
  busyChecks: number,
): FrontVerdict {
  if (hook === "busy") {
    if (busyChecks === 0) return { state: "lost", action: "takeForeground" };
    if (busyChecks < CHECKS_FOR_ONE_TRY) return { state: "lost" };
    // It may be the Task Manager. If it gets the child's keys, the parent must see that it does.
    return busyChecks === CHECKS_FOR_ONE_TRY ? { state: "busy", action: "stepBehind" } : { state: "busy" };
  }
  if (hook !== "held")
    return { state: hook, ...(hook === "lost" && isCloaked && { action: "takeForeground" }) };
  return {
    state: isCloaked ? "lost" : "held",
    ...((isCloaked || !isInFront) && { action: "takeForeground" }),
  };
}

/** Time for a key that Windows already had to reach the page, and for the page to say so. */
const IN_FLIGHT_MS = 1500;

/**
 * Whether a press of Ctrl, Alt or Win that reached the page shows that the hook no longer gets keys.
 * `sinceAllowedMs` counts from the last moment at which such a key was allowed through: before the hook was in,
 * with Playpen's own tap of Alt, or while a parent was typing.
 */
export function isHookBypassed(hook: LockState | undefined, sinceAllowedMs: number): boolean {
  return hook === "held" && sinceAllowedMs > IN_FLIGHT_MS;
}
