import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { windowsAdapter } from "../../../main/systems/windows/adapter";
import { guid } from "../../../main/systems/windows/com";
import { hidesKeys } from "../../../main/systems/windows/front-rules";
import { KeyPolicy } from "../../../main/systems/windows/key-policy";
import { accessibilityPrompts } from "../../../main/systems/windows/prompts";
import { scratchFolder } from "../../support/processes";

describe("the hook's policy", () => {
  const [TAB, A, WIN, CTRL, ALT, SHIFT] = [0x09, 0x41, 0x5b, 0xa2, 0xa4, 0xa0];
  const key = (vk, isUp = false, scan = 0x1e) => ({ vk, scan, isExtended: false, isUp });

  test("Alt held since before the lock makes no Alt-Tab, and its release gets through", () => {
    const policy = new KeyPolicy([ALT]);
    const swallowed = [key(TAB), key(TAB, true), key(ALT, true), key(TAB)].map(
      (each) => policy.judge(each, true).isSwallowed,
    );
    expect(swallowed).toEqual([true, true, false, false]);
  });

  test("the Ctrl that Windows makes up for AltGr is swallowed, and not handed over", () => {
    expect(new KeyPolicy([]).judge(key(CTRL, false, 0x21d), true)).toEqual({
      isSwallowed: true,
      input: undefined,
    });
  });

  test("while another window is in front, even letters are swallowed and handed over", () => {
    expect(new KeyPolicy([]).judge(key(A), false)).toEqual({
      isSwallowed: true,
      input: { code: "KeyA", phase: "down", repeat: false, key: "a" },
    });
  });

  test("a key is named by its place, and carries the letter that Dvorak puts there", () => {
    const { input } = new KeyPolicy([]).judge(key(0x50, false, 0x13), false);
    expect([input?.code, input?.key]).toEqual(["KeyR", "p"]);
  });

  test("after Ctrl+Alt+Del the page is told that every key came up, once, and a late release reaches Windows", () => {
    const policy = new KeyPolicy([]);
    for (const vk of [A, CTRL, ALT, ALT]) policy.judge(key(vk), true);
    expect(policy.releaseAll().map(({ code, phase }) => `${code} ${phase}`)).toEqual([
      "KeyA up",
      "ControlLeft up",
      "AltLeft up",
    ]);
    expect(policy.releaseAll()).toEqual([]);
    expect([A, CTRL].map((vk) => policy.judge(key(vk, true), true).isSwallowed)).toEqual([false, false]);
  });

  test("an Alt from before the lock that came up unseen stops holding keys back", () => {
    const policy = new KeyPolicy([ALT]);
    const swallowed = [true, false].map((isDown) => {
      policy.checkModifiers(() => isDown);
      return policy.judge(key(TAB), true).isSwallowed;
    });
    expect(swallowed).toEqual([true, false]);
  });

  describe("while a parent types", () => {
    const KEYS = {
      a: key(A),
      tab: key(TAB, false, 0x0f),
      space: key(0x20, false, 0x39),
      esc: key(0x1b, false, 0x01),
      f4: key(0x73, false, 0x3e),
      shift: key(SHIFT, false, 0x2a),
      caps: key(0x14),
      win: key(WIN),
      ctrl: key(CTRL, false, 0x1d),
      alt: key(ALT),
      madeUpCtrl: key(CTRL, false, 0x21d),
      altGr: key(0xa5),
    };
    const typing = (alreadyDown: number[] = []) =>
      Object.assign(new KeyPolicy(alreadyDown), { isTyping: true });
    const passed = (policy: KeyPolicy, names: string) =>
      names
        .split(" ")
        .filter((name) => !policy.judge(KEYS[name], true).isSwallowed)
        .join(" ");

    test.for([
      ["madeUpCtrl altGr a", "madeUpCtrl altGr a"],
      ["alt shift", "alt shift"],
      ["caps a space", "caps a space"],
      ["alt tab esc space f4", "alt"],
      ["madeUpCtrl altGr esc", "madeUpCtrl altGr"],
      ["win ctrl a", "a"],
    ])("of %s, Windows sees %s", ([names, seen]) => expect(passed(typing(), names)).toBe(seen));

    test("a Win key held since before the lock still makes no shortcut", () => {
      expect(passed(typing([WIN]), "a alt shift")).toBe("");
    });

    test("an Alt that is down when the typing ends makes no shortcut, and does not stick", () => {
      const policy = typing();
      passed(policy, "alt");
      policy.isTyping = false;
      expect([passed(policy, "a tab"), policy.judge(key(ALT, true), true).isSwallowed]).toEqual(["", false]);
    });
  });

  test("whatever is pressed, Windows sees no modifier go down, and is left with no key stuck", () => {
    const keys = [TAB, A, WIN, CTRL, ALT, SHIFT];
    fc.assert(
      fc.property(
        fc.subarray(keys),
        fc.array(fc.tuple(fc.constantFrom(...keys), fc.boolean(), fc.boolean(), fc.boolean())),
        (alreadyDown, events) => {
          const policy = new KeyPolicy(alreadyDown);
          const downForWindows = new Set(alreadyDown);
          for (const [vk, isUp, isInFront, switchesDesktop] of [
            ...events,
            ...keys.map((vk) => [vk, true, true, false] as const),
          ]) {
            if (switchesDesktop) policy.releaseAll();
            policy.checkModifiers((each) => downForWindows.has(each));
            if (policy.judge(key(vk, isUp), isInFront).isSwallowed) continue;
            expect(!isUp && [WIN, CTRL, ALT].includes(vk)).toBe(false);
            downForWindows[isUp ? "delete" : "add"](vk);
          }
          expect([...downForWindows]).toEqual([]);
        },
      ),
      { numRuns: 500 },
    );
  });
});

