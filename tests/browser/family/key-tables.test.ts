import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { PICTURE_NAMES } from "#app/keys";
import { EN, expectToyAnswers } from "../../support/answers";
import { launchPage, startBrowser } from "../../support/browser";
import { recordKeys, selectedKey, symbolOf } from "../../support/key-tables";

const TOY = ["--activity", "toy"];
const OWN_KEYS = [{ code: "KeyQ", symbol: "Ä", colour: "#123456" }];

test("no work is lost to a cancelled dialog, a bad file or a good one, and a table can be cleared", async () => {
  const tab = await startBrowser();
  const [bad, good] = ["bad.csv", "good.csv"].map((name) => join(tab.folder, name));
  writeFileSync(bad, "KeyQ,x,red\nKeyW,y,reddish\n");
  writeFileSync(good, "e,x,red\n");
  const app = await launchPage(tab, { args: TOY, settings: { useOwnKeys: false, ownKeys: OWN_KEYS } });
  const stored = () => app.storedKeys();
  await app.openFamilyTab();
  await app.page.getByText("kept, but switched off").waitFor();
  await app.click(app.page.getByRole("switch", { name: "Use in play" }));
  await expect.poll(() => app.stored("settings.json").useOwnKeys).toBe(true);
  await app.click("Keyboard");
  await app.click("Add to this key");
  await app.retype("Name", "Mummy");
  await app.click("All photos");

  await app.chooseFile("Open a file…");
  await app.chooseFile("Open a file…", bad);
  expect(await app.page.getByRole("alert").innerText()).toContain(
    'line 2: unknown colour "reddish": KeyW,y,reddish',
  );
  await app.chooseFile("Open a file…", good);
  await app.click("Cancel");
  await expect.poll(stored).toMatchObject([...OWN_KEYS, { code: "KeyM", word: "Mummy" }]);

  await app.openFamilyTab();
  await app.chooseFile("Open a file…", good);
  await app.click("Replace");
  await expect.poll(stored).toEqual([{ code: "KeyE", symbol: "x", colour: "#ff0000" }]);
  await app.click("Remove all");
  await expect.poll(stored).toEqual([]);
});

test("a key is given a colour and one of the toy's pictures by keyboard alone", async () => {
  const tab = await startBrowser();
  const app = await launchPage(tab, { args: TOY });
  async function tabTo(name: string, key = "Tab") {
    const focused = () =>
      app.page.evaluate("document.activeElement.ariaLabel ?? document.activeElement.textContent");
    for (let press = 0; press < 40 && (await focused()) !== name; press++) {
      await tab.input.press(key);
      await app.settle();
    }
    expect(await focused()).toBe(name);
  }
  await app.passGate();
  await tabTo("Family photos");
  await tab.input.press("Enter");
  await tabTo("Keyboard");
  await tab.input.press("Enter");
  await app.page.locator(".keyboard").waitFor();
  for (const [code, legend] of [
    ["Space", "Space"],
    ["ShiftLeft", "Shift"],
    ["ArrowUp", "↑"],
    ["KeyG", "G"],
  ]) {
    await tab.input.press(code);
    await expect.poll(() => selectedKey(app)).toBe(legend);
  }
  await tabTo("Red");
  await tab.input.press("ArrowRight");
  await tabTo("Add to this key");
  await tab.input.press("Enter");
  await app.page.locator(".person-page").waitFor();
  await tabTo("Gallery");
  await tab.input.press("Enter");
  await tabTo("ant");
  await expect
    .poll(() => app.page.locator(".gallery .toy-picture").count(), { timeout: 30_000 })
    .toBe(PICTURE_NAMES.length);
  await tabTo("bear", "ArrowRight");
  expect(await app.accessibilityProblems()).toEqual([]);
  await tab.input.press("Enter");
  await expect
    .poll(() => app.storedKeys())
    .toEqual([{ code: "KeyG", symbol: "G", colour: "#ff8c00", picture: ":bear:" }]);
});

test("--key-table plays an EgorkaGame table for one run, as text and never as markup", async () => {
  const tab = await startBrowser();
  writeFileSync(join(tab.folder, "keys.txt"), "\uFEFFQ\0Й\0DarkCyan\r\nOem6\0<b>\0GhostWhite");
  const app = await launchPage(tab, { args: [...TOY, "--key-table", join(tab.folder, "keys.txt")] });
  for (const [code, colour, symbol] of [
    ["KeyQ", "#008b8b", "Й"],
    ["BracketRight", "#f8f8ff", "<b>"],
    ["KeyW", EN.KeyW.colour, "W"],
  ]) {
    await expectToyAnswers(tab, code, colour);
    expect(await symbolOf(app)).toBe(symbol);
  }
  await app.passGate();
  await app.page.evaluate("playpen.ask('updateSettings', { volume: 30 })");
  await expect.poll(() => app.stored("settings.json").volume).toBe(30);
  expect(app.stored("settings.json").ownKeys ?? []).toEqual([]);
});

test("a change to a --key-table is not saved until the parent keeps the table", async () => {
  const tab = await startBrowser();
  const ownKeys = [{ code: "KeyM", symbol: "Mum", colour: "#ff0000" }];
  writeFileSync(join(tab.folder, "keys.csv"), "Q,X,teal");
  const app = await launchPage(tab, {
    args: [...TOY, "--key-table", join(tab.folder, "keys.csv")],
    settings: { ownKeys, useOwnKeys: true },
  });
  await recordKeys(app);
  await tab.input.press("KeyW", "Escape");
  await app.page.getByText("are not saved").waitFor();
  expect(app.stored("settings.json")).toMatchObject({ ownKeys });
  await app.click("Replace");
  await expect
    .poll(() => app.stored("settings.json"))
    .toMatchObject({ ownKeys: [{ code: "KeyQ" }, { code: "KeyW" }] });
});
