import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { EN, expectToyAnswers } from "../support/answers";
import { launchApp, type App } from "../support/app";
import { startDesktop, type Desktop } from "../support/desktop";
import { countFlashes } from "../support/flashes";
import { sleep } from "../support/processes";

const TOY = ["--activity", "toy"];
const symbolOf = (app: App) => app.page.locator(".symbol").last().innerText();

async function retype(desktop: Desktop, app: App, field: string, text: string) {
  await app.click(app.page.getByRole("textbox", { name: field }));
  await desktop.input.press("ControlLeft+KeyA");
  desktop.run("xdotool", "type", text);
}

/** Types a path into the system's real file dialog, which can only work while the lock is released. */
async function chooseFile(desktop: Desktop, app: App, button: string, file: string) {
  await app.click(button);
  const title = () => desktop.run("xdotool", "getactivewindow", "getwindowname");
  await expect.poll(title).toBe(button);
  await sleep(700);
  expect(app.lockPhase()).toBe("released");
  await desktop.input.press(button.startsWith("Open") ? "ControlLeft+KeyL" : "ControlLeft+KeyA");
  desktop.run("xdotool", "type", file);
  await sleep(700);
  await desktop.input.press(`AltLeft+Key${button[0]}`);
  await app.untilLock("locked");
}

test("a table is recorded, edited, tried, saved, opened afresh and played", async () => {
  const desktop = await startDesktop();
  const file = join(desktop.folder, "mine.tsv");
  const first = await launchApp(desktop, { args: TOY });
  await first.openTab("Own keys");
  await first.click("Record keys");
  await desktop.input.press("Space", "Enter", "Tab", "KeyQ", "KeyQ");
  await expect
    .poll(() => first.page.locator(".key-list code").allInnerTexts())
    .toEqual(["KeyQ", "Tab", "Enter", "Space"]);
  expect(await first.page.evaluate("document.activeElement.textContent")).toBe("Stop");
  await desktop.input.press("Escape");

  await retype(desktop, first, "KeyQ: Colour", "transparent");
  await first.page.getByText('"transparent" is transparent').waitFor();
  expect(await first.button("Use this table").isDisabled()).toBe(true);
  await retype(desktop, first, "KeyQ: Colour", "DarkCyan");
  await retype(desktop, first, "KeyQ: Symbol", "%");
  await first.click("Space: Pick a colour");
  await first.click("gold");
  await first.click("Try it");
  await expectToyAnswers(desktop, "KeyQ", "#008b8b");
  await desktop.input.press("Escape");
  await first.page.locator(".try-out").waitFor({ state: "detached" });

  await first.click("Back to play");
  await first.click("Keep editing");
  await chooseFile(desktop, first, "Save to a file…", file);
  await expect
    .poll(() => existsSync(file) && readFileSync(file, "utf8"))
    .toContain("KeyQ\t%\tdarkcyan\nTab\t:fish:");
  await first.click("Quit");
  await first.exited;

  const app = await launchApp(desktop, { args: TOY, settings: {} });
  await app.openTab("Own keys");
  await chooseFile(desktop, app, "Open a file…", file);
  await app.page.getByText("in use: 4 keys").waitFor();
  await app.click("Back to play");
  await expectToyAnswers(desktop, "Space", "#ffd700");
  await expectToyAnswers(desktop, "KeyW");
  await expectToyAnswers(desktop, "KeyQ", "#008b8b");
  expect(await symbolOf(app)).toBe("%");
});

test("a table is tried straight from recording, and mashing at the question about it does not strobe", async () => {
  const desktop = await startDesktop();
  const app = await launchApp(desktop, { args: TOY });
  await app.openTab("Own keys");
  await app.click("Record keys");
  await desktop.input.press("KeyQ");
  await app.click("Try it");
  await expectToyAnswers(desktop, "KeyW");
  await desktop.input.press("Escape");
  await app.page.locator(".try-out").waitFor({ state: "detached" });
  await app.click("Back to play");
  const flashes = await countFlashes(desktop.screen, async () => {
    for (let press = 0; press < 80; press++) await desktop.input.press("Enter");
  });
  expect(flashes).toBeGreaterThan(0);
  expect(flashes).toBeLessThanOrEqual(3);
});

test("saving the table of --key-table to a file leaves the family's own as it was", async () => {
  const desktop = await startDesktop();
  const [given, copy] = ["given.tsv", "copy.tsv"].map((name) => join(desktop.folder, name));
  writeFileSync(given, "KeyQ\tZ\tred");
  const ownKeys = [{ code: "KeyA", symbol: "Ä", colour: "#123456" }];
  const app = await launchApp(desktop, { args: [...TOY, "--key-table", given], settings: { ownKeys } });
  await app.openTab("Own keys");
  await chooseFile(desktop, app, "Save to a file…", copy);
  await app.page.getByText("Saved to").waitFor();
  await app.click("Quit");
  await app.exited;
  expect(app.stored("settings.json").ownKeys).toEqual(ownKeys);
});

test("the layout's letters replace a family's own only after asking", async () => {
  const desktop = await startDesktop();
  const ownKeys = [{ code: "KeyQ", symbol: "Gran", colour: "#123456" }];
  const app = await launchApp(desktop, { args: TOY, settings: { ownKeys } });
  await app.openTab("Own keys");
  await app.click("Use my keyboard’s letters");
  await app.page.getByRole("alertdialog").waitFor();
  expect(app.stored("settings.json").ownKeys).toEqual(ownKeys);
  await app.click("Replace");
  await expect.poll(() => app.stored("settings.json").ownKeys).toContainEqual({ ...ownKeys[0], symbol: "Q" });
});

test("a bad file is reported by line, and the table in use stays", async () => {
  const desktop = await startDesktop();
  const file = join(desktop.folder, "bad.csv");
  writeFileSync(file, "KeyQ,x,red\nKeyW,y,reddish\n");
  const app = await launchApp(desktop, {
    args: TOY,
    settings: { useOwnKeys: true, ownKeys: [{ code: "KeyQ", symbol: "Ä", colour: "#123456" }] },
  });
  await app.openTab("Own keys");
  await chooseFile(desktop, app, "Open a file…", file);
  expect(await app.page.getByRole("alert").innerText()).toContain(
    'line 2: unknown colour "reddish": KeyW,y,reddish',
  );
  await app.click("Back to play");
  await expectToyAnswers(desktop, "KeyQ", "#123456");
});

test.for([
  { layout: "fr", letters: { KeyQ: "A", KeyW: "Z", Semicolon: "M", Quote: "Ù", Digit2: "2" } },
  { layout: "de", letters: { KeyY: "Z", Semicolon: "Ö", BracketLeft: "Ü", Minus: "ß" } },
])("one click takes the letters of the $layout layout", async ({ layout, letters }) => {
  const desktop = await startDesktop();
  desktop.run("setxkbmap", layout);
  const app = await launchApp(desktop, { args: TOY });
  await app.openTab("Own keys");
  await app.click("Use my keyboard’s letters");
  await app.click("Back to play");
  for (const [code, letter] of Object.entries(letters)) {
    await expectToyAnswers(desktop, code);
    expect(await symbolOf(app), code).toBe(letter);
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
  await app.openTab("Play");
  await app.choose("Calm mode", "On");
  await expect.poll(() => app.stored("settings.json")).toMatchObject({ calm: "on", ownKeys: [] });
});
