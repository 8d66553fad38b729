import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { backgroundOf, EN, expectToyAnswers } from "../../support/answers";
import { launchApp, spawnApp } from "../../support/app";
import { startDesktop } from "../../support/desktop";
import { mash } from "../../support/mash";
import { sleep, until } from "../../support/processes";
import { SHORTCUTS } from "../../support/window-managers";

const TOY = { args: ["--activity", "toy"] };

describe.each(["openbox", "xfwm4"] as const)("under %s", (manager) => {
  test("every shortcut fires without the lock, none with it, and all again afterwards", async () => {
    const desktop = await startDesktop({ manager });
    async function expectAllFire() {
      for (const { keys } of SHORTCUTS) {
        await desktop.input.press(keys);
        await expect.poll(() => desktop.takeFiredShortcuts(), { message: keys }).toEqual([keys]);
      }
    }
    await expectAllFire();

    const app = await launchApp(desktop, TOY);
    await desktop.input.press(...SHORTCUTS.map(({ keys }) => keys));
    await expectToyAnswers(desktop, "KeyQ");
    expect(desktop.takeFiredShortcuts()).toEqual([]);

    await app.passGate();
    await app.click("Quit");
    expect(await app.exited).toBe(0);
    await expectAllFire();
  });

  test("Alt-drag reaches the window manager only without the lock", async () => {
    const desktop = await startDesktop({ manager });
    const { input } = desktop;
    const witness = await desktop.openWitness();
    const placeOf = (id: string) => desktop.run("xdotool", "getwindowgeometry", id);
    async function drag() {
      input.move(100, 100);
      input.down("AltLeft");
      input.button(true);
      for (let x = 110; x < 200; x += 10) await sleep(20).then(() => input.move(x, 120));
      input.button(false);
      input.up("AltLeft");
    }
    function wasNoticed(id: string, before: string) {
      return desktop.takeFiredShortcuts().includes("Alt-drag") || placeOf(id) !== before;
    }
    const witnessPlace = placeOf(witness.id);
    await drag();
    await until("the drag to be noticed", () => wasNoticed(witness.id, witnessPlace));

    const app = await launchApp(desktop, TOY);
    await app.untilLock("locked");
    const ours = desktop.run("xdotool", "getactivewindow");
    const ourPlace = placeOf(ours);
    await drag();
    await expectToyAnswers(desktop, "KeyQ");
    expect(wasNoticed(ours, ourPlace)).toBe(false);
  });

  test("the window behind gets nothing from a mash, and the computer comes back as it was", async () => {
    const desktop = await startDesktop({ manager });
    const witness = await desktop.openWitness();
    await desktop.input.press("KeyA");
    await expect.poll(witness.typed).toBe("a");

    const app = await launchApp(desktop, TOY);
    await mash(desktop, 1, 200);
    if (!desktop.input.isCapsLockOn()) await desktop.input.press("CapsLock");
    expect(desktop.takeFiredShortcuts()).toEqual([]);
    await app.passGate();
    await app.click("Quit");
    await app.exited;

    desktop.run("xdotool", "windowactivate", "--sync", witness.id);
    await desktop.input.press("KeyB");
    await expect.poll(witness.typed).toBe("ab");
  });

  test("a window that takes the focus or the top loses it again, and hears nothing", async () => {
    const desktop = await startDesktop({ manager });
    await launchApp(desktop, TOY);
    await expectToyAnswers(desktop, "KeyQ");
    const ours = desktop.run("xdotool", "getactivewindow");
    const intruder = await desktop.openWitness("intruder");
    for (const [action, id, code] of [
      ["windowactivate", intruder.id, "KeyW"],
      ["windowfocus", intruder.id, "KeyE"],
      ["windowraise", intruder.id, "KeyR"],
      ["windowminimize", ours, "KeyT"],
    ]) {
      desktop.run("xdotool", action, id);
      // The intruder lies over the pixel that this reads, and keys are lost until the focus is back.
      await expect
        .poll(() => desktop.input.press(code).then(() => backgroundOf(desktop)), {
          message: action,
          interval: 200,
        })
        .toBe(EN[code].colour);
    }
    expect(intruder.typed()).toBe("");
  });
});

