import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { BrowserWindow, screen } from "electron";
import type { WindowShape } from "#app/kiosk";
import { bottomStrip } from "../systems/rectangles";
import type { System } from "../systems/system";

/** The page's own background, so that starting and reloading never flash white. */
export const NIGHT_COLOUR = "#1d1a3b";

export function createWindow(
  scriptsFolder: string,
  { windowed, lockOnly }: { readonly windowed: boolean; readonly lockOnly: boolean },
  system: System,
): BrowserWindow {
  return new BrowserWindow({
    title: "Playpen",
    width: 1100,
    height: 700,
    backgroundColor: NIGHT_COLOUR,
    frame: windowed,
    ...(lockOnly && bottomStrip(screen.getPrimaryDisplay().workArea, "strip")),
    ...(!windowed && !lockOnly && system.usesPlainFullScreen && { fullscreen: true }),
    webPreferences: {
      preload: join(scriptsFolder, "preload.cjs"),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      devTools: false,
      spellcheck: false,
      webgl: false,
      disableDialogs: true,
      backgroundThrottling: false,
      autoplayPolicy: "no-user-gesture-required",
    },
  });
}

export function setFullScreen(window: BrowserWindow, isWanted: boolean, system: System): void {
  if (isWanted === (system.usesPlainFullScreen ? window.isFullScreen() : window.isSimpleFullScreen())) return;
  // A window of a fixed size cannot fill the screen.
  if (isWanted) window.setResizable(true);
  if (system.usesPlainFullScreen) window.setFullScreen(isWanted);
  else window.setSimpleFullScreen(isWanted);
  // On a Mac the page loses the keyboard's focus as the window's style changes.
  if (!system.usesPlainFullScreen) window.webContents.focus();
}

/** Does nothing to a window that has the shape already. */
export function fitWindow(window: BrowserWindow, shape: WindowShape, system: System): void {
  setFullScreen(window, shape === "full", system);
  if (shape === "full") return;
  const bounds = bottomStrip(screen.getDisplayMatching(window.getBounds()).workArea, shape);
  if (!isDeepStrictEqual(window.getBounds(), bounds)) window.setBounds(bounds);
  // Otherwise a child could drag the strip's edge.
  if (window.isResizable() && !window.isFullScreen()) window.setResizable(false);
}
