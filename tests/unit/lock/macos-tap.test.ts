import fc from "fast-check";
import { expect, test } from "vitest";
import { CHARACTER_ROWS } from "#app/input";
import { codeOfKey } from "../../../main/systems/macos/key-codes";
import { tapKeeper } from "../../../main/systems/macos/tap-keeper";
import { TapPolicy } from "../../../main/systems/macos/tap-policy";

/** From Carbon's Events.h and IOKit's IOLLEvent.h. */
const [A, R, THREE, P, TAB, SPACE, ESCAPE, F11, F4, LEFT, SPOTLIGHT] = [
  0, 0xf, 0x14, 0x23, 0x30, 0x31, 0x35, 0x67, 0x76, 0x7b, 177,
];
const [SHIFT, CONTROL, OPTION, COMMAND, FN] = [0x20002, 0x40001, 0x80020, 0x100008, 0x800000];
const RIGHT_OPTION = 0x80040;

const down = (keyCode, flags = 0, typed = 0) =>
  ({ type: "key", keyCode, isUp: false, flags, typed }) as const;
const up = (keyCode, flags = 0) => ({ ...down(keyCode, flags), isUp: true });
const modifiers = (flags) => ({ type: "modifiers", flags }) as const;
const media = (keyType, isUp = false) =>
  ({ type: "system", subtype: 8, data: (keyType << 16) | (isUp ? 0xb00 : 0xa00) }) as const;

function tap(...events) {
  const [page, observed] = [[] as string[], [] as string[]];
  const policy = new TapPolicy(({ code, phase, key }, isHandedOver) => {
    const text = `${code} ${phase}${key ? ` ${key}` : ""}`;
    observed.push(text);
    if (isHandedOver) page.push(text);
  });
  return { swallowed: events.map((event) => policy.swallows(event)), page, observed };
}

test("every character key has one number, and the rest are where Apple's header has them", () => {
  const codes = Array.from({ length: 128 }, (_, keyCode) => codeOfKey(keyCode));
  expect(new Set(codes).size).toBe(128);
  expect(codes).toEqual(expect.arrayContaining(CHARACTER_ROWS.flat()));
  expect([P, 0x2f, ESCAPE, 0x3f, 0x4c, 0x5c, F11, F4, 0x7e].map(codeOfKey).join(" ")).toBe(
    "KeyP Period Escape Fn NumpadEnter Numpad9 F11 F4 ArrowUp",
  );
});

test.for([
  { name: "Cmd-Space", event: down(SPACE, COMMAND) },
  { name: "Cmd-Tab", event: down(TAB, COMMAND) },
  { name: "Cmd-Esc", event: down(ESCAPE, COMMAND) },
  { name: "Cmd-Shift-3", event: down(THREE, COMMAND | SHIFT) },
  { name: "Control-Left", event: down(LEFT, CONTROL | FN) },
  { name: "Globe-A", event: down(A, FN) },
  { name: "F11", event: down(F11, FN) },
  { name: "the Spotlight key", event: down(SPOTLIGHT) },
  { name: "volume up", event: media(0) },
  { name: "play", event: media(16) },
  { name: "a swipe", event: { type: "gesture" } },
])("$name is swallowed", ({ event }) => {
  expect(tap(event).swallowed).toEqual([true]);
});

test.for([
  { name: "a letter", event: down(A, SHIFT | OPTION) },
  { name: "an arrow", event: down(LEFT, FN) },
  { name: "a modifier", event: modifiers(COMMAND) },
  { name: "Caps Lock", event: media(4) },
  { name: "the power key", event: media(6) },
  { name: "a mouse button's system event", event: { type: "system", subtype: 7, data: 0xa00 } },
  { name: "a system event whose fields read as nothing", event: { type: "system", subtype: 0, data: 0 } },
])("$name passes, and is not handed over", ({ event }) => {
  expect(tap(event)).toMatchObject({ swallowed: [false], page: [] });
});

