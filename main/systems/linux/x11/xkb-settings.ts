/* What the X server itself does about a key, before any grab sees it. */
import koffi from "koffi";
import type { BorrowedSetting } from "#app/kiosk";
import type { DesktopSetting } from "../../borrowed";
import type { Pointer } from "../../native";
import * as x from "./xlib";

/** Added to an action's type, it makes one that the server ignores, and that can be found again after a crash. */
const DISABLED = 0xe0;

function withKeyboard<Result>(use: (display: Pointer, keyboard: Pointer) => Result): Result {
  const display = x.XOpenDisplay(null);
  if (!display) throw new Error("Cannot open the X display");
  // Xlib's own handler would end the process. What a change did is read back instead.
  const errorHandler = x.XSetErrorHandler(x.IGNORE_ERRORS);
  const keyboard = x.XkbGetMap(
    display,
    x.XKB_CLIENT_INFO_MASK | x.XKB_KEY_ACTIONS_MASK,
    x.XKB_USE_CORE_KEYBOARD,
  );
  try {
    if (!keyboard) throw new Error("The X server does not describe its keyboard");
    return use(display, keyboard);
  } finally {
    if (keyboard) x.XkbFreeKeyboard(keyboard, 0, 1);
    // Closing waits until the server has done all that was asked.
    x.XCloseDisplay(display);
    x.XSetErrorHandler(errorHandler);
  }
}

interface KeyboardParts {
  readonly minKeycode: number;
  readonly maxKeycode: number;
  readonly controls: Pointer;
  readonly serverMap: Pointer;
}

function partsOf(keyboard: Pointer): KeyboardParts {
  return koffi.decode(keyboard, x.XKB_KEYBOARD) as KeyboardParts;
}

function setAccessXKeys(isOn: boolean): void {
  const mask = x.XKB_ACCESSX_KEYS_MASK;
  withKeyboard((display) =>
    x.XkbChangeEnabledControls(display, x.XKB_USE_CORE_KEYBOARD, mask, isOn ? mask : 0),
  );
}

/** Shift held for 8 s turns on Slow Keys, and five presses Sticky Keys. Whichever is on already stays on. */
const ACCESSX_KEYS: DesktopSetting = {
  id: "xkb accessx-keys",
  reportedAs: "accessibilityShortcuts",
  read: () =>
    withKeyboard((display, keyboard) => {
      if (x.XkbGetControls(display, x.XKB_CONTROLS_ENABLED_MASK, keyboard) !== 0)
        throw new Error("The X server does not tell its keyboard controls");
      const { enabled } = koffi.decode(partsOf(keyboard).controls, x.XKB_CONTROLS) as { enabled: number };
      return enabled & x.XKB_ACCESSX_KEYS_MASK ? "on" : undefined;
    }),
  change: () => setAccessXKeys(false),
  restore: () => setAccessXKeys(true),
};

/** The addresses of the keymap's actions of one type. */
function findActions(keyboard: Pointer, type: number): Pointer[] {
  const { actionCount, actions } = koffi.decode(partsOf(keyboard).serverMap, x.XKB_SERVER_MAP) as {
    actionCount: number;
    actions: Pointer;
  };
  return Array.from(
    { length: actionCount },
    (_, index) => actions + BigInt(index * x.XKB_ACTION_BYTES),
  ).filter((action) => koffi.decode(action, "uchar") === type);
}

function hasAction(type: number): boolean {
  return withKeyboard((_, keyboard) => findActions(keyboard, type).length > 0);
}

function replaceActions(from: number, to: number): void {
  withKeyboard((display, keyboard) => {
    for (const action of findActions(keyboard, from)) koffi.encode(action, "uchar", to);
    const { minKeycode, maxKeycode } = partsOf(keyboard);
    const changes = Buffer.alloc(x.XKB_MAP_CHANGES_BYTES);
    changes.writeUInt16LE(x.XKB_KEY_ACTIONS_MASK);
    changes.set([minKeycode, maxKeycode], x.XKB_CHANGED_KEYCODE_RANGE_OFFSET);
    changes.set([minKeycode, maxKeycode - minKeycode + 1], x.XKB_CHANGED_ACTIONS_OFFSET);
    x.XkbChangeMap(display, keyboard, changes);
  });
  if (hasAction(from)) throw new Error("The X server did not take the keymap");
}

function keyAction(name: string, type: number, reportedAs: BorrowedSetting): DesktopSetting {
  return {
    id: `xkb ${name}`,
    reportedAs,
    read: () => (hasAction(type) ? "on" : undefined),
    change: () => replaceActions(type, type + DISABLED),
    restore: () => replaceActions(type + DISABLED, type),
  };
}

export const XKB_SETTINGS: readonly DesktopSetting[] = [
  ACCESSX_KEYS,
  // Shift+NumLock, which turns on Mouse Keys.
  keyAction("lock-controls", x.XKB_ACTION_LOCK_CONTROLS, "accessibilityShortcuts"),
  // Ctrl+Alt+Backspace, which ends the X server.
  keyAction("terminate", x.XKB_ACTION_TERMINATE, "endSession"),
];
