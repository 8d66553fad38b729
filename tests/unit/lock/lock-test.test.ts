import fc from "fast-check";
import { expect, test } from "vitest";
import { askedShortcut, keyLabels, SHORTCUTS, startLockTest, stepLockTest } from "#app/kiosk";

const HELD = { type: "held", isHeld: true };
const LEFT = { type: "held", isHeld: false };
const SETTLED = { type: "settled" };

/** Each key is a code, or `code=key` where the layout gives it another meaning. */
function press(...keys: string[]) {
  const event = (phase: string) => (text: string) => {
    const [code, key] = text.split("=");
    return { type: "key", input: { code, key, phase, repeat: false } };
  };
  return [...keys.map(event("down")), ...keys.toReversed().map(event("up"))];
}

const codesOf = ({ modifiers, key }) =>
  [...modifiers, key].map((name) => name.replace(/^(Control|Alt|Shift|Meta)$/, "$1Left"));
const resultsOf = (shortcuts, ...events) =>
  events.flat().reduce(stepLockTest, startLockTest(shortcuts)).results;
const only = (system: string, key: string) => SHORTCUTS[system].filter((shortcut) => shortcut.key === key);
const ALT_TAB = press("AltLeft", "Tab");

test("a shortcut that arrives but costs the focus got through, and one loss is charged to one shortcut", () =>
  expect(resultsOf(SHORTCUTS.x11, HELD, ALT_TAB, LEFT, LEFT, SETTLED, HELD)).toEqual(["gotThrough"]));

test("nothing is judged until the lock is held", () =>
  expect(resultsOf(SHORTCUTS.x11, LEFT, ALT_TAB, SETTLED, press("Enter"), press("Tab"))).toEqual([]));

test("half a shortcut, another shortcut, or Super in a chord earns no tick", () => {
  expect(resultsOf(SHORTCUTS.x11, HELD, press("AltLeft"), press("ControlLeft", "Tab"), SETTLED)).toEqual([]);
  expect(resultsOf(only("x11", "Meta"), HELD, press("MetaLeft").slice(0, 1), SETTLED)).toEqual([]);
  expect(resultsOf(only("x11", "Meta"), HELD, press("AltLeft", "MetaLeft"), SETTLED)).toEqual([]);
});

test("Shift counts only at the fifth press", () => {
  const shifts = (count: number) => Array.from({ length: count }, () => press("ShiftRight")).flat();
  expect([4, 5].map((count) => resultsOf(only("windows", "Shift"), HELD, shifts(count), SETTLED))).toEqual([
    [],
    ["blocked"],
  ]);
});

test("Enter says that it got through, Tab skips, and Esc leaves the rest untested", () =>
  expect(resultsOf(SHORTCUTS.x11.slice(0, 4), HELD, press("Enter"), press("Tab"), press("Escape"))).toEqual([
    "gotThrough",
    "skipped",
    "skipped",
    "skipped",
  ]));

test.for([[["Escape"]], [["AltLeft", "F4"]], [["ControlLeft", "AltLeft", "KeyP"]]])(
  "%j ends the test, whether or not the lock is held",
  ([keys]) => {
    for (const before of [[], [HELD]])
      expect(resultsOf(SHORTCUTS.x11, before, press(...keys))).toHaveLength(SHORTCUTS.x11.length);
  },
);

test("a letter and a modifier count by their meaning too", () => {
  expect(resultsOf(only("macos", "KeyQ"), HELD, press("MetaLeft", "KeyA=q"), SETTLED)).toEqual(["blocked"]);
  expect(resultsOf(only("macos", "ArrowUp"), HELD, press("CapsLock=Control", "ArrowUp"), SETTLED)).toEqual([
    "blocked",
  ]);
});

test.for(Object.entries(SHORTCUTS))("on %s every shortcut can be ticked", ([, shortcuts]) => {
  const events = shortcuts.flatMap((shortcut) => [
    ...Array.from({ length: shortcut.presses }, () => press(...codesOf(shortcut))).flat(),
    SETTLED,
  ]);
  expect(resultsOf(shortcuts, HELD, events)).toEqual(shortcuts.map(() => "blocked"));
});

test("each system's keys go by their own names", () => {
  const named = (system: string, key: string) =>
    keyLabels(only(system, key)[0], system, { Space: "Пробел" }).join("+");
  expect([
    named("x11", "KeyD"),
    named("windows", "KeyD"),
    named("macos", "Escape"),
    named("macos", "ArrowUp"),
    named("macos", "Space"),
  ]).toEqual(["Super+D", "Win+D", "Option+Command+Esc", "Control+↑", "Command+Пробел"]);
});

test("whatever happens, a result is never changed, and a tick needs the lock held", () => {
  const keys = fc.subarray(["AltLeft", "MetaLeft", "Tab", "KeyD", "Enter"]).map((codes) => press(...codes));
  fc.assert(
    fc.property(
      fc.array(fc.oneof(keys, fc.constantFrom(HELD, HELD, LEFT, SETTLED)), { maxLength: 40 }),
      (events) => {
        events.flat().reduce((before, event) => {
          const after = stepLockTest(before, event);
          expect(after.results.slice(0, before.results.length)).toEqual(before.results);
          expect(after.results[before.results.length] === "blocked" && !before.isHeld).toBe(false);
          expect(askedShortcut(before) === undefined && after !== before).toBe(false);
          return after;
        }, startLockTest(SHORTCUTS.x11));
      },
    ),
  );
});
