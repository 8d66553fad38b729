import fc from "fast-check";
import { expect, test } from "vitest";
import { startScan, stepScan, switchEventOf, type Groups, type ScanEvent, type ScanStep } from "#app/input";

const steps = (count: number) => Array<ScanEvent>(count).fill("step");
const after = (groups: Groups, events: ScanEvent[]) =>
  events.reduce<ScanStep>(({ scan }, event) => stepScan(scan, event, groups), { scan: startScan(groups) });

test("a highlight on a button that has gone presses nothing, and starts again", () => {
  expect(stepScan({ group: 1, button: 2 }, "choose", [3, 2])).toEqual({ scan: { group: 0 } });
  expect(stepScan({ group: 4 }, "choose", [3, 2])).toEqual({ scan: { group: 0 } });
  expect(after([], ["step", "choose"]).pressed).toBeUndefined();
});

test("a group chosen by mistake is left by stepping off its end, and the groups go round", () => {
  expect(after([2, 3], ["step", "choose", ...steps(3)])).toEqual({ scan: { group: 1 } });
  expect(after([2, 3], steps(2))).toEqual({ scan: { group: 0 } });
});

test("a lone group is scanned button by button, round and round", () => {
  expect(after([3], [...steps(4), "choose"]).pressed).toEqual({ group: 0, button: 1 });
});

test("every button can be pressed, with at most two choices", () => {
  const anyGroups = fc.array(fc.integer({ min: 1, max: 12 }), { minLength: 2, maxLength: 14 });
  fc.assert(
    fc.property(anyGroups, fc.nat(), fc.nat(), (groups, first, second) => {
      const group = first % groups.length;
      const button = second % groups[group];
      const within: ScanEvent[] = groups[group] > 1 ? [...steps(button), "choose"] : [];
      expect(after(groups, [...steps(group), "choose", ...within])).toEqual({
        scan: { group: 0 },
        pressed: { group, button },
      });
    }),
  );
});

test("one switch chooses whichever code it sends, and of two the first steps", () => {
  const eventsWith = (switches: number) =>
    ["Space", "Enter", "Button0", "Button1", "KeyA"]
      .map((code) => switchEventOf(code, switches) ?? "-")
      .join(" ");
  expect([0, 1, 2].map(eventsWith)).toEqual([
    "- - - - -",
    "choose choose choose choose -",
    "step choose step choose -",
  ]);
});
