import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { PlayTimer } from "../../../main/play-timer";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("a timer that is off never ends", () => {
  const timer = new PlayTimer(() => expect.unreachable());
  timer.setRunning(true);
  vi.advanceTimersByTime(24 * 3_600_000);
  expect(timer.hasEnded).toBe(false);
});

test("only time at play counts, it ends once, and a reset starts it again", () => {
  const onEnd = vi.fn<() => void>();
  const timer = new PlayTimer(onEnd);
  timer.reset(5);
  for (const [isPlaying, seconds] of [
    [true, 200],
    [false, 3600],
    [true, 99],
  ] as const) {
    timer.setRunning(isPlaying);
    vi.advanceTimersByTime(seconds * 1000);
  }
  expect(timer.hasEnded).toBe(false);
  vi.advanceTimersByTime(60_000);
  expect([timer.hasEnded, onEnd.mock.calls.length]).toEqual([true, 1]);
  timer.reset(5);
  expect(timer.hasEnded).toBe(false);
});
