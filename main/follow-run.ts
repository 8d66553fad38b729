/* What the computer is asked to do as the run changes. */
import { computed, effect } from "@preact/signals-core";
import { powerSaveBlocker } from "electron";
import { keepsDisplayAwake, locksScreenOnCrash, shapeOf } from "#app/kiosk";
import type { Log } from "./base/log";
import type { LockController } from "./lock/lock-controller";
import type { Session } from "./session";
import type { Shutdown } from "./shutdown";
import { runAfterExit } from "./systems/after-exit";
import type { System } from "./systems/system";

export function keepDisplayAwake(session: Session): void {
  const isWanted = computed(() => keepsDisplayAwake(session.run));
  effect(() => {
    if (!isWanted.value) return undefined;
    const blocker = powerSaveBlocker.start("prevent-display-sleep");
    return () => void powerSaveBlocker.stop(blocker);
  });
}

/** If Playpen dies while a child has the computer, the system's password screen comes up. */
export function lockScreenOnCrash(session: Session, shutdown: Shutdown, system: System, log: Log): void {
  const isWanted = computed(() => locksScreenOnCrash(session.run));
  const stop = effect(() =>
    isWanted.value ? runAfterExit(system.screenLocker, (message) => log.warn(message)) : undefined,
  );
  shutdown.onQuit((exitCode) => (exitCode === 0 ? stop() : undefined));
}

/** Tells the lock and the window when Lock only starts or ends, and the lock when the parent is typing. */
export function followMode(session: Session, lock: LockController, fit: () => void): void {
  const isLockOnly = computed(() => session.run.isLockOnly);
  const isTyping = computed(() => session.run.isGatePassed && session.isInTextField.value);
  computed(() => ({ isLockOnly: isLockOnly.value, isTyping: isTyping.value })).subscribe((mode) =>
    lock.setMode(mode),
  );
  computed(() => shapeOf(session.run)).subscribe(fit);
}
