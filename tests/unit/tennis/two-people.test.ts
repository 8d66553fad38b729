import { describe, expect, test } from "vitest";
import {
  afterLostBall,
  afterPress,
  castOf,
  NOBODY_SEEN,
  sidePressOf,
  sidesWith,
  swingerOf,
  type Player,
} from "#app/tennis";

const person = { isComputer: false, level: "easy" } as const;
const computer = { isComputer: true, level: "easy" } as const;
const TWO = { A: person, B: person };

describe("whose racket a press swings", () => {
  const halvesOf = (codes: string[], switches: number) =>
    codes.map((code) => {
      const type = code.startsWith("Button") ? "button" : "key";
      return sidePressOf(
        { type, code, phase: "down", repeat: false },
        { switches, clickIsSwitch: false, side: "A" },
      ).half;
    });
  const SWITCH_CODES = ["Space", "Button0", "Enter", "NumpadEnter", "Button1"];

  test("a lone switch is the child's, whatever it sends, and the other player keeps the other keys", () => {
    expect(halvesOf(SWITCH_CODES, 1)).toEqual(["A", "A", "A", "A", "A"]);
    expect(halvesOf(["KeyK", "Button5"], 1)).toEqual(["B", "B"]);
  });

  test("two switches are a side each, and without switches Space is nobody's", () => {
    expect(halvesOf(SWITCH_CODES, 2)).toEqual(["A", "A", "B", "B", "B"]);
    expect(halvesOf(["Space", "KeyA", "Button4", "Enter", "Button0"], 0)).toEqual([
      undefined,
      "A",
      "A",
      "B",
      "B",
    ]);
  });

  test("alone, a press anywhere swings; two people have a half each", () => {
    const halves = ["A", "B", undefined] as const;
    expect(halves.map((half) => swingerOf({ A: computer, B: person }, half))).toEqual(["B", "B", "B"]);
    expect(halves.map((half) => swingerOf(TWO, half))).toEqual(halves);
  });
});

describe("the computer stands in", () => {
  /** A capital is a ball that the side loses, and a small letter a press on its half as the ball comes to it. */
  const after = (story: string, sides = TWO) =>
    Array.from(story).reduce((attendance, letter) => {
      const side = letter.toUpperCase() as Player;
      return letter === side
        ? afterLostBall(attendance, side, sides)
        : afterPress(attendance, { half: side, isSwitch: false }, side);
    }, NOBODY_SEEN);

  test.for([
    ["never for somebody who swings and misses", "bBbBbBaAaA", undefined],
    ["not for one ball that is let go", "bBbB", undefined],
    ["not for the child while the other side is empty too", "AAA", undefined],
    ["for a partner who never pressed, after one ball", "B", "B"],
    ["for a partner who has left, after two", "bBB", "B"],
    ["on the left, if only the right is played", "bA", "A"],
    ["for one side at most", "BAAA", "B"],
    ["until that side plays again", "Bb", undefined],
    ["however the other side plays", "Baa", "B"],
  ])("%s", ([, story, standIn]) => {
    expect(after(story!).standIn).toBe(standIn);
  });

  test("never for a child who plays alone", () => {
    expect(after("bAAABBB", { A: person, B: computer }).standIn).toBeUndefined();
  });

  test("whoever is left may use any key for their own ball, but a switch takes its side back at once", () => {
    expect(afterPress(after("B"), { half: "B", isSwitch: false }, "A").standIn).toBe("B");
    expect(afterPress(after("bA"), { half: "A", isSwitch: true }, "B").standIn).toBeUndefined();
  });

  test("at the side's own speed, and the other player keeps their face", () => {
    const sides = { A: { ...person, level: "normal" }, B: person } as const;
    expect(sidesWith(sides, "A")).toEqual({ A: { isComputer: true, level: "normal" }, B: person });
    const child = { id: "1", face: ":bear:" };
    const { A, B } = castOf(sides, "cat", { child, children: [child] }, "A");
    expect([A.id, B.id]).toEqual(["computer", "cat"]);
  });
});

test("a partner's switch swings the right racket, even as a click on the left", () => {
  const partners = { switches: 1, clickIsSwitch: true, side: "B" } as const;
  const inputs = [
    { type: "key", code: "Space" },
    { type: "pointer", x: 0.1 },
    { type: "key", code: "KeyA" },
  ];
  expect(inputs.map((input) => sidePressOf(input as never, partners).half)).toEqual(["B", "B", "A"]);
});
