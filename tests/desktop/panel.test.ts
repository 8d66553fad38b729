import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { STRINGS } from "#app/i18n";
import { LEVELS } from "#app/lights-out";
import { mutedColour } from "#app/looks";
import { EN, expectToyAnswers } from "../support/answers";
import { launchApp, type App } from "../support/app";
import { startDesktop } from "../support/desktop";
import { sleep, start } from "../support/processes";
import { lightsOf, winByMouse } from "../support/puzzle";

const isCalm = (app: App) => app.page.evaluate("document.documentElement.classList.contains('calm')");

test.for(["en", "ar"] as const)("every tab passes axe in %s", async (language) => {
  const desktop = await startDesktop();
  const app = await launchApp(desktop, {
    settings: { language, ownKeys: [{ code: "KeyQ", symbol: "Ä", colour: "#008b8b" }] },
  });
  for (const tab of Object.values(STRINGS[language].panel.tabs)) {
    await app.openTab(tab);
    expect(await app.accessibilityProblems(), tab).toEqual([]);
  }
  await app.click(app.page.locator("summary"));
  await expect.poll(() => app.page.locator("pre").innerText()).toMatch(/koffi[^]*preact/);
  expect(await app.page.locator(".panel").innerText()).toContain(join(app.dataFolder, "playpen.log"));
});

test("settings take effect at once, and are there after a restart", async () => {
  const desktop = await startDesktop();
  const first = await launchApp(desktop, { settings: {} });
  await first.openTab("Play");
  await first.choose("Start with", "Key toy");
  await first.click(first.page.getByRole("switch"));
  await first.choose("Play timer, in minutes", "20");
  await first.choose("Question at the gate", "Arithmetic");
  await first.click("Look");
  await first.choose("Calm mode", "On");
  await first.click("Language");
  await first.choose("Letters on the keys", "English");
  await first.choose("Letter case", "small letters");
  await first.choose("Language", "Русский");
  await first.click("Вернуться к игре");

  async function expectSettingsInForce(app: App) {
    expect([await app.screenName(), await isCalm(app), await app.page.locator(".way-home").count()]).toEqual([
      "toy",
      true,
      0,
    ]);
    await expectToyAnswers(desktop, "KeyQ", mutedColour(EN.KeyQ.colour));
    expect(await app.page.locator(".symbol").innerText()).toBe("q");
    await app.openGate();
    expect(await app.page.locator(".question").innerText()).toContain("×");
    await desktop.input.press(...(await app.gateAnswer()).map((digit) => `Numpad${digit}`));
    expect(await app.page.getByRole("radio", { name: "20" }).isChecked()).toBe(true);
    await app.click("Выйти");
    expect(await app.exited).toBe(0);
  }
  await expectSettingsInForce(first);
  await expectSettingsInForce(await launchApp(desktop));
});

test("Play this now goes straight to the chosen activity", async () => {
  const desktop = await startDesktop();
  const app = await launchApp(desktop, { settings: {} });
  await app.openTab("Play");
  await app.choose("Start with", "Tennis");
  expect(await app.screenName()).toBe("home");
  await app.click("Play this now");
  expect([await app.screenName(), await app.page.locator(".panel").count()]).toEqual(["tennis", 0]);
});

test("the keyboard alone changes a setting and quits", async () => {
  const desktop = await startDesktop();
  const app = await launchApp(desktop, { settings: {} });
  await app.passGate();
  await desktop.input.press(...Array(14).fill("Tab"), "ArrowRight");
  await expect.poll(() => app.stored("settings.json").startWith).toBe("toy");
  await desktop.input.press(...Array(11).fill("ShiftLeft+Tab"), "Enter");
  expect(await app.exited).toBe(0);
});

test("calm mode is on by default where the system asks for reduced motion", async () => {
  const desktop = await startDesktop();
  const app = await launchApp(desktop, { settings: {}, args: ["--force-prefers-reduced-motion"] });
  expect(await isCalm(app)).toBe(true);
  await app.openTab("Look");
  await app.choose("Calm mode", "Off");
  expect(await isCalm(app)).toBe(false);
});

