import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { expectToyAnswers } from "../../support/answers";
import { launchApp, spawnApp } from "../../support/app";
import { startDesktop, type Desktop } from "../../support/desktop";
import { signal } from "../../support/processes";
import { KWIN_SUPER_ACTION } from "../../support/window-managers";

const TOY = { args: ["--activity", "toy"] };
const FIVE_SHIFTS = Array.from({ length: 5 }, () => "ShiftLeft");
/** The X server turns on Slow Keys after 8 s. */
const LEAN_MS = 8500;

/** A keyboard on which every shortcut of the X server itself is armed. */
async function startArmedDesktop() {
  const desktop = await startDesktop();
  // The first key makes the test's keyboard the one that the options apply to.
  await desktop.input.press("KeyA");
  desktop.run("setxkbmap", "us", "-option", "keypad:pointerkeys", "-option", "terminate:ctrl_alt_bksp");
  desktop.run("xkbset", "accessx");
  return desktop;
}

function featuresOn({ run }: Desktop) {
  return Array.from(
    run("xkbset", "q").matchAll(/^(Mouse-Keys|Sticky-Keys|Slow-Keys) = On/gm),
    ([, name]) => name,
  );
}

const keymapOf = ({ run, env }: Desktop) => run("xkbcomp", "-xkb", env.DISPLAY!, "-");

test("Slow, Sticky and Mouse Keys and Ctrl+Alt+Backspace are off while locked, reported, and back after Quit", async () => {
  const desktop = await startArmedDesktop();
  const { input } = desktop;
  const keymap = keymapOf(desktop);
  expect(keymap).toMatch(/key <BKSP> \{[^}]*Terminate_Server/);

  const app = await launchApp(desktop, TOY);
  await app.untilLock("locked");
  await input.press(...FIVE_SHIFTS, "ShiftLeft+NumLock", "ControlLeft+AltLeft+Backspace");
  await input.hold(["ShiftLeft"], LEAN_MS);
  await expectToyAnswers(desktop, "KeyQ");
  expect(featuresOn(desktop)).toEqual([]);

  await app.openTab("Lock");
  expect(await app.page.locator(".blocked").innerText()).toMatch(/Sticky Keys[^]*Ctrl\+Alt\+Backspace/);
  expect(await app.page.locator(".borrowed li").allInnerTexts()).toEqual([
    "The system’s accessibility shortcuts",
    "The shortcut that ends the session",
  ]);
  await app.click("Quit");
  expect(await app.exited).toBe(0);
  expect(existsSync(join(app.dataFolder, "borrowed.json"))).toBe(false);
  expect(keymapOf(desktop)).toBe(keymap);

  // The control: without Playpen the same keys do turn them on.
  await input.press("ShiftLeft+NumLock");
  await input.hold(["ShiftLeft"], LEAN_MS);
  expect(featuresOn(desktop).sort()).toEqual(["Mouse-Keys", "Slow-Keys"]);
  desktop.run("xkbset", "-slowkeys");
  await input.press("KeyA", ...FIVE_SHIFTS);
  expect(featuresOn(desktop)).toContain("Sticky-Keys");
});

test("after kill -9 the next start gives the X server's shortcuts back, even one that takes no lock", async () => {
  const desktop = await startArmedDesktop();
  const settings = () => [desktop.run("xkbset", "q"), keymapOf(desktop)].join("\n");
  const before = settings();
  const app = spawnApp(desktop, TOY);
  await app.untilLock("locked");
  await app.stop();
  expect(settings()).not.toBe(before);

  spawnApp(desktop, { args: ["--windowed"] });
  await expect.poll(() => settings() === before).toBe(true);
});

test("under KWin, Super alone and a global shortcut fire without the lock, not with it, and again afterwards", async () => {
  const desktop = await startDesktop({ manager: "kwin" });
  async function fires(keys: string) {
    await desktop.input.press(keys);
    return desktop.takeWorkspace() !== 0;
  }
  async function expectBothFire() {
    for (const keys of ["MetaLeft", "ControlLeft+F2"])
      await expect.poll(() => fires(keys), { message: keys, interval: 300 }).toBe(true);
  }
  await expectBothFire();

  const app = await launchApp(desktop, TOY);
  await app.untilLock("locked");
  // KWin reads its settings a moment after it is told to.
  await expect.poll(() => fires("MetaLeft")).toBe(false);
  await expectToyAnswers(desktop, "KeyQ");
  desktop.takeWorkspace();
  await desktop.input.press("MetaLeft", "ControlLeft+F2", "MetaRight");
  await expectToyAnswers(desktop, "KeyW");
  expect(desktop.takeWorkspace()).toBe(0);

  signal(app.pid, "SIGTERM");
  expect(await app.exited).toBe(0);
  expect(readFileSync(join(desktop.folder, ".config/kwinrc"), "utf8")).toContain(
    `Meta=${KWIN_SUPER_ACTION}\n`,
  );
  await expectBothFire();
});

test("a screen that has gone dark wakes to the lock", async () => {
  const desktop = await startDesktop();
  const app = await launchApp(desktop, TOY);
  await app.untilLock("locked");
  desktop.run("xset", "s", "activate");
  await desktop.input.press("MetaLeft+KeyD", "AltLeft+Tab");
  await expectToyAnswers(desktop, "KeyQ");
  expect([desktop.takeFiredShortcuts(), desktop.input.isKeyboardFree()]).toEqual([[], false]);
});
