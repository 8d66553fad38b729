import { describe, expect, test } from "vitest";
import { startDialogGuard, startPanelGuard, stepDialogGuard, stepPanelGuard } from "#app/kiosk";
import { isPress, stepHeldKeys } from "#app/input";
import { seededRandom } from "#app/base";
import { childAt, key, ONE_FINGER, TODDLER } from "../../support/family";

/** The figures in docs/engineering/checks.md come from PANEL_TRIES=100000. */
const TRIES = Number(process.env.PANEL_TRIES ?? 10_000);

function guardedPanel(isCrowded = false) {
  let [state, held] = [startPanelGuard(0, isCrowded), new Map()];
  const panel = {
    nowMs: 0,
    send(input, focus) {
      held = stepHeldKeys(held, input, panel.nowMs);
      const step = stepPanelGuard(state, { type: "key", input, held, focus }, panel.nowMs);
      state = step.state;
      return step.verdict;
    },
    click: () => void (state = stepPanelGuard(state, { type: "click" }, panel.nowMs).state),
    /** Presses each key or chord in turn, and gives the verdict on the last key. */
    press(focus: string, keys: string) {
      let verdict;
      for (const codes of keys.split(" ").map((chord) => chord.split("+"))) {
        panel.nowMs += 300;
        for (const code of codes) verdict = panel.send(key(code, "down").input, focus);
        for (const code of codes) panel.send(key(code, "up").input, focus);
      }
      return verdict;
    },
  };
  return panel;
}

describe("the panel", () => {
  test.for([
    ["control", 5, "KeyG"],
    ["control", 5, "F7"],
    ["keyPicker", 20, "KeyG"],
    ["recorder", 120, "KeyG"],
    ["text", 200, "KeyG"],
    ["text", 5, "F7"],
  ] as const)("with the focus on a %s, closes at press %i of %s after a click", ([focus, limit, code]) => {
    const panel = guardedPanel();
    panel.press(focus, code);
    panel.click();
    const verdicts = Array.from({ length: limit }, () => panel.press(focus, code));
    expect(verdicts.indexOf("close")).toBe(limit - 1);
  });

  test.for([
    ["KeyF+KeyG+KeyH", "slap"],
    ["ControlLeft+ShiftLeft+AltLeft+KeyZ", "slap"],
    ["ControlLeft+ShiftLeft+ArrowLeft", "admit"],
    ["KeyE+KeyR", "admit"],
  ])("in a text field, %s gets the verdict %s", ([keys, verdict]) => {
    expect(guardedPanel().press("text", keys)).toBe(verdict);
  });

  test.for([
    ["Enter", "ignore"],
    ["Space Space", "ignore"],
    ["Tab KeyQ Enter", "ignore"],
    ["KeyQ Tab Enter", "ignore"],
    ["Tab+Enter", "ignore"],
    ["Tab Enter", "admit"],
    ["ShiftLeft+Tab Space", "admit"],
    ["KeyQ Tab Tab Enter", "admit"],
    ["KeyQ Tab Enter Enter", "admit"],
    ["Enter Enter Enter", "ignore"],
    ["KeyQ Space Space Space", "ignore"],
    ["Space Space Space Space Space", "close"],
  ])("on Quit, the last key of %s gets the verdict %s", ([keys, verdict]) => {
    expect(guardedPanel().press("exit", keys)).toBe(verdict);
  });

  test.for([
    ["ArrowUp", "ignore"],
    ["End", "ignore"],
    ["Tab End", "ignore"],
    ["Tab KeyQ ArrowRight", "ignore"],
    ["Tab+ArrowUp", "ignore"],
    ["ArrowUp ArrowUp ArrowUp ArrowUp ArrowUp", "close"],
    ["ArrowDown", "admit"],
    ["Tab ArrowUp ArrowUp ArrowUp ArrowUp ArrowUp ArrowUp", "admit"],
  ])("on the volume, the last key of %s gets the verdict %s", ([keys, verdict]) => {
    expect(guardedPanel().press("volume", keys)).toBe(verdict);
  });

  test("a parent who tabs to Quit and is called away leaves nothing that one key presses", () => {
    const panel = guardedPanel();
    panel.press("control", "Tab Tab Tab");
    panel.nowMs += 10_000;
    expect([panel.press("exit", "Space"), panel.send(key("Space", "down", true).input, "exit")]).toEqual([
      "ignore",
      "ignore",
    ]);
  });

  test("a parent with no mouse can go on for ever", () => {
    const panel = guardedPanel();
    for (let round = 0; round < 50; round++) {
      expect(panel.press("keyPicker", "KeyQ KeyW KeyE")).toBe("admit");
      expect(panel.press("control", "Tab ArrowRight Tab Tab Enter")).toBe("admit");
    }
  });

  test("a baby on the lap is ignored until the keys go quiet", () => {
    const panel = guardedPanel(true);
    expect(panel.press("exit", "KeyF+KeyG+KeyH+KeyJ Tab Enter")).toBe("ignore");
    panel.nowMs += 2000;
    expect(panel.press("exit", "Tab Enter")).toBe("admit");
  });
});

