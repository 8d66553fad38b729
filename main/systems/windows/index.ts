import type { System } from "../system";
import { windowsAdapter } from "./adapter";
import { loadWindowsParts } from "./parts";

export function windowsSystem(): System {
  return {
    chromiumSwitches: {},
    usesPlainFullScreen: true,
    canKeysRequestQuit: false,
    lockSystem: "windows",
    screenLocker: ["rundll32", "user32.dll,LockWorkStation"],
    loadProbes: () => import("./probes"),
    unminimise: (window) => window.restore(),
    createAdapter: async (folders, events) =>
      windowsAdapter(await loadWindowsParts(folders, events.onFault), events),
    canUseUiohook: () => true,
    focus: (window) => window.focus(),
    // A tool window belongs to no one virtual desktop, so it covers them all.
    coversFor: (bare) => [{ ...bare, type: "toolbar" }],
  };
}
