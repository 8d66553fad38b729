import { expect, test } from "vitest";
import { launchApp } from "../../support/app";
import { startDesktop } from "../../support/desktop";
import { LINUX_SHORTCUTS, pressWhenAsked, testResults } from "../../support/lock-test";
import { until } from "../../support/processes";

test("in the welcome, Test the lock takes the lock, ticks each shortcut, and gives the keyboard back", async () => {
  const desktop = await startDesktop();
  const { input } = desktop;
  const app = await launchApp(desktop);
  await app.click("Test the lock");
  await pressWhenAsked(app.page, input, LINUX_SHORTCUTS.slice(0, 3));
  expect(input.isKeyboardFree()).toBe(false);
  expect(await app.accessibilityProblems()).toEqual([]);
  await pressWhenAsked(app.page, input, LINUX_SHORTCUTS.slice(3));
  await app.page.getByText("Every shortcut was blocked").waitFor();
  expect(desktop.takeFiredShortcuts()).toEqual([]);
  await until("the keyboard to be free", () => input.isKeyboardFree());

  // By keyboard alone: Done, then the test again, which the way out ends.
  await input.press("Enter");
  await app.button("Test the lock").waitFor();
  await input.press("Enter");
  await app.page.locator("[aria-current=step]").waitFor();
  await app.passGate(["ControlLeft", "AltLeft", "KeyP"]);
  await app.page.getByText("Well done").waitFor();
  await until("the keyboard to be free", () => input.isKeyboardFree());
  await app.finishWelcome();
  await app.untilLock("locked");
});

test("in the panel, what took the focus or was seen to act is named, with what to do", async () => {
  const desktop = await startDesktop({ size: "600x1024" });
  const { input } = desktop;
  const witness = await desktop.openWitness();
  const app = await launchApp(desktop, { settings: {} });
  await app.openTab("Lock");
  await app.click("Test the lock");
  await pressWhenAsked(app.page, input, LINUX_SHORTCUTS.slice(0, 1));
  await app.page.locator("[aria-current=step]", { hasText: "Super" }).waitFor();
  // As a launcher would that hears Super despite the lock.
  desktop.run("xdotool", "windowfocus", witness.id);
  await pressWhenAsked(app.page, input, [
    ["Super+D", "Tab"],
    ...LINUX_SHORTCUTS.slice(3, 5),
    ["PrtSc", "Enter"],
    ["Volume up", "Escape"],
  ]);
  await app.page.getByText("Something got through").waitFor();
  expect(await testResults(app.page)).toEqual([
    "Alt+Tab: Blocked",
    "Super: Got through: Can be turned off in the system’s keyboard settings.",
    "Super+D: Not tested",
    "Ctrl+Alt+→: Blocked",
    "Alt+F2: Blocked",
    "PrtSc: Got through: Harmless: delete the pictures afterwards.",
    "Volume up: Not tested",
  ]);
  expect(await app.accessibilityProblems()).toEqual([]);
  expect(input.isKeyboardFree()).toBe(false);
});
