import { chmodSync, existsSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { backgroundOf, EN } from "../../support/answers";
import { launchApp } from "../../support/app";
import { startDesktop } from "../../support/desktop";
import { scratchFolder, sleep, start, UNPRIVILEGED, until } from "../../support/processes";

/** Sway in a window that fills the X screen, so that keys still come from XTEST and pixels from Xvfb. */
async function startSway() {
  const desktop = await startDesktop();
  const folder = scratchFolder();
  const [marker, heard] = ["fired", "heard"].map((name) => join(folder, name));
  writeFileSync(
    join(folder, "config"),
    `xwayland disable\nbindsym Mod4+x exec touch ${marker}\nbindsym --inhibited Mod4+z exec sleep 0.1 && touch ${heard}\n`,
  );
  const env = {
    ...desktop.env,
    HOME: folder,
    XDG_RUNTIME_DIR: folder,
    WLR_BACKENDS: "x11",
    WLR_RENDERER: "pixman",
  };
  const sway = start("sway", ["--config", join(folder, "config")], { env, ...UNPRIVILEGED });
  const socket = await until("sway", () =>
    readdirSync(folder).find((name) => /^wayland-\d+$/.test(name)),
  ).catch(() => {
    throw new Error(`sway did not start:\n${sway.output()}`);
  });
  chmodSync(join(folder, socket), 0o777);
  const id = await until(
    "sway's window",
    () => /# (0x\w{2,})/.exec(desktop.run("xprop", "-root", "_NET_ACTIVE_WINDOW"))?.[1],
  );
  const NO_FRAME = ["-f", "_MOTIF_WM_HINTS", "32c", "-set", "_MOTIF_WM_HINTS", "2,0,0,0,0"];
  desktop.run("xprop", "-id", id, ...NO_FRAME);
  desktop.run("xdotool", "windowsize", id, "1024", "600", "windowmove", id, "0", "0");
  desktop.input.move(500, 300);
  /** The second shortcut always fires, and after the first, so its file shows that sway has heard both. */
  async function doesShortcutFire() {
    for (const file of [marker, heard]) rmSync(file, { force: true });
    await until("sway to hear the keys", async () => {
      await desktop.input.press("MetaLeft+KeyX", "MetaLeft+KeyZ");
      return until("its answer", () => existsSync(heard), 2000).catch(() => false);
    });
    return existsSync(marker);
  }
  return {
    desktop,
    doesShortcutFire,
    env: { DISPLAY: undefined, WAYLAND_DISPLAY: join(folder, socket), XDG_SESSION_TYPE: "wayland" },
  };
}

test("on Wayland the compositor's shortcuts are inhibited, again after leaving fullscreen, and the lock is called partial", async () => {
  const { desktop, doesShortcutFire, env } = await startSway();
  await expect.poll(doesShortcutFire).toBe(true);
  const app = await launchApp(desktop, { args: ["--activity", "toy"], env });
  await app.page.getByText("only partly locked").waitFor();
  await expect.poll(doesShortcutFire).toBe(false);
  await desktop.input.press("MetaLeft+KeyX");
  await expect.poll(() => backgroundOf(desktop)).toBe(EN.KeyX.colour);

  await app.page.evaluate("document.exitFullscreen()");
  await until("the lock to be armed again", () => /locked -> acquiring[^]*-> locked/.test(app.log()));
  await expect.poll(doesShortcutFire).toBe(false);

  await app.passGate(["ControlLeft", "AltLeft", "KeyP"]);
  await app.click("Lock");
  expect(await app.page.locator(".open").innerText()).toContain("Shortcuts that the desktop keeps");
  await app.click("Quit");
  expect(await app.exited).toBe(0);
  await expect.poll(doesShortcutFire).toBe(true);
});

test("on Wayland a hung main is ended, which gives the compositor its shortcuts back", async () => {
  const { desktop, doesShortcutFire, env } = await startSway();
  const app = await launchApp(desktop, { args: ["--activity", "toy"], env });
  await app.untilLock("locked");
  // Longer than the watchdog waits: it must leave a healthy main alone.
  await sleep(11_000);
  expect(await doesShortcutFire()).toBe(false);
  await app.inMain(
    "void setTimeout(() => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0), 100)",
  );
  expect(await app.exited).toBe("SIGKILL");
  await expect.poll(doesShortcutFire).toBe(true);
});
