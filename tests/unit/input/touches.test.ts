import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { NOTHING_PRESSED, recognise } from "#app/input";
import { DEFAULT_SETTINGS, switchUseOn } from "#app/settings";

/** Three buttons of 100 px in a row along the top. Pressing `open` puts another button in its place. */
const BUTTONS = ["undo", "fresh", "open"];
const [UNDO, FRESH, OPEN, PAPER] = [
  [50, 50],
  [150, 50],
  [250, 50],
  [600, 400],
];

function screen() {
  const use = switchUseOn("paint", DEFAULT_SETTINGS, undefined);
  const glass = { state: NOTHING_PRESSED, nowMs: 0, view: 0, outcomes: [] };
  function sceneOf({ x, y }) {
    const at = Math.floor(x / 100);
    const buttons = glass.view % 2 ? BUTTONS.with(2, "shut") : BUTTONS;
    const box = { left: at * 100, right: at * 100 + 100, top: 0, bottom: 100 };
    return {
      at: { x, y },
      target: y < 100 && BUTTONS[at] ? { button: buttons[at], box } : undefined,
      buttons,
      isFace: false,
    };
  }
  function point(phase, id, [x, y], device = "touch") {
    const step = recognise(
      glass.state,
      { type: "pointer", device, id, phase, x, y },
      { use, sceneOf },
      glass.nowMs,
    );
    glass.state = step.state;
    glass.outcomes.push(...step.outcomes);
    if (step.outcomes.some(({ type, button }) => type === "press" && ["open", "shut"].includes(button)))
      glass.view++;
  }
  const wait = (durationMs) => (glass.nowMs += durationMs);
  return {
    point,
    wait,
    tap(id, from, to = from, device = "touch") {
      point("down", id, from, device);
      wait(60);
      point("move", id, to, device);
      point("up", id, to, device);
    },
    outcomes: glass.outcomes,
    pressed: () => glass.outcomes.filter(({ type }) => type === "press").map(({ button }) => button),
    strokes: () =>
      glass.outcomes.filter(({ type }) => type === "pointer").map(({ id, phase }) => [id, phase].join(" ")),
  };
}

describe("a finger", () => {
  test.for([
    ["clearly leaves its button", UNDO, [50, 200], []],
    ["begins beside a button and ends on it", [50, 120], UNDO, []],
    ["slides 20 px", UNDO, [70, 50], ["undo"]],
    ["slides onto the next button", [90, 50], [130, 60], ["undo"]],
  ])("that %s", ([, from, to, pressed]) => {
    const glass = screen();
    glass.tap(1, from, to);
    expect(glass.pressed()).toEqual(pressed);
  });

  test("that the system cancels presses nothing, and its stroke is cancelled", () => {
    const glass = screen();
    for (const place of [UNDO, PAPER]) {
      glass.point("down", 1, place);
      glass.point("cancel", 1, place);
    }
    expect([glass.pressed(), glass.strokes()]).toEqual([[], ["1 down", "1 cancel"]]);
  });

  test.for([
    ["a finger", [PAPER]],
    ["a finger on another button", [FRESH]],
    ["a whole hand", [PAPER, FRESH, [640, 400], [680, 400], [700, 440]]],
  ])("presses, briefly or long, while %s rests, which presses nothing as it lifts", ([, resting]) => {
    const glass = screen();
    resting.forEach((place, id) => glass.point("down", 10 + id, place));
    glass.wait(200);
    glass.tap(1, UNDO);
    glass.wait(200);
    glass.point("down", 2, UNDO);
    glass.wait(3000);
    glass.point("up", 2, UNDO);
    resting.forEach((place, id) => glass.point("up", 10 + id, place));
    expect(glass.pressed()).toEqual(["undo", "undo"]);
  });

  test("and its neighbour, on one button, press it once, and on two press neither", () => {
    const glass = screen();
    for (const second of [[60, 60], FRESH]) {
      glass.point("down", 1, UNDO);
      glass.tap(2, second);
      glass.point("up", 1, UNDO);
      glass.wait(1000);
    }
    expect(glass.pressed()).toEqual(["undo"]);
  });

  test.for([
    [250, OPEN, ["open"]],
    [400, OPEN, ["open"]],
    [520, OPEN, ["open", "shut"]],
    [250, UNDO, ["open", "undo"]],
  ])("that taps %i ms after a tap has opened something, at %j", ([gapMs, place, pressed]) => {
    const glass = screen();
    glass.tap(1, OPEN);
    glass.wait(gapMs);
    glass.tap(2, place);
    expect(glass.pressed()).toEqual(pressed);
  });

  test("may quickly repeat a press that opens nothing", () => {
    const glass = screen();
    for (const id of [1, 2, 3]) {
      glass.tap(id, UNDO);
      glass.wait(150);
    }
    expect(glass.pressed()).toHaveLength(3);
  });
});

