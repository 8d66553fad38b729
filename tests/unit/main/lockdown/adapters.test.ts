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

test("on macOS the kiosk is entered, entered again if it drops, and left on release", async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  let isKiosk = false;
  const onGrip = vi.fn<() => void>();
  const adapter = macosAdapter({ onGrip });
  adapter.engage({
    isKiosk: () => isKiosk,
    setKiosk: (value) => (isKiosk = value),
    isDestroyed: () => false,
  });
  expect(onGrip).toHaveBeenLastCalledWith("held");
  isKiosk = false;
  vi.advanceTimersByTime(500);
  expect(isKiosk).toBe(true);
  await adapter.release();
  vi.advanceTimersByTime(5000);
  expect(isKiosk).toBe(false);
});
