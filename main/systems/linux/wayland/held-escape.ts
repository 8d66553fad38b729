import type { Event, Input, WebContents } from "electron";

/**
 * Chromium ends a keyboard lock when Esc has been down for 1.5 s, and arming it again leaves a gap in
 * which Super acts. So each Esc is followed by a release that only Chromium's timer hears.
 * Returns a function that stops this.
 */
export function ignoreHeldEscape(page: WebContents): () => void {
  let isOurRelease = false;
  let pending: NodeJS.Immediate | undefined;

  function sendRelease(): void {
    isOurRelease = true;
    page.sendInputEvent({ type: "keyUp", keyCode: "Escape" });
    isOurRelease = false;
  }

  function onKey(event: Event, { type, key }: Input): void {
    if (isOurRelease) event.preventDefault();
    else if (type === "keyDown" && key === "Escape") {
      clearImmediate(pending);
      pending = setImmediate(sendRelease);
    }
  }

  page.on("before-input-event", onKey);
  return () => {
    clearImmediate(pending);
    page.off("before-input-event", onKey);
  };
}
