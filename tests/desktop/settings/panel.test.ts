import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { LEVELS } from "#app/lights-out";
import { mutedColour } from "#app/keys";
import { EN, expectToyAnswers } from "../../support/answers";
import { launchApp, type App } from "../../support/app";
import { THREE_CHILDREN } from "../../support/children";
import { startDesktop } from "../../support/desktop";
import { focusOf, pressKeys } from "../../support/games";
import { start } from "../../support/processes";
import { lightsOf, winByMouse } from "../../support/puzzle";
import { STRINGS } from "../../support/strings";

const isCalm = (app: App) => app.page.evaluate("document.documentElement.classList.contains('calm')");

test.for(["en", "ar"] as const)("every page passes axe in %s", async (language) => {
  const desktop = await startDesktop();
  const ownKeys = [{ code: "KeyQ", symbol: "Ä", colour: "#008b8b" }];
  const app = await launchApp(desktop, {
    settings: { language, ownKeys, switches: 1, children: THREE_CHILDREN },
  });
  const { panel, screens } = STRINGS[language];
  async function checkEach(buttons: string, count: number) {
    const all = await app.page.locator(buttons).all();
    expect(all).toHaveLength(count);
    for (const button of all) {
      await app.click(button);
      expect(await app.accessibilityProblems(), await button.innerText()).toEqual([]);
    }
  }
  await app.openCorner(screens["lights-out"], "Ada");
  expect(await app.accessibilityProblems()).toEqual([]);
  await app.openSection(panel.tabs.play, "Ada");
  await checkEach(".child-page > nav > button", 6);
  await checkEach(".panel > nav > button", 5);
  await app.click(app.page.locator("summary"));
  await expect.poll(() => app.page.locator("pre").innerText()).toMatch(/koffi[^]*preact/);
  expect(await app.page.locator(".panel").innerText()).toContain(join(app.dataFolder, "playpen.log"));
});

test("settings take effect at once, and are there after a restart", async () => {
  const desktop = await startDesktop();
  const first = await launchApp(desktop, { settings: { activities: ["toy", "tennis"] } });
  await first.openSection("Play");
  await first.choose("Play timer, in minutes", "20");
  // A switch's words flip it too, but the last activity stays on.
  for (const name of ["Tennis", "Key toy"])
    await first.click(first.page.locator("strong", { hasText: name }));
  expect(await first.page.getByRole("switch", { checked: true }).getAttribute("aria-label")).toBe("Key toy");
  await first.click("Look");
  await first.choose("Calm mode", "On");
  await first.click("Words");
  await first.choose("Letter case", "small letters");
  await first.click("Lock");
  await first.choose("Question on the way out", "Arithmetic");
  await first.click("Language");
  await first.choose("Letters on the keys", "English");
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
    expect(await app.page.locator(".child-card.playing").innerText()).toContain("20");
    await app.click("Выйти");
    expect(await app.exited).toBe(0);
  }
  await expectSettingsInForce(first);
  await expectSettingsInForce(await launchApp(desktop));
});

test("the keyboard alone adds a child, names them, gives them an age, removes them and quits", async () => {
  const desktop = await startDesktop();
  const app = await launchApp(desktop, { settings: {} });
  async function tabTo(name: string, key = "Tab") {
    for (let press = 0; press < 30 && (await focusOf(app)) !== name; press++)
      await pressKeys(desktop, app, key);
    expect(await focusOf(app)).toBe(name);
  }
  await app.passGate();
  await tabTo("Add a child");
  await pressKeys(desktop, app, "Space");
  await expect.poll(() => focusOf(app)).toBe("Name");
  await pressKeys(desktop, app, "KeyJ", "KeyO", "Tab", "Tab", "Space");
  await expect
    .poll(() => app.stored("settings.json").children[1])
    .toMatchObject({ name: "jo", age: "toddler" });
  await tabTo("Settings");
  await pressKeys(desktop, app, "Space");
  await tabTo("Remove");
  await pressKeys(desktop, app, "Space");
  await pressKeys(desktop, app, "Escape");
  expect(await focusOf(app)).toBe("Remove");
  await pressKeys(desktop, app, "Space");
  await pressKeys(desktop, app, "Tab", "ShiftLeft+Tab", "Tab", "Space");
  await expect.poll(() => app.stored("settings.json").children).toHaveLength(1);
  await expect.poll(() => focusOf(app)).toBe("Hand over");
  await tabTo("Quit", "ShiftLeft+Tab");
  await desktop.input.press("Enter");
  expect(await app.exited).toBe(0);
});

test("calm mode is on by default where the system asks for reduced motion", async () => {
  const desktop = await startDesktop();
  const app = await launchApp(desktop, { settings: {}, args: ["--force-prefers-reduced-motion"] });
  expect(await isCalm(app)).toBe(true);
  await app.openSection("Look");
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

  const newer = '{"version": 3, "welcomed": true}';
  writeFileSync(file, newer);
  const app = await launchApp(desktop, { dataFolder: desktop.folder });
  await app.openSection("Look");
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
  await app.openSection("Words");
  await app.choose("Letter case", "small letters");
  await app.page.getByText("settings.json cannot be saved: the file or its folder is not there.").waitFor();
  await app.click("Back to play");
  await expectToyAnswers(desktop, "KeyQ");
  expect(await app.page.locator(".symbol").innerText()).toBe("q");

  rmSync(obstacle);
  mkdirSync(app.dataFolder, { recursive: true });
  await app.openSection("Look");
  await app.choose("Calm mode", "On");
  await expect
    .poll(() => app.stored("settings.json"))
    .toMatchObject({ children: [{ settings: { letterCase: "lower", calm: "on" } }] });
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
    await expect.poll(() => app.page.evaluate("playpen.ask('readClipboard')")).toBe(text);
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

  await app.openSection("Name and age");
  await app.click("Erase progress");
  expect(await app.accessibilityProblems()).toEqual([]);
  await app.click("Cancel");
  await expect.poll(() => app.saved("lights-out")?.stars).toEqual({ 1: 3 });
  for (const name of ["Erase progress", "Erase", "Back to play"]) await app.click(name);
  expect([await lightsOf(app), app.saved("lights-out")]).toEqual(["1", undefined]);
});
