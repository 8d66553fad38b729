import { expect, test } from "vitest";
import { CHARACTER_ROWS, digitOf, halfOf, KEY_CODES, keyAt } from "#app/input";

test("no key is listed twice", () => expect(new Set(KEY_CODES).size).toBe(KEY_CODES.length));

test("only the top row and the numpad have digits", () => {
  expect(["KeyA", "F4", "NumpadAdd", "Digit0", "Numpad7"].map(digitOf)).toEqual([
    undefined,
    undefined,
    undefined,
    0,
    7,
  ]);
});

test("the halves are a touch typist's, and Space is in neither", () => {
  const lastOnLeft = CHARACTER_ROWS.map((row) => row.findLast((code) => halfOf(code) === "left"));
  expect(lastOnLeft).toEqual(["Digit5", "KeyT", "KeyG", "KeyB"]);
  expect(["Space", "Escape", "ShiftLeft", "AltLeft", "AltRight", "F12", "Numpad1"].map(halfOf)).toEqual([
    undefined,
    "left",
    "left",
    "left",
    "right",
    "right",
    "right",
  ]);
});

test("the screen's corners, and places beyond them, are the keyboard's", () => {
  expect(
    [
      [0, 0],
      [1, 0],
      [-1, 2],
      [1, 1],
    ].map(([x, y]) => keyAt({ x, y })),
  ).toEqual(["Backquote", "Equal", "KeyZ", "Slash"]);
});
