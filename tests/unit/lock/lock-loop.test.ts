import { expect, test } from "vitest";
import { SharedState } from "../../../main/systems/thread/shared-state";
import { LockLoop } from "../../../main/systems/thread/lock-loop";

function engagedLoop() {
  const shared = new SharedState();
  const keyboard = {
    isBusy: false,
    isHeld: false,
    take: () => (keyboard.isHeld = !keyboard.isBusy),
    release: () => void (keyboard.isHeld = false),
  };
  const reports: string[] = [];
  const loop = new LockLoop(shared, keyboard, (report) => reports.push(report.state ?? report.type));
  let nowMs = 0;
  function run(durationMs: number, isMainAlive = true, stepMs = 250) {
    for (const endMs = nowMs + durationMs; nowMs < endMs; loop.tick((nowMs += stepMs)))
      if (isMainAlive) shared.increment("heartbeat");
    return reports.splice(0);
  }
  function order(window: bigint) {
    shared.set("window", window);
    shared.increment("requestNumber");
  }
  order(7n);
  return { loop, keyboard, shared, run, order };
}

test("a keyboard that is busy for an instant is not reported, and one that stays busy is", () => {
  const { keyboard, run } = engagedLoop();
  keyboard.isBusy = true;
  expect([run(250), run(2000)]).toEqual([[], ["busy"]]);
  keyboard.isBusy = false;
  expect(run(250)).toEqual(["held"]);
});

test("it lets go after 5 s of main's silence, and takes hold when main is back", () => {
  const { keyboard, run } = engagedLoop();
  expect([run(250), run(4750, false), keyboard.isHeld]).toEqual([["held"], [], true]);
  expect([run(3000, false), keyboard.isHeld]).toEqual([["fault", "lost"], false]);
  expect(run(250)).toEqual(["held"]);
});

test("an hour's sleep is not taken for a hang", () => {
  const { run } = engagedLoop();
  run(250);
  expect(run(3_600_000, false, 3_600_000)).toEqual([]);
});

test("each order is answered, and keys reach main only when swallowed or asked for", () => {
  const { loop, shared, run, order } = engagedLoop();
  run(250);
  order(0n);
  expect(run(1000)).toEqual(["released"]);
  const input = { code: "KeyA", phase: "down", repeat: false } as const;
  loop.sawKey(input, false);
  expect(run(0)).toEqual([]);
  loop.sawKey(input, true);
  shared.set("isObserving", true);
  loop.sawKey(input, false);
  expect(run(0)).toEqual(["key", "key"]);
});
