import fc from "fast-check";
import { expect, test } from "vitest";
import { bringsWindowBack, isEngaged, stepLock, UNLOCKED } from "#app/kiosk";
import { LockLoop } from "../../../main/systems/thread/lock-loop";
import { SharedState } from "../../../main/systems/thread/shared-state";

const LOCK = { type: "lock" };
const grip = (grip) => ({ type: "grip", grip });
const leave = (reason) => ({ type: "leave", reason });
const back = (reason) => ({ type: "return", reason });
const phaseAfter = (...events) => events.reduce(stepLock, UNLOCKED).phase;

test("a late report cannot make a released or unasked lock look held", () => {
  expect(phaseAfter(grip("held"))).toBe("unlocked");
  expect(phaseAfter(LOCK, leave("dialog"), grip("held"))).toBe("released");
});

test("waking from suspend does not take the keyboard from a screen locker", () => {
  const events = [LOCK, grip("held"), leave("screenLock"), leave("suspend"), back("suspend")];
  expect([phaseAfter(...events), phaseAfter(...events, back("screenLock"))]).toEqual([
    "released",
    "acquiring",
  ]);
});

test("a suspend on the welcome does not lock it", () =>
  expect(phaseAfter(leave("suspend"), back("suspend"))).toBe("unlocked"));

test("it is locked only on the adapter's word, never engaged while away, and quitting is final", () => {
  const reason = fc.constantFrom("dialog", "suspend", "screenLock");
  const event = fc.oneof(
    fc.constantFrom(LOCK, LOCK, LOCK, { type: "unlock" }, { type: "quit" }),
    fc.constantFrom("held", "busy", "lost", "failed").map(grip),
    reason.map(leave),
    reason.map(back),
  );
  fc.assert(
    fc.property(fc.array(event, { maxLength: 30 }), (events) => {
      events.reduce((before, next) => {
        const after = stepLock(before, next);
        expect(after.phase === "locked" && before.phase !== "locked" && next.grip !== "held").toBe(false);
        expect(isEngaged(after.phase) && after.away.length > 0).toBe(false);
        expect(before.phase === "quitting" && after.phase !== "quitting").toBe(false);
        return after;
      }, UNLOCKED);
    }),
    { numRuns: 500 },
  );
});

test("in every state, either the way out works or the keyboard is free", () => {
  const reason = fc.constantFrom("dialog", "hidden", "screenLock");
  const desktop = fc.record({
    isShown: fc.boolean(),
    canComeBack: fc.boolean(),
    otherHolds: fc.constantFrom("nothing", "nothing", "pointer", "keyboard"),
  });
  const happening = fc.oneof(
    fc.constantFrom(LOCK, LOCK, { type: "unlock" }),
    reason.map(leave),
    reason.map(back),
    desktop,
  );
  fc.assert(
    fc.property(fc.array(happening, { maxLength: 20 }), (happenings) => {
      // As on X11: the keyboard is grabbed first, and stays grabbed whatever then becomes of the pointer or the window.
      const world = { isShown: true, canComeBack: true, otherHolds: "nothing", isKeyboardHeld: false };
      const keyboard = {
        isShown: () => world.isShown,
        take: () =>
          (world.isKeyboardHeld ||= world.otherHolds !== "keyboard") && world.otherHolds !== "pointer",
        release: () => void (world.isKeyboardHeld = false),
      };
      const shared = new SharedState();
      let [state, nowMs] = [UNLOCKED, 0];
      function send(event) {
        const wasEngaged = isEngaged(state.phase);
        state = stepLock(state, event);
        if (isEngaged(state.phase) === wasEngaged) return;
        shared.set("window", wasEngaged ? 0n : 7n);
        shared.increment("requestNumber");
      }
      const loop = new LockLoop(
        shared,
        keyboard,
        (report) => report.type === "state" && send(grip(report.state)),
      );
      for (const next of happenings) {
        if ("type" in next) send(next);
        else Object.assign(world, next);
        for (let tick = 0; tick < 10; tick++) {
          shared.increment("heartbeat");
          loop.tick((nowMs += 100));
          if (bringsWindowBack(state.phase) && world.canComeBack) world.isShown = true;
        }
        expect(world.isKeyboardHeld).toBe(state.phase === "locked");
        expect(world.isKeyboardHeld && !world.isShown).toBe(false);
        const isPossible = isEngaged(state.phase) && world.canComeBack && world.otherHolds === "nothing";
        expect(isPossible && state.phase !== "locked").toBe(false);
      }
    }),
    { numRuns: 500 },
  );
});
