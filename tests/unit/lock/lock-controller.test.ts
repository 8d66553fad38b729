import { signal } from "@preact/signals-core";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Dialogs } from "../../../main/lock/dialogs";
import { LockController } from "../../../main/lock/lock-controller";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function setUp(open: string[] = []) {
  const calls: string[] = [];
  const phases: string[] = [];
  const warnings: string[] = [];
  const front = { rules: undefined };
  const adapter = {
    report: { system: "x11", isPartial: false, blocked: [], open },
    engage: () => calls.push("engage"),
    async release() {
      calls.push("release");
      await new Promise((resolve) => setTimeout(resolve, 100));
      calls.push("released");
    },
    dispose: async () => void calls.push("dispose"),
  };
  const controller = new LockController({
    adapter,
    window: {},
    log: { info: () => undefined, warn: (text) => warnings.push(text) },
    keepInFront(rules) {
      front.rules = rules;
      return () => (front.rules = undefined);
    },
    onStatus: ({ phase }) => phases.push(phase),
  });
  return { controller, adapter, calls, phases, warnings, front };
}

function locked() {
  const parts = setUp();
  parts.controller.lock();
  parts.controller.reportState("held");
  parts.calls.length = 0;
  return parts;
}

test("an adapter that says nothing is given up after 5 s, and may still succeed", () => {
  const { controller, phases } = setUp();
  controller.lock();
  vi.advanceTimersByTime(5000);
  expect(controller.status).toMatchObject({ phase: "unavailable", failure: "The system did not answer" });
  controller.reportState("held");
  expect([phases, controller.status.failure]).toEqual([["acquiring", "unavailable", "locked"], undefined]);
});

test("waiting has no time limit, and the window does not push past whatever has the keyboard", () => {
  const { controller, front } = setUp();
  controller.lock();
  controller.reportState("busy");
  vi.advanceTimersByTime(60_000);
  expect([controller.status.phase, front.rules.mayTakeFocus()]).toEqual(["waiting", false]);
  controller.reportState("held");
  expect(front.rules.mayTakeFocus()).toBe(true);
});

test("a failure is logged once, however often it is reported", () => {
  const { controller, warnings } = locked();
  for (let count = 0; count < 3; count++) controller.reportState("failed", "no display");
  expect(warnings).toEqual(["The lock failed: no display"]);
});

function withDialogs(answerMs = 1000) {
  const parts = locked();
  const { controller, calls } = parts;
  const keys = { down: [] as string[] };
  const isGrownUpPresent = signal(true);
  const dialogs = new Dialogs({
    lock: controller,
    log: { info: () => undefined, error: (text) => calls.push(text) },
    keysDown: () => keys.down,
    showFileDialog(_request, close) {
      calls.push("dialog");
      close.addEventListener("abort", () => calls.push("close"));
      return new Promise((resolve) => setTimeout(resolve, answerMs, ["photo.jpg"]));
    },
    isGrownUpPresent,
    closePanel: () => (isGrownUpPresent.value = false),
  });
  return { ...parts, keys, dialogs, isGrownUpPresent };
}

test("a dialog opens only once the keyboard is free, and the lock returns even if the dialog fails", async () => {
  const { dialogs, calls } = withDialogs();
  const outcome = dialogs.prompt(() => Promise.reject(new Error("no portal")));
  await vi.advanceTimersByTimeAsync(1000);
  expect([await outcome, calls]).toEqual([
    undefined,
    ["release", "released", "A dialog failed: no portal", "engage"],
  ]);
});

test("a double click opens one dialog", async () => {
  const { dialogs, calls } = withDialogs();
  const outcomes = Promise.all([dialogs.chooseFiles({}), dialogs.chooseFiles({})]);
  await vi.advanceTimersByTimeAsync(2000);
  expect([await outcomes, calls]).toEqual([
    [["photo.jpg"], []],
    ["release", "released", "dialog", "engage"],
  ]);
});

