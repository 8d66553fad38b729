import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { withEventTap } from "../../../main/systems/macos/event-tap";
import { showOnAllSpaces, presentationAdapter } from "../../../main/systems/macos/presentation";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const LOCKED = 506;

/** A Mac as Electron's source and Apple's documentation describe it. */
function fakeMac({ isGranted = false, hasAppKit = true } = {}) {
  const mac = {
    options: 0,
    isOnAllSpaces: false,
    isActive: true,
    isGranted,
    isTapOpen: false,
    asks: 0,
  };
  const seen = { states: [] as string[], faults: [] as string[], reportChanges: 0 };
  const events = {
    onState: (state) => seen.states.push(state),
    onFault: (fault) => seen.faults.push(fault),
    onReportChange: () => seen.reportChanges++,
  };
  const window = {
    setVisibleOnAllWorkspaces: (isShown) => (mac.isOnAllSpaces = isShown),
    isFocused: () => mac.isActive,
    isDestroyed: () => false,
  };
  const appkit = {
    setOptions: (options) => (mac.options = options),
    optionsInEffect: () => (mac.isActive ? mac.options : 0),
  };
  let tapEvents;
  const closeTap = async () => void (mac.isTapOpen = false);
  const adapter = withEventTap(
    presentationAdapter(hasAppKit ? appkit : undefined, events),
    {
      accessibility: {
        isGranted: () => mac.isGranted,
        ask: () => mac.asks++,
        isPlaypenInFront: () => mac.isActive,
      },
      startTap(given) {
        tapEvents = given;
        return {
          engage: () => (mac.isTapOpen = true),
          release: closeTap,
          dispose: closeTap,
          observeKeys() {},
        };
      },
    },
    events,
  );
  const after = async (change: Partial<typeof mac>, durationMs = 2000) => {
    Object.assign(mac, change);
    await vi.advanceTimersByTimeAsync(durationMs);
  };
  return {
    mac,
    seen,
    adapter,
    after,
    engage: () => adapter.engage(window),
    tapSays: (...args) => tapEvents.onState(...args),
  };
}

describe("the presentation", () => {
  test("without its native calls, the lock is reported as failed", () => {
    const { seen, engage } = fakeMac({ hasAppKit: false });
    engage();
    expect(seen.states).toEqual(["failed"]);
  });

  test("is held only while Playpen is the active app", async () => {
    const { mac, seen, engage, after } = fakeMac();
    mac.isActive = false;
    engage();
    await after({});
    expect(seen.states).toEqual([]);
    for (const isActive of [true, false, true]) await after({ isActive });
    expect(seen.states).toEqual(["held", "lost", "held"]);
  });

  test("locks again in the same instant that it was released, and is all undone at the end", async () => {
    const { mac, seen, adapter, engage, after } = fakeMac();
    engage();
    void adapter.release();
    engage();
    expect(mac).toMatchObject({ options: LOCKED });
    // As keeping the window in front does.
    mac.isOnAllSpaces = true;
    expect(seen.states).toEqual(["held", "held"]);
    // As when the window goes fullscreen after Lock only.
    await after({ options: 5 });
    expect(mac.options).toBe(LOCKED);
    await adapter.dispose();
    await after({});
    expect(mac).toMatchObject({ options: 0, isOnAllSpaces: false });
  });
});

describe("the event tap", () => {
  const TAPPED = expect.arrayContaining(["desktopShortcuts", "screenshot", "mediaKeys"]);

  test("without the permission Playpen locks, says what is open, and sees no keys for the emergency exit", () => {
    const { mac, seen, adapter, engage } = fakeMac();
    engage();
    expect([seen.states, mac.isTapOpen, typeof adapter.observeKeys]).toEqual([["held"], false, "undefined"]);
    expect(adapter.report).toMatchObject({ permission: "optional", open: TAPPED });
  });

  test.for(["busy", "failed"])("a tap that is %s is logged and not claimed, and the lock holds", (state) => {
    const { seen, adapter, engage, tapSays } = fakeMac({ isGranted: true });
    engage();
    tapSays(state);
    expect(seen).toEqual({
      states: ["held"],
      faults: [expect.stringContaining("event tap")],
      reportChanges: 1,
    });
    expect([adapter.report.open, typeof adapter.observeKeys]).toEqual([TAPPED, "undefined"]);
  });

  test("follows the permission as it is given and taken away, and the lock as it is released", async () => {
    const { mac, adapter, engage, after } = fakeMac();
    engage();
    await after({ isGranted: true });
    expect([mac.isTapOpen, typeof adapter.observeKeys]).toEqual([true, "function"]);
    expect(adapter.report).toEqual({
      system: "macos",
      isPartial: false,
      blocked: TAPPED,
      open: ["gestures", "hotCorners", "crash", "powerButton"],
    });
    await after({ isGranted: false });
    expect([mac.isTapOpen, adapter.report.open]).toEqual([false, TAPPED]);
    await after({ isGranted: true });
    await adapter.release();
    expect(mac.isTapOpen).toBe(false);
  });

  test.for([
    { until: "the parent grants it", change: { isGranted: true }, waitMs: 1000 },
    { until: "the parent comes back", change: { isActive: true }, waitMs: 1000 },
    { until: "two minutes have passed", change: {}, waitMs: 60_000 },
  ])("asking leaves System Settings uncovered until $until", async ({ change, waitMs }) => {
    const { mac, adapter, after } = fakeMac();
    const onDone = vi.fn<() => void>();
    void adapter.askPermission!().then(onDone);
    await after({});
    await after({ isActive: false }, 60_000);
    expect([mac.asks, onDone.mock.calls.length]).toEqual([1, 0]);
    await after(change, waitMs);
    expect(onDone).toHaveBeenCalled();
  });

  test("asking ends by itself if System Settings never opens", async () => {
    const { adapter, after } = fakeMac();
    const onDone = vi.fn<() => void>();
    void adapter.askPermission!().then(onDone);
    await after({}, 16_000);
    expect(onDone).toHaveBeenCalled();
  });
});

test.for([
  [true, true, true],
  [true, false, false],
  [false, false, true],
  [false, true, false],
])(
  "over others: %s, with an icon in the Dock: %s, changes the kind of process: %s",
  ([isOver, isInDock, changes]) => {
    const asked: object[] = [];
    showOnAllSpaces({ setVisibleOnAllWorkspaces: (_, options) => asked.push(options) }, isOver, {
      isVisible: () => isInDock,
    });
    expect(asked).toEqual([{ visibleOnFullScreen: isOver, skipTransformProcessType: !changes }]);
  },
);
