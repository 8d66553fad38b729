import type { LockPhase } from "./lock";

export type LockSystem = "x11" | "xwayland" | "wayland" | "windows" | "macos";

/** A way in which a child could reach the rest of the computer. */
export type EscapeRoute =
  | "switching"
  | "systemKey"
  | "closing"
  | "screenshot"
  | "mediaKeys"
  | "stickyKeys"
  | "endSession"
  | "powerKeys"
  | "desktopShortcuts"
  | "otherMonitors"
  | "ctrlAltDel"
  | "winL"
  | "console"
  | "gestures"
  | "hotCorners"
  | "powerButton"
  /** Blocked where the system is known to have a password screen, which Playpen brings up if it dies. */
  | "crash"
  // The last three matter only in Lock only, where other programs stay on the screen.
  | "clicks"
  | "gamepads"
  | "popUps";

/** A setting of the desktop that the lock changes while it is held, and gives back afterwards. */
export type BorrowedSetting = "accessibilityShortcuts" | "endSession" | "superKey";

/** A permission that the lock needs from the parent. */
export type PermissionState =
  /** The system will ask for it when the lock is taken. */
  | "needed"
  /** The system's prompt is up. */
  | "asking"
  /** The system does not tell the answer, so the parent is asked to press Alt+Tab, which shows it. */
  | "checking"
  /** The lock cannot be had without it. */
  | "refused"
  /** The lock holds without it, and would block more with it. */
  | "optional";

export interface LockReport {
  readonly system: LockSystem;
  /** True where the desktop decides which shortcuts to block, and does not tell us. */
  readonly isPartial: boolean;
  /** What the lock stops on this computer while it is held. */
  readonly blocked: readonly EscapeRoute[];
  /** What the lock does not stop. */
  readonly open: readonly EscapeRoute[];
  readonly borrowed?: readonly BorrowedSetting[];
  /** Absent where no permission is wanted, or it has been given. */
  readonly permission?: PermissionState;
}

export interface LockStatus extends LockReport {
  readonly phase: LockPhase;
  /** Whether the window has the keyboard focus. The page's own `blur` event cannot be relied on. */
  readonly hasFocus: boolean;
  /** The system's own words for why the lock cannot be had. */
  readonly failure: string | undefined;
}

/** Wayland locks only for a fullscreen window, and XWayland cannot keep clicks from Wayland's windows. */
export function offersLockOnly(system: LockSystem): boolean {
  return system !== "wayland" && system !== "xwayland";
}

/** What is true of the same lock while other programs stay on the screen. */
export function lockOnlyReport(report: LockReport): LockReport {
  // Windows blocks swipes from the screen's edges only for a fullscreen window.
  const blocked = report.blocked.filter((route) => route !== "gestures");
  const open = new Set<EscapeRoute>(["gamepads", "popUps", "gestures", ...report.open]);
  return { ...report, blocked: ["clicks", ...blocked], open: [...open] };
}
