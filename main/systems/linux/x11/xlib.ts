import koffi from "koffi";
import type { CFunction, Pointer } from "../../native";

export const KEY_PRESS = 2;
export const KEY_RELEASE = 3;
export const MOTION_NOTIFY = 6;
export const UNMAP_NOTIFY = 18;
export const MAP_NOTIFY = 19;

export const POINTER_EVENTS_MASK = (1 << 2) | (1 << 3) | (1 << 6); // ButtonPress, ButtonRelease, PointerMotion
export const STRUCTURE_NOTIFY_MASK = 1 << 17;
export const NO_EVENT_MASK = 0;
export const GRAB_MODE_ASYNC = 1;
export const GRAB_SUCCESS = 0;
export const GRAB_NOT_VIEWABLE = 3;
export const CURRENT_TIME = 0;
export const NONE = 0n;
export const REVERT_TO_PARENT = 2;
export const XKB_USE_CORE_KEYBOARD = 0x100;
export const ALL_MODIFIERS = 0xff;
/** Two bits of an event's state say which layout was in use. */
export const STATE_GROUP_SHIFT = 13;

/** Key, button and motion events all begin like this; `detail` is the keycode or the button. */
const INPUT_EVENT = koffi.struct({
  type: "int",
  serial: "ulong",
  sendEvent: "int",
  display: "void *",
  window: "ulong",
  root: "ulong",
  subwindow: "ulong",
  time: "ulong",
  x: "int",
  y: "int",
  rootX: "int",
  rootY: "int",
  state: "uint",
  detail: "uint",
});
export const EVENT_BYTES = 24 * koffi.sizeof("long");
export const EVENT_WINDOW_OFFSET = koffi.offsetof(INPUT_EVENT, "window");
export const EVENT_STATE_OFFSET = koffi.offsetof(INPUT_EVENT, "state");
export const EVENT_KEYCODE_OFFSET = koffi.offsetof(INPUT_EVENT, "detail");

/** One bit for each keycode. */
export const KEYMAP_BYTES = 32;

export const INPUT_ONLY = 2;
export const OVERRIDE_REDIRECT_MASK = 1 << 9;
/** `XSetWindowAttributes`. */
const WINDOW_ATTRIBUTES = koffi.struct({
  backgroundAndBorder: koffi.array("ulong", 4),
  gravitiesAndBackingStore: koffi.array("int", 3),
  backing: koffi.array("ulong", 2),
  saveUnder: "int",
  eventMasks: koffi.array("long", 2),
  overrideRedirect: "int",
  colourMapAndCursor: koffi.array("ulong", 2),
});
export const WINDOW_ATTRIBUTES_BYTES = koffi.sizeof(WINDOW_ATTRIBUTES);
export const OVERRIDE_REDIRECT_OFFSET = koffi.offsetof(WINDOW_ATTRIBUTES, "overrideRedirect");

/** In `XkbStateRec`. */
export const XKB_STATE_BYTES = 18;
export const XKB_LOCKED_GROUP_OFFSET = 1;
export const XKB_LOCKED_MODIFIERS_OFFSET = 9;

export const XKB_ACCESSX_KEYS_MASK = 1 << 6;
export const XKB_CONTROLS_ENABLED_MASK = 2 ** 31;
/** Key types, symbols and the modifier map, without which Xlib cannot tell which actions a key has. */
export const XKB_CLIENT_INFO_MASK = 0b111;
export const XKB_KEY_ACTIONS_MASK = 1 << 4;
export const XKB_ACTION_TERMINATE = 0x0c;
export const XKB_ACTION_LOCK_CONTROLS = 0x0f;
/** An action's first byte is its type. */
export const XKB_ACTION_BYTES = 8;

/** In `XkbMapChangesRec`, which begins with a 16-bit mask of the parts that changed. */
export const XKB_MAP_CHANGES_BYTES = 22;
export const XKB_CHANGED_KEYCODE_RANGE_OFFSET = 2;
export const XKB_CHANGED_ACTIONS_OFFSET = 8;

/** How `XkbDescRec`, `XkbControlsRec` and `XkbServerMapRec` begin. */
export const XKB_KEYBOARD = koffi.struct({
  display: "void *",
  flags: "ushort",
  device: "ushort",
  minKeycode: "uchar",
  maxKeycode: "uchar",
  controls: "void *",
  serverMap: "void *",
});
export const XKB_CONTROLS = koffi.struct({
  groups: "uint",
  internalModifiers: "uint",
  ignoredModifiers: "uint",
  enabled: "uint",
});
export const XKB_SERVER_MAP = koffi.struct({ actionCount: "ushort", capacity: "ushort", actions: "void *" });

type Display = Pointer;
const x11 = koffi.load("libX11.so.6");

