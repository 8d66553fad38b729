import { BaseWindow, screen, type BrowserWindow } from "electron";
import { NIGHT_COLOUR } from "../page/window";
import { halves, leftBare, type Rectangle } from "./rectangles";

/** The window takes a moment to fill its monitor, at the start and after each change. */
const SETTLE_MS = 400;

function cover(bounds: Rectangle): BaseWindow {
  // A BaseWindow has no page, so a covered monitor costs no renderer process.
  const window = new BaseWindow({
    ...bounds,
    title: "Playpen cover",
    backgroundColor: NIGHT_COLOUR,
    frame: false,
    roundedCorners: false,
    hasShadow: false,
    focusable: false,
    skipTaskbar: true,
    enableLargerThanScreen: true,
    show: false,
  });
  window.on("close", (event) => event.preventDefault());
  window.setAlwaysOnTop(true, "screen-saver");
  window.showInactive();
  window.setBounds(bounds);
  return window;
}

/** Covers all that the window leaves bare of any monitor, as they come, go and change. Returns the undoing. */
export function coverOtherMonitors(window: BrowserWindow): () => void {
  let covers: BaseWindow[] = [];
  let covered = "[]";
  let timer: NodeJS.Timeout | undefined;

  function arrange(): void {
    // One display can be several monitors to the window manager, and mirrored ones can differ in size.
    const bare = screen.getAllDisplays().flatMap(({ bounds }) => leftBare(bounds, window.getBounds()));
    if (JSON.stringify(bare) === covered) return;
    covered = JSON.stringify(bare);
    const old = covers;
    // On X11, Chromium takes a pixel off any window that is exactly the size of a monitor.
    covers = (process.platform === "linux" ? bare.flatMap(halves) : bare).map(cover);
    for (const stale of old) stale.destroy();
  }

  function arrangeSoon(): void {
    timer ??= setTimeout(() => {
      timer = undefined;
      arrange();
    }, SETTLE_MS);
  }

  screen
    .on("display-added", arrangeSoon)
    .on("display-removed", arrangeSoon)
    .on("display-metrics-changed", arrangeSoon);
  window.on("move", arrangeSoon).on("resize", arrangeSoon);
  arrangeSoon();
  return () => {
    clearTimeout(timer);
    screen
      .off("display-added", arrangeSoon)
      .off("display-removed", arrangeSoon)
      .off("display-metrics-changed", arrangeSoon);
    window.off("move", arrangeSoon).off("resize", arrangeSoon);
    for (const stale of covers) stale.destroy();
  };
}