/**
 * Every tab is made of these kinds of focus. The model is worse than any of them: each Tab lands on
 * Quit, and so does an Esc that ends Try it or Record keys.
 */
function reachesExit(seed: number, habits, start: string) {
  const panel = guardedPanel();
  let focus = start;
  for (const [waitMs, event] of childAt(seededRandom(seed), habits, () => true)) {
    panel.nowMs += waitMs;
    if (event.type !== "key") continue;
    const { input } = event;
    const verdict = panel.send(input, focus);
    if (verdict === "close" || verdict === "slap") break;
    if (verdict === "ignore" || input.phase === "up") continue;
    if (focus === "exit" && /Enter|Space/.test(input.code)) return true;
    if (input.code === "Tab" && focus !== "recorder") focus = "exit";
    if (input.code === "Escape" && isPress(input) && /keyPicker|recorder/.test(focus)) focus = "exit";
  }
  return false;
}

describe.each([
  ["a toddler", TODDLER],
  ["a child with one finger", ONE_FINGER],
])("%s", (name, habits) => {
  test.for(["control", "exit", "text", "keyPicker", "recorder"])(
    "left with the focus on a %s reaches Quit, Hide or a dialog in under 1 of 1,000 tries",
    { timeout: 10 * TRIES },
    (focus) => {
      let reached = 0;
      for (let seed = 0; seed < TRIES; seed++) if (reachesExit(seed, habits, focus)) reached++;
      console.log(`Panel, ${name}, ${focus}: ${reached} of ${TRIES}`);
      expect(reached / TRIES).toBeLessThan(1 / 1000);
    },
  );
});

describe("a system dialog", () => {
  /** Each reading is the keys that are down, 40 ms after the reading before. */
  const endingAfter = (first: string, ...readings: string[]) =>
    readings.reduce(
      (state, keys, index) => stepDialogGuard(state, keys.split(" ").filter(Boolean), 40 * (index + 1)),
      startDialogGuard(first.split(" "), 0),
    ).ending;

  test("is ended by a slap, and by a palm that comes down slowly", () => {
    expect(endingAfter("", "KeyF", "KeyF KeyG KeyH")).toBe("slap");
    expect(endingAfter("", "A", "A", "A B", "A B", "A B C", "A B C", "A B C D")).toBe("slap");
  });

  test("is not ended by quick typing, a shortcut, or keys that were stuck before it", () => {
    expect(endingAfter("", "A", "A B", "A B C", "B C", "C D")).toBeUndefined();
    expect(endingAfter("", "MetaLeft ShiftLeft KeyG")).toBeUndefined();
    expect(endingAfter("A B C", "A B C D")).toBeUndefined();
  });

  test("is ended after two minutes", () => {
    const endingAt = (nowMs: number) => stepDialogGuard(startDialogGuard([], 0), [], nowMs).ending;
    expect([endingAt(119_999), endingAt(120_000)]).toEqual([undefined, "timeout"]);
  });
});