test.for([
  { theirs: "denied", ours: 0x2000, hides: true },
  { theirs: 0x3000, ours: 0x2000, hides: true },
  { theirs: 0x3000, ours: 0x3000, hides: false },
  { theirs: 0x2000, ours: 0x2000, hides: false },
  { theirs: 0x1000, ours: 0x2000, hides: false },
] as const)(
  "a window of level $theirs hides keys from a hook of level $ours: $hides",
  ({ theirs, ours, hides }) => {
    expect(hidesKeys(theirs, ours)).toBe(hides);
  },
);

test("a GUID's first three fields are turned round, and its last two are not", () => {
  expect(guid("886d8eeb-8cf2-4446-8d02-cdba1dbdcf99").toString("hex")).toBe(
    "eb8e6d88f28c46448d02cdba1dbdcf99",
  );
});

/** The five features, by their `SPI_GET…` action; setting is the action after it. Filter Keys is in use. */
function fakeWindows(canSet = true) {
  const flags = { 0x3a: 0x1fe, 0x32: 0x7f, 0x34: 0x26, 0x36: 0x3e, 0x42: 0x7e };
  const folder = scratchFolder();
  const system = (action, value) => {
    if (action in flags) value.writeUInt32LE(flags[action], 4);
    else if (canSet) flags[action - 1] = value.readUInt32LE(4) & 0xfff;
    return action in flags || canSet;
  };
  return {
    flags,
    folder,
    before: { ...flags },
    start: () => accessibilityPrompts(system, folder, () => undefined),
  };
}
const SILENCED = { 0x3a: 0x1f2, 0x32: 0x7f, 0x34: 0x22, 0x36: 0x32, 0x42: 0x72 };

describe("the accessibility prompts", () => {
  test("are put back at the next start after a crash", () => {
    const { flags, before, start } = fakeWindows();
    start().borrow();
    expect(flags).toEqual(SILENCED);
    start();
    expect(flags).toEqual(before);
  });

  test("are put back from the backup that version 0.1.0 left", () => {
    const { flags, before, folder, start } = fakeWindows();
    Object.assign(flags, { 0x3a: SILENCED[0x3a], 0x34: SILENCED[0x34] });
    writeFileSync(join(folder, "accessibility-backup.json"), '{"version":1,"stickyKeys":12,"toggleKeys":4}');
    start();
    expect([flags, readdirSync(folder)]).toEqual([before, []]);
  });
});

