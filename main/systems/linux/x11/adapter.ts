import type { AdapterEvents, LockAdapter, NativeWindow } from "../../adapter";
import { LockThread } from "../../thread/lock-thread";
import { linuxReport, type LinuxParts } from "../report";

export interface X11Parts extends LinuxParts {
  readonly workerScript: string;
  readonly system: "x11" | "xwayland";
}

export function x11Adapter(parts: X11Parts, events: AdapterEvents): LockAdapter<NativeWindow> {
  const { workerScript, system, powerKeys, settings } = parts;
  const thread = new LockThread(workerScript, events);
  return {
    get report() {
      // Under XWayland a grab reports success whether or not the compositor honours it.
      return linuxReport({ system, yieldsShortcuts: system === "x11" }, parts);
    },
    engage(window) {
      thread.engage(window);
      settings.borrow();
      powerKeys.inhibit();
    },
    release() {
      // The keyboard first: a screen locker may be waiting for it.
      const released = thread.release();
      powerKeys.allow();
      settings.restore();
      return released;
    },
    setMode: (mode) => thread.setMode(mode),
    observeKeys: (observer) => thread.observeKeys(observer),
    dispose: () => thread.dispose(),
  };
}
