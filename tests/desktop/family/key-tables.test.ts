import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { expectToyAnswers } from "../../support/answers";
import { launchApp } from "../../support/app";
import { startDesktop } from "../../support/desktop";
import { chooseFile, retype } from "../../support/own-keys";
import { recordKeys, selectedKey, symbolOf } from "../../support/key-tables";

const TOY = ["--activity", "toy"];

test("a table is recorded, edited, tried, saved to a file and played", async () => {
  const desktop = await startDesktop();
  const app = await launchApp(desktop, { args: TOY });
  await recordKeys(app);
  await desktop.input.press("Space", "Enter", "Tab", "Semicolon");
  await expect.poll(() => selectedKey(app)).toBe(";");
  expect(await app.page.evaluate("document.activeElement.textContent")).toBe("Stop");
  await desktop.input.press("Escape");

  await app.button("Record keys").waitFor();
  await desktop.input.press("KeyQ");
  await expect.poll(() => selectedKey(app)).toBe("Q");
  await retype(desktop, app, "Symbol", "much too long");
  await app.page.getByText("longer than 8 characters").waitFor();
  await retype(desktop, app, "Symbol", "=)");
  await app.click(app.page.getByRole("radio", { name: "Blue", exact: true }));
  await app.click("Space");
  await app.click(app.page.getByRole("radio", { name: "Yellow" }));
  expect(await app.page.locator(".family-tab").innerText()).not.toMatch(/KeyQ|royalblue|#/);
  expect(await app.accessibilityProblems()).toEqual([]);

  await app.click("Try it");
  await expectToyAnswers(desktop, "KeyQ", "#4169e1");
  await desktop.input.press("Escape");
  await app.page.locator(".try-out").waitFor({ state: "detached" });

  await app.click("All photos");
  const file = join(desktop.folder, "mine");
  await chooseFile(desktop, app, "Save to a file…", file);
  await expect
    .poll(() => existsSync(`${file}.tsv`) && readFileSync(`${file}.tsv`, "utf8"))
    .toContain("KeyQ\t'=)\troyalblue");
  await app.page.getByText("Saved to").waitFor();
  await app.click("Back to play");
  await expectToyAnswers(desktop, "Space", "#ffd700");
  await expectToyAnswers(desktop, "KeyW");
  await expectToyAnswers(desktop, "KeyQ", "#4169e1");
  expect(await symbolOf(app)).toBe("=)");

  // Recording takes what the key types now, though the table has another symbol for it.
  await recordKeys(app);
  desktop.run("setxkbmap", "de");
  await desktop.input.press("Semicolon");
  await expect.poll(() => app.page.getByRole("textbox", { name: "Symbol" }).inputValue()).toBe("Ö");
});

test("a key that the lock swallows, as it does on Windows, can be chosen by pressing it, and has its German name", async () => {
  const desktop = await startDesktop();
  const app = await launchApp(desktop, { args: TOY, settings: { language: "de" } });
  await app.openFamilyTab();
  await app.click("Tastatur");
  const legends = await app.page.locator(".keyboard .key").allInnerTexts();
  expect(legends).toEqual(expect.arrayContaining(["Druck", "Strg", "Entf", "Pos1"]));
  expect(legends).not.toContain("Num");
  // X11 swallows none, so these enter where the hook's keys do.
  for (const code of ["CapsLock", "MetaLeft", "AudioVolumeUp"]) {
    for (const phase of ["down", "up"])
      await app.inMain(`window.webContents.send("key", ${JSON.stringify({ code, phase, repeat: false })})`);
    await expect
      .poll(() => app.page.locator(".keyboard [aria-pressed=true]").getAttribute("data-code"))
      .toBe(code);
  }
});
