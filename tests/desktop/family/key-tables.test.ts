import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { PICTURE_NAMES } from "#app/keys";
import { EN, expectToyAnswers } from "../../support/answers";
import { launchApp, type App } from "../../support/app";
import { startDesktop } from "../../support/desktop";
import { chooseFile, retype } from "../../support/own-keys";

const TOY = ["--activity", "toy"];
const OWN_KEYS = [{ code: "KeyQ", symbol: "Ä", colour: "#123456" }];
const symbolOf = (app: App) => app.page.locator(".toy .symbol").last().innerText();
const selectedKey = (app: App) => app.page.locator(".keyboard [aria-pressed=true]").innerText();

async function recordKeys(app: App) {
  await app.openFamilyTab();
  await app.click("Keyboard");
  await app.click(app.page.getByText("Advanced"));
  await app.click("Record keys");
}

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

test("no work is lost to a cancelled dialog, a bad file or a good one, and a table can be cleared", async () => {
  const desktop = await startDesktop();
  const [bad, good] = ["bad.csv", "good.csv"].map((name) => join(desktop.folder, name));
  writeFileSync(bad, "KeyQ,x,red\nKeyW,y,reddish\n");
  writeFileSync(good, "e,x,red\n");
  const app = await launchApp(desktop, { args: TOY, settings: { useOwnKeys: false, ownKeys: OWN_KEYS } });
  const stored = () => app.storedKeys();
  await app.openFamilyTab();
  await app.page.getByText("kept, but switched off").waitFor();
  await app.click(app.page.getByRole("switch", { name: "Use in play" }));
  await expect.poll(() => app.stored("settings.json").useOwnKeys).toBe(true);
  await app.click("Keyboard");
  await app.click("Add to this key");
  await retype(desktop, app, "Name", "Mummy");
  await app.click("All photos");

  await chooseFile(desktop, app, "Open a file…");
  await chooseFile(desktop, app, "Open a file…", bad);
  expect(await app.page.getByRole("alert").innerText()).toContain(
    'line 2: unknown colour "reddish": KeyW,y,reddish',
  );
  await chooseFile(desktop, app, "Open a file…", good);
  await app.click("Cancel");
  await expect.poll(stored).toMatchObject([...OWN_KEYS, { code: "KeyM", word: "Mummy" }]);

  await app.openFamilyTab();
  await chooseFile(desktop, app, "Open a file…", good);
  await app.click("Replace");
  await expect.poll(stored).toEqual([{ code: "KeyE", symbol: "x", colour: "#ff0000" }]);
  await app.click("Remove all");
  await expect.poll(stored).toEqual([]);
});

test("a key is given a colour and one of the toy's pictures by keyboard alone", async () => {
  const desktop = await startDesktop();
  const app = await launchApp(desktop, { args: TOY });
  async function tabTo(name: string, key = "Tab") {
    const focused = () =>
      app.page.evaluate("document.activeElement.ariaLabel ?? document.activeElement.textContent");
    for (let press = 0; press < 40 && (await focused()) !== name; press++) {
      await desktop.input.press(key);
      await app.settle();
    }
    expect(await focused()).toBe(name);
  }
  await app.passGate();
  await tabTo("Family photos");
  await desktop.input.press("Enter");
  await tabTo("Keyboard");
  await desktop.input.press("Enter");
  await app.page.locator(".keyboard").waitFor();
  for (const [code, legend] of [
    ["Space", "Space"],
    ["ShiftLeft", "Shift"],
    ["ArrowUp", "↑"],
    ["KeyG", "G"],
  ]) {
    await desktop.input.press(code);
    await expect.poll(() => selectedKey(app)).toBe(legend);
  }
  await tabTo("Red");
  await desktop.input.press("ArrowRight");
  await tabTo("Add to this key");
  await desktop.input.press("Enter");
  await app.page.locator(".person-page").waitFor();
  await tabTo("Gallery");
  await desktop.input.press("Enter");
  await tabTo("frog");
  await expect
    .poll(() => app.page.locator(".gallery .toy-picture").count(), { timeout: 30_000 })
    .toBe(PICTURE_NAMES.length);
  await tabTo("rabbit", "ArrowRight");
  expect(await app.accessibilityProblems()).toEqual([]);
  await desktop.input.press("Enter");
  await expect
    .poll(() => app.storedKeys())
    .toEqual([{ code: "KeyG", symbol: "G", colour: "#ff8c00", picture: ":rabbit:" }]);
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

test("--key-table plays an EgorkaGame table for one run, as text and never as markup", async () => {
  const desktop = await startDesktop();
  writeFileSync(join(desktop.folder, "keys.txt"), "\uFEFFQ\0Й\0DarkCyan\r\nOem6\0<b>\0GhostWhite");
  const app = await launchApp(desktop, { args: [...TOY, "--key-table", "keys.txt"] });
  for (const [code, colour, symbol] of [
    ["KeyQ", "#008b8b", "Й"],
    ["BracketRight", "#f8f8ff", "<b>"],
    ["KeyW", EN.KeyW.colour, "W"],
  ]) {
    await expectToyAnswers(desktop, code, colour);
    expect(await symbolOf(app)).toBe(symbol);
  }
  await app.passGate();
  await app.page.evaluate("playpen.ask('updateSettings', { volume: 30 })");
  await expect.poll(() => app.stored("settings.json").volume).toBe(30);
  expect(app.stored("settings.json").ownKeys ?? []).toEqual([]);
});

test("a change to a --key-table is not saved until the parent keeps the table", async () => {
  const desktop = await startDesktop();
  const ownKeys = [{ code: "KeyM", symbol: "Mum", colour: "#ff0000" }];
  writeFileSync(join(desktop.folder, "keys.csv"), "Q,X,teal");
  const app = await launchApp(desktop, {
    args: [...TOY, "--key-table", "keys.csv"],
    settings: { ownKeys, useOwnKeys: true },
  });
  await recordKeys(app);
  await desktop.input.press("KeyW", "Escape");
  await app.page.getByText("are not saved").waitFor();
  expect(app.stored("settings.json")).toMatchObject({ ownKeys });
  await app.click("Replace");
  await expect
    .poll(() => app.stored("settings.json"))
    .toMatchObject({ ownKeys: [{ code: "KeyQ" }, { code: "KeyW" }] });
});
