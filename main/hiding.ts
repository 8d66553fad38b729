import { computed } from "@preact/signals-core";
import { app, Notification, type BrowserWindow } from "electron";
import { loadStrings } from "#app/i18n";
import type { Dialogs } from "./lock/dialogs";
import type { LockController } from "./lock/lock-controller";
import type { Session } from "./session";
import type { System } from "./systems/system";
import { setFullScreen } from "./page/window";

/** Releasing a grab makes the window lose and regain the focus at once. That must not count as the parent coming back. */
const SHORTEST_ABSENCE_MS = 400;

/** What a second start of Playpen hands to the one that is running. */
export interface SecondStart {
  readonly lockOnly: boolean;
}

export interface HidingParts {
  readonly session: Session;
  readonly lock: LockController;
  readonly dialogs: Dialogs;
  readonly window: BrowserWindow;
  readonly system: System;
}

async function sayNoLockOnly(session: Session): Promise<void> {
  const { lockOnly } = await loadStrings(session.language);
  new Notification({ title: "Playpen", body: lockOnly.unavailable }).show();
}

/**
 * While the run is hidden, lets go of the lock and minimises the window. Starting Playpen again, or
 * choosing it in the taskbar, ends that.
 */
export function followHiding({ session, lock, dialogs, window, system }: HidingParts): void {
  const show = (): void => session.send({ type: "show" });
  app.on("activate", show).on("second-instance", (_event, _args, _folder, start) => {
    // Whoever starts Playpen expects it to be locked.
    dialogs.abandon("a second start");
    const isLockOnly = (start as SecondStart | null)?.lockOnly;
    if (session.run.phase === "welcome") return system.focus(window);
    // Without Lock only, showing the window would cover the video call that the parent wants to keep in view.
    if (isLockOnly && !session.canLockOnly && session.run.isHidden) return void sayNoLockOnly(session);
    if (isLockOnly) session.setLockOnly(true);
    show();
  });

  const isHidden = computed(() => session.run.isHidden === true);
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
  let comeBack: (() => void) | undefined;
  isHidden.subscribe((isNow) => {
    comeBack?.();
    comeBack = isNow ? hide() : undefined;
  });
}
