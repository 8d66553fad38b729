import type { Pointer } from "../native";
import * as win32 from "./win32";

/** Keeps the mouse pointer inside a window. Other programs undo this, so it is asked for again and again. */
export class PointerFence {
  /** True at first, since a run that crashed may have left the pointer confined. */
  #isUp = true;

  /** Says whether Windows agreed. */
  confineTo(window: Pointer): boolean {
    const bounds = Buffer.alloc(win32.RECT_BYTES);
    this.#isUp = true;
    return win32.GetWindowRect(window, bounds) !== 0 && win32.ClipCursor(bounds) !== 0;
  }

  remove(): void {
    if (this.#isUp) win32.ClipCursor(null);
    this.#isUp = false;
  }
}
