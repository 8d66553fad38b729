import { expect, test } from "vitest";
import { askQuestion, digitsWanted } from "#app/kiosk";
import { randomInteger, seededRandom } from "#app/base";
import { BABY, childAt, key, TODDLER } from "../../support/family";
import { gateWith } from "../../support/gate";

/** The figures in docs/engineering/checks.md come from GATE_TRIES=10000. */
/** In a shorter run, chance alone would decide whether the rate is met. */
const HOURS = 1000;
const TRIES = Number(process.env.GATE_TRIES ?? 1000);
const SESSION_MS = 20 * 60_000;

test.for(["words", "arithmetic"] as const)(
  "a toddler answers the question in %s less than once in 100 hours, though it opens it all the time",
  { timeout: 600 * HOURS },
  (kind) => {
    let [passes, openings] = [0, 0];
    // Each session starts the app afresh, and so with the easy question.
    for (let session = 0; session < 3 * HOURS; session++) {
      const random = seededRandom(session);
      const gate = gateWith(() => askQuestion(kind, random));
      for (const [waitMs, event] of childAt(random, TODDLER, () => gate.state.phase === "asking")) {
        gate.wait(waitMs);
        gate.send(event);
        if (gate.state.phase === "passed") passes++;
        if (gate.state.phase === "passed" || gate.nowMs > SESSION_MS) break;
      }
      openings += gate.opened;
    }
    console.log(
      `Toddler, ${kind}: ${passes} passes in ${HOURS} hours, from ${(openings / HOURS / 60).toFixed(1)} questions a minute`,
    );
    expect(openings / HOURS / 60).toBeGreaterThan(4);
    expect(passes).toBeLessThan(HOURS / 100);
  },
);

/** The time to the panel, or `undefined` if the first try failed. */
function parentTries(seed: number, wayIn: string) {
  const random = seededRandom(seed);
  const gate = gateWith(() => askQuestion("words", random));
  const baby = childAt(random, BABY, () => false);
  const chord = wayIn === "padlock" ? [] : wayIn.split("+");
  let [dueMs, babyEvent] = baby.next().value!;
  let isHolding = true;
  /** Lets time pass, while the baby goes on. A key that the parent holds is not the baby's to press or let go. */
  function pass(durationMs: number) {
    const endMs = gate.nowMs + durationMs;
    while (dueMs <= endMs) {
      gate.wait(dueMs - gate.nowMs);
      if (!isHolding || !chord.includes(babyEvent.input?.code)) gate.send(babyEvent);
      const [waitMs, event] = baby.next().value!;
      [dueMs, babyEvent] = [dueMs + waitMs, event];
    }
    gate.wait(endMs - gate.nowMs);
  }

  pass(randomInteger(random, 0, 1000));
  const startMs = gate.nowMs;
  if (wayIn === "padlock") gate.send({ type: "padlock", isDown: true });
  for (const code of chord) pass((gate.send(key(code, "down")), 80));
  while (gate.state.phase === "closed" && gate.nowMs - startMs < 5000 && !gate.opened) pass(20);
  isHolding = false;
  gate.up(...chord);

  // Reading, then a digit at a time. A dot that does not fill is noticed, and its digit typed again.
  pass(randomInteger(random, 700, 1100));
  while (gate.state.phase === "asking") {
    const { answered } = gate.state;
    const digit = digitsWanted(gate.state)[answered];
    gate.send(wayIn === "padlock" ? { type: "tap", digit } : key(`Digit${digit}`, "down"));
    pass(90);
    gate.up(`Digit${digit}`);
    if (gate.state.phase === "asking")
      pass(randomInteger(random, 350, 750) + (gate.state.answered > answered ? 0 : 400));
  }
  return gate.state.phase === "passed" ? gate.nowMs - startMs : undefined;
}

test.for(["AltLeft+F4", "ControlLeft+AltLeft+KeyP", "padlock"])(
  "with a baby on their lap, a parent gets through by %s at the first try, within 10 s, 95 times in 100",
  (wayIn) => {
    const times = Array.from({ length: TRIES }, (_, seed) => parentTries(seed, wayIn) ?? Infinity).sort(
      (a, b) => a - b,
    );
    const share = times.filter((timeMs) => timeMs <= 10_000).length / TRIES;
    console.log(
      `Parent by ${wayIn}: ${(100 * share).toFixed(1)}%, median ${(times[TRIES >> 1] / 1000).toFixed(1)} s`,
    );
    expect(share).toBeGreaterThanOrEqual(0.95);
  },
);
