import { CHARACTER_ROWS } from "#app/input";
import { pictureOf } from "#app/keys";
import type { AppState } from "../state/app-state";
import { IS_MAC } from "../ui/platform";

const [DIGIT_ROW, Q_ROW, A_ROW, Z_ROW] = CHARACTER_ROWS;

/** A full-size keyboard. After a colon come a key's width and height, in keys; a bare number is a gap. */
const ROWS = [
  "Escape 1 F1 F2 F3 F4 0.5 F5 F6 F7 F8 0.5 F9 F10 F11 F12 0.25 PrintScreen ScrollLock Pause",
  `${DIGIT_ROW.join(" ")} Backspace:2 0.25 Insert Home PageUp 0.25 NumLock NumpadDivide NumpadMultiply NumpadSubtract`,
  `Tab:1.5 ${Q_ROW.join(" ")}:1.5 0.25 Delete End PageDown 0.25 Numpad7 Numpad8 Numpad9 NumpadAdd:1:2`,
  `CapsLock:1.75 ${A_ROW.join(" ")} Enter:2.25 3.5 Numpad4 Numpad5 Numpad6`,
  `ShiftLeft:1.25 IntlBackslash ${Z_ROW.join(" ")} ShiftRight:2.75 1.25 ArrowUp 1.25 Numpad1 Numpad2 Numpad3 NumpadEnter:1:2`,
  `ControlLeft:1.25 MetaLeft:1.25 AltLeft:1.25 Space:6.25 AltRight:1.25 MetaRight:1.25 ContextMenu:1.25 ControlRight:1.25 0.25 ArrowLeft ArrowDown ArrowRight 0.25 Numpad0:2 NumpadDecimal`,
];

/** The grid's columns are a quarter of a key wide. */
const COLUMNS_PER_KEY = 4;

/** Each key's CSS `grid-area`. */
export const KEY_AREAS: ReadonlyMap<string, string> = new Map(
  ROWS.flatMap((keys, row) => {
    let column = 1;
    return keys.split(" ").flatMap((key) => {
      const [code = "", width = 1, height = 1] = key.split(":");
      const [start, gap] = [column, Number(code)];
      column += (gap || Number(width)) * COLUMNS_PER_KEY;
      return gap ? [] : [[code, `${row + 1} / ${start} / span ${height} / ${column}`] as const];
    });
  }),
);

export const isOnNumberPad = (code: string): boolean => code.startsWith("Num");

/** What is printed alike in every country. */
const SIGNS: Readonly<Record<string, string>> = {
  IntlBackslash: "<",
  Meta: IS_MAC ? "⌘" : "Win",
  ...(IS_MAC && { Alt: "⌥", AltRight: "⌥" }),
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
};

/** What is printed on a key: its letter on the family's keyboard, or else its name in their country. */
export function legendOf(
  code: string,
  { printedKeys, strings }: Pick<AppState, "printedKeys" | "strings">,
): string {
  const names: Readonly<Record<string, string>> = { ...strings.keyNames, ...SIGNS };
  const symbol = printedKeys.get(code)?.symbol;
  if (symbol && !pictureOf(symbol) && code !== "Space") return symbol;
  // A dead key types nothing by itself, so we are not told what it bears.
  if (CHARACTER_ROWS.flat().includes(code)) return "◌";
  const name = code.replace(/^(Shift|Control|Alt|Meta)(Left|Right)$|^Numpad(Enter)$/, "$1$3");
  return names[code] ?? names[name] ?? name.replace(/(?<=[a-z])(?=[A-Z\d])/g, " ");
}
