import type { Probes } from "../../system";
import { codeOfKeycode, keysUpOf } from "./keys";
import * as x from "./xlib";

/** Asks the X server which keys are down. The answer is right whoever has the grab, and even under an input method. */
export function openKeymap(): Probes {
  const display = x.XOpenDisplay(null);
  if (!display) throw new Error("Cannot open the X display");
  const bits = Buffer.alloc(x.KEYMAP_BYTES);
  const keycodes = Array.from({ length: 8 * bits.length }, (_, keycode) => keycode);
  const keysDown = (): string[] => {
    x.XQueryKeymap(display, bits);
    return keycodes
      .filter((keycode) => bits.readUInt8(keycode >> 3) & (1 << (keycode & 7)))
      .map(codeOfKeycode);
  };
  return { keysDown, keysUp: (codes) => keysUpOf(codes, keysDown()) };
}
