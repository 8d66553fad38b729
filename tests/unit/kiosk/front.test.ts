import { expect, test } from "vitest";
import { frontOf, routeOf } from "#app/kiosk";
import { isRepeat, isWayHome, type Input } from "#app/input";

const key = (code: string, repeat = false) => ({ type: "key", code, phase: "down", repeat }) as const;
const ALL_KINDS: Input[] = [
  key("KeyA"),
  { type: "button", code: "Button0", phase: "down", repeat: false },
  { type: "pointer", id: 1, phase: "down", x: 0, y: 0 },
  { type: "wheel", steps: 1, x: 0, y: 0 },
  { type: "stick", id: 0, x: 1, y: 0 },
];
const FRONTS = ["starting", "lockWarning", "welcome", "gate", "panel", "rest", "activity"] as const;

test.for([
  ["starting", "starting starting starting"],
  ["lockWarning", "lockWarning lockWarning lockWarning"],
  ["welcome", "welcome gate welcome"],
  ["play", "activity gate panel"],
  ["goodnight", "rest gate panel"],
] as const)(
  "at the stage %s, a gate that is closed, asking or passed puts in front: %s",
  ([stage, fronts]) => {
    expect((["closed", "asking", "passed"] as const).map((gate) => frontOf(stage, gate, {})).join(" ")).toBe(
      fronts,
    );
  },
);

test("input of every kind reaches the activity when it is in front, and only then", () => {
  for (const input of ALL_KINDS)
    expect(FRONTS.filter((front) => routeOf(front, input, true).to === "activity")).toEqual(["activity"]);
});

test("the gate hears keys wherever a parent may need it, even during a capture in the welcome", () => {
  expect(FRONTS.filter((front) => !routeOf(front, key("AltLeft"), true).isForGate)).toEqual([
    "lockWarning",
    "panel",
  ]);
});

test("the browser acts on keys only on a grown-ups' screen, and not while they are captured", () => {
  const left = (isCaptured: boolean) =>
    FRONTS.filter((front) => routeOf(front, key("Space"), isCaptured).to === "browser");
  expect([left(false), left(true)]).toEqual([["lockWarning", "welcome", "panel"], ["lockWarning"]]);
  expect([routeOf("panel", key("Enter", true), false).to, routeOf("welcome", key("F4"), false).to]).toEqual([
    "nobody",
    "nobody",
  ]);
});

test("the way home is both top corners and nothing else, or a gamepad's Select or Start", () => {
  const held = ["Escape", "Escape Backspace Equal", "Button0", "Escape Backspace", "Button9"];
  expect(held.map((codes) => isWayHome(codes.split(" ")))).toEqual([false, false, false, true, true]);
});

test("a key whose release was lost is pressed anew, and one that repeats unmarked is not", () => {
  const held = new Map([["Equal", 1000]]);
  expect([isRepeat(held, key("Equal"), 1300), isRepeat(held, key("Equal"), 1033)]).toEqual([false, true]);
});
