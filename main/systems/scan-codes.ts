import { CHARACTER_ROWS } from "#app/input";

const [[BACKQUOTE, ...DIGIT_ROW], Q_ROW, A_ROW, Z_ROW] = CHARACTER_ROWS;
const words = (text: string): string[] => text.split(" ");

/** PC scan code set 1, from 0x01 on. Linux's key numbers agree with it as far as F12. */
const PLAIN = [
  "Escape",
  ...DIGIT_ROW,
  "Backspace",
  "Tab",
  ...Q_ROW.slice(0, -1),
  "Enter",
  "ControlLeft",
  ...A_ROW,
  BACKQUOTE,
  "ShiftLeft",
  "Backslash",
  ...Z_ROW,
  ...words(
    "ShiftRight NumpadMultiply AltLeft Space CapsLock F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 NumLock ScrollLock",
  ),
  ...words(
    "Numpad7 Numpad8 Numpad9 NumpadSubtract Numpad4 Numpad5 Numpad6 NumpadAdd Numpad1 Numpad2 Numpad3",
  ),
  ...words("Numpad0 NumpadDecimal PrintScreen Lang5 IntlBackslash F11 F12"),
];

/** Codes that follow the 0xE0 prefix. */
const EXTENDED: Readonly<Record<number, string>> = {
  0x1c: "NumpadEnter",
  0x1d: "ControlRight",
  0x35: "NumpadDivide",
  0x36: "ShiftRight",
  0x37: "PrintScreen",
  0x38: "AltRight",
  0x47: "Home",
  0x48: "ArrowUp",
  0x49: "PageUp",
  0x4b: "ArrowLeft",
  0x4d: "ArrowRight",
  0x4f: "End",
  0x50: "ArrowDown",
  0x51: "PageDown",
  0x52: "Insert",
  0x53: "Delete",
  0x5b: "MetaLeft",
  0x5c: "MetaRight",
  0x5d: "ContextMenu",
};

/** A key that has no W3C name still gets a name of its own, so that its press and release pair up. */
export function codeOfScan(scan: number, isExtended: boolean): string {
  return (isExtended ? EXTENDED[scan] : PLAIN[scan - 1]) ?? `Scan${isExtended ? "E0" : ""}${scan}`;
}
