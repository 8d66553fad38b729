import { expect, test } from "vitest";
import { detectDisplayServer, isGnome } from "../../../main/systems/linux/display-server";
import { linuxReport } from "../../../main/systems/linux/report";
import { codeOfKeycode, keyInputOf, keysUpOf } from "../../../main/systems/linux/x11/keys";
import { KEYCODES } from "../../support/keycodes";

test.for([
  [{ XDG_SESSION_TYPE: "x11" }, "", "x11"],
  [{}, "wayland", "wayland"],
  [{ XDG_SESSION_TYPE: "wayland" }, "", "wayland"],
  [{ XDG_SESSION_TYPE: "wayland" }, "x11", "xwayland"],
  [{ WAYLAND_DISPLAY: "w" }, "", "xwayland"],
] as const)("%j and ozone %j is %s", ([env, ozone, system]) =>
  expect(detectDisplayServer(env, ozone)).toBe(system),
);

test("GNOME is known by any of its names, and nothing else is taken for it", () =>
  expect(
    ["GNOME", "ubuntu:GNOME", "KDE", "X-GNOMEish", undefined].map((name) =>
      isGnome({ XDG_CURRENT_DESKTOP: name }),
    ),
  ).toEqual([true, true, false, false, false]));

const partsWith = (borrowed: string[], failed: string[]) => ({
  powerKeys: { canBeInhibited: false },
  settings: { borrowed, hasFailed: (name) => failed.includes(name) },
});

test("a grab under XWayland is never reported as blocking the desktop's shortcuts", () => {
  expect(linuxReport({ system: "xwayland", yieldsShortcuts: false }, partsWith([], []))).toMatchObject({
    isPartial: true,
    blocked: ["closing"],
  });
});

test.for([
  ["superKey", "systemKey"],
  ["accessibilityShortcuts", "stickyKeys"],
  ["endSession", "endSession"],
])("when %s cannot be borrowed, %s is reported as open", ([setting, route]) => {
  const x11 = { system: "x11", yieldsShortcuts: true };
  expect(linuxReport(x11, partsWith([setting], [])).blocked).toContain(route);
  const { blocked, open } = linuxReport(x11, partsWith([], [setting]));
  expect([blocked.includes(route), open.includes(route)]).toEqual([false, true]);
});

test("GNOME's lock is partial while Super+Esc can end it", () => {
  const gnome = { system: "wayland", yieldsShortcuts: true };
  expect([[], ["superKey"]].map((failed) => linuxReport(gnome, partsWith([], failed)).isPartial)).toEqual([
    false,
    true,
  ]);
});

test("a key carries its meaning in the layout beside its place", () => {
  expect([keyInputOf(27, 0x70, true), keyInputOf(66, 0xffe3, false), keyInputOf(33, 0x6da, true)]).toEqual([
    { code: "KeyR", key: "p", phase: "down", repeat: false },
    { code: "CapsLock", key: "Control", phase: "up", repeat: false },
    { code: "KeyP", phase: "down", repeat: false },
  ]);
});

test("scan codes name the keys as the X server's keymap does", () => {
  const named = Object.entries(KEYCODES).filter(
    ([code, keycode]) => keycode <= 96 || /^(Control|Alt)Right/.test(code),
  );
  expect(named.map(([, keycode]) => keyInputOf(keycode, 0, true).code)).toEqual(named.map(([code]) => code));
});

test("a key with no name here counts as up only while no unnamed key is down", () => {
  const held = ["AltLeft", "KeyA", "ArrowUp"];
  const keysUp = (...keycodes: number[]) => keysUpOf(held, keycodes.map(codeOfKeycode));
  expect([keysUp(), keysUp(64), keysUp(111)]).toEqual([held, ["KeyA", "ArrowUp"], ["AltLeft", "KeyA"]]);
});
