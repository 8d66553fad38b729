import { CHARACTER_ROWS } from "./key-codes";

/** Where a key's centre lies, as fractions of the main block's width and height. */
export interface KeyPlace {
  readonly x: number;
  readonly y: number;
}

const [DIGIT_ROW, Q_ROW, A_ROW, Z_ROW] = CHARACTER_ROWS;
const BLOCK_WIDTH_KEYS = 15;

const MAIN_BLOCK: readonly (readonly string[])[] = [
  [...DIGIT_ROW, "Backspace"],
  ["Tab", ...Q_ROW],
  ["CapsLock", ...A_ROW, "Enter"],
  ["ShiftLeft", "IntlBackslash", ...Z_ROW, "ShiftRight"],
  ["ControlLeft", "MetaLeft", "AltLeft", "Space", "AltRight", "MetaRight", "ContextMenu", "ControlRight"],
];

/** Widths in ordinary keys. The others of the bottom row, and the left Shift, are a quarter wider than one. */
const WIDE_KEYS: Readonly<Record<string, number>> = {
  Backspace: 2,
  Tab: 1.5,
  Backslash: 1.5,
  CapsLock: 1.75,
  Enter: 2.25,
  ShiftLeft: 1.25,
  ShiftRight: 2.75,
  Space: 6.25,
};

interface KeySpan {
  readonly row: number;
  readonly left: number;
  readonly right: number;
}

const SPANS = new Map<string, KeySpan>(
  MAIN_BLOCK.flatMap((codes, row) => {
    let right = 0;
    return codes.map((code): [string, KeySpan] => {
      const left = right;
      right += WIDE_KEYS[code] ?? (row === MAIN_BLOCK.length - 1 ? 1.25 : 1);
      return [code, { row, left, right }];
    });
  }),
);

export const MAIN_BLOCK_CODES: readonly string[] = MAIN_BLOCK.flat();

/** Undefined for keys outside the main block, whose places differ from keyboard to keyboard. */
export function placeOf(code: string): KeyPlace | undefined {
  const span = SPANS.get(code);
  return (
    span && { x: (span.left + span.right) / 2 / BLOCK_WIDTH_KEYS, y: (span.row + 0.5) / MAIN_BLOCK.length }
  );
}

/** In ordinary keys. */
export function widthOf(code: string): number {
  const span = SPANS.get(code);
  return span ? span.right - span.left : 1;
}

/** Whether two different keys of the main block touch, side by side or across rows. */
export function areNeighbours(first: string, second: string): boolean {
  const one = SPANS.get(first);
  const other = SPANS.get(second);
  if (!one || !other || one === other) return false;
  return Math.abs(one.row - other.row) <= 1 && one.left <= other.right && other.left <= one.right;
}

/** The character key under a point, were the four character rows stretched over the whole screen. */
export function keyAt({ x, y }: KeyPlace): string {
  const pick = <Item>(items: readonly Item[], fraction: number): Item | undefined =>
    items[Math.min(items.length - 1, Math.max(0, Math.floor(fraction * items.length)))];
  return pick(pick<readonly string[]>(CHARACTER_ROWS, y) ?? [], x) ?? "Space";
}

/** The halves meet where a touch typist's hands do: between 5 and 6, T and Y, G and H, B and N. */
const MIDDLE_X = 0.44;
const LEFT_OF_TOP_ROW = /^(Escape|F[1-5])$/;

/** Space lies under both players' hands, so it belongs to neither. */
export function halfOf(code: string): "left" | "right" | undefined {
  if (code === "Space") return undefined;
  if (code === "Digit6") return "right";
  if (code === "KeyB" || LEFT_OF_TOP_ROW.test(code)) return "left";
  return (placeOf(code)?.x ?? 1) < MIDDLE_X ? "left" : "right";
}
