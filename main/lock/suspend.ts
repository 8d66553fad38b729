import { powerMonitor, type InputEvent, type WebContents } from "electron";
import type { SuspendReason } from "#app/kiosk";

/** Time for the system's locker to come up, during which a child's keys may still reach us. */
const LOCKER_START_MS = 3000;

/**
 * Releases the lock during a suspend or a screen lock, and locks again afterwards. Returns a function
 * through which the system can report a screen lock that Electron misses.
 */
export function followSuspends(
  page: WebContents,
  setSuspended: (reason: SuspendReason, isSuspended: boolean) => void,
): (isLocked: boolean) => void {
  const leftAtMs = new Map<SuspendReason, number>();
  // Many screen lockers never report that they have ended, but input that reaches our page shows that they have.
  function onInput(_event: unknown, { type }: InputEvent): void {
    if (type !== "rawKeyDown" && type !== "keyDown" && type !== "mouseDown") return;
    for (const [reason, atMs] of leftAtMs)
      if (performance.now() - atMs > LOCKER_START_MS) note(reason, false);
  }

  function note(reason: SuspendReason, isSuspended: boolean): void {
    if (isSuspended) leftAtMs.set(reason, performance.now());
    else leftAtMs.delete(reason);
    // Listen only while suspended, since a listener delays every key on its way to the page.
    page.off("input-event", onInput);
    if (leftAtMs.size > 0) page.on("input-event", onInput);
    setSuspended(reason, isSuspended);
  }

  powerMonitor.on("suspend", () => note("suspend", true));
  powerMonitor.on("resume", () => note("suspend", false));
  powerMonitor.on("lock-screen", () => note("screenLock", true));
  powerMonitor.on("unlock-screen", () => note("screenLock", false));
  return (isLocked) => note("screenLock", isLocked);
}
