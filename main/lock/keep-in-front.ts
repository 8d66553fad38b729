import type { BrowserWindow } from "electron";
import type { System } from "../systems/system";
import type { LockMode } from "../systems/adapter";
import { coverOtherMonitors, shieldAllMonitors } from "./covers";

/** No event tells of a window that rises above ours without taking the focus. */
const CHECK_MS = 500;

export interface FrontRules {
  /** False while another program has the keyboard: it may be a password prompt that the parent needs to see. */
  readonly mayTakeFocus: () => boolean;
  readonly coversMonitors: boolean;
  readonly mode: () => LockMode;
}

/**
 * Keeps the window in its shape, on top, focused, and the other monitors covered, until the
 * returned function is called.
 */
export function keepInFront(
  system: System,
  window: BrowserWindow,
  fitWindow: () => void,
  { mayTakeFocus, coversMonitors, mode }: FrontRules,
): () => void {
  let level: "screen-saver" | "floating" | undefined;

  function bringToFront(): void {
    if (!mayTakeFocus()) return;
    if (window.isMinimized()) window.restore();
    if (!window.isVisible()) window.show();
    fitWindow();
    // In Lock only a lower window would lie under its own shield, and get no clicks.
    const { isTyping, isLockOnly } = mode();
    const wanted = (isTyping && !isLockOnly && system.levelWhileTyping) || "screen-saver";
    if (!window.isAlwaysOnTop() || wanted !== level) window.setAlwaysOnTop(true, (level = wanted));
    if (isLockOnly) covers?.raise();
    window.moveTop();
    if (!window.isFocused()) system.focus(window);
  }

  const covers = coversMonitors
    ? (mode().isLockOnly ? shieldAllMonitors : coverOtherMonitors)(system, window)
    : undefined;
  system.showOnAllWorkspaces?.(window, mode().isLockOnly);
  window.on("blur", bringToFront);
  const timer = setInterval(bringToFront, CHECK_MS);
  bringToFront();

  return () => {
    clearInterval(timer);
    if (window.isDestroyed()) return;
    covers?.remove();
    window.off("blur", bringToFront);
    window.setAlwaysOnTop(false);
  };
}