test.for([
  { down: [], second: ["photo.jpg"] },
  { down: ["KeyK", "KeyL", "Enter"], second: [] },
])(
  "a dialog that is asked for just after another has closed opens, unless by a slap: $down",
  async ({ down, second }) => {
    const { dialogs, calls, keys } = withDialogs();
    void dialogs.chooseFiles({});
    await vi.advanceTimersByTimeAsync(1150);
    const outcome = dialogs.chooseFiles({});
    keys.down = down;
    await vi.advanceTimersByTimeAsync(2000);
    expect([await outcome, calls.filter((call) => call === "dialog").length]).toEqual([
      second,
      1 + second.length,
    ]);
  },
);

test.for([900, 1200])(
  "a slap %i ms into a dialog that answers at 1100 closes the panel, and the answer is dropped",
  async (atMs) => {
    const { dialogs, calls, keys, isGrownUpPresent } = withDialogs();
    const outcome = dialogs.chooseFiles({});
    await vi.advanceTimersByTimeAsync(atMs);
    keys.down = ["KeyK", "KeyL", "Enter"];
    await vi.advanceTimersByTimeAsync(20);
    expect([await outcome, isGrownUpPresent.value]).toEqual([[], false]);
    expect(calls).toEqual(expect.arrayContaining(["close", "engage"]));
  },
);

test("no dialog opens once the panel has closed, nor if it closes while the keyboard is being freed", async () => {
  const { dialogs, calls, isGrownUpPresent } = withDialogs();
  void dialogs.chooseFiles({});
  isGrownUpPresent.value = false;
  await vi.advanceTimersByTimeAsync(1000);
  expect(await dialogs.chooseFiles({})).toEqual([]);
  expect(calls).toEqual(["release", "engage", "released"]);
});

test("after two minutes the dialog is closed and the lock is back", async () => {
  const { dialogs, calls } = withDialogs(1e9);
  void dialogs.chooseFiles({});
  await vi.advanceTimersByTimeAsync(119_000);
  expect(calls).not.toContain("engage");
  await vi.advanceTimersByTimeAsync(2000);
  expect(calls.slice(3)).toEqual(["close", "engage"]);
});

test("a window that steps aside for an elevated program is neither on top nor covering, until the lock is held", () => {
  const { controller, adapter, front } = locked();
  adapter.stepsAsideWhileBusy = true;
  const isInFront = ["busy", "held"].map(
    (state) => (controller.reportState(state), front.rules !== undefined),
  );
  expect(isInFront).toEqual([false, true]);
});

test("Lock only keeps the lock, and claims clicks but no gestures", () => {
  const { controller, adapter, calls } = locked();
  adapter.report.blocked = ["switching", "gestures"];
  controller.setMode({ isLockOnly: true, isTyping: false });
  expect(calls).toEqual([]);
  expect(controller.status).toMatchObject({
    blocked: ["clicks", "switching"],
    open: ["gamepads", "popUps", "gestures"],
  });
});

test("a suspend and a screen lock that overlap let go once, and lock again after both", () => {
  const { controller, calls, front } = locked();
  controller.setSuspended("suspend", true);
  controller.setSuspended("screenLock", true);
  controller.setSuspended("suspend", false);
  expect([calls, front.rules]).toEqual([["release"], undefined]);
  controller.setSuspended("screenLock", false);
  expect(calls).toEqual(["release", "engage"]);
});

test("unlocking lets go, forgets a failure, and allows a new lock", () => {
  const { controller, calls, front } = locked();
  controller.reportState("failed", "no display");
  controller.unlock();
  expect([controller.status.phase, controller.status.failure, front.rules]).toEqual([
    "unlocked",
    undefined,
    undefined,
  ]);
  controller.lock();
  expect(calls).toEqual(["release", "engage"]);
});

test("ending lets go before it disposes, and nothing locks again afterwards", async () => {
  const { controller, calls } = locked();
  const ended = controller.end();
  controller.lock();
  controller.setSuspended("dialog", false);
  await vi.advanceTimersByTimeAsync(10_000);
  await ended;
  expect(calls).toEqual(["release", "released", "dispose"]);
});

test("other monitors are covered only where the report does not list them as open", () => {
  const covers = [[], ["otherMonitors"]].map((open) => {
    const { controller, front } = setUp(open);
    controller.lock();
    return front.rules.coversMonitors;
  });
  expect(covers).toEqual([true, false]);
});
