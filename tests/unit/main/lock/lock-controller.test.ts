import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Dialogs } from "../../../../main/lock/dialogs";
import { LockController } from "../../../../main/lock/lock-controller";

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

function withDialogs() {
  const parts = locked();
  const { controller, calls } = parts;
  const keys = { down: [] as string[] };
  const dialogs = new Dialogs({
    lock: controller,
    log: { info: () => undefined },
    keysDown: () => keys.down,
    closeFileDialog: () => calls.push("close"),
    onAbandoned: () => calls.push("abandoned"),
    onStuck: () => calls.push("stuck"),
  });
  const answerAfter = (delayMs: number) => () =>
    new Promise((resolve) => setTimeout(resolve, delayMs, "photo.jpg"));
  return { ...parts, keys, dialogs, answerAfter };
}

test("a dialog opens only once the keyboard is free, and the lock returns even if the dialog fails", async () => {
  const { dialogs, calls } = withDialogs();
  const outcome = dialogs
    .chooseFile(() => {
      calls.push("dialog");
      return Promise.reject(new Error("no portal"));
    })
    .catch((error) => error.message);
  await vi.advanceTimersByTimeAsync(100);
  expect([await outcome, calls]).toEqual(["no portal", ["release", "released", "dialog", "engage"]]);
});

test("of two dialogs that overlap, only the last to end locks", async () => {
  const { dialogs, calls, answerAfter } = withDialogs();
  const outcomes = Promise.all([dialogs.prompt(answerAfter(1000)), dialogs.chooseFile(answerAfter(5000))]);
  await vi.advanceTimersByTimeAsync(4000);
  expect(calls).toEqual(["release", "released"]);
  await vi.advanceTimersByTimeAsync(2000);
  expect([await outcomes, calls.at(-1)]).toEqual([["photo.jpg", "photo.jpg"], "engage"]);
});

test("a slap locks before the dialog has closed, and what the dialog then gives is dropped", async () => {
  const { dialogs, calls, keys, answerAfter } = withDialogs();
  const outcome = dialogs.chooseFile(answerAfter(1000));
  await vi.advanceTimersByTimeAsync(900);
  keys.down = ["KeyK", "KeyL", "Enter"];
  await vi.advanceTimersByTimeAsync(20);
  expect([await outcome, calls.at(-1)]).toEqual([undefined, "engage"]);
  await vi.advanceTimersByTimeAsync(60_000);
  expect(calls).toEqual(["release", "released", "abandoned", "close", "engage"]);
});

test("a dialog that is abandoned before the keyboard is free never opens", async () => {
  const { dialogs, calls } = withDialogs();
  void dialogs.chooseFile(async () => void calls.push("dialog"));
  dialogs.abandon("a crash");
  await vi.advanceTimersByTimeAsync(1000);
  expect(calls).toEqual(["release", "abandoned", "engage", "released"]);
});

test("after two minutes the lock is back, and a dialog that will not close is reported once", async () => {
  const { dialogs, calls, answerAfter } = withDialogs();
  void dialogs.chooseFile(answerAfter(1e9));
  await vi.advanceTimersByTimeAsync(119_000);
  expect(calls).not.toContain("engage");
  await vi.advanceTimersByTimeAsync(30_000);
  expect(calls.filter((call) => call !== "close").slice(2)).toEqual(["abandoned", "engage", "stuck"]);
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