test("a hand-edited file loads, with its one bad value named; a newer one is left alone", async () => {
  const desktop = await startDesktop();
  const file = join(desktop.folder, "settings.json");
  writeFileSync(
    file,
    '\uFEFF{\r\n"version": 1, "welcomed": true,\r\n"startWith": "tennis", "volume": 900\r\n}',
  );
  const first = await launchApp(desktop, { dataFolder: desktop.folder });
  expect(await first.screenName()).toBe("tennis");
  await first.passGate();
  expect(await first.page.getByRole("alert").innerText()).toContain("“volume” is not valid");
  await first.stop();

  const newer = '{"version": 2, "welcomed": true}';
  writeFileSync(file, newer);
  const app = await launchApp(desktop, { dataFolder: desktop.folder });
  await app.openTab("Look");
  await app.choose("Calm mode", "On");
  expect([await isCalm(app), await app.page.getByRole("alert").innerText()]).toEqual([
    true,
    expect.stringContaining("newer Playpen"),
  ]);
  await app.click("Quit");
  await app.exited;
  expect(readFileSync(file, "utf8")).toBe(newer);
});

test("a folder that cannot be written is reported, play goes on, and saving resumes when it can", async () => {
  const desktop = await startDesktop();
  // Permissions mean nothing to root, but nobody can make a folder inside a file.
  const obstacle = join(desktop.folder, "obstacle");
  writeFileSync(obstacle, "");
  const app = await launchApp(desktop, {
    args: ["--activity", "toy"],
    dataFolder: join(obstacle, "data"),
    env: { TMPDIR: desktop.folder },
  });
  await app.openTab("Language");
  await app.choose("Letter case", "small letters");
  await app.page.getByText("settings.json cannot be saved").waitFor();
  await app.click("Back to play");
  await expectToyAnswers(desktop, "KeyQ");
  expect(await app.page.locator(".symbol").innerText()).toBe("q");

  rmSync(obstacle);
  mkdirSync(app.dataFolder, { recursive: true });
  await app.openTab("Look");
  await app.choose("Calm mode", "On");
  await expect.poll(() => app.stored("settings.json")).toMatchObject({ letterCase: "lower", calm: "on" });
  await app.page.getByRole("alert").waitFor({ state: "detached" });
});

test("a pasted puzzle is played, or refused with the reason; progress is reset only after confirming", async () => {
  const desktop = await startDesktop();
  const app = await launchApp(desktop, { settings: { startWith: "lights-out" } });
  await winByMouse(app, LEVELS[0].code);
  await app.openCorner("Make It Dark");
  async function paste(text: string) {
    const file = join(desktop.folder, "clipboard.txt");
    writeFileSync(file, text);
    start("xclip", ["-quiet", "-selection", "clipboard", file], { env: desktop.env });
    await sleep(400);
    await app.click("Paste");
    await app.click("Play this puzzle");
  }
  for (const [text, reason] of [
    ["1000\n0000\n0000\n0000", "unsolvable"],
    ["1".repeat(13), "too large"],
    ["hello", "not a share code"],
  ]) {
    await paste(text);
    expect(await app.page.getByRole("alert").innerText()).toContain(reason);
  }
  await paste(".#.\r\n###\r\n.#.");
  expect(await lightsOf(app)).toBe("010111010");

  await app.openTab("Children");
  await app.click("Erase progress");
  expect(await app.accessibilityProblems()).toEqual([]);
  await app.click("Cancel");
  expect(app.saved("lights-out").stars).toEqual({ 1: 3 });
  for (const name of ["Erase progress", "Erase", "Back to play"]) await app.click(name);
  expect([await lightsOf(app), app.saved("lights-out")]).toEqual(["1", undefined]);
});
