import { join } from "node:path";
import { LockThread } from "../thread/lock-thread";
import { loadOptional } from "../optional-part";
import type { AdapterFolders } from "../system";
import type { WindowsParts } from "./adapter";
import { accessibilityPrompts } from "./prompts";

export async function loadWindowsParts(
  { scriptsFolder, dataFolder }: AdapterFolders,
  onFault: (message: string) => void,
): Promise<WindowsParts> {
  const win32 = await loadOptional("silencing the accessibility prompts", onFault, import("./win32"));
  return {
    startHook: (events) => new LockThread(join(scriptsFolder, "windows-worker.cjs"), events),
    prompts: win32 && accessibilityPrompts(win32.systemParameters, dataFolder, onFault),
    foreground: await loadOptional("taking the foreground", onFault, import("./foreground")),
    gestures: await loadOptional("blocking gestures", onFault, import("./gestures")),
  };
}
