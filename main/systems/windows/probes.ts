import { codeOfVirtualKey } from "./key-policy";
import * as win32 from "./win32";

const VK_BACKSPACE = 0x08;
/** Shift, Ctrl and Alt on either side, which are down together with the key of one side. */
const VK_EITHER_SIDE = [0x10, 0x11, 0x12];
/** Mouse buttons come before Backspace. */
const KEYS = Array.from({ length: 0xff }, (_, vk) => vk).filter(
  (vk) => vk >= VK_BACKSPACE && !VK_EITHER_SIDE.includes(vk),
);

export function keysDown(): string[] {
  return KEYS.filter(win32.isKeyDown).map(codeOfVirtualKey);
}
