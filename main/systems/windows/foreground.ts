import koffi from "koffi";
import type { CFunction, Pointer } from "../native";
import type { WindowPlace } from "./front-rules";
import { ALT_TAP, INPUT_BYTES } from "./own-keys";
import * as win32 from "./win32";

const DWMWA_CLOAKED = 14;
const DWORD_BYTES = 4;
const HWND_BOTTOM = 1n;
const ONLY_RESTACK = 0x1 | 0x2 | 0x10; // SWP_NOSIZE, SWP_NOMOVE, SWP_NOACTIVATE

const DwmGetWindowAttribute: CFunction<
  [window: Pointer, attribute: number, value: [number], bytes: number],
  number
> = koffi
  .load("dwmapi.dll")
  .func("int32_t __stdcall DwmGetWindowAttribute(void *, uint32_t, _Out_ uint32_t *, uint32_t)");

export function placeOf(window: Pointer): WindowPlace {
  const cloaked: [number] = [0];
  const isKnown = DwmGetWindowAttribute(window, DWMWA_CLOAKED, cloaked, DWORD_BYTES) >= 0;
  return { isInFront: win32.GetForegroundWindow() === window, isCloaked: isKnown && cloaked[0] !== 0 };
}

/** Windows refuses the foreground to a program in the background, until somebody presses Alt. */
export async function takeForeground(window: Pointer, onAltTap: () => void): Promise<void> {
  await win32.setForegroundWindow(window);
  const front = win32.GetForegroundWindow();
  // There is none while the screen of Ctrl+Alt+Del is up.
  if (front === window || front === null) return;
  onAltTap();
  win32.SendInput(ALT_TAP.length / INPUT_BYTES, ALT_TAP, INPUT_BYTES);
  await win32.setForegroundWindow(window);
}

/** A window that stops being topmost is still above all the ordinary ones, whichever of them has the keyboard. */
export async function stepBehind(window: Pointer): Promise<void> {
  await win32.setWindowPos(window, HWND_BOTTOM, 0, 0, 0, 0, ONLY_RESTACK);
}
