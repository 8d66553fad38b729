import type { EscapeRoute, LockSystem } from "./lock-report";

export type Modifier = "Control" | "Alt" | "Shift" | "Meta";

/** A shortcut of the system that Test the lock asks the parent to press. */
export interface Shortcut {
  readonly modifiers: readonly Modifier[];
  /** A W3C key code, or a modifier that acts alone. */
  readonly key: string;
  readonly presses: number;
  /** Selects the advice to show if the shortcut gets through. */
  readonly route: EscapeRoute;
}

function shortcut(keys: string, route: EscapeRoute = "desktopShortcuts", presses = 1): Shortcut {
  const names = keys.split("+");
  return { modifiers: names.slice(0, -1) as Modifier[], key: names.at(-1) ?? keys, presses, route };
}

const VOLUME = shortcut("AudioVolumeUp", "mediaKeys");
const PRINT_SCREEN = shortcut("PrintScreen", "screenshot");
const LINUX = [
  ...["Alt+Tab", "Meta", "Meta+KeyD", "Control+Alt+ArrowRight", "Alt+F2"].map((keys) => shortcut(keys)),
  PRINT_SCREEN,
  VOLUME,
];

/** What nothing can block, such as Ctrl+Alt+Del, is left to the lock report. */
export const SHORTCUTS: Readonly<Record<LockSystem, readonly Shortcut[]>> = {
  x11: LINUX,
  xwayland: LINUX,
  // First, since under GNOME it would end the lock, and the others would then show that.
  wayland: [shortcut("Meta+Escape"), ...LINUX],
  windows: [
    ...["Alt+Tab", "Meta", "Meta+KeyD", "Control+Escape", "Control+Shift+Escape"].map((keys) =>
      shortcut(keys, "switching"),
    ),
    shortcut("Shift", "stickyKeys", 5),
    PRINT_SCREEN,
    VOLUME,
  ],
  macos: [
    ...["Meta+Tab", "Meta+KeyQ", "Meta+KeyH", "Alt+Meta+Escape"].map((keys) => shortcut(keys, "switching")),
    shortcut("Meta+Space"),
    shortcut("Control+ArrowUp"),
    shortcut("Shift+Meta+Digit3", "screenshot"),
    VOLUME,
  ],
};

const LABELS: Readonly<Record<string, string>> = {
  Control: "Ctrl",
  Meta: "Super",
  Escape: "Esc",
  ArrowRight: "→",
  ArrowUp: "↑",
  PrintScreen: "Print Screen",
};
const OWN_LABELS: Readonly<Partial<Record<LockSystem, typeof LABELS>>> = {
  windows: { Meta: "Win" },
  macos: { Control: "Control", Alt: "Option", Meta: "Command" },
};

/** What is printed on each key of a shortcut. `translated` names the keys that have no word on them. */
export function keyLabels(
  { modifiers, key }: Shortcut,
  system: LockSystem,
  translated: typeof LABELS,
): string[] {
  const labels = { ...LABELS, ...OWN_LABELS[system], ...translated };
  return [...modifiers, key].map((name) => labels[name] ?? name.replace(/^(Key|Digit)/, ""));
}