test("Control+Option+P reaches the page whole, by its Dvorak letter too, whichever key comes up first", () => {
  const chord = CONTROL | OPTION;
  const { page } = tap(modifiers(CONTROL), modifiers(chord), down(R, chord, 0x10), modifiers(0), up(R));
  expect(page).toEqual([
    "ControlLeft down",
    "AltLeft down",
    "KeyR down p",
    "ControlLeft up",
    "AltLeft up",
    "KeyR up",
  ]);
});

test.for([F4, SPOTLIGHT])(
  "Option with key %i reaches the page as Alt+F4, and not as the P that F keys type",
  (keyCode) => {
    expect(tap(down(keyCode, RIGHT_OPTION | FN, 0x10)).page).toEqual(["AltRight down", "F4 down"]);
  },
);

test("the emergency exit sees the keys that pass too", () => {
  expect(tap(modifiers(OPTION), down(A, OPTION), up(A, OPTION), modifiers(0)).observed).toEqual([
    "AltLeft down",
    "KeyA down",
    "KeyA up",
    "AltLeft up",
  ]);
});

test("whatever is pressed, neither macOS nor the page is left with a key stuck", () => {
  const keys = [A, P, TAB, F4, SPOTLIGHT];
  const flags = fc
    .subarray([SHIFT, CONTROL, OPTION, COMMAND, FN])
    .map((some) => some.reduce((all, flag) => all | flag, 0));
  const event = fc
    .tuple(fc.constantFrom(down, up), fc.constantFrom(...keys), flags)
    .map(([make, key, held]) => make(key, held));
  fc.assert(
    fc.property(fc.array(event), (some) => {
      const events = [...some, ...keys.map((key) => up(key))];
      const { swallowed, page } = tap(...events);
      const lastForMac = new Map(
        events.filter((_, at) => !swallowed[at]).map(({ keyCode, isUp }) => [keyCode, isUp]),
      );
      expect([...lastForMac.values()]).not.toContain(false);
      expect([...new Map(page.map((text) => text.split(" ") as [string, string])).values()]).not.toContain(
        "down",
      );
    }),
    { numRuns: 300 },
  );
});

test("a tap that macOS turns off is closed and replaced if that is allowed, and its keys come up", () => {
  const taps: { isEnabled: boolean; isClosed: boolean }[] = [];
  const keys: string[] = [];
  let isAllowed = true;
  const keeper = tapKeeper(
    (swallows) => {
      if (!isAllowed) return undefined;
      const state = { isEnabled: true, isClosed: false };
      if (taps.push(state) === 1) swallows(media(7));
      return { isEnabled: () => state.isEnabled, close: () => (state.isClosed = true) };
    },
    ({ code, phase }) => keys.push(`${code} ${phase}`),
  );
  expect([keeper.take(1n, { isTyping: false }), keeper.take(1n, { isTyping: false }), taps.length]).toEqual([
    true,
    true,
    1,
  ]);
  taps[0].isEnabled = false;
  expect([keeper.take(1n, { isTyping: false }), keys]).toEqual([
    true,
    ["AudioVolumeMute down", "AudioVolumeMute up"],
  ]);
  taps[1].isEnabled = isAllowed = false;
  expect([keeper.take(1n, { isTyping: false }), taps.map(({ isClosed }) => isClosed)]).toEqual([
    false,
    [true, true],
  ]);
});

test("while a parent types, Control-Space and Globe switch the layout, and Spotlight stays shut", () => {
  const GLOBE = 179;
  const swallowed = (isTyping: boolean) =>
    [down(SPACE, CONTROL), down(GLOBE), down(SPACE, COMMAND), down(LEFT, CONTROL)].map((event) =>
      Object.assign(new TapPolicy(() => undefined), { isTyping }).swallows(event),
    );
  expect(swallowed(false)).toEqual([true, true, true, true]);
  expect(swallowed(true)).toEqual([false, false, true, true]);
});
