import { BaseWindow, screen, type BaseWindowConstructorOptions, type BrowserWindow } from "electron";
import { NIGHT_COLOUR } from "../window/window";
import type { System } from "../systems/system";
import { uncoveredParts, type Rectangle } from "../systems/rectangles";

/** The window takes a moment to fill its monitor, at the start and after each change. */
const SETTLE_MS = 400;

/** Too faint to see. A window with no opacity at all would let clicks through. */
const SHIELD_OPACITY = 0.01;

type Cover = BaseWindowConstructorOptions & Rectangle;

function cover(system: System, options: Cover): BaseWindow {
  // A BaseWindow has no page, so a covered monitor costs no renderer process.
  const window = new BaseWindow({
    title: "Playpen cover",
    backgroundColor: NIGHT_COLOUR,
    frame: false,
    roundedCorners: false,
    hasShadow: false,
    focusable: false,
    skipTaskbar: true,
    enableLargerThanScreen: true,
    show: false,
    resizable: false,
    movable: false,
    minimizable: false,
    maximizable: false,
    thickFrame: false,
    ...options,
  });
  window.on("close", (event) => event.preventDefault());
  window.setAlwaysOnTop(true, "screen-saver");
  const isShield = options.opacity !== undefined;
  system.showOnAllWorkspaces?.(window, isShield);
  // Unless it is told so, a Mac lets clicks through a window that is nearly clear.
  if (isShield) window.setIgnoreMouseEvents(false);
  window.showInactive();
  const { x, y, width, height } = options;
  window.setBounds({ x, y, width, height });
  return window;
}

export interface Covers {
  /** Puts them above any window that has risen over them. */
  raise(): void;
  remove(): void;
}

/** Covers every part of a monitor that the window does not. */
export function coverOtherMonitors(system: System, window: BrowserWindow): Covers {
  // One display can be several monitors to the window manager, and mirrored ones can differ in size.
  return keepCovered(system, window, (monitor) =>
    uncoveredParts(monitor, window.getBounds()).flatMap((part) => system.coversFor(part)),
  );
}

/** For Lock only: a transparent window over each monitor takes its clicks and touches. */
export function shieldAllMonitors(system: System, window: BrowserWindow): Covers | undefined {
  if (system.hasOwnShield) return undefined;
  return keepCovered(system, window, (monitor) =>
    system.coversFor(monitor).map((options) => ({ ...options, opacity: SHIELD_OPACITY })),
  );
}

/** Follows the monitors as they come, go and change. */
function keepCovered(
  system: System,
  window: BrowserWindow,
  coversOf: (monitor: Rectangle) => Cover[],
): Covers {
  let covers: BaseWindow[] = [];
  let covered = "[]";
  let timer: NodeJS.Timeout | undefined;

  function arrange(): void {
    const wanted = screen.getAllDisplays().flatMap(({ bounds }) => coversOf(bounds));
    if (JSON.stringify(wanted) === covered) return;
    covered = JSON.stringify(wanted);
    const old = covers;
    covers = wanted.map((options) => cover(system, options));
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
  function remove(): void {
    clearTimeout(timer);
    screen
      .off("display-added", arrangeSoon)
      .off("display-removed", arrangeSoon)
      .off("display-metrics-changed", arrangeSoon);
    window.off("move", arrangeSoon).off("resize", arrangeSoon);
    for (const stale of covers) stale.destroy();
  }
  return { remove, raise: () => covers.forEach((each) => each.moveTop()) };
}
