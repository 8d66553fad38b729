import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { BorrowedSettings, type DesktopSetting } from "../borrowed";

/** `SystemParametersInfoW`, which says whether it succeeded. */
export type SystemParameters = (action: number, value: Buffer) => boolean;

/** The `SPI_GET…` and `SPI_SET…` actions, and the size of the struct that they take. */
const FEATURES = [
  { name: "stickyKeys", get: 0x3a, set: 0x3b, bytes: 8 },
  { name: "filterKeys", get: 0x32, set: 0x33, bytes: 24 },
  { name: "toggleKeys", get: 0x34, set: 0x35, bytes: 8 },
  { name: "mouseKeys", get: 0x36, set: 0x37, bytes: 28 },
  { name: "highContrast", get: 0x42, set: 0x43, bytes: 16 },
] as const;
type Feature = (typeof FEATURES)[number];

/** All these structs begin with their size and then these flags. */
const FLAGS_OFFSET = 4;
const FEATURE_ON = 0x1;
const HOTKEY_FLAGS = 0x4 | 0x8; // HOTKEYACTIVE, CONFIRMHOTKEY
/** Without it, setting High Contrast's shortcut has every window redraw as for a new theme. */
const HCF_OPTION_NOTHEMECHANGE = 0x1000;

/** Where version 0.1.0 kept the original values. */
const OLD_BACKUP_FILE = "accessibility-backup.json";

function shortcutOf(system: SystemParameters, { name, get, set, bytes }: Feature): DesktopSetting {
  function readStruct(): Buffer {
    const value = Buffer.alloc(bytes);
    value.writeUInt32LE(bytes);
    if (!system(get, value)) throw new Error("Windows refused");
    return value;
  }
  function setHotkeys(hotkeys: number): void {
    const value = readStruct();
    const others = value.readUInt32LE(FLAGS_OFFSET) & ~HOTKEY_FLAGS;
    const options = name === "highContrast" ? HCF_OPTION_NOTHEMECHANGE : 0;
    value.writeUInt32LE((others | options | (hotkeys & HOTKEY_FLAGS)) >>> 0, FLAGS_OFFSET);
    if (!system(set, value)) throw new Error("Windows refused");
  }
  return {
    id: `windows.${name}`,
    reportedAs: "accessibilityShortcuts",
    read() {
      const flags = readStruct().readUInt32LE(FLAGS_OFFSET);
      // Somebody who has a feature turned on relies on it, and keeps its shortcut.
      return flags & FEATURE_ON || !(flags & HOTKEY_FLAGS) ? undefined : String(flags & HOTKEY_FLAGS);
    },
    change: () => setHotkeys(0),
    restore: (value) => setHotkeys(Number(value)),
  };
}

function restoreOldBackup(system: SystemParameters, file: string): void {
  try {
    const backup = JSON.parse(readFileSync(file, "utf8")) as Record<string, unknown>;
    for (const feature of FEATURES) {
      const hotkeys = backup[feature.name];
      if (typeof hotkeys === "number") shortcutOf(system, feature).restore(String(hotkeys));
    }
    rmSync(file);
  } catch {
    // There is no such file, or restoring failed and is tried again at the next start.
  }
}

/**
 * The shortcuts (such as Shift five times, or Alt+Shift+Num Lock) that bring up Windows' accessibility
 * prompts. Any that an earlier run left off are restored at once. The change is not stored in the
 * user's profile, so signing out ends it too.
 */
export function accessibilityPrompts(
  system: SystemParameters,
  dataFolder: string,
  onFault: (message: string) => void,
): BorrowedSettings {
  restoreOldBackup(system, join(dataFolder, OLD_BACKUP_FILE));
  return new BorrowedSettings(
    dataFolder,
    FEATURES.map((feature) => shortcutOf(system, feature)),
    onFault,
  );
}
