import { expect, test } from "vitest";
import { isPressed, NOTHING_PRESSED, recognise, type Input } from "#app/input";
import { DEFAULT_SETTINGS, switchUseOn, type Settings } from "#app/settings";

/** `+Space` is a press, `-Space` a release, `+#1` a finger, and a number the time. Gives the presses that pass. */
function passed(script: string, settings: Partial<Settings>) {
  let [state, nowMs] = [NOTHING_PRESSED, 0];
  const use = switchUseOn("toy", { ...DEFAULT_SETTINGS, ignoreRepeatsMs: 300, ...settings }, undefined);
  const sceneOf = () => ({ at: { x: 500, y: 300 }, target: undefined, buttons: [], isFace: false });
  return script.split(" ").flatMap((word) => {
    if (/^\d/.test(word)) {
      nowMs = Number(word);
      return [];
    }
    const [phase, name] = [word[0] === "+" ? "down" : "up", word.slice(1)] as const;
    const raw: Input = name.startsWith("#")
      ? { type: "pointer", device: "touch", id: Number(name.slice(1)), phase, x: 0.5, y: 0.5 }
      : { type: "key", code: name, phase, repeat: false };
    const step = recognise(state, raw, { use, sceneOf }, nowMs);
    state = step.state;
    const [input] = step.outcomes;
    if (input?.type === "pointer") return phase === "down" ? `pointer@${nowMs}` : [];
    return input && isPressed(input) ? `${input.code}@${nowMs}` : [];
  });
}

test.for([
  ["as it goes down", "+Space 5 -Space 10 +Space 100 -Space"],
  ["as it comes up after a long hold", "+Space 2000 -Space 2010 +Space 2015 -Space"],
  ["at both ends", "+Space 5 -Space 10 +Space 2000 -Space 2010 +Space 2015 -Space"],
  ["from one of its codes to another", "+Space 50 -Space 100 +Enter 150 -Enter"],
])("a switch that bounces %s is one press", ([, script]) => {
  expect(passed(script, { switches: 1 })).toEqual(["Space@0"]);
});

test("a tremor does not shut the child out", () => {
  const tremor = Array.from({ length: 10 }, (_, at) => `${at * 100} +Space ${at * 100 + 40} -Space`).join(
    " ",
  );
  expect(passed(tremor, { switches: 1 })).toEqual(["Space@0", "Space@400", "Space@800"]);
});

test("two switches wait apart, and other keys never wait", () => {
  expect(passed("+Space -Space 50 +Enter -Enter +Space +KeyA -KeyA +KeyA", { switches: 2 })).toEqual([
    "Space@0",
    "Enter@50",
    "KeyA@50",
    "KeyA@50",
  ]);
});

test("with switches off, neither setting does anything", () => {
  expect(passed("+Space -Space +Space +#1", { switches: 0, clickIsSwitch: true })).toEqual([
    "Space@0",
    "Space@0",
    "pointer@0",
  ]);
});

test("a whole hand on the screen is one press of the switch that chooses, if the parent has asked for that", () => {
  const hand = "+#1 500 +#2 -#1 1000 +#3 -#2 -#3 1100 +#4 -#4 1400 +#5";
  expect(passed(hand, { switches: 2, clickIsSwitch: true })).toEqual(["Enter@0", "Enter@1400"]);
  expect(passed("+#1", { switches: 2 })).toEqual(["pointer@0"]);
});

test("letting go of the padlock does not make the switch wait", () => {
  expect(passed("-#1 10 +#1", { switches: 1, clickIsSwitch: true })).toEqual(["Enter@10"]);
});
