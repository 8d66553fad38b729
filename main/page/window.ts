import { join } from "node:path";
import { BrowserWindow } from "electron";

/** The page's own background, so that starting and reloading never flash white. */
export const NIGHT_COLOUR = "#1d1a3b";

export function createWindow(scriptsFolder: string, isWindowed: boolean): BrowserWindow {
  return new BrowserWindow({
    title: "Playpen",
    width: 1100,
    height: 700,
    backgroundColor: NIGHT_COLOUR,
    frame: isWindowed,
    // macOS gets its fullscreen from the kiosk, and the two must not be mixed.
    ...(!isWindowed && process.platform !== "darwin" && { fullscreen: true }),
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
