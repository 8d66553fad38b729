import { EventEmitter } from "node:events";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { CHORD_HOLD_MS } from "#app/kiosk";
import { EmergencyExit } from "../../../main/lock/emergency-exit";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const CHORD = ["ControlLeft", "AltLeft", "KeyP"];
/** Alt and F4, as uiohook numbers them. */
const UIOHOOK_CHORD = [0x38, 0x3e];

function setUp({ adapterSeesKeys = true, hasUiohook = false } = {}) {
  let observer;
  const hook = Object.assign(new EventEmitter(), { start: vi.fn<() => void>(), stop: vi.fn<() => void>() });
  const [onChord, warn] = [vi.fn<() => void>(), vi.fn<() => void>()];
  const exit = new EmergencyExit({
    adapter: adapterSeesKeys ? { observeKeys: (next) => (observer = next) } : {},
    loadUiohook: () =>
      hasUiohook ? Promise.resolve(hook) : Promise.reject(new Error("not installed\nstack")),
    log: { info: () => undefined, warn },
    onChord,
  });
  const send = (phase: string, ...codes: string[]) =>
    codes.forEach((code) => observer?.({ code, phase, repeat: false }));
  /** How many times the chord has fired, after waiting this long. */
  const firedAfter = (waitMs: number) => (vi.advanceTimersByTime(waitMs), onChord.mock.calls.length);
  return { exit, hook, warn, send, firedAfter };
}

test("with nothing that can see keys it says so, so that the parent is offered another way", async () => {
  const { exit, warn } = setUp({ adapterSeesKeys: false });
  expect(await exit.arm()).toBe(false);
  expect(warn.mock.calls).toEqual([["Doing without uiohook: not installed"]]);
});

test("the chord does nothing before arming, when let go early, or after disarming in mid-hold", async () => {
  const { exit, send, firedAfter } = setUp();
  send("down", ...CHORD);
  expect(firedAfter(10_000)).toBe(0);
  await exit.arm();
  send("down", ...CHORD);
  firedAfter(CHORD_HOLD_MS - 1);
  send("up", ...CHORD);
  expect(firedAfter(10_000)).toBe(0);
  send("down", ...CHORD);
  exit.disarm();
  expect(firedAfter(10_000)).toBe(0);
});

test("a forearm that covers the chord does not quit", async () => {
  const { exit, send, firedAfter } = setUp();
  await exit.arm();
  send("down", ...CHORD, ...Array.from("ASDFGH", (letter) => `Key${letter}`));
  expect(firedAfter(10_000)).toBe(0);
});

test("the held chord fires on time, through the key's own repeats", async () => {
  const { exit, send, firedAfter } = setUp();
  expect(await exit.arm()).toBe(true);
  send("down", ...CHORD);
  firedAfter(1000);
  send("down", "KeyP");
  expect([firedAfter(CHORD_HOLD_MS - 1001), firedAfter(1)]).toEqual([0, 1]);
});

test("uiohook alone is enough, is started once, and is stopped on disarming", async () => {
  const { exit, hook, firedAfter } = setUp({ adapterSeesKeys: false, hasUiohook: true });
  expect(await Promise.all([exit.arm(), exit.arm()])).toEqual([true, true]);
  for (const keycode of UIOHOOK_CHORD) hook.emit("keydown", { keycode });
  expect(firedAfter(CHORD_HOLD_MS + 1)).toBe(1);
  exit.disarm();
  expect([hook.start.mock.calls.length, hook.stop.mock.calls.length, hook.eventNames()]).toEqual([1, 1, []]);
});

test("a page that recovers while uiohook loads leaves no chord that quits without the question", async () => {
  const { exit, hook } = setUp({ hasUiohook: true });
  const armed = exit.arm();
  exit.disarm();
  await armed;
  expect(hook.start).not.toHaveBeenCalled();
});
