import type { BaseWindow } from "electron";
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

/** Without the last option, Electron would hide the app from the Dock, and its windows for a moment. */
export function showOnAllSpaces(
  window: Pick<BaseWindow, "setVisibleOnAllWorkspaces">,
  isShown: boolean,
): void {
  window.setVisibleOnAllWorkspaces(isShown, { visibleOnFullScreen: isShown, skipTransformProcessType: true });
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
      open: ["desktopShortcuts", "screenshot", "mediaKeys", "gestures", "hotCorners", "powerButton"],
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
        if (!window.isDestroyed()) showOnAllSpaces(window, false);
        presentation?.setOptions(NORMAL);
      };
      showOnAllSpaces(window, true);
      // A release that is still queued would undo options that seem to be in effect.
      presentation?.setOptions(LOCKED);
      applyOptions();
      if (!presentation) events.onState("failed", "macOS's presentation options could not be reached");
    },
    release,
    dispose: release,
  };
}
