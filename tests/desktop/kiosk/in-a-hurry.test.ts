import { expect, test } from "vitest";
import { expectToyAnswers } from "../../support/answers";
import { launchApp, spawnApp, type App } from "../../support/app";
import { startDesktop } from "../../support/desktop";
import { sleep, until } from "../../support/processes";

const TOY = ["--activity", "toy"];

/** What the page's sound goes by. */
const levelOf = (app: App) =>
  app.page.evaluate(
    "playpen.ask('getSnapshot').then(({ settings }) => (settings.muted ? 0 : settings.volume))",
  );

test("the volume keys and the question's button quieten this run, and never pass the parent's level", async () => {
  const desktop = await startDesktop();
  const { input } = desktop;
  const app = await launchApp(desktop, { args: TOY, settings: { volume: 40 } });
  const sign = app.page.getByRole("meter", { name: "Volume" });
  await expectToyAnswers(desktop, "KeyA");
  for (const [keys, level] of [
    ["AudioVolumeMute", 0],
    ["AudioVolumeUp", 40],
    ["AudioVolumeDown", 30],
    ["AudioVolumeDown", 20],
    ["AudioVolumeUp AudioVolumeUp AudioVolumeUp AudioVolumeUp", 40],
  ] as const) {
    await input.press(...keys.split(" "));
    await expect.poll(() => sign.getAttribute("aria-valuenow")).toBe(String(level / 10));
    expect(await levelOf(app)).toBe(level);
  }
  expect(await app.page.locator(".symbol").textContent()).toBe("A");
  await sign.waitFor({ state: "detached" });
  await input.press("KeyK+AudioVolumeMute");
  await expectToyAnswers(desktop, "KeyS");
  expect([await levelOf(app), await sign.count()]).toEqual([40, 0]);

  input.down("KeyD");
  await expectToyAnswers(desktop, "KeyF");
  await sleep(100);
  await input.press("AudioVolumeMute");
  await app.page.locator(".muted-sign").waitFor();
  expect(await levelOf(app)).toBe(0);
  await input.press("AudioVolumeMute");
  input.up("KeyD");
  await input.press("AudioVolumeDown");
  await app.passGate();
  expect([await levelOf(app), await app.page.getByRole("slider").inputValue()]).toEqual([30, "40"]);
  await app.click("Back to play");
  await input.press("AudioVolumeUp");

  await app.openGate();
  await app.click("Mute");
  expect([await levelOf(app), await app.button("Mute").getAttribute("aria-pressed")]).toEqual([0, "true"]);
  expect(app.stored("settings.json")).toEqual({ version: 2, welcomed: true, volume: 40 });
  await input.press(...(await app.gateAnswer()).map((digit) => `Digit${digit}`));
  await app.click("Mute");
  expect(await levelOf(app)).toBe(40);

  await app.click("Mute");
  await app.click("Back to play");
  await input.press("AudioVolumeMute", "AudioVolumeUp");
  await app.openGate();
  await app.click("Mute");
  expect([await levelOf(app), await app.button("Mute").getAttribute("aria-disabled")]).toEqual([0, "true"]);
});

test("an older child makes the question arithmetic, which the parent can try or turn back into words", async () => {
  const desktop = await startDesktop();
  const app = await launchApp(desktop, { settings: {} });
  await app.openSection("Name and age");
  await app.choose("Age", "An older child");
  await app.click("Try one");
  const [first, second] = (await app.page.locator(".practice").innerText()).match(/\d+/g)!.map(Number);
  await desktop.input.press(...Array.from(String(first * second), (digit) => `Digit${digit}`));
  await app.page.getByRole("status", { name: "Well done" }).waitFor();
  await app.click("Back to play");
  await app.openGate();
  expect(await app.page.locator(".question").innerText()).toContain("×");
  await desktop.input.press(...(await app.gateAnswer()).map((digit) => `Digit${digit}`));
  await app.page.locator(".panel").waitFor();
  await app.openSection("Name and age");
  await app.click("Use words");
  await expect.poll(() => app.stored("settings.json").gateQuestion).toBe("words");
});

test.for(["openbox", "xfwm4", "kwin"] as const)(
  "under %s, Hide gives the computer back and stops the timer, until Playpen is started or chosen again",
  async (manager) => {
    const desktop = await startDesktop({ manager });
    const { input, run, screen } = desktop;
    const witness = await desktop.openWitness();
    const app = await launchApp(desktop, { settings: { startWith: "toy", timerMinutes: 5 } });
    const window = run("xdotool", "getactivewindow");
    const waysBack = {
      KeyA: () => spawnApp(desktop).exited,
      KeyS: () => run("xdotool", "windowactivate", window),
    };
    for (const [code, comeBack] of Object.entries(waysBack)) {
      await app.passGate();
      await app.click("Hide");
      await until(
        "the terminal to show",
        () => screen.pixel(200, 200) === "#ffffff" && input.isKeyboardFree(),
      );
      run("xdotool", "windowactivate", "--sync", witness.id);
      await input.press(code);
      await expect.poll(witness.typed).toContain(code.at(-1)!.toLowerCase());
      await app.skipTime(600_000);
      expect(app.lockPhase()).toBe("released");

      await comeBack();
      await app.untilLock("locked");
      await app.page.waitForFunction(() => innerHeight === screen.height && document.hasFocus());
      await expectToyAnswers(desktop, code);
      await input.press("AltLeft+Tab");
      expect([input.isKeyboardFree(), desktop.takeFiredShortcuts()]).toEqual([false, []]);
    }
    expect(witness.typed()).toBe("as");
  },
);
