import type { BaseWindow, Dock } from "electron";
import type { AdapterEvents, LockAdapter } from "../adapter";

const CHECK_MS = 250;

/** `NSApplicationPresentationOptions`. Most are allowed only with the Dock hidden. */
const OPTIONS = {
  hideDock: 2,
  hideMenuBar: 8,
  disableAppleMenu: 16,
  disableSwitching: 32,
  disableForceQuit: 64,
  disableLogOut: 128,
  disableHiding: 256,
} as const;
const LOCKED = Object.values(OPTIONS).reduce<number>((all, option) => all | option, 0);
const NORMAL = 0;

export interface Presentation {
  setOptions(options: number): void;
  optionsInEffect(): number;
}

type LockedWindow = Pick<BaseWindow, "setVisibleOnAllWorkspaces" | "isFocused" | "isDestroyed">;

/**
 * Only an app with no icon in the Dock can float over another's fullscreen Space, where a call usually is. Changing
 * that hides the app's windows for a moment, so it is done only on the way into Lock only and out of it.
 */
export function showOnAllSpaces(
  window: BaseWindow,
  isOverOthers: boolean,
  dock: Pick<Dock, "isVisible"> | undefined,
): void {
  const skipTransformProcessType = isOverOthers !== dock?.isVisible();
  window.setVisibleOnAllWorkspaces(true, { visibleOnFullScreen: isOverOthers, skipTransformProcessType });
}

/**
 * Hides the Dock and menu bar, and disables switching, Force Quit and Hide. Electron's kiosk does the
 * same, but moves to a Space of its own, and a lock that comes before that move has ended is lost.
 * Cmd-Q, Cmd-W, Cmd-H and Cmd-M are menu shortcuts, and the app's menu is empty.
 */
export function presentationAdapter(
  presentation: Presentation | undefined,
  events: AdapterEvents,
): LockAdapter<LockedWindow> {
  let undoLock: (() => void) | undefined;
  const release = (): Promise<void> => {
    undoLock?.();
    undoLock = undefined;
    return Promise.resolve();
  };
  return {
    report: {
      system: "macos",
      isPartial: false,
      blocked: ["switching", "closing"],
      open: ["desktopShortcuts", "screenshot", "mediaKeys", "gestures", "hotCorners", "crash", "powerButton"],
    },
    engage(window) {
      let wasHeld = false;
      function applyOptions(): void {
        if (!presentation) return;
        // Going fullscreen sets options of its own, so ours are set again.
        if (presentation.optionsInEffect() !== LOCKED) presentation.setOptions(LOCKED);
        // Presentation options apply only while this app is the active one.
        const isHeld =
          window.isFocused() && (presentation.optionsInEffect() & OPTIONS.disableSwitching) !== 0;
        if (isHeld !== wasHeld) events.onState(isHeld ? "held" : "lost");
        wasHeld = isHeld;
      }
      const timer = setInterval(applyOptions, CHECK_MS);
      undoLock = () => {
        clearInterval(timer);
        if (!window.isDestroyed())
          window.setVisibleOnAllWorkspaces(false, { skipTransformProcessType: true });
        presentation?.setOptions(NORMAL);
      };
      // A release that is still queued would undo options that seem to be in effect.
      presentation?.setOptions(LOCKED);
      applyOptions();
      if (!presentation) events.onState("failed", "macOS's presentation options could not be reached");
    },
    release,
    dispose: release,
  };
}
