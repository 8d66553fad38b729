import { batch, signal, type ReadonlySignal } from "@preact/signals-core";
import type { BrowserWindow } from "electron";
import type { KeyInput } from "#app/input";
import type { LockStatus } from "#app/kiosk";
import { messageOf } from "../base/errors";
import type { Log } from "../base/log";
import type { AdapterFolders, System } from "../systems/system";
import { EmergencyExit } from "./emergency-exit";
import { keepInFront } from "./keep-in-front";
import { LockController } from "./lock-controller";
import { followSuspends } from "./suspend";

export interface LockEvents {
  /** Restores the window's size and position, if anything has changed them. */
  readonly fitWindow: () => void;
  /** Called with every change of the status, even if the phase is as it was. */
  readonly onPhase: (phase: LockStatus["phase"]) => void;
  /** A key that the page will never get from the system. */
  readonly onSwallowedKey: (input: KeyInput) => void;
  /** The gate's chord was held while the emergency exit was armed. */
  readonly onEmergencyChord: () => void;
}

export interface Lock {
  readonly controller: LockController;
  readonly status: ReadonlySignal<LockStatus>;
  readonly emergencyExit: EmergencyExit;
}

/**
 * Starts the system's adapter, whose thread can then load while the window opens. The result joins it to
 * the window, and no event comes before that.
 */
export async function prepareLock(
  system: System,
  folders: AdapterFolders,
  log: Log,
): Promise<(window: BrowserWindow, events: LockEvents) => Lock> {
  let joined:
    (LockEvents & { readonly controller: LockController; readonly onStatus: () => void }) | undefined;
  const adapter = await system.createAdapter(folders, {
    onState: (state, failure) => joined?.controller.reportState(state, failure),
    onReportChange: () => joined?.onStatus(),
    onSwallowedKey: (input) => joined?.onSwallowedKey(input),
    onFault: (message) => log.warn(message),
  });

  return (window, events) => {
    const controller = new LockController({
      adapter,
      window,
      log,
      keepInFront: (rules) => keepInFront(system, window, events.fitWindow, rules),
      onStatus,
    });
    const status = signal(controller.status);
    function onStatus(): void {
      batch(() => {
        status.value = controller.status;
        events.onPhase(controller.status.phase);
      });
    }
    joined = { ...events, controller, onStatus };
    window.on("focus", () => controller.reportFocus(true)).on("blur", () => controller.reportFocus(false));
    const onScreenLock = followSuspends(window.webContents, (reason, isSuspended) =>
      controller.setSuspended(reason, isSuspended),
    );
    // After this turn of the event loop, so that the page starts to load first.
    setImmediate(() => {
      system
        .watchScreenLock?.(onScreenLock)
        .then(onStatus)
        .catch((error: unknown) => log.warn(`Doing without news of the screen lock: ${messageOf(error)}`));
    });
    const emergencyExit = new EmergencyExit({
      adapter,
      log,
      async loadUiohook() {
        if (!system.canUseUiohook()) throw new Error("it cannot see keys on this desktop");
        return (await import("uiohook-napi")).uIOhook;
      },
      onChord: events.onEmergencyChord,
    });
    return { controller, status, emergencyExit };
  };
}
