import { app, powerSaveBlocker, type BrowserWindow } from "electron";
import { coverOtherMonitors } from "./covers";

/** No event tells of a window that rises above ours without taking the focus. */
const CHECK_MS = 500;

export interface FrontRules {
  /** False while another program has the keyboard: it may be a password prompt that the parent needs to see. */
  readonly mayInsist: () => boolean;
  readonly coversMonitors: boolean;
}

/**
 * Keeps the window fullscreen, on top, focused and awake, and the other monitors covered, until the
 * returned function is called.
 */
export function keepInFront(window: BrowserWindow, { mayInsist, coversMonitors }: FrontRules): () => void {
  function insist(): void {
    if (!mayInsist()) return;
    if (window.isMinimized()) window.restore();
    if (!window.isVisible()) window.show();
    // On macOS the kiosk is its own fullscreen, and the two must not be mixed.
    if (process.platform !== "darwin" && !window.isFullScreen()) window.setFullScreen(true);
    if (!window.isAlwaysOnTop()) window.setAlwaysOnTop(true, "screen-saver");
    window.moveTop();
    if (window.isFocused()) return;
    if (process.platform === "darwin") app.focus({ steal: true });
    window.focus();
  }

  window.setAlwaysOnTop(true, "screen-saver");
  if (process.platform === "linux") window.setVisibleOnAllWorkspaces(true);
  window.on("blur", insist);
  const timer = setInterval(insist, CHECK_MS);
  const uncover = coversMonitors ? coverOtherMonitors(window) : undefined;
  const blocker = powerSaveBlocker.start("prevent-display-sleep");

  return () => {
    clearInterval(timer);
    powerSaveBlocker.stop(blocker);
    if (window.isDestroyed()) return;
    uncover?.();
    window.off("blur", insist);
    window.setAlwaysOnTop(false);
  };
}
