import { computed } from "@preact/signals-core";
import { app, Notification, type BrowserWindow } from "electron";
import { loadStrings } from "#app/i18n";
import type { Dialogs } from "./lock/dialogs";
import type { LockController } from "./lock/lock-controller";
import type { Session } from "./session";
import type { OnlyCopy } from "./single-copy";
import type { System } from "./systems/system";
import { setFullScreen } from "./window/window";

/** Releasing a grab makes the window lose and regain the focus at once. That must not count as the parent coming back. */
const SHORTEST_ABSENCE_MS = 400;

export interface HidingParts {
  readonly session: Session;
  readonly lock: LockController;
  readonly dialogs: Dialogs;
  readonly window: BrowserWindow;
  readonly system: System;
  readonly onlyCopy: OnlyCopy;
}

async function sayNoLockOnly(session: Session): Promise<void> {
  const { lockOnly } = await loadStrings(session.language);
  new Notification({ title: "Playpen", body: lockOnly.unavailable }).show();
}

/**
 * Lets go of the lock after Hide and Unlock. Hide also minimises the window, until it is chosen in the taskbar.
 * Starting Playpen again ends either.
 */
export function followHiding({ session, lock, dialogs, window, system, onlyCopy }: HidingParts): void {
  const show = (): void => session.send({ type: "show" });
  app.on("activate", () => session.run.parentHas === "hidden" && show());
  onlyCopy.onSecondStart((start) => {
    // Whoever starts Playpen expects it to be locked.
    dialogs.abandon("a second start");
    const isLockOnly = start === "lockOnly";
    if (session.run.phase === "welcome") return system.focus(window);
    // Without Lock only, showing the window would cover the video call that the parent wants to keep in view.
    if (isLockOnly && !session.canLockOnly && session.run.parentHas) return void sayNoLockOnly(session);
    if (isLockOnly) session.setLockOnly(true);
    show();
  });

  const isHidden = computed(() => session.run.parentHas === "hidden");
  function hide(): () => void {
    // Leaving a Mac's simple full screen restores the options from before it, which may be the lock's own.
    if (!system.usesPlainFullScreen) setFullScreen(window, false, system);
    const { released, relock } = lock.releaseFor("hidden");
    let blurredAtMs = window.isFocused() ? Infinity : performance.now();
    const onBlur = (): void => void (blurredAtMs = performance.now());
    // Linux does not always tell a window that it has been restored.
    function onFocus(): void {
      if (performance.now() - blurredAtMs > SHORTEST_ABSENCE_MS) show();
      blurredAtMs = Infinity;
    }
    // Minimise only once the lock is released, or the lock would restore the window.
    void released.then(() => {
      if (!isHidden.peek()) return;
      // A Mac cannot minimise a fullscreen window, and on Wayland it would come back below the desktop's bar.
      setFullScreen(window, false, system);
      window.minimize();
      window.on("blur", onBlur).on("focus", onFocus);
      if (!system.sendsFalseRestore) window.on("restore", show);
    });
    return () => {
      window.off("restore", show).off("blur", onBlur).off("focus", onFocus);
      system.unminimise(window);
      relock();
    };
  }
  function unlock(): () => void {
    const { relock } = lock.releaseFor("hidden");
    window.setAlwaysOnTop(true, "floating");
    return relock;
  }
  let comeBack: (() => void) | undefined;
  computed(() => session.run.parentHas).subscribe((how) => {
    comeBack?.();
    comeBack = how && { hidden: hide, unlocked: unlock }[how]();
  });
}
