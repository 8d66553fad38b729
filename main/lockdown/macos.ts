import type { BrowserWindow } from "electron";
import type { AdapterEvents, LockAdapter } from "./adapter";

type KioskWindow = Pick<BrowserWindow, "setKiosk" | "isKiosk" | "isDestroyed">;

const CHECK_MS = 500;

/**
 * Kiosk presentation hides the Dock and menu bar, and disables switching, Force Quit and Hide.
 * Cmd-Q, Cmd-W, Cmd-H and Cmd-M are menu shortcuts, and the app's menu is empty.
 */
export function macosAdapter(events: AdapterEvents): LockAdapter<KioskWindow> {
  let letGo: (() => void) | undefined;
  const release = (): Promise<void> => {
    letGo?.();
    letGo = undefined;
    return Promise.resolve();
  };
  return {
    report: {
      system: "macos",
      isPartial: false,
      blocked: ["switching", "closing"],
      open: ["desktopShortcuts", "screenshot", "mediaKeys", "gestures", "powerButton"],
    },
    engage(window) {
      const assert = (): void => {
        if (!window.isKiosk()) window.setKiosk(true);
        events.onGrip(window.isKiosk() ? "held" : "busy");
      };
      const timer = setInterval(assert, CHECK_MS);
      letGo = () => {
        clearInterval(timer);
        if (!window.isDestroyed()) window.setKiosk(false);
      };
      assert();
    },
    release,
    dispose: release,
  };
}
