import type { LockPhase } from "./lifecycle";

export {
  isEngaged,
  stepLock,
  UNLOCKED,
  type AwayReason,
  type Grip,
  type Lifecycle,
  type LockEvent,
  type LockPhase,
} from "./lifecycle";

export type LockSystem = "x11" | "xwayland" | "wayland" | "windows" | "macos";

/** A way in which a child could reach the rest of the computer. */
export type EscapeRoute =
  | "switching"
  | "systemKey"
  | "closing"
  | "screenshot"
  | "mediaKeys"
  | "stickyKeys"
  | "powerKeys"
  | "desktopShortcuts"
  | "otherMonitors"
  | "ctrlAltDel"
  | "winL"
  | "console"
  | "gestures"
  | "powerButton";

export interface LockReport {
  readonly system: LockSystem;
  /** Set where the desktop decides what the lock is worth, and does not tell us. */
  readonly isPartial: boolean;
  /** What the lock stops on this computer while it is held. */
  readonly blocked: readonly EscapeRoute[];
  /** What it does not. */
  readonly open: readonly EscapeRoute[];
}

export interface LockStatus extends LockReport {
  readonly phase: LockPhase;
  /** The system's own words for why the lock cannot be had. */
  readonly failure: string | undefined;
}