test("Electron's own shortcuts, and holding Esc, do nothing", async () => {
  const desktop = await startDesktop();
  const app = await launchApp(desktop, TOY);
  const pageState = "[performance.timeOrigin, devicePixelRatio, innerWidth, innerHeight]";
  const before = await app.page.evaluate(pageState);
  await desktop.input.press(
    ...["KeyR", "KeyW", "KeyQ", "KeyM", "Equal", "Minus", "ShiftLeft+KeyI", "ShiftLeft+KeyR"].map(
      (key) => `ControlLeft+${key}`,
    ),
    "F5",
    "F11",
    "F12",
  );
  await desktop.input.hold(["Escape"], 3000);
  await expectToyAnswers(desktop, "KeyA");
  expect(await app.page.evaluate(pageState)).toEqual(before);
  expect(
    await app.inMain(
      "[window.isFullScreen(), window.isAlwaysOnTop(), window.webContents.isDevToolsOpened()]",
    ),
  ).toEqual([true, true, false]);
  expect(desktop.input.isKeyboardFree()).toBe(false);
});

test("a request to close the window is ignored, and the display is kept awake", async () => {
  const desktop = await startDesktop();
  const app = await launchApp(desktop, TOY);
  await app.inMain("window.close()");
  await expectToyAnswers(desktop, "KeyA");
  expect(await app.inMain("[0, 1].some((id) => electron.powerSaveBlocker.isStarted(id))")).toBe(true);
});

test("a second instance says so and leaves the first alone", async () => {
  const desktop = await startDesktop();
  await launchApp(desktop, TOY);
  const second = spawnApp(desktop, TOY);
  expect(await second.exited).toBe(0);
  expect(second.output()).toContain("already running");
  await expectToyAnswers(desktop, "KeyA");
});

test("--windowed takes no lock, and says that it has none", async () => {
  const desktop = await startDesktop({ size: "1280x800" });
  const app = await launchApp(desktop, { args: ["--windowed", "--activity", "toy"] });
  await app.page.getByText("The keyboard is not locked").waitFor();
  expect(desktop.input.isKeyboardFree()).toBe(true);
});

test("the page has no Node, cannot leave or fetch from outside, and cannot quit without the gate", async () => {
  const desktop = await startDesktop();
  const { page } = await launchApp(desktop, TOY);
  const outcome = (code: string) =>
    page.evaluate(`(async () => ${code})().then(String, (error) => error.message)`);
  expect(
    await outcome("[typeof require, typeof process, window.open('playpen://app/index.html')].map(String)"),
  ).toBe("undefined,undefined,null");
  expect(await outcome("fetch('data:text/plain,outside')")).toMatch(/Failed to fetch/);
  expect(await outcome("Notification.requestPermission()")).toBe("denied");
  expect(await outcome("playpen.ask('quit')")).toMatch(/for grown-ups/);
  expect(await outcome("playpen.ask('updateSettings', { volume: 100 })")).toMatch(/for grown-ups/);
  expect(await outcome("playpen.ask('showScreen', 'elsewhere')")).toMatch(/Invalid/);
  await expectToyAnswers(desktop, "KeyA");
});

test("no network request is made, and the log never names a key", async () => {
  const desktop = await startDesktop();
  const netLog = join(desktop.folder, "net.json");
  const app = await launchApp(desktop, { args: [`--log-net-log=${netLog}`], settings: {} });
  await expectToyAnswers(desktop, "KeyZ");
  await app.openCorner("Make It Dark");
  await app.click(app.page.getByRole("textbox"));
  await desktop.input.press("KeyQ", "KeyZ", "KeyX", "Space");
  await app.click("Quit");
  await app.exited;
  const events = readFileSync(netLog, "utf8").split('"events"')[1];
  expect(events.match(/"(url|host)":"(?!playpen:)[^"]*"/g)).toBeNull();
  expect(app.log()).toMatch(/acquiring -> locked/);
  expect(app.log()).not.toMatch(/Key[A-Z]|Digit|qzx/);
});