describe("the adapter", () => {
  const refuse = () => {
    throw new Error("refused");
  };

  function engaged(parts = {}) {
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
    const seen = {
      states: [] as string[],
      faults: [] as string[],
      isHooked: false,
      takes: 0,
      stepsBehind: 0,
      touchpad: false,
      edges: false,
    };
    const place = { isInFront: true, isCloaked: false };
    let hookEvents;
    const unhook = async () => void (seen.isHooked = false);
    const adapter = windowsAdapter(
      {
        startHook(events) {
          hookEvents = events;
          return { engage: () => (seen.isHooked = true), setMode() {}, release: unhook, dispose: unhook };
        },
        foreground: {
          placeOf: () => place,
          takeForeground: async () => seen.takes++,
          stepBehind: async () => seen.stepsBehind++,
        },
        gestures: {
          blockTouchpadGestures: (isBlocked) => (seen.touchpad = isBlocked),
          blockEdgeSwipes: (_window, isBlocked) => (seen.edges = isBlocked),
        },
        ...parts,
      },
      {
        onSwallowedKey() {},
        onState: (state) => seen.states.push(state),
        onFault: (fault) => seen.faults.push(fault),
      },
    );
    adapter.engage({ getNativeWindowHandle: () => Buffer.alloc(8, 1) });
    hookEvents.onState("held");
    return { adapter, seen, place, hookSays: hookEvents.onState, hookEvents };
  }

  test("with every optional layer failing, it locks, logs each once, claims none, and lets go", async () => {
    const { adapter, seen } = engaged({
      prompts: fakeWindows(false).start(),
      foreground: { placeOf: refuse },
      gestures: { blockTouchpadGestures: refuse, blockEdgeSwipes: refuse },
    });
    vi.advanceTimersByTime(5000);
    expect(seen.states).toEqual(["held"]);
    expect(adapter.report).toMatchObject({
      open: expect.arrayContaining(["stickyKeys", "gestures"]),
      borrowed: [],
    });
    await adapter.release();
    expect([seen.isHooked, seen.faults.length]).toEqual([false, 3]);
  });

  test("before Windows 11 it blocks edge swipes, and does not claim gestures", () => {
    const blockEdgeSwipes = vi.fn<() => void>();
    const { adapter } = engaged({ gestures: { blockTouchpadGestures: refuse, blockEdgeSwipes } });
    expect(blockEdgeSwipes).toHaveBeenCalledWith(expect.any(BigInt), true);
    expect(adapter.report.blocked).not.toContain("gestures");
  });

  test("it borrows the prompts, except of a feature in use, and the gestures, and gives all back", async () => {
    const { flags, before, folder, start } = fakeWindows();
    const { adapter, seen } = engaged({ prompts: start() });
    expect([flags, seen.touchpad, seen.edges]).toEqual([SILENCED, true, true]);
    expect(adapter.report).toMatchObject({
      blocked: expect.arrayContaining(["stickyKeys", "gestures"]),
      borrowed: ["accessibilityShortcuts"],
    });
    await adapter.dispose();
    expect([flags, seen.touchpad, seen.edges, readdirSync(folder)]).toEqual([before, false, false, []]);
  });

  test("it takes the foreground back, but tries only once against an elevated window, and not once released", async () => {
    const { adapter, seen, place, hookSays } = engaged();
    const takesOverASecond = () => {
      seen.takes = 0;
      vi.advanceTimersByTime(1000);
      return seen.takes > 0;
    };
    expect(takesOverASecond()).toBe(false);
    place.isInFront = false;
    expect(takesOverASecond()).toBe(true);
    seen.takes = 0;
    hookSays("busy");
    expect([seen.takes, seen.stepsBehind]).toEqual([1, 0]);
    expect([takesOverASecond(), takesOverASecond(), seen.stepsBehind]).toEqual([false, false, 1]);
    hookSays("held");
    await adapter.release();
    expect([takesOverASecond(), seen.states]).toEqual([false, ["held", "lost", "busy", "held"]]);
  });

  test("a modifier that gets past the hook is reported as a lost lock, until the hook swallows a key again", () => {
    const { adapter, seen, hookEvents } = engaged();
    // One from before the lock, one while a parent types, and one just after.
    adapter.noteModifier!();
    adapter.setMode!({ isTyping: true });
    vi.advanceTimersByTime(5000);
    adapter.noteModifier!();
    adapter.setMode!({ isTyping: false });
    adapter.noteModifier!();
    vi.advanceTimersByTime(5000);
    expect(seen.states).toEqual(["held"]);
    adapter.noteModifier!();
    vi.advanceTimersByTime(5000);
    expect(seen.states).toEqual(["held", "lost"]);
    hookEvents.onSwallowedKey({ code: "MetaLeft", phase: "down" });
    vi.advanceTimersByTime(250);
    expect(seen.states).toEqual(["held", "lost", "held"]);
  });

  test("on another virtual desktop it is not locked, and asks to come back", () => {
    const { seen, place } = engaged();
    for (const isCloaked of [true, false]) {
      place.isCloaked = isCloaked;
      vi.advanceTimersByTime(1000);
    }
    expect([seen.states, seen.takes > 0]).toEqual([["held", "lost", "held"], true]);
  });
});
