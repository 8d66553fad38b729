import { KEY_CODES } from "#app/keyboard";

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

function namesOf(code: string): string[] {
  const letter = /^Key(.)$/.exec(code)?.[1];
  const digit = /^Digit(.)$/.exec(code)?.[1];
  return [
    code,
    ...(letter ? [letter] : []),
    ...(digit ? [`D${digit}`] : []),
    ...(WINFORMS_NAMES[code]?.split(" ") ?? []),
  ];
}

const CODES_BY_NAME = new Map(
  KEY_CODES.flatMap((code) => namesOf(code).map((name) => [name.toLowerCase(), code])),
);

/** The W3C code for a key's W3C or WinForms name, in any case. */
export function codeOfKeyName(name: string): string | undefined {
  return CODES_BY_NAME.get(name.replace(/\s/g, "").toLowerCase());
}
