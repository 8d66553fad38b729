import { expect, onTestFinished, test, vi } from "vitest";
import { detectSystem } from "../../../../main/lockdown/choose-adapter";
import { linuxReport } from "../../../../main/lockdown/linux/report";
import { macosAdapter } from "../../../../main/lockdown/macos";
import { codeOfX11Keycode } from "../../../../main/lockdown/scan-codes";
import { KEYCODES } from "../../../support/keycodes";

test.for([
  ["win32", {}, "", "windows"],
  ["darwin", {}, "", "macos"],
  ["linux", { XDG_SESSION_TYPE: "x11" }, "", "x11"],
  ["linux", {}, "wayland", "wayland"],
  ["linux", { XDG_SESSION_TYPE: "wayland" }, "", "wayland"],
  ["linux", { XDG_SESSION_TYPE: "wayland" }, "x11", "xwayland"],
  ["linux", { WAYLAND_DISPLAY: "w" }, "", "xwayland"],
] as const)("%s with %j and ozone %j is %s", ([platform, env, ozone, system]) =>
  expect(detectSystem(platform, env, ozone)).toBe(system),
);

test("a grab under XWayland is never reported as blocking the desktop's shortcuts", () => {
  expect(linuxReport("xwayland", { canBeInhibited: false })).toMatchObject({
    isPartial: true,
    blocked: ["closing"],
  });
});

test("scan codes name the keys as the X server's keymap does", () => {
  const named = Object.entries(KEYCODES).filter(
    ([code, keycode]) => keycode <= 96 || /^(Control|Alt)Right/.test(code),
  );
  expect(named.map(([, keycode]) => codeOfX11Keycode(keycode))).toEqual(named.map(([code]) => code));
});

test("on macOS the lock is held only while the kiosk fills the screen, which is asked for until it does", async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const window = { isKiosk: false, isFullScreen: false, obeys: false };
  const grips: string[] = [];
  const adapter = macosAdapter({ onGrip: (grip) => grips.push(grip) });
  adapter.engage({
    isKiosk: () => window.isKiosk,
    isFullScreen: () => window.isFullScreen,
    setKiosk: (isKiosk) => Object.assign(window, { isKiosk, isFullScreen: isKiosk && window.obeys }),
    isDestroyed: () => false,
  });
  vi.advanceTimersByTime(5000);
  expect(grips).toEqual([]);
  window.obeys = true;
  vi.advanceTimersByTime(5000);
  window.isFullScreen = false;
  vi.advanceTimersByTime(5000);
  expect(grips).toEqual(["held", "lost", "held"]);
  await adapter.release();
  vi.advanceTimersByTime(5000);
  expect(window.isKiosk).toBe(false);
});
