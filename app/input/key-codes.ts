/** One key event. `code` is the W3C name of the physical key, which no layout or modifier changes. */
export interface KeyInput {
  readonly code: string;
  readonly phase: "down" | "up";
  readonly repeat: boolean;
  /** What the key types or does in the system's layout, named as by the DOM: `p`, `Control`, `Dead`. */
  readonly key?: string;
}

/** A key going down, as opposed to coming up or repeating while held. */
export function isPress(input: KeyInput): boolean {
  return input.phase === "down" && !input.repeat;
}

const names = (text: string): string[] => text.trim().split(/\s+/);
const each = (prefix: string, suffixes: string): string[] =>
  Array.from(suffixes, (suffix) => prefix + suffix);

/** The four rows of keys that type a character, top to bottom. */
export const CHARACTER_ROWS = [
  ["Backquote", ...each("Digit", "1234567890"), "Minus", "Equal"],
  [...each("Key", "QWERTYUIOP"), "BracketLeft", "BracketRight", "Backslash"],
  [...each("Key", "ASDFGHJKL"), "Semicolon", "Quote"],
  [...each("Key", "ZXCVBNM"), "Comma", "Period", "Slash"],
] as const satisfies readonly (readonly string[])[];

const [DIGIT_ROW, Q_ROW, A_ROW, Z_ROW] = CHARACTER_ROWS;

/** Every key that has a name, in the order in which notes rise. Append only: a key's place is its note. */
export const KEY_CODES: readonly string[] = [
  ...DIGIT_ROW,
  "Tab",
  ...Q_ROW,
  ...A_ROW,
  ...Z_ROW,
  ...names(`
    Space Enter Backspace CapsLock ShiftLeft ShiftRight ControlLeft ControlRight AltLeft AltRight
    MetaLeft MetaRight ContextMenu IntlBackslash ArrowLeft ArrowDown ArrowUp ArrowRight Escape
    F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 PrintScreen ScrollLock Pause
    Insert Home PageUp Delete End PageDown
    Numpad0 Numpad1 Numpad2 Numpad3 Numpad4 Numpad5 Numpad6 Numpad7 Numpad8 Numpad9
    NumLock NumpadDivide NumpadMultiply NumpadSubtract NumpadAdd NumpadEnter NumpadDecimal
    NumpadEqual NumpadComma IntlRo IntlYen Convert NonConvert KanaMode Lang1 Lang2
    F13 F14 F15 F16 F17 F18 F19 F20 F21 F22 F23 F24
    AudioVolumeMute AudioVolumeDown AudioVolumeUp
    MediaTrackPrevious MediaPlayPause MediaStop MediaTrackNext MediaSelect
    BrowserBack BrowserForward BrowserRefresh BrowserStop BrowserSearch BrowserFavorites BrowserHome
    LaunchMail LaunchApp1 LaunchApp2 Sleep Help Eject`),
];

/** The digit on a key of the top row or the numpad. */
export function digitOf(code: string): number | undefined {
  const digit = /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
  return digit === undefined ? undefined : Number(digit);
}
