/* Pictures of the mute button, the volume sign and Lock only, into screenshots/. */
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { launchApp } from "../support/app";
import { startDesktop } from "../support/desktop";
import { MISFITS } from "../support/misfits";
import { ROOT, sleep } from "../support/processes";
import { STRINGS } from "../support/strings";

test.for(["en", "de", "ar"] as const)("a parent in a hurry, in %s", async (language) => {
  const desktop = await startDesktop();
  const { input } = desktop;
  const { panel, lockOnly } = STRINGS[language];
  const folder = join(ROOT, "screenshots", `in-a-hurry-${language}`);
  mkdirSync(folder, { recursive: true });
  desktop.run("xsetroot", "-solid", "#8fb8c9");
  const app = await launchApp(desktop, { args: ["--locale", language] });
  let count = 0;
  async function shoot(name: string) {
    await sleep(600);
    desktop.screen.save(join(folder, `${++count}-${name}.png`));
    expect.soft(await app.page.evaluate(MISFITS), name).toEqual([]);
  }

  await app.passGate(["ControlLeft", "AltLeft", "KeyP"]);
  await shoot("welcome");
  await app.click(lockOnly.forCalls);
  await app.untilLock("locked");
  await shoot("strip-start");
  await app.page.locator(".pill").waitFor({ state: "detached" });
  for (const code of ["KeyC", "KeyB", "KeyL", "Enter"]) await input.press(code).then(() => sleep(350));
  await input.press("AudioVolumeDown");
  await shoot("strip-playing");

  input.down("AltLeft", "F4");
  await sleep(300).then(() => input.press("KeyZ"));
  await app.page.locator(".gate").waitFor();
  input.up("F4", "AltLeft");
  await shoot("strip-question");
  for (const digit of await app.gateAnswer()) await app.click(String(digit));
  await app.page.locator(".strip-choices").waitFor();
  await shoot("strip-choices");
  await app.click(lockOnly.unlock);
  await app.button(lockOnly.lockAgain).waitFor();
  await shoot("lock-again");
  await app.click(lockOnly.lockAgain);
  await app.untilLock("locked");
  await app.page.waitForFunction(() => innerWidth < 200, undefined, { timeout: 40_000 });
  await shoot("padlock");
  await app.passGate();
  await app.click(panel.tabs.lock);
  await app.page.getByRole("switch").scrollIntoViewIfNeeded();
  await shoot("panel");
  await app.click(panel.back);
  await app.openGate();
  await app.click(panel.mute);
  await input.press("AudioVolumeDown");
  await shoot("question-muted");
});
