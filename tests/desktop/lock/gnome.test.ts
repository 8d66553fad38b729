import { expect, test } from "vitest";
import { connectToPage, spawnApp } from "../../support/app";
import { startPortal } from "../../support/buses";
import { startGnome, type Gnome } from "../../support/gnome";
import { connectToMain } from "../../support/inspector";
import { LINUX_SHORTCUTS, pressWhenAsked } from "../../support/lock-test";
import { signal, sleep, until } from "../../support/processes";
import { STRINGS } from "../../support/strings";

const TOY = ["--activity", "toy"];
const WINDOW = "global.get_window_actors()[0].meta_window";
const PARENT_AWAY_MS = 1500;

/** Unlike `launchApp`, it does not wait for the focus, which GNOME's prompt may have. */
async function launch(gnome: Gnome, args: string[]) {
  const app = spawnApp(gnome, { args: [...args, "--remote-debugging-port=0"] });
  const page = await connectToPage(app.output);
  async function activate(name: string) {
    await until("the focus", () => page.evaluate("document.hasFocus()"));
    await page.getByRole("button", { name }).focus();
    await gnome.input.press("Enter");
  }
  return { ...app, page, activate, sees: (text: string) => page.getByText(text).waitFor() };
}

async function answerPrompt(gnome: Gnome, key: "Enter" | "Escape") {
  await until("GNOME's prompt", gnome.isPromptOpen);
  await gnome.input.press(key);
  await until("the prompt to close", () => !gnome.isPromptOpen());
}

function turnWheelWithSuper({ input }: Gnome) {
  input.down("MetaLeft");
  input.wheelDown();
  input.up("MetaLeft");
}

async function expectShortcutsFire(gnome: Gnome) {
  await gnome.input.press("MetaLeft");
  await until("the overview", gnome.isOverviewOpen);
  await gnome.input.press("Escape");
  await until("the overview to close", () => !gnome.isOverviewOpen());
  turnWheelWithSuper(gnome);
  await expect.poll(gnome.workspace).toBe(1);
  await gnome.input.press("ControlLeft+AltLeft+ArrowLeft");
  await expect.poll(gnome.workspace).toBe(0);
}

const borrowedKeys = ({ run }: Gnome) =>
  [
    ["org.gnome.mutter.wayland.keybindings", "restore-shortcuts"],
    ["org.gnome.desktop.wm.preferences", "mouse-button-modifier"],
    ["org.gnome.desktop.a11y.keyboard", "enable"],
  ].map((key) => run("gsettings", "get", ...key));

test("installed under GNOME: a refusal is no lock and can be taken back; consent closes every shortcut until the end", async () => {
  const gnome = await startGnome({ hasDesktopFile: true });
  gnome.run("gsettings", "set", "org.gnome.desktop.a11y.keyboard", "enable", "true");
  const before = borrowedKeys(gnome);
  await expectShortcutsFire(gnome);

  const first = await launch(gnome, TOY);
  await first.sees("Choose Allow");
  await answerPrompt(gnome, "Escape");
  await first.sees("answered with Deny");
  expect([await first.page.locator(".toy").count(), borrowedKeys(gnome)]).toEqual([0, before]);
  expect(first.log()).not.toContain("-> locked");
  await first.stop();

  // GNOME has stored the refusal. Asking again needs no restart until this window has been refused too.
  const second = await launch(gnome, TOY);
  await second.activate("Ask again");
  await answerPrompt(gnome, "Escape");
  await second.activate("Ask again");
  expect(await second.exited).toBe(0);
  await answerPrompt(gnome, "Enter");
  await second.untilLock("locked");
  signal(Number(gnome.evaluate(`${WINDOW}.get_pid()`)), "SIGKILL");
  await until("the window to go", () => gnome.evaluate("global.get_window_actors().length") === "0");
  expect(borrowedKeys(gnome)).toEqual(["@as []", "'disabled'", "false"]);

  const app = await launch(gnome, TOY);
  await app.page.locator(".toy").waitFor();
  await app.page.evaluate("addEventListener('keydown', ({ code }) => (window.lastKey = code), true)");
  const lastKey = () => app.page.evaluate("window.lastKey");
  async function expectNothingFires(marker: string) {
    // GNOME takes a moment to act. On the first workspace this shortcut does no harm meanwhile.
    await until("GNOME to give up its shortcuts", async () => {
      await gnome.input.press("ControlLeft+AltLeft+ArrowLeft");
      return (await lastKey()) === "ArrowLeft";
    });
    await expect.poll(() => gnome.evaluate("global.display.compositor_modifiers")).toBe("0");
    await gnome.input.press("MetaLeft+Escape", "MetaLeft+KeyH", "MetaLeft", "AltLeft+F2");
    turnWheelWithSuper(gnome);
    await gnome.input.press(marker);
    await expect.poll(lastKey).toBe(marker);
    expect([gnome.isOverviewOpen(), gnome.isPromptOpen(), gnome.workspace()]).toEqual([false, false, 0]);
  }
  await expectNothingFires("KeyQ");

  // Chromium would drop the lock after 1.5 s of Esc. The page must still see one unbroken hold.
  await app.page.evaluate(
    "releases = 0; addEventListener('keyup', ({ key }) => (releases += key === 'Escape'), true)",
  );
  const logBefore = app.log();
  gnome.input.down("Escape");
  await sleep(2500);
  expect([app.log(), await app.page.evaluate("releases")]).toEqual([logBefore, 0]);
  gnome.input.up("Escape");

  gnome.evaluate(`${WINDOW}.minimize()`);
  await app.untilLock("waiting");
  expect(app.log()).toContain("Playpen was hidden or left");
  gnome.evaluate(`Main.activateWindow(${WINDOW})`);
  await app.untilLock("locked");
  await expectNothingFires("KeyW");

  signal(app.pid, "SIGTERM");
  expect([await app.exited, borrowedKeys(gnome)]).toEqual([0, before]);
  await expectShortcutsFire(gnome);
});

