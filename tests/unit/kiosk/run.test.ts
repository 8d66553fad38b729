import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  duskOf,
  isGrownUpPresent,
  keepsDisplayAwake,
  stageOf,
  startRun,
  stepRun,
  timeLeftMs,
  type RunEvent,
} from "#app/kiosk";

const MINUTE = 60_000;

function runWith(options = {}) {
  const first = startRun(
    { needsWelcome: false, isWindowed: false, isPinned: false, screen: "home", timerMinutes: 0, ...options },
    0,
  );
  const it = {
    run: first.run,
    effects: first.effect ? [first.effect] : [],
    /** Sends an event `afterMs` after the last, and gives the stage. */
    send: (event: RunEvent, afterMs = 0) => {
      const { run, effect } = stepRun(it.run, event, it.run.nowMs + afterMs);
      it.run = run;
      if (effect) it.effects.push(effect);
      return stageOf(run);
    },
    lock: (phase) => it.send({ type: "lock", phase }),
    wait: (durationMs: number) => it.send({ type: "tick" }, durationMs),
  };
  return it;
}

test("play never begins on a lock that is not held, unless the parent says so", () => {
  const { lock, send, effects } = runWith();
  expect(["acquiring", "waiting", "unavailable", "released"].map(lock)).toEqual([
    "starting",
    "lockWarning",
    "lockWarning",
    "starting",
  ]);
  expect([send({ type: "playUnlocked" }), effects]).toEqual(["play", ["lock"]]);
});

test("once play has begun, a lock that drops does not hand the child the parent's buttons", () => {
  const it = runWith();
  expect([it.lock("locked"), it.lock("unavailable"), isGrownUpPresent(it.run)]).toEqual([
    "play",
    "play",
    false,
  ]);
});

test("the welcome takes the lock only for a test or at its end, and a crash ends the test", () => {
  const { send, lock, effects } = runWith({ needsWelcome: true });
  expect([send({ type: "playUnlocked" }), send({ type: "lockTest", isOn: true }), lock("locked")]).toEqual(
    Array(3).fill("welcome"),
  );
  send({ type: "pageGone" });
  lock("unlocked");
  expect([send({ type: "welcomeFinished" }), lock("locked")]).toEqual(["starting", "play"]);
  send({ type: "lockTest", isOn: false });
  expect(effects).toEqual(["lock", "unlock", "lock"]);
});

test("an ordinary window plays at once, and takes no lock", () => {
  const { run, effects } = runWith({ isWindowed: true });
  expect([stageOf(run), effects, keepsDisplayAwake(run)]).toEqual(["play", [], false]);
});

test("a pinned run may start its activity afresh, and never leaves it", () => {
  const it = runWith({ isPinned: true, screen: "toy" });
  it.send({ type: "showScreen", screen: "home" });
  it.send({ type: "restartScreen", screen: "lights-out" });
  expect(it.run).toMatchObject({ screen: "toy", visit: 0 });
  it.send({ type: "restartScreen", screen: "toy" });
  expect(it.run.visit).toBe(1);
});

test("a crash of the page closes the gate", () => {
  const it = runWith();
  it.lock("locked");
  it.send({ type: "gate", isOn: true });
  it.send({ type: "pageGone" });
  expect(isGrownUpPresent(it.run)).toBe(false);
});

describe("the timer", () => {
  function timed() {
    const it = runWith({ timerMinutes: 5 });
    it.wait(MINUTE);
    it.lock("locked");
    return it;
  }

  test("that is off never ends", () => {
    const it = runWith();
    it.lock("locked");
    expect([it.wait(1000 * MINUTE), timeLeftMs(it.run), duskOf(it.run)]).toEqual(["play", undefined, 0]);
  });

  test("counts only play: not the wait for the lock, the panel or a suspend", () => {
    const it = timed();
    it.send({ type: "gate", isOn: true }, MINUTE);
    it.send({ type: "gate", isOn: false }, 60 * MINUTE);
    it.lock("released");
    it.wait(60 * MINUTE);
    it.lock("locked");
    expect(timeLeftMs(it.run)).toBe(4 * MINUTE);
  });

  test("ends through two minutes of dusk, lets the display sleep, and starts again at the gate", () => {
    const it = timed();
    const after = (minutes: number) => [it.wait(minutes * MINUTE), duskOf(it.run), keepsDisplayAwake(it.run)];
    expect([after(3), after(1), after(1)]).toEqual([
      ["play", 0, true],
      ["play", 0.5, true],
      ["goodnight", 1, false],
    ]);
    expect([it.send({ type: "gate", isOn: true }), timeLeftMs(it.run), duskOf(it.run)]).toEqual([
      "play",
      5 * MINUTE,
      0,
    ]);
  });

  test("waits for a rally to end, but for no more than a minute", () => {
    const [short, endless] = [timed(), timed()];
    for (const it of [short, endless]) it.send({ type: "holdRest", isOn: true });
    expect([short.wait(5.5 * MINUTE), short.send({ type: "holdRest", isOn: false })]).toEqual([
      "play",
      "goodnight",
    ]);
    expect(endless.wait(6 * MINUTE)).toBe("goodnight");
  });

  test("once it has ended, nothing that a child can cause brings play back", () => {
    const event = fc.constantFrom<RunEvent[]>(
      { type: "pageGone" },
      { type: "holdRest", isOn: true },
      { type: "gate", isOn: false },
      { type: "showScreen", screen: "toy" },
      { type: "chooseChild", childId: "2" },
      { type: "lock", phase: "released" },
      { type: "lock", phase: "locked" },
    );
    fc.assert(
      fc.property(fc.array(event), (events) => {
        const it = timed();
        it.wait(5 * MINUTE);
        for (const each of events) expect(it.send(each, 1000)).toBe("goodnight");
      }),
    );
  });
});
