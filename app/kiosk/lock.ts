export type LockPhase =
  /** The lock was not asked for: the welcome, or `--windowed`. */
  | "unlocked"
  | "acquiring"
  /** Another program has the keyboard; we keep trying. */
  | "waiting"
  | "locked"
  /** Released on purpose, for as long as there is a `SuspendReason`. */
  | "released"
  | "unavailable"
  | "quitting";

/** Whether an adapter holds the keyboard. `lost` is temporary, and `failed` is permanent. */
export type LockState = "held" | "busy" | "lost" | "failed";

/** Why the lock is released for a while. */
export type SuspendReason = "dialog" | "suspend" | "screenLock" | "hidden";

export interface Lifecycle {
  readonly phase: LockPhase;
  readonly away: readonly SuspendReason[];
}

export type LockEvent =
  | { readonly type: "lock" | "unlock" }
  | { readonly type: "grip"; readonly grip: LockState }
  | { readonly type: "leave" | "return"; readonly reason: SuspendReason }
  | { readonly type: "quit" };

export const UNLOCKED: Lifecycle = { phase: "unlocked", away: [] };

const PHASE_OF_STATE: Readonly<Record<LockState, LockPhase>> = {
  held: "locked",
  busy: "waiting",
  lost: "acquiring",
  failed: "unavailable",
};

/** Whether the adapter should be holding, or trying to hold, the keyboard. */
export function isEngaged(phase: LockPhase): boolean {
  return phase !== "unlocked" && phase !== "released" && phase !== "quitting";
}

/** Whether the window is brought to the front. Not while another program has the keyboard: it may be a password prompt. */
export function bringsWindowBack(phase: LockPhase): boolean {
  return isEngaged(phase) && phase !== "waiting";
}

export function stepLock(state: Lifecycle, event: LockEvent): Lifecycle {
  const { phase } = state;
  if (phase === "quitting") return state;
  switch (event.type) {
    case "quit":
      return { ...state, phase: "quitting" };
    case "lock":
      return phase === "unlocked"
        ? { ...state, phase: state.away.length > 0 ? "released" : "acquiring" }
        : state;
    case "unlock":
      return { ...state, phase: "unlocked" };
    case "grip":
      // A late report that arrives after the release must not make the app look locked.
      return isEngaged(phase) ? { ...state, phase: PHASE_OF_STATE[event.grip] } : state;
    case "leave":
      return {
        phase: phase === "unlocked" ? phase : "released",
        away: [...new Set([...state.away, event.reason])],
      };
    case "return": {
      const away = state.away.filter((reason) => reason !== event.reason);
      return { phase: phase === "released" && away.length === 0 ? "acquiring" : phase, away };
    }
  }
}