describe("a pen", () => {
  test("does nothing while it hovers, as a mouse would", () => {
    const glass = screen();
    glass.point("move", 1, PAPER, "pen");
    glass.point("move", 2, PAPER, "mouse");
    expect(glass.strokes()).toEqual(["2 move"]);
  });

  test("takes back the palm that landed before it, and ignores one that lands after it", () => {
    const glass = screen();
    glass.point("down", 1, PAPER);
    glass.wait(300);
    glass.point("down", 2, [500, 300], "pen");
    glass.tap(3, UNDO);
    glass.tap(4, PAPER);
    glass.point("up", 2, [500, 300], "pen");
    glass.point("move", 1, [620, 400]);
    expect([glass.strokes(), glass.pressed()]).toEqual([["1 down", "1 cancel", "2 down", "2 up"], []]);
  });

  test("leaves alone a finger that is already drawing", () => {
    const glass = screen();
    glass.point("down", 1, PAPER);
    glass.point("move", 1, [900, 400]);
    glass.point("down", 2, [500, 300], "pen");
    expect(glass.strokes()).toEqual(["1 down", "1 move", "2 down"]);
  });
});

const PLACE = fc.tuple(fc.nat(400), fc.nat(200));

test("a slap of three fingers or more, anywhere, presses nothing", () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(PLACE, fc.nat(20)), { minLength: 3, maxLength: 6 }), (fingers) => {
      const glass = screen();
      for (const [id, [place, gapMs]] of fingers.entries()) {
        glass.wait(gapMs);
        glass.point("down", id, place);
      }
      glass.wait(80);
      for (const [id, [place]] of fingers.entries()) glass.point("up", id, place);
      expect(glass.pressed()).toEqual([]);
    }),
  );
});

test("whatever the hands do, each hold of a button ends exactly once", () => {
  const event = fc.tuple(fc.constantFrom("down", "move", "up", "cancel"), fc.nat(3), PLACE, fc.nat(300));
  fc.assert(
    fc.property(fc.array(event, { maxLength: 40 }), (events) => {
      const glass = screen();
      const deviceOf = (id) => ["mouse", "pen"][id] ?? "touch";
      for (const [phase, id, place, gapMs] of events) {
        glass.wait(gapMs);
        glass.point(phase, id, place, deviceOf(id));
      }
      for (const id of [0, 1, 2, 3]) glass.point("up", id, PAPER, deviceOf(id));
      const count = (...types) => glass.outcomes.filter(({ type }) => types.includes(type)).length;
      expect(count("press", "drop")).toBe(count("hold"));
    }),
  );
});

test("a press that opens nothing holds back no press beside it", () => {
  const glass = screen();
  for (const place of [
    [90, 50],
    [110, 50],
    [90, 50],
    [90, 105],
  ]) {
    glass.tap(1, place);
    glass.wait(200);
  }
  expect([glass.pressed(), glass.strokes()]).toEqual([
    ["undo", "fresh", "undo"],
    ["1 down", "1 move", "1 up"],
  ]);
});
