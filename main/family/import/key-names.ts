import { CHARACTER_ROWS, KEY_CODES } from "#app/input";

/** Names from WinForms' `Keys`, as EgorkaGame wrote them, where they differ from the W3C code. */
const WINFORMS_NAMES: Readonly<Record<string, string>> = {
  Backquote: "Oemtilde Oem3",
  Minus: "OemMinus",
  Equal: "Oemplus",
  BracketLeft: "OemOpenBrackets Oem4",
  BracketRight: "OemCloseBrackets Oem6",
  Backslash: "OemPipe Oem5",
  Semicolon: "OemSemicolon Oem1",
  Quote: "OemQuotes Oem7",
  Comma: "Oemcomma",
  Period: "OemPeriod",
  Slash: "OemQuestion Oem2",
  IntlBackslash: "OemBackslash Oem102",
  Backspace: "Back",
  Enter: "Return",
  CapsLock: "Capital",
  Escape: "Esc",
  ShiftLeft: "LShiftKey ShiftKey",
  ShiftRight: "RShiftKey",
  ControlLeft: "LControlKey ControlKey",
  ControlRight: "RControlKey",
  AltLeft: "LMenu Menu",
  AltRight: "RMenu",
  MetaLeft: "LWin",
  MetaRight: "RWin",
  ContextMenu: "Apps",
  ArrowLeft: "Left",
  ArrowRight: "Right",
  ArrowUp: "Up",
  ArrowDown: "Down",
  PageUp: "Prior",
  PageDown: "Next",
  PrintScreen: "Snapshot",
  ScrollLock: "Scroll",
  NumpadDivide: "Divide",
  NumpadMultiply: "Multiply",
  NumpadSubtract: "Subtract",
  NumpadAdd: "Add",
  NumpadDecimal: "Decimal",
  NumpadComma: "Separator",
  Convert: "IMEConvert",
  NonConvert: "IMENonconvert",
  AudioVolumeMute: "VolumeMute",
  AudioVolumeDown: "VolumeDown",
  AudioVolumeUp: "VolumeUp",
  MediaTrackNext: "MediaNextTrack",
  MediaTrackPrevious: "MediaPreviousTrack",
  MediaSelect: "SelectMedia",
  LaunchApp1: "LaunchApplication1",
  LaunchApp2: "LaunchApplication2",
};

/** What is printed on keys, or what people call them. A name that two keys share stands for both. */
const PRINTED_NAMES: Readonly<Record<string, string>> = {
  Space: "Spacebar",
  CapsLock: "Caps",
  ShiftLeft: "Shift LeftShift LShift",
  ShiftRight: "Shift RightShift RShift",
  ControlLeft: "Ctrl Control LeftCtrl LCtrl LeftControl",
  ControlRight: "Ctrl Control RightCtrl RCtrl RightControl",
  AltLeft: "Alt Option LeftAlt LAlt LeftOption",
  AltRight: "Alt Option RightAlt RAlt AltGr AltGraph RightOption",
  MetaLeft: "Win Windows Cmd Command Meta Super OS ⌘ LeftWin LeftCmd LeftCommand OSLeft",
  MetaRight: "Win Windows Cmd Command Meta Super OS ⌘ RightWin RightCmd RightCommand OSRight",
  ArrowLeft: "LeftArrow ←",
  ArrowRight: "RightArrow →",
  ArrowUp: "UpArrow ↑",
  ArrowDown: "DownArrow ↓",
  PageUp: "PgUp",
  PageDown: "PgDn",
  Insert: "Ins",
  Delete: "Del",
  PrintScreen: "PrtSc PrtScn",
};

/** The character keys, row by row: of the US keyboard, of the same with Shift, and of the Russian one. */
const LEGENDS = [
  "`1234567890-=qwertyuiop[]\\asdfghjkl;'zxcvbnm,./",
  '~!@#$%^&*()_+QWERTYUIOP{}|ASDFGHJKL:"ZXCVBNM<>?',
  "ё1234567890-=йцукенгшщзхъ\\фывапролджэячсмитьбю/",
];

function namesOf(code: string): Set<string> {
  const place = CHARACTER_ROWS.flat().indexOf(code);
  const digit = /^Digit(.)$/.exec(code)?.[1];
  const names = [
    code,
    code.replace(/^Numpad(\d)/, "Num$1"),
    ...(place < 0 ? [] : LEGENDS.map((legends) => legends.charAt(place))),
    ...(digit ? [`D${digit}`] : []),
    ...(WINFORMS_NAMES[code]?.split(" ") ?? []),
    ...(PRINTED_NAMES[code]?.split(" ") ?? []),
  ];
  return new Set(names.map((name) => name.toLowerCase()));
}

const CODES_BY_NAME = new Map<string, readonly string[]>();
for (const code of KEY_CODES) {
  for (const name of namesOf(code)) CODES_BY_NAME.set(name, [...(CODES_BY_NAME.get(name) ?? []), code]);
}

/** The W3C codes for a key's W3C, WinForms or printed name, in any case. */
export function codesOfKeyName(name: string): readonly string[] {
  return CODES_BY_NAME.get(name.replace(/\s/g, "").normalize().toLowerCase()) ?? [];
}

export function isKeyName(name: string): boolean {
  return isNoKey(name) || codesOfKeyName(name).length > 0;
}

/** In place of a key, for somebody who has none yet. */
export const NO_KEY = "(none)";

export const isNoKey = (name: string): boolean => name.toLowerCase() === NO_KEY;
