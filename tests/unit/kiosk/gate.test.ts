import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { askQuestion, chordNames, digitsWanted, holdOf, RELAX_AFTER_MS } from "#app/kiosk";
import { seededRandom } from "#app/base";
import { gateWith } from "../../support/gate";

const FOREARM = ["KeyZ", "KeyX", "KeyC", "KeyV"];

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
    "AltLeft F4 KeyZ KeyX KeyC KeyV",
    "KeyZ KeyX KeyC KeyV ControlLeft AltLeft KeyP",
  ])("%s opens nothing", (keys) => {
    const gate = gateWith();
    gate.down(...keys.split(" "));
    expect(gate.wait(5000)).toBe("closed");
  });

  test("a palm that lifts off and leaves a chord behind opens nothing, even as the key repeats", () => {
    const gate = gateWith();
    gate.down("AltLeft", ...FOREARM, "F4");
    gate.wait(600);
    gate.up(...FOREARM);
    gate.key("F4", "down", true);
    expect(gate.wait(5000)).toBe("closed");
  });

  test("letting go, or a forearm, stops the ring", () => {
    for (const spoil of [(gate) => gate.up("F4"), (gate) => gate.down(...FOREARM)]) {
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
    "CapsLock KeyZ KeyX KeyC AltLeft F4",
    "ControlLeft AltLeft KeyP KeyA KeyS ShiftLeft",
  ])("%s opens after exactly 2 s", (keys) => {
    const gate = gateWith();
    gate.down(...keys.split(" "));
    expect([gate.wait(1999), gate.wait(1)]).toEqual(["closed", "asking"]);
  });

  test("a key whose release was lost does not trap the parent", () => {
    const gate = gateWith();
    gate.down(...FOREARM, "KeyL", "F4", "ShiftLeft");
    gate.wait(1300);
    gate.down("AltLeft", "F4");
    expect(gate.wait(2000)).toBe("asking");
  });

  test("a forearm that has rested for long still counts, since one of its keys repeats", () => {
    const gate = gateWith();
    gate.down(...FOREARM);
    for (let repeat = 0; repeat < 100; repeat++) gate.key("KeyV", "down", gate.wait(33) === "closed");
    gate.down("AltLeft", "F4");
    expect(gate.wait(5000)).toBe("closed");
  });

  test("a slap of the whole hand does not start the hold over", () => {
    const gate = gateWith();
    gate.down("AltLeft", "F4");
    gate.wait(1000);
    gate.down(...FOREARM, "KeyB");
    gate.wait(200);
    gate.up(...FOREARM, "KeyB");
    expect(gate.wait(800)).toBe("asking");
  });

  test.for([
    "ControlLeft:Control AltLeft:Alt KeyR:p",
    "CapsLock:Control AltLeft:Alt KeyP:p",
    "ControlLeft:CapsLock AltLeft:Alt KeyP:l",
  ])("%s opens, by what is printed or by its place", (keys) => {
    const gate = gateWith();
    for (const [code, key] of keys.split(" ").map((each) => each.split(":")))
      gate.send({ type: "key", input: { code, key, phase: "down", repeat: false } });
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
  test.for(["Digit5", "Digit4 Digit0 Digit8"])("%s returns to play", (keys) => {
    const gate = askingGate();
    gate.down(...keys.split(" "));
    expect(gate.state.phase).toBe("closed");
  });

  test("a key that is no digit neither closes it nor keeps it open", () => {
    const gate = askingGate();
    gate.wait(9000);
    gate.down("KeyA", "Escape");
    expect([gate.wait(999), gate.wait(1)]).toEqual(["asking", "closed"]);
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

describe("with other hands at the keys", () => {
  function crowdedGate() {
    const gate = gateWith();
    gate.down("AltLeft", "F4");
    gate.wait(500);
    gate.down("KeyM");
    gate.wait(1500);
    const type = (...codes: string[]) => codes.forEach((code) => (gate.down(code), gate.wait(300)));
    return { gate, type };
  }

  test("a slapped digit counts neither way, two poked ones are forgiven, and six are asked for", () => {
    const { gate, type } = crowdedGate();
    for (const slap of [
      ["Digit4", "KeyR"],
      ["KeyT", "Digit6"],
      ["Numpad1", "Numpad2"],
    ]) {
      gate.down(...slap);
      gate.wait(300);
    }
    type("Digit1", "Digit4", "Digit0", "Digit9", "Digit7", "Digit4", "Digit0");
    expect(gate.state).toMatchObject({ phase: "asking", answered: 5 });
    gate.down("KeyZ", "Digit7", "KeyX");
    expect(gate.wait(100)).toBe("passed");
  });

  test("a third poked digit, or one wrong tap, returns to play", () => {
    const [poked, tapped] = [crowdedGate(), crowdedGate()];
    poked.type("Digit1", "Digit1", "Digit1");
    tapped.gate.send({ type: "tap", digit: 1 });
    expect([poked.gate.state.phase, tapped.gate.state.phase]).toEqual(["closed", "closed"]);
  });
});

test("two failures tighten that way in alone, and it relaxes when left alone", () => {
  const gate = gateWith();
  function digitsAsked(wayIn: string) {
    if (wayIn === "chord") gate.down("AltLeft", "F4");
    else gate.send({ type: "padlock", isDown: true });
    gate.wait(3000);
    const { length } = digitsWanted(gate.state);
    gate.wait(10_000);
    return length;
  }
  expect(["padlock", "padlock", "padlock", "chord"].map(digitsAsked)).toEqual([3, 3, 6, 3]);
  gate.wait(RELAX_AFTER_MS);
  expect(digitsAsked("padlock")).toBe(3);
});

test("a Mac's chords are named by its own keys", () => {
  expect(chordNames(true).flat().join(" ")).toBe("Control Option P fn Option F4");
});
