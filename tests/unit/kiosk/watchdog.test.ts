import { EventEmitter } from "node:events";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { offerWayOut } from "../../../main/window/last-resort";
import { keepPageAlive } from "../../../main/window/watchdog";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function watchedPage() {
  const news: string[] = [];
  const page = Object.assign(new EventEmitter(), {
    ipc: new EventEmitter(),
    isAnswering: true,
    isDestroyed: () => false,
    isCrashed: () => false,
    // With no process to end, a hung page is simply loaded again.
    getOSProcessId: () => 0,
    loadURL: async () => void news.push("load"),
    send: () => page.isAnswering && page.ipc.emit("ping"),
  });
  const { stop } = keepPageAlive(
    page,
    "playpen://app",
    { warn() {} },
    {
      onGone: () => news.push("gone"),
      onKeepsFailing: () => news.push("keeps failing"),
      onRecovered: () => news.push("recovered"),
    },
  );
  const during = (durationMs: number) => (vi.advanceTimersByTime(durationMs), news.splice(0));
  return { page, stop, during, crash: () => page.emit("render-process-gone", {}, { reason: "crashed" }) };
}

test("a page that answers is left alone, and one that falls silent is loaded again after 4 s", () => {
  const { page, during } = watchedPage();
  expect(during(60_000)).toEqual(["load"]);
  page.isAnswering = false;
  expect([during(3500), during(1000)]).toEqual([[], ["gone", "load"]]);
});

test("a page that is slow to load is given 15 s", () => {
  const { page, during } = watchedPage();
  page.isAnswering = false;
  expect([during(15_500), during(1000)]).toEqual([["load"], ["gone", "load"]]);
});

test("three crashes running are an emergency, which a quiet half minute ends; spread out, they are not", () => {
  const { during, crash } = watchedPage();
  const crashEvery = (gapMs: number) =>
    [1, 2, 3].flatMap(() => (crash(), during(gapMs))).filter((what) => !/load|gone/.test(what));
  expect([crashEvery(31_000), crashEvery(2000), during(30_000)]).toEqual([
    [],
    ["keeps failing"],
    ["recovered"],
  ]);
});

test("nothing is loaded once the app is quitting", () => {
  const { during, crash, stop } = watchedPage();
  crash();
  stop();
  crash();
  expect(during(60_000)).toEqual(["load", "gone"]);
});

test.for([
  { canSeeKeys: true, answer: true, asked: 0, quits: 0 },
  { canSeeKeys: false, answer: false, asked: 1, quits: 0 },
  { canSeeKeys: false, answer: true, asked: 1, quits: 1 },
])(
  "the last resort is one dialog, and only where nothing sees the keys: %j",
  async ({ canSeeKeys, answer, asked, quits }) => {
    const ask = vi.fn<() => Promise<boolean>>(
      () => new Promise((resolve) => setTimeout(resolve, 1000, answer)),
    );
    const quit = vi.fn<() => void>();
    const offer = offerWayOut({ arm: async () => canSeeKeys }, ask, quit);
    offer();
    offer();
    await vi.runAllTimersAsync();
    expect([ask.mock.calls.length, quit.mock.calls.length]).toEqual([asked, quits]);
  },
);
