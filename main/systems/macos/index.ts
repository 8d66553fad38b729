import { join } from "node:path";
import { app, BrowserWindow, shell, systemPreferences } from "electron";
import { withHangWatchdog } from "../thread/hang-watchdog";
import { LockThread } from "../thread/lock-thread";
import { loadOptional } from "../optional-part";
import type { System } from "../system";
import { withEventTap } from "./event-tap";
import type { Accessibility } from "./permission";
import { presentationAdapter, showOnAllSpaces } from "./presentation";

const ACCESSIBILITY_SETTINGS =
  "x-apple.systempreferences:com.apple.preference.security?Privacy_Accessibility";

const accessibility: Accessibility = {
  isGranted: () => systemPreferences.isTrustedAccessibilityClient(false),
  ask() {
    // Prompting puts Playpen on the list in System Settings, but does not always show anything.
    systemPreferences.isTrustedAccessibilityClient(true);
    // If they do not open, the prompt has a button that leads there.
    shell.openExternal(ACCESSIBILITY_SETTINGS).catch(() => undefined);
  },
  isPlaypenInFront: () => BrowserWindow.getFocusedWindow() !== null,
};

export function macosSystem(): System {
  return {
    chromiumSwitches: {},
    usesPlainFullScreen: false,
    canKeysRequestQuit: true,
    levelWhileTyping: "floating",
    lockSystem: "macos",
    screenLocker: ["pmset", "displaysleepnow"],
    loadProbes: () => import("./key-state"),
    unminimise: (window) => window.restore(),
    async createAdapter({ scriptsFolder }, events) {
      const appkit = await loadOptional("the presentation options", events.onFault, import("./appkit"));
      return withEventTap(
        withHangWatchdog(presentationAdapter(appkit, events), scriptsFolder, events),
        {
          accessibility,
          startTap: (tapEvents) => new LockThread(join(scriptsFolder, "macos-worker.cjs"), tapEvents),
        },
        events,
      );
    },
    // It needs the same permission as the event tap, which sees more, and it is reported to freeze.
    canUseUiohook: () => false,
    focus(window) {
      app.focus({ steal: true });
      window.focus();
      window.webContents.focus();
    },
    showOnAllWorkspaces: (window, isOverOthers) => showOnAllSpaces(window, isOverOthers, app.dock),
    coversFor: (bare) => [bare],
  };
}
