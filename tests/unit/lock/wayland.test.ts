import { EventEmitter } from "node:events";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { WaylandAdapter } from "../../../main/systems/linux/wayland/adapter";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** The test answers each of the page's attempts to lock the keyboard, in any order. */
async function engage() {
  const attempts = [];
  const states = [];
  const executeJavaScript = (script: string) =>
    new Promise((succeed, fail) => script.includes("keyboard.lock()") && attempts.push({ succeed, fail }));
  const webContents = Object.assign(new EventEmitter(), { executeJavaScript });
  const window = Object.assign(new EventEmitter(), { webContents, isFocused: () => true });
  const adapter = new WaylandAdapter(
    { powerKeys: { inhibit() {}, allow() {} }, settings: { borrow() {}, restore() {} } },
    { onState: (state) => states.push(state) },
  );
  adapter.engage(window);
  await vi.runAllTimersAsync();
  async function regainFocus() {
    window.emit("focus");
    await vi.runAllTimersAsync();
  }
  return { attempts, states, regainFocus };
}

test("a refused attempt to lock is made again", async () => {
  const { attempts, states } = await engage();
  attempts[0].fail(new Error("refused"));
  await vi.runAllTimersAsync();
  attempts[1].succeed();
  await vi.runAllTimersAsync();
  expect(states).toEqual(["held"]);
});

test("an attempt that a newer one aborts is not made again, which would let go of the keyboard for a moment", async () => {
  const { attempts, states, regainFocus } = await engage();
  await regainFocus();
  attempts[0].fail(new Error("aborted"));
  attempts[1].succeed();
  await vi.runAllTimersAsync();
  expect([attempts.length, states]).toEqual([2, ["lost", "held"]]);
});

test("the lock is not reported as held until the newest attempt has succeeded", async () => {
  const { attempts, states, regainFocus } = await engage();
  await regainFocus();
  attempts[0].succeed();
  await vi.runAllTimersAsync();
  expect(states).toEqual(["lost"]);
  attempts[1].succeed();
  await vi.runAllTimersAsync();
  expect(states).toEqual(["lost", "held"]);
});
