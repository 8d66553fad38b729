import fc from "fast-check";
import { expect, test } from "vitest";
import {
  NO_VOLUME_KEY,
  PARENTS_LEVEL,
  quietened,
  stepQuiet,
  stepVolumeKey,
  VOLUME_ACTIONS,
  VOLUME_KEY_WAIT_MS,
} from "#app/sound";
import { DEFAULT_SETTINGS } from "#app/settings";

function levelAfter(actions: readonly string[], settings = { volume: 40 }) {
  const { volume, muted } = quietened(
    { ...DEFAULT_SETTINGS, ...settings },
    actions.reduce(stepQuiet, PARENTS_LEVEL),
  );
  return muted ? 0 : volume;
}

test("nothing passes the parent's level or undoes the parent's mute, and Volume Up always gets back", () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...VOLUME_ACTIONS)), (actions) => {
      expect(levelAfter(actions)).toBeLessThanOrEqual(40);
      expect(levelAfter(actions, { muted: true })).toBe(0);
      expect(levelAfter([...actions, "up", "up", "up", "up"])).toBe(40);
    }),
  );
});

test.for([
  ["mute", 0],
  ["mute up", 40],
  ["mute down", 0],
  ["down mute mute", 30],
  ["down down down down down", 0],
  ["down down down down mute", 10],
] as const)("%s leaves a level of %i", ([actions, level]) =>
  expect(levelAfter(actions.split(" "))).toBe(level),
);

/** `+` is a press, `*` a repeat, `-` a release and `.` a wait longer than a slap. Gives what passes, and the actions. */
function hear(events: string) {
  const CODES = { M: "AudioVolumeMute", D: "AudioVolumeDown", A: "KeyA" };
  let [state, nowMs] = [NO_VOLUME_KEY, 0];
  return events
    .split(" ")
    .flatMap(([name, sign]) => {
      if (name === ".") nowMs += VOLUME_KEY_WAIT_MS;
      const input = {
        code: CODES[name],
        phase: sign === "-" ? "up" : "down",
        repeat: sign === "*",
        text: name + sign,
      };
      const step = stepVolumeKey(state, name === "." ? "settled" : input, nowMs);
      state = step.state;
      return [...step.passed.map(({ text }) => text), ...(step.action ? [step.action] : [])];
    })
    .join(" ");
}

test.for([
  ["M+ A+ M- A-", "M+ A+ M- A-"],
  ["A+ M+ . M* M- A-", "A+ M+ M* M- A-"],
  ["M+ D+ . M- D-", "M+ D+ M- D-"],
  ["M+ M-", "mute"],
  ["A+ . A* M+ A* . M- A-", "A+ A* A* mute A-"],
  ["M+ . M* M* M-", "mute"],
  ["D+ . D* D* D-", "down down down"],
  ["M+ . A+ M- A-", "mute A+ A-"],
])("the keys %s give %s", ([events, result]) => expect(hear(events)).toBe(result));
