import { expect, test } from "vitest";
import { editCommandOf } from "#app/input";
import { keepsDisplayAwake, shapeOf, startRun, stepRun, timeLeftMs } from "#app/kiosk";

const PASS = { type: "gate", isOn: true };
const LOCK_ONLY = { type: "lockOnly", isOn: true };

/** Locked play with a timer, and then these events, a minute apart. */
function runAfter(events: object[], options = {}) {
  const { run } = startRun(
    {
      needsWelcome: false,
      isWindowed: false,
      isPinned: false,
      screen: "tennis",
      timerMinutes: 10,
      ...options,
    },
    0,
  );
  return [{ type: "lock", phase: "locked" }, ...events].reduce(
    (now, event, index) => stepRun(now, event, index * 60_000).run,
    run,
  );
}

test("Hide needs the gate, closes it, lets the display sleep, and stops the timer until play is back", () => {
  expect(runAfter([{ type: "hide" }]).parentHas).toBeUndefined();
  const hide = [PASS, { type: "hide" }];
  const hidden = runAfter(hide);
  expect([hidden.isGatePassed, keepsDisplayAwake(hidden), hidden.parentHas]).toEqual([
    false,
    false,
    "hidden",
  ]);
  const back = runAfter([...hide, { type: "tick" }, { type: "show" }, { type: "tick" }]);
  expect([timeLeftMs(back), back.screen, back.visit]).toEqual([8 * 60_000, "tennis", 0]);
});

test("Lock only stops the timer, and is refused in an ordinary window", () => {
  expect(timeLeftMs(runAfter([PASS, LOCK_ONLY, { type: "tick" }]))).toBe(9 * 60_000);
  expect(runAfter([PASS, LOCK_ONLY], { isWindowed: true }).isLockOnly).toBeUndefined();
});

test.for([
  [[], "strip"],
  [[{ type: "asking", isOn: true }], "question"],
  [[{ type: "asking", isOn: true }, { type: "pageGone" }], "strip"],
  [[PASS], "strip"],
  [[PASS, { type: "wholePanel" }], "full"],
  [[PASS, { type: "wholePanel" }, { type: "gate", isOn: false }, PASS], "strip"],
  [[{ type: "unlock" }], "strip"],
  [[PASS, { type: "unlock" }], "lockAgain"],
  [[PASS, { type: "unlock" }, { type: "show" }], "strip"],
  [[{ type: "stripIdle", isOn: true }], "padlock"],
  [
    [
      { type: "stripIdle", isOn: true },
      { type: "lock", phase: "waiting" },
    ],
    "strip",
  ],
  [[PASS, { type: "gate", isOn: false }], "strip"],
  [[PASS, { type: "lockOnly", isOn: false }], "full"],
] as const)("in Lock only, after %j the window is: %s", ([events, shape]) => {
  expect(shapeOf(runAfter([...events], { isLockOnly: true }))).toBe(shape);
});

test("a Lock only that cannot be had fills the screen with the warning", () => {
  const { run } = startRun({ needsWelcome: false, screen: "toy", timerMinutes: 0, isLockOnly: true }, 0);
  expect(shapeOf(stepRun(run, { type: "lock", phase: "waiting" }, 0).run)).toBe("full");
});

test.for([
  ["KeyV", "v", "", undefined],
  ["KeyV", "@", "ControlLeft AltRight", undefined],
  ["KeyP", "p", "ControlLeft", undefined],
  ["KeyV", "v", "ControlLeft", "paste"],
  ["KeyV", "м", "MetaLeft", "paste"],
  ["KeyY", "z", "ControlRight", "undo"],
  ["KeyZ", "y", "ControlRight", undefined],
])("%s, which types %s, with %j held is the command %s", ([code, key, held, command]) => {
  expect(editCommandOf({ code, key, phase: "down", repeat: false }, held.split(" "))).toBe(command);
});
