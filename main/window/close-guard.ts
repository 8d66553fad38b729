import type { BrowserWindow, InputEvent } from "electron";
import { tell } from "./ipc";

/** A little longer than the wait before a held key starts to repeat. */
const REPEAT_GAP_MS = 900;

export interface CloseRules {
  readonly isWelcoming: () => boolean;
  readonly mayClose: () => boolean;
  readonly quit: () => void;
}

/**
 * The window never closes by itself: a request to close it either quits the app cleanly or is ignored.
 *
 * The welcome screen is not locked. When the parent practises Alt+F4 there, the window manager takes the
 * keys, and we only get a request to close at each repeat. So those requests are sent to the page as F4.
 */
export function guardClosing(window: BrowserWindow, { isWelcoming, mayClose, quit }: CloseRules): void {
  const page = window.webContents;
  let isAltDown = false;
  let releaseTimer: NodeJS.Timeout | undefined;

  function holdF4(): void {
    tell(page, "key", { code: "F4", phase: "down", repeat: false });
    clearTimeout(releaseTimer);
    releaseTimer = setTimeout(() => {
      isAltDown = false;
      for (const code of ["F4", "AltLeft", "AltRight"])
        tell(page, "key", { code, phase: "up", repeat: false });
    }, REPEAT_GAP_MS);
  }

  function onInput(_event: unknown, { modifiers }: InputEvent): void {
    isAltDown = modifiers?.includes("alt") ?? false;
    // Stop listening after the welcome screen, since a listener delays every key on its way to the page.
    if (!isWelcoming()) page.off("input-event", onInput);
  }

  page.on("input-event", onInput);
  window.on("close", (event) => {
    event.preventDefault();
    if (isWelcoming() && isAltDown) holdF4();
    else if (mayClose()) quit();
  });
}
