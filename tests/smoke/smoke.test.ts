import { expect, test } from "vitest";
import { expectToyAnswers } from "../support/answers";
import { launchApp } from "../support/app";
import { startDesktop } from "../support/desktop";
import { goHome } from "../support/games";
import { SHORTCUTS } from "../support/window-managers";

test("the lock holds, each activity plays, and the gate lets the parent out", async () => {
  const desktop = await startDesktop();
  const witness = await desktop.openWitness();
  const app = await launchApp(desktop, { settings: {} });

  await expectToyAnswers(desktop, "KeyQ");
  await desktop.input.press(...SHORTCUTS.map(({ keys }) => keys));
  await expectToyAnswers(desktop, "KeyW");
  expect([desktop.takeFiredShortcuts(), witness.typed(), desktop.input.isKeyboardFree()]).toEqual([
    [],
    "",
    false,
  ]);

  desktop.input.down("Escape", "Backspace");
  await app.button("Make It Dark").waitFor();
  desktop.input.up("Escape", "Backspace");
  await app.click("Make It Dark");
  await app.click(/^Window/);
  await app.page.locator(".prize").waitFor();
  await expect.poll(() => app.saved("lights-out")?.stars).toEqual({ 1: 3 });

  await goHome(app);
  await app.click("Tennis");
  await app.click("Play");
  await app.page.locator(".player.cued").waitFor({ state: "attached" });

  await app.passGate();
  await app.click("Quit");
  expect(await app.exited).toBe(0);
  expect(app.log()).not.toMatch(/\[(warn|error)\]/);
  await desktop.input.press("AltLeft+Tab");
  await expect.poll(() => desktop.takeFiredShortcuts()).toEqual(["AltLeft+Tab"]);
});
