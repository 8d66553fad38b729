import koffi from "koffi";
import type { CFunction } from "../native";
import { codeOfKey } from "./key-codes";

const HARDWARE_STATE = 1; // kCGEventSourceStateHIDSystemState
const KEY_CODES = Array.from({ length: 128 }, (_, keyCode) => keyCode);

const CGEventSourceKeyState: CFunction<[state: number, keyCode: number], boolean> = koffi
  .load("/System/Library/Frameworks/CoreGraphics.framework/CoreGraphics")
  .func("bool CGEventSourceKeyState(int32_t, uint16_t)");

export function keysDown(): string[] {
  return KEY_CODES.filter((keyCode) => CGEventSourceKeyState(HARDWARE_STATE, keyCode)).map(codeOfKey);
}
