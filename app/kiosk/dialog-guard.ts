/* Decides when a system dialog, for which the lock lets go, has been left to a child. */
import { isSlap, type HeldKeys } from "#app/input";

export const LONGEST_DIALOG_MS = 120_000;
/** The keys are watched for this long after a dialog has closed. */
export const AFTER_DIALOG_MS = 300;

export interface DialogGuardState {
  readonly openedAtMs: number;
  /** Keys that have been down since before the dialog. A system can report one that is stuck. */
  readonly downBefore: readonly string[];
  /** When each of the other keys went down. */
  readonly held: HeldKeys;
  readonly ending?: "slap" | "timeout";
}

export function startDialogGuard(keysDown: readonly string[], nowMs: number): DialogGuardState {
  return { openedAtMs: nowMs, downBefore: keysDown, held: new Map() };
}

/** Call it many times a second, with the keys that the system says are down. */
export function stepDialogGuard(
  before: DialogGuardState,
  keysDown: readonly string[],
  nowMs: number,
): DialogGuardState {
  const downBefore = before.downBefore.filter((code) => keysDown.includes(code));
  const held = new Map(
    keysDown
      .filter((code) => !downBefore.includes(code))
      .map((code) => [code, before.held.get(code) ?? nowMs]),
  );
  const state = { ...before, downBefore, held };
  if (isSlap(held, nowMs)) return { ...state, ending: "slap" };
  return nowMs - state.openedAtMs >= LONGEST_DIALOG_MS ? { ...state, ending: "timeout" } : state;
}
