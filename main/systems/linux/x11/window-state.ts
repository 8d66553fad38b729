import koffi from "koffi";
import type { CFunction, Pointer } from "../../native";
import * as x from "./xlib";

const CLIENT_MESSAGE = 33;
const IS_VIEWABLE = 2;
const SUBSTRUCTURE_MASKS = (1 << 19) | (1 << 20); // SubstructureNotify, SubstructureRedirect
/** A window manager obeys a taskbar, where it may refuse the same request from an application. */
const FROM_TASKBAR = 2;

/** `XWindowAttributes`. */
const ATTRIBUTES = koffi.struct({
  geometry: koffi.array("int", 6),
  visualAndRoot: koffi.array("ulong", 2),
  classAndGravities: koffi.array("int", 4),
  backing: koffi.array("ulong", 2),
  saveUnder: "int",
  colourMap: "ulong",
  isMapInstalled: "int",
  mapState: "int",
  masksAndScreen: koffi.array("long", 5),
});

/** `XClientMessageEvent`. */
const MESSAGE = koffi.struct({
  type: "int",
  serial: "ulong",
  sendEvent: "int",
  display: "void *",
  window: "ulong",
  name: "ulong",
  format: "int",
  data: koffi.array("long", 5),
});

const x11 = koffi.load("libX11.so.6");
const XGetWindowAttributes: CFunction<[display: Pointer, window: bigint, attributes: Buffer], number> =
  x11.func("int XGetWindowAttributes(void *, ulong, void *)");
const XInternAtom: CFunction<[display: Pointer, name: string, onlyIfExists: 0], number> = x11.func(
  "ulong XInternAtom(void *, const char *, int)",
);

export function isViewable(display: Pointer, window: bigint): boolean {
  const attributes = Buffer.alloc(koffi.sizeof(ATTRIBUTES));
  XGetWindowAttributes(display, window, attributes);
  return attributes.readInt32LE(koffi.offsetof(ATTRIBUTES, "mapState")) === IS_VIEWABLE;
}

/** Brings the window back, whether it is minimised, behind "show desktop" or on another workspace. */
export function activate(display: Pointer, window: bigint): void {
  const event = Buffer.alloc(x.EVENT_BYTES);
  const name = XInternAtom(display, "_NET_ACTIVE_WINDOW", 0);
  const data = [FROM_TASKBAR, x.CURRENT_TIME, 0, 0, 0];
  koffi.encode(event, MESSAGE, {
    type: CLIENT_MESSAGE,
    serial: 0,
    sendEvent: 1,
    display,
    window,
    name,
    format: 32,
    data,
  });
  x.XSendEvent(display, BigInt(x.XDefaultRootWindow(display)), 0, SUBSTRUCTURE_MASKS, event);
  x.XSync(display, 0);
}