test("with no desktop file GNOME stores no answer, so Alt+Tab shows it, and Test the lock then passes", async () => {
  const gnome = await startGnome({ hasDesktopFile: false });
  const refused = await launch(gnome, TOY);
  await answerPrompt(gnome, "Escape");
  await refused.sees("Press Alt+Tab once");
  await gnome.input.press("AltLeft+Tab");
  await refused.sees("answered with Deny");
  expect(refused.log()).not.toContain("-> locked");
  await refused.stop();

  const app = await launch(gnome, []);
  await app.sees("GNOME will ask");
  await app.activate("Test the lock");
  await answerPrompt(gnome, "Enter");
  await app.sees("Press Alt+Tab once");
  await gnome.input.press("AltLeft+Tab");
  await pressWhenAsked(app.page, gnome.input, [["Super+Esc", "MetaLeft+Escape"], ...LINUX_SHORTCUTS]);
  await app.sees("Every shortcut was blocked");
  await app.untilLock("unlocked");
  await expect.poll(() => borrowedKeys(gnome)[1]).toBe("'<Super>'");
});

test("Hide lasts until the parent comes back, a dialog that is left open ends in the lock, and Lock only is not offered", async () => {
  const gnome = await startGnome({ hasDesktopFile: true });
  await startPortal(gnome.env);
  const app = await launch(gnome, [...TOY, "--inspect=127.0.0.1:0"]);
  await answerPrompt(gnome, "Enter");
  /** The buttons move as the panel's fonts load, so the pointer aims until it is on one. */
  async function click(name: string) {
    const button = app.page.getByRole("button", { name, exact: true });
    const place = await until(`the pointer to be on ${name}`, async () => {
      await app.page.evaluate("document.fonts.ready.then(() => {})");
      const { x, y, width, height } = (await button.boundingBox())!;
      const centre = [x + width / 2, y + height / 2] as const;
      gnome.input.move(centre[0] + 1, centre[1]);
      gnome.input.move(...centre);
      return (await button.evaluate((element) => element.matches(":hover"))) && centre;
    });
    await gnome.input.click(...place);
  }
  async function passGate() {
    await app.untilLock("locked");
    await expect.poll(() => gnome.evaluate("Main.layoutManager.primaryMonitor.inFullscreen")).toBe("true");
    await app.page.waitForFunction(() => innerHeight === screen.height && document.hasFocus());
    await app.page.locator(".padlock").waitFor();
    await app.page.evaluate(
      "lastKey = ''; addEventListener('keydown', ({ code }) => (lastKey = code), true)",
    );
    await until("GNOME to give up its shortcuts", async () => {
      await gnome.input.press("ControlLeft+AltLeft+ArrowLeft");
      return (await app.page.evaluate("lastKey")) === "ArrowLeft";
    });
    await gnome.input.press("MetaLeft");
    expect(gnome.isOverviewOpen()).toBe(false);
    gnome.input.down("AltLeft", "F4");
    const words = (await app.page.locator(".question").innerText()).split(/\n+/);
    gnome.input.up("F4", "AltLeft");
    await gnome.input.press(...words.map((word) => `Digit${STRINGS.en.gate.digits.indexOf(word)}`));
    await app.page.locator(".panel").waitFor();
  }
  await passGate();
  expect(await app.page.getByRole("button", { name: "Lock only" }).count()).toBe(0);
  const startAgain = () => spawnApp(gnome).exited;
  const chooseWindow = () => gnome.evaluate(`Main.activateWindow(${WINDOW})`);
  for (const comeBack of [startAgain, chooseWindow]) {
    await click("Hide");
    await expect.poll(() => gnome.evaluate(`${WINDOW}.minimized`)).toBe("true");
    await sleep(PARENT_AWAY_MS);
    expect([app.lockPhase(), gnome.evaluate(`${WINDOW}.minimized`)]).toEqual(["released", "true"]);
    await comeBack();
    await passGate();
  }

  await click("Family photos");
  await click(STRINGS.en.keys.addPhotos);
  const windows = () => gnome.evaluate("global.get_window_actors().length");
  await expect.poll(windows).toBe("2");
  const focusedProgram = () =>
    gnome.run("ps", "-o", "args=", gnome.evaluate("global.display.focus_window.get_pid()"));
  await expect.poll(focusedProgram).toContain("xdg-desktop-portal-gtk");
  const main = await connectToMain(/Debugger listening on (\S+)/.exec(app.output())![1]);
  await main.evaluate(
    "const now = performance.now.bind(performance); performance.now = () => now() + 120_000",
  );
  main.close();
  await expect.poll(windows).toBe("1");
  await passGate();
  await click("Quit");
  expect(await app.exited).toBe(0);

  await expect.poll(windows).toBe("0");
  const refused = spawnApp(gnome, { args: ["--lock-only"] });
  await until(
    "the refusal",
    () => gnome.evaluate("global.display.focus_window?.title === 'Playpen'") === "true",
  );
  gnome.evaluate("global.display.focus_window.delete(global.get_current_time())");
  expect([await refused.exited, refused.output()]).toEqual([
    2,
    expect.stringContaining("not available on Wayland"),
  ]);
});
