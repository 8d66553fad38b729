import koffi from "koffi";
import { KEYCODES } from "./keycodes";
import { sleep } from "./processes";

/** Real input through the XTEST extension, which passes the window manager as a keyboard's would. */
export function connectInput(displayName: string) {
  const x11 = koffi.load("libX11.so.6");
  const xtest = koffi.load("libXtst.so.6");
  const sync = x11.func("int XSync(void *, int)");
  const fakeKey = xtest.func("int XTestFakeKeyEvent(void *, uint, int, ulong)");
  const fakeButton = xtest.func("int XTestFakeButtonEvent(void *, uint, int, ulong)");
  const fakeMotion = xtest.func("int XTestFakeMotionEvent(void *, int, int, int, ulong)");
  const grabKeyboard = x11.func("int XGrabKeyboard(void *, ulong, int, int, int, ulong)");
  const ungrabKeyboard = x11.func("int XUngrabKeyboard(void *, ulong)");
  const getState = x11.func("int XkbGetState(void *, uint, void *)");
  const display = x11.func("void *XOpenDisplay(const char *)")(displayName);
  if (!display) throw new Error(`Cannot open ${displayName}`);
  const root = x11.func("ulong XDefaultRootWindow(void *)")(display);

  const send = (fake, ...args) => {
    fake(display, ...args, 0);
    sync(display, 0);
  };
  const keycode = (code: string) => {
    if (!KEYCODES[code]) throw new Error(`No keycode for ${code}`);
    return KEYCODES[code];
  };
  const input = {
    down: (...codes: string[]) => codes.forEach((code) => send(fakeKey, keycode(code), 1)),
    up: (...codes: string[]) => codes.forEach((code) => send(fakeKey, keycode(code), 0)),
    async hold(codes: string[], durationMs: number) {
      input.down(...codes);
      await sleep(durationMs);
      input.up(...codes.toReversed());
    },
    /** Each argument is a key, or a chord such as `AltLeft+Tab`. */
    async press(...chords: string[]) {
      for (const chord of chords) {
        await input.hold(chord.split("+"), 15);
        await sleep(15);
      }
    },
    move: (x: number, y: number) => send(fakeMotion, -1, Math.round(x), Math.round(y)),
    button: (isDown: boolean, button = 1) => send(fakeButton, button, Number(isDown)),
    async click(x: number, y: number, durationMs = 20) {
      input.move(x, y);
      await sleep(20);
      input.button(true);
      await sleep(durationMs);
      input.button(false);
    },
    /** Takes the keyboard as another program would; false if somebody has it. */
    grab: () => grabKeyboard(display, root, 0, 1, 1, 0) === 0,
    ungrab: () => send(ungrabKeyboard),
    isKeyboardFree() {
      const isFree = input.grab();
      if (isFree) input.ungrab();
      return isFree;
    },
    isCapsLockOn() {
      const state = Buffer.alloc(18);
      getState(display, 0x100, state);
      return (state[9] & 2) !== 0;
    },
    close: () => x11.func("int XCloseDisplay(void *)")(display),
  };
  return input;
}
