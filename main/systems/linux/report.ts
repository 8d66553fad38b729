import type { EscapeRoute, LockReport, PermissionState } from "#app/kiosk";
import type { BorrowedSettings } from "../borrowed";
import type { PowerKeys } from "./logind";

/** What every Linux adapter changes beside the keyboard itself. */
export interface LinuxParts {
  readonly powerKeys: PowerKeys;
  readonly settings: Pick<BorrowedSettings, "borrow" | "restore" | "borrowed" | "hasFailed">;
}

export interface LinuxDesktop {
  readonly system: "x11" | "xwayland" | "wayland";
  /** Whether the desktop is known to give up its shortcuts: a real X server, or GNOME with the parent's consent. */
  readonly yieldsShortcuts: boolean;
  readonly permission?: PermissionState | undefined;
}

export function linuxReport(
  { system, yieldsShortcuts, permission }: LinuxDesktop,
  { powerKeys, settings }: LinuxParts,
): LockReport {
  const shortcuts: [EscapeRoute, boolean][] = [
    ["switching", true],
    ["systemKey", !settings.hasFailed("superKey")],
    ["screenshot", true],
    ["mediaKeys", true],
    ["stickyKeys", !settings.hasFailed("accessibilityShortcuts")],
  ];
  // Most keyboards have no keys that end the session, so this is reported only if they exist.
  if (settings.hasFailed("endSession")) shortcuts.push(["endSession", false]);
  else if (settings.borrowed.includes("endSession")) shortcuts.push(["endSession", true]);

  const isBlocked: (readonly [EscapeRoute, boolean])[] = [
    ...(yieldsShortcuts ? shortcuts : [["desktopShortcuts", false] as const]),
    ["closing", true],
    ["powerKeys", powerKeys.canBeInhibited],
    ["crash", powerKeys.hasScreenLocker],
    // Wayland lets no app place a window, so a cover might land on the toy.
    ...(system === "wayland" ? [["otherMonitors", false] as const] : []),
    ["console", false],
    ["gestures", false],
    ["powerButton", false],
  ];
  return {
    system,
    // Under GNOME on Wayland, Super+Esc ends the whole lock unless it has been borrowed.
    isPartial: !yieldsShortcuts || (system === "wayland" && settings.hasFailed("superKey")),
    blocked: isBlocked.filter(([, is]) => is).map(([route]) => route),
    open: isBlocked.filter(([, is]) => !is).map(([route]) => route),
    borrowed: settings.borrowed,
    ...(permission && { permission }),
  };
}
