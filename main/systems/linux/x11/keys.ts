import type { KeyInput } from "#app/input";
import { codeOfScan } from "../../scan-codes";

const KEYCODE_OFFSET = 8;
/** Beyond F12, Linux's key numbers are no longer scan codes. */
const LATER_KEYS: Readonly<Record<number, string>> = {
  105: "ControlRight",
  108: "AltRight",
  133: "MetaLeft",
  134: "MetaRight",
};

const NAMED_KEYSYMS: Readonly<Record<number, string>> = {
  0xffc1: "F4",
  0xffe3: "Control",
  0xffe4: "Control",
  0xffe5: "CapsLock",
  0xffe9: "Alt",
  0xffea: "Alt",
};

/** Keysyms up to 0xFF are their Latin-1 characters. */
function keyOf(keysym: number): string | undefined {
  return keysym >= 0x20 && keysym <= 0xff ? String.fromCodePoint(keysym) : NAMED_KEYSYMS[keysym];
}

export function codeOfKeycode(keycode: number): string {
  return LATER_KEYS[keycode] ?? codeOfScan(keycode - KEYCODE_OFFSET, false);
}

/** The keys that the page is sure to call by the same name: from Esc to the number pad, and the modifiers. */
const NAMED_CODES = new Set([
  ...Array.from({ length: 83 }, (_, index) => codeOfKeycode(KEYCODE_OFFSET + 1 + index)),
  ...Object.values(LATER_KEYS),
]);

/** Which of the page's `codes` are surely up. A code that we cannot name counts as up only if no unnamed key is down. */
export function keysUpOf(codes: readonly string[], keysDown: readonly string[]): string[] {
  const areAllNamed = keysDown.every((code) => NAMED_CODES.has(code));
  return codes.filter((code) => (areAllNamed || NAMED_CODES.has(code)) && !keysDown.includes(code));
}

/** Names a key by its place and by its meaning in the layout, as far as the gate's chords need either. */
export function keyInputOf(keycode: number, keysym: number, isDown: boolean): KeyInput {
  const key = keyOf(keysym);
  return {
    code: codeOfKeycode(keycode),
    ...(key !== undefined && { key }),
    phase: isDown ? "down" : "up",
    repeat: false,
  };
}
