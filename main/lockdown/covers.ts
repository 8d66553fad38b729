import { BaseWindow, screen, type BrowserWindow, type Rectangle } from "electron";
import { NIGHT_COLOUR } from "../page/window";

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

/** Covers every monitor but the window's own, and follows them as they come, go and change. Returns the undoing. */
export function coverOtherMonitors(window: BrowserWindow): () => void {
  let covers: BaseWindow[] = [];
  let covered = "[]";

  function arrange(): void {
    const own = screen.getDisplayMatching(window.getBounds());
    const others = screen
      .getAllDisplays()
      .filter(({ id }) => id !== own.id)
      .map(({ bounds }) => bounds);
    // Mirrored monitors share their place with ours, and a cover there would hide the game.
    const apart = others.filter(({ x, y }) => x !== own.bounds.x || y !== own.bounds.y);
    if (JSON.stringify(apart) === covered) return;
    covered = JSON.stringify(apart);
    const old = covers;
    covers = apart.map(cover);
    for (const stale of old) stale.destroy();
  }

  screen.on("display-added", arrange).on("display-removed", arrange).on("display-metrics-changed", arrange);
  window.on("move", arrange).on("resize", arrange);
  arrange();
  return () => {
    screen
      .off("display-added", arrange)
      .off("display-removed", arrange)
      .off("display-metrics-changed", arrange);
    window.off("move", arrange).off("resize", arrange);
    for (const stale of covers) stale.destroy();
  };
}
