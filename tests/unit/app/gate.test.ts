import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { askQuestion, CLOSED_GATE, deadlineMs, holdOf, stepGate, type GateEvent } from "#app/gate";
import { areNeighbours, KEY_CODES, MAIN_BLOCK_CODES } from "#app/keyboard";
import { randomInteger, seededRandom, shuffled } from "#app/random";

/** A gate with a clock, ticked when it asks to be. */
function gateWith(ask = () => ({ kind: "words", answer: [4, 0, 7] })) {
  let nowMs = 0;
  const gate = {
    state: CLOSED_GATE,
    opened: 0,
    get nowMs() {
      return nowMs;
    },
    send: (event: GateEvent) => void (gate.state = stepGate(gate.state, event, nowMs, ask)),
    key: (code, phase, repeat = false) => gate.send({ type: "key", input: { code, phase, repeat } }),
    down: (...codes) => codes.forEach((code) => gate.key(code, "down")),
    up: (...codes) => codes.forEach((code) => gate.key(code, "up")),
    wait(durationMs) {
      const endMs = nowMs + durationMs;
      while ((deadlineMs(gate.state) ?? Infinity) <= endMs) {
        nowMs = deadlineMs(gate.state)!;
        gate.send({ type: "tick" });
        if (gate.state.phase === "asking") gate.opened++;
      }
      nowMs = endMs;
      return gate.state.phase;
    },
  };
  return gate;
}

function askingGate() {
  const gate = gateWith();
  gate.down("AltLeft", "F4");
  gate.wait(2000);
  return gate;
}

describe("the chord", () => {
  test.for([
    "F4",
    "AltLeft KeyP",
    "AltLeft F4 KeyA",
    "KeyA ControlLeft AltLeft KeyP",
    "AltLeft AltRight F4",
    "ShiftLeft AltLeft F4",
  ])("%s opens nothing", (keys) => {
    const gate = gateWith();
    gate.down(...keys.split(" "));
    expect(gate.wait(5000)).toBe("closed");
  });

  test("a palm that lifts off and leaves a chord behind opens nothing, even as the key repeats", () => {
    const gate = gateWith();
    gate.down("AltLeft", "F3", "F4");
    gate.up("F3");
    gate.key("F4", "down", true);
    expect(gate.wait(5000)).toBe("closed");
  });

  test("letting go, or another key, stops the ring", () => {
    for (const spoil of [(gate) => gate.up("F4"), (gate) => gate.down("KeyA")]) {
      const gate = gateWith();
      gate.down("AltLeft", "F4");
      gate.wait(1900);
      spoil(gate);
      expect([holdOf(gate.state), gate.wait(5000)]).toEqual([undefined, "closed"]);
    }
  });

  test.for([
    "AltLeft F4",
    "F4 AltRight",
    "ControlLeft AltLeft KeyP",
    "AltRight KeyP ControlRight",
    "CapsLock AltLeft F4",
  ])("%s opens after exactly 2 s", (keys) => {
    const gate = gateWith();
    gate.down(...keys.split(" "));
    expect([gate.wait(1999), gate.wait(1)]).toEqual(["closed", "asking"]);
  });

  test("a key whose release was lost does not trap the parent", () => {
    const gate = gateWith();
    gate.down("KeyL");
    gate.wait(15_000);
    gate.down("AltLeft", "F4");
    expect(gate.wait(2000)).toBe("asking");
  });
});

test("the padlock opens after 3 s, whatever keys are down, and not if let go", () => {
  const gate = gateWith();
  gate.send({ type: "padlock", isDown: true });
  gate.wait(2900);
  gate.send({ type: "padlock", isDown: false });
  expect(gate.wait(5000)).toBe("closed");
  gate.send({ type: "padlock", isDown: true });
  gate.down("KeyA");
  expect([gate.wait(2999), gate.wait(1)]).toEqual(["closed", "asking"]);
});

describe("the question", () => {
  test.for(["Digit5", "Digit4 Digit0 Digit8", "KeyA", "Digit4 Escape"])("%s returns to play", (keys) => {
    const gate = askingGate();
    gate.down(...keys.split(" "));
    expect(gate.state.phase).toBe("closed");
  });

  test("10 s of silence returns to play, counted from the last digit", () => {
    const gate = askingGate();
    gate.wait(9000);
    gate.down("Digit4");
    expect([gate.wait(9999), gate.wait(1)]).toEqual(["asking", "closed"]);
  });

  test("the top row, the numpad and taps all answer, while the chord still repeats", () => {
    const gate = askingGate();
    gate.key("F4", "down", true);
    gate.up("F4");
    gate.down("ShiftLeft", "Digit4", "Numpad0");
    gate.send({ type: "tap", digit: 7 });
    expect(gate.state.phase).toBe("passed");
  });

  test("always has three digits that are not one key banged or a row swept, and a product is right", () => {
    fc.assert(
      fc.property(fc.nat(), fc.constantFrom("words", "arithmetic"), (seed, kind) => {
        const question = askQuestion(kind, seededRandom(seed));
        const answer = question.answer.join("");
        expect(answer).toMatch(/^\d{3}$/);
        for (const pair of [answer.slice(0, 2), answer.slice(1)])
          expect(pair[0] === pair[1] || "1234567890987654321".includes(pair)).toBe(false);
        expect(kind === "words" || question.factors[0] * question.factors[1] === Number(answer)).toBe(true);
      }),
    );
  });
});

test("a day of palms, leaning and held keys never passes the gate, though it sometimes opens it", () => {
  const NEAR = new Map(
    KEY_CODES.map((code) => [code, MAIN_BLOCK_CODES.filter((other) => areNeighbours(code, other))]),
  );
  let opened = 0;
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const random = seededRandom(seed);
      const gate = gateWith(() => askQuestion("words", random));
      const anyKey = () => KEY_CODES[randomInteger(random, 0, 103)];
      const palm = (code) => [
        code,
        ...shuffled(random, NEAR.get(code)!).slice(0, randomInteger(random, 1, 6)),
      ];
      while (gate.nowMs < 24 * 3_600_000) {
        const style = random();
        const keys = [
          ...new Set(
            style < 0.4
              ? [anyKey()]
              : style < 0.65
                ? [anyKey(), anyKey()]
                : style < 0.9
                  ? palm(anyKey())
                  : [...palm(anyKey()), ...palm(anyKey())],
          ),
        ];
        for (const code of keys) {
          gate.down(code);
          gate.wait(randomInteger(random, 0, 40));
        }
        for (let repeats = random() < 0.25 ? randomInteger(random, 1, 16) : 0; repeats > 0; repeats--) {
          gate.wait(500);
          gate.key(keys.at(-1), "down", true);
        }
        gate.up(...shuffled(random, keys));
        if (gate.wait(randomInteger(random, 20, 500)) === "passed") return false;
      }
      opened += gate.opened;
      return true;
    }),
    { numRuns: 4 },
  );
  expect(opened).toBeGreaterThan(0);
});
