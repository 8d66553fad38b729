import { join } from "node:path";
import type { LockSystem } from "#app/lock";
import type { AdapterEvents, LockAdapter } from "./adapter";
import type { PowerKeys } from "./linux/logind";
import { macosAdapter } from "./macos";
import { withDeadMansHandle } from "./thread/dead-man";
import { waylandAdapter } from "./wayland";
import { windowsAdapter } from "./windows/adapter";
import { x11Adapter } from "./x11/adapter";

/** `ozonePlatform` is Chromium's switch of that name, which Electron otherwise takes from the session. */
export function detectSystem(
  platform: NodeJS.Platform,
  env: NodeJS.ProcessEnv,
  ozonePlatform: string,
): LockSystem {
  if (platform === "win32") return "windows";
  if (platform === "darwin") return "macos";
  const isWaylandSession = env.XDG_SESSION_TYPE === "wayland";
  if (ozonePlatform === "wayland" || (ozonePlatform !== "x11" && isWaylandSession)) return "wayland";
  return isWaylandSession || env.WAYLAND_DISPLAY ? "xwayland" : "x11";
}

export interface AdapterParts {
  readonly scriptsFolder: string;
  readonly dataFolder: string;
  readonly powerKeys: PowerKeys;
}

/** No adapter touches native code until it is chosen here. */
export async function createAdapter(
  system: LockSystem,
  parts: AdapterParts,
  events: AdapterEvents,
): Promise<LockAdapter> {
  const { scriptsFolder, dataFolder, powerKeys } = parts;
  const deadManScript = join(scriptsFolder, "dead-man-worker.cjs");
  switch (system) {
    case "windows":
      return windowsAdapter(
        {
          workerScript: join(scriptsFolder, "windows-worker.cjs"),
          promptsBackupFile: join(dataFolder, "accessibility-backup.json"),
        },
        events,
      );
    case "macos":
      return withDeadMansHandle(macosAdapter(events), deadManScript, events);
    case "wayland":
      return withDeadMansHandle(waylandAdapter(powerKeys, events), deadManScript, events);
    case "x11":
    case "xwayland":
      return x11Adapter(
        { workerScript: join(scriptsFolder, "x11-worker.cjs"), powerKeys, isXWayland: system === "xwayland" },
        events,
      );
  }
}
