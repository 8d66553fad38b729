/* What GNOME and KDE let past the lock, changed through their own command-line tools. */
import { execFileSync } from "node:child_process";
import type { BorrowedSetting } from "#app/kiosk";
import type { DesktopSetting } from "../borrowed";
import type { Bus, Service } from "./dbus";

const TOOL_TIMEOUT_MS = 2000;

function run(tool: string, ...args: string[]): string {
  return execFileSync(tool, args, { encoding: "utf8", stdio: "pipe", timeout: TOOL_TIMEOUT_MS }).trim();
}

/** Each value is spelt as `gsettings get` prints it. */
const GNOME_KEYS: readonly (readonly [schema: string, key: string, whileLocked: string, BorrowedSetting])[] =
  [
    // Super+Esc, which silently ends the lock.
    ["org.gnome.mutter.wayland.keybindings", "restore-shortcuts", "@as []", "superKey"],
    // Super with the wheel, which switches workspace, or with a button, which moves the window.
    ["org.gnome.desktop.wm.preferences", "mouse-button-modifier", "'disabled'", "superKey"],
    // Shift, which turns on Slow Keys and Sticky Keys.
    ["org.gnome.desktop.a11y.keyboard", "enable", "false", "accessibilityShortcuts"],
  ];

/** Listed on every desktop, so that settings left changed by a crash under GNOME are restored wherever Playpen next runs. */
export function gnomeSettings(isNeeded: boolean): DesktopSetting[] {
  return GNOME_KEYS.map(([schema, key, whileLocked, reportedAs]) => {
    const get = (): string => run("gsettings", "get", schema, key);
    function set(value: string): void {
      run("gsettings", "set", schema, key, value);
      // It reports success even when nothing could be written.
      if (get() !== value) throw new Error("gsettings did not keep the value");
    }
    return {
      id: `gsettings ${schema} ${key}`,
      reportedAs,
      read() {
        const value = isNeeded ? get() : undefined;
        return value === whileLocked ? undefined : value;
      },
      change: () => set(whileLocked),
      restore(value) {
        // Reset first, so that a setting which had its default value does not become an explicit choice.
        run("gsettings", "reset", schema, key);
        if (get() !== value) set(value);
      },
    };
  });
}

const KWIN: Service = { name: "org.kde.KWin", path: "/KWin", interface: "org.kde.KWin" };
const KWIN_KEY = ["--file", "kwinrc", "--group", "ModifierOnlyShortcuts", "--key", "Meta"];
const UNSET = "(unset)";

/** KWin watches for Super alone in raw X input, which no grab hides. */
export function kwinSuperKey(isX11: boolean, sessionBus: Bus | undefined): DesktopSetting {
  const version = process.env.KDE_SESSION_VERSION === "6" ? 6 : 5;
  function write(...value: string[]): void {
    run(`kwriteconfig${version}`, ...KWIN_KEY, ...value);
    sessionBus?.call(KWIN, "reconfigure");
  }
  return {
    id: "kwinrc ModifierOnlyShortcuts Meta",
    reportedAs: "superKey",
    read() {
      if (!isX11 || !sessionBus?.isRunning(KWIN)) return undefined;
      return run(`kreadconfig${version}`, ...KWIN_KEY, "--default", UNSET) || undefined;
    },
    change: () => write(""),
    restore: (value) => (value === UNSET ? write("--delete") : write("--", value)),
  };
}