export const XOpenDisplay: CFunction<[name: null], Display | null> = x11.func(
  "void *XOpenDisplay(const char *)",
);
export const XCloseDisplay: CFunction<[Display]> = x11.func("int XCloseDisplay(void *)");
export const XConnectionNumber: CFunction<[Display], number> = x11.func("int XConnectionNumber(void *)");
export const XDefaultRootWindow: CFunction<[Display], number> = x11.func("ulong XDefaultRootWindow(void *)");
export const XSelectInput: CFunction<[Display, window: bigint, mask: number]> = x11.func(
  "int XSelectInput(void *, ulong, long)",
);
export const XGrabKeyboard: CFunction<
  [Display, window: bigint, ownerEvents: 0, pointerMode: number, keyboardMode: number, time: number],
  number
> = x11.func("int XGrabKeyboard(void *, ulong, int, int, int, ulong)");
export const XGrabPointer: CFunction<
  [
    Display,
    window: bigint,
    ownerEvents: 0,
    mask: number,
    pointerMode: number,
    keyboardMode: number,
    confineTo: bigint,
    cursor: bigint,
    time: number,
  ],
  number
> = x11.func("int XGrabPointer(void *, ulong, int, uint, int, int, ulong, ulong, ulong)");
export const XUngrabKeyboard: CFunction<[Display, time: number]> = x11.func(
  "int XUngrabKeyboard(void *, ulong)",
);
export const XUngrabPointer: CFunction<[Display, time: number]> = x11.func(
  "int XUngrabPointer(void *, ulong)",
);
export const XGetInputFocus: CFunction<[Display, focus: [number], revertTo: [number]]> = x11.func(
  "int XGetInputFocus(void *, _Out_ ulong *, _Out_ int *)",
);
export const XSetInputFocus: CFunction<[Display, window: bigint, revertTo: number, time: number]> = x11.func(
  "int XSetInputFocus(void *, ulong, int, ulong)",
);
export const XQueryKeymap: CFunction<[Display, bits: Buffer]> = x11.func("int XQueryKeymap(void *, void *)");
export const XCreateWindow: CFunction<
  [
    Display,
    parent: bigint,
    x: 0,
    y: 0,
    width: number,
    height: number,
    border: 0,
    depth: 0,
    kind: number,
    visual: null,
    mask: number,
    attributes: Buffer,
  ],
  number
> = x11.func(
  "ulong XCreateWindow(void *, ulong, int, int, uint, uint, uint, int, uint, void *, ulong, void *)",
);
export const XMapRaised: CFunction<[Display, window: bigint]> = x11.func("int XMapRaised(void *, ulong)");
export const XDestroyWindow: CFunction<[Display, window: bigint]> = x11.func(
  "int XDestroyWindow(void *, ulong)",
);
export const XPending: CFunction<[Display], number> = x11.func("int XPending(void *)");
export const XNextEvent: CFunction<[Display, event: Buffer]> = x11.func("int XNextEvent(void *, void *)");
export const XSendEvent: CFunction<[Display, window: bigint, propagate: 0, mask: number, event: Buffer]> =
  x11.func("int XSendEvent(void *, ulong, int, long, void *)");
export const XSync: CFunction<[Display, discard: 0]> = x11.func("int XSync(void *, int)");
export const XkbSetDetectableAutoRepeat: CFunction<[Display, detectable: 1, supported: null]> = x11.func(
  "int XkbSetDetectableAutoRepeat(void *, int, void *)",
);
export const XkbGetState: CFunction<[Display, device: number, state: Buffer], number> = x11.func(
  "int XkbGetState(void *, uint, void *)",
);
export const XkbLockModifiers: CFunction<[Display, device: number, affect: number, values: number]> =
  x11.func("int XkbLockModifiers(void *, uint, uint, uint)");
export const XkbLockGroup: CFunction<[Display, device: number, group: number]> = x11.func(
  "int XkbLockGroup(void *, uint, uint)",
);
export const XkbKeycodeToKeysym: CFunction<[Display, keycode: number, group: number, level: 0], number> =
  x11.func("ulong XkbKeycodeToKeysym(void *, uchar, int, int)");
export const XkbGetMap: CFunction<[Display, parts: number, device: number], Pointer | null> = x11.func(
  "void *XkbGetMap(void *, uint, uint)",
);
export const XkbChangeMap: CFunction<[Display, keyboard: Pointer, changes: Buffer]> = x11.func(
  "int XkbChangeMap(void *, void *, void *)",
);
export const XSetErrorHandler: CFunction<[handler: Pointer | null], Pointer | null> = x11.func(
  "void *XSetErrorHandler(void *)",
);
/** Any harmless C function of a display will do. A JavaScript one could be called on another thread. */
export const IGNORE_ERRORS = x11.symbol("XConnectionNumber") as Pointer;
export const XkbGetControls: CFunction<[Display, parts: number, keyboard: Pointer], number> = x11.func(
  "int XkbGetControls(void *, ulong, void *)",
);
export const XkbChangeEnabledControls: CFunction<[Display, device: number, affect: number, values: number]> =
  x11.func("int XkbChangeEnabledControls(void *, uint, uint, uint)");
export const XkbFreeKeyboard: CFunction<[keyboard: Pointer, parts: 0, freeAll: 1]> = x11.func(
  "void XkbFreeKeyboard(void *, uint, int)",
);
