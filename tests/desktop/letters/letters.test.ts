import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { launchApp, type App } from "../../support/app";
import { startDesktop } from "../../support/desktop";
import { noteSpeech } from "../../support/espeak";
import { countFlashes } from "../../support/flashes";
import { focusOf, pressKeys, watchAnimations } from "../../support/games";
import { setLayout } from "../../support/layouts";
import { startSound } from "../../support/sound";
import { connectGamepad, WITH_GAMEPAD } from "../../support/stand-in-gamepad";

const LETTERS = ["--activity", "letters"];
const child = (name: string) => ({ children: [{ id: "1", name, face: ":fox:" }] });

const untilWanted = (app: App, letter: string) =>
  app.page.getByRole("status").getByText(`Find ${letter}`, { exact: true }).waitFor({ state: "attached" });
const frieze = async (app: App) => (await app.page.locator(".is-earned text").allTextContents()).join("");

test("a child spells their name on the real layout, hears each letter, and finds their place again after a kill", async () => {
  const desktop = await startDesktop();
  await setLayout(desktop, "de");
  await startSound(desktop);
  const said = noteSpeech(desktop);
  let app = await launchApp(desktop, { args: LETTERS, settings: { ...child("Pézy"), speak: true } });
  await expect.poll(() => said().map((line) => line.split(" ")[1])).toEqual(["pézy", "pee"]);
  expect(await app.accessibilityProblems()).toEqual([]);

  await app.passGate(["KeyP", "ControlLeft", "AltLeft"]);
  await app.click("Back to play");
  await desktop.input.press("KeyD");
  await app.page.locator('.small-answer [data-picture="dog"]').waitFor();
  expect(await frieze(app)).toBe("");

  // On a German keyboard, Z and Y have changed places.
  for (const [code, next] of [
    ["KeyP", "E"],
    ["KeyE", "Z"],
    ["KeyY", "Y"],
  ]) {
    await desktop.input.press(code);
    await untilWanted(app, next);
  }
  await desktop.input.press("KeyZ");
  await app.page.locator(".finished").getByText("Pézy").waitFor();
  expect(await frieze(app)).toBe("Pézy");
  await expect.poll(() => app.saved("letters")?.finished).toEqual({ "person:pézy": 0 });
  app.child.kill("SIGKILL");
  await app.exited;

  app = await launchApp(desktop, { args: LETTERS });
  await app.page.locator('.spelt-friend [data-picture="fox"]').waitFor();
  expect(await frieze(app)).toBe("EPYZ");
  await expect.poll(() => said().at(-1)).toMatch(/, (elephant|pig|zebra|yo-yo)$/);
  await app.openSection("Play");
  await app.page.getByText("4 letters").first().waitFor();
});

test("an older child spells words unseen within the flash limit, gets help, and earns a flag for Ü", async () => {
  const desktop = await startDesktop();
  await setLayout(desktop, "de");
  const dataFolder = join(desktop.folder, "saved");
  const plan = ["word:tür", "word:bus", "word:wal", "word:hut"];
  mkdirSync(dataFolder);
  writeFileSync(
    join(dataFolder, "progress.json"),
    JSON.stringify({ version: 2, children: { 1: { letters: { kind: "spell", plan } } } }),
  );
  const app = await launchApp(desktop, {
    args: LETTERS,
    dataFolder,
    settings: { ...child("Jo"), wordLanguages: ["de"] },
  });
  await app.page.locator(".gap.next").waitFor();
  const word = app.page.locator(".spelling");
  await pressKeys(desktop, app, "Digit1", "Digit2", "Digit3");
  await expect.poll(async () => (await word.innerText()).trim()).toBe("T");
  await pressKeys(desktop, app, "Digit1", "Digit2", "Digit3");
  await app.page.locator('.is-wanted[data-code="KeyT"]').waitFor();

  const flashes = await countFlashes(desktop.screen, async () => {
    await desktop.input.press("KeyT", "BracketLeft", "KeyR");
    await untilWanted(app, "B");
    expect([(await word.innerText()).trim(), await app.page.locator(".raised-key").count()]).toEqual(["", 0]);
    await desktop.input.press("KeyB", "KeyU", "KeyS");
    await untilWanted(app, "W");
    await desktop.input.press(...Array.from("WQAZLXCVBNM", (letter) => `Key${letter}`));
    await untilWanted(app, "H");
  });
  expect(flashes).toBeLessThanOrEqual(3);
  expect([await frieze(app), await app.page.locator(".spelt-friend").count()]).toEqual(["ABLRSTUWÜ", 3]);
});

test.for([
  { layouts: "de", wordLanguages: ["ru"], name: "Zoe", code: "KeyY", next: "O" },
  { layouts: "ru,us", wordLanguages: [], name: "Юля", code: "Period", next: "Л" },
])("$name is spelt beside another script's words, with the layouts $layouts", async (each) => {
  const desktop = await startDesktop();
  await setLayout(desktop, each.layouts);
  const settings = { ...child(each.name), wordLanguages: each.wordLanguages };
  const app = await launchApp(desktop, { args: LETTERS, settings });
  await untilWanted(app, each.name[0]);
  await desktop.input.press(each.code);
  await untilWanted(app, each.next);
  expect(await frieze(app)).toBe(each.name[0]);
});

test("a pointer, a finger and a gamepad each find a letter, and in calm mode nothing moves", async () => {
  const desktop = await startDesktop();
  const settings = { ...child("Яна"), wordLanguages: ["ru"], calm: "on" };
  const app = await launchApp(desktop, { args: LETTERS, env: WITH_GAMEPAD, settings });
  const animations = await watchAnimations(app);
  await app.click(app.page.locator('.small-key [data-code="KeyL"]'));
  await app.page.locator('.small-answer [data-picture="house"]').waitFor();
  await app.click("Я");
  await untilWanted(app, "Н");

  // Xvfb has no touch screen, so the touch enters at Chromium.
  const { x, y, width, height } = (await app.button("Н").boundingBox())!;
  expect(Math.min(width, height)).toBeGreaterThanOrEqual(64);
  const session = await app.page.context().newCDPSession(app.page);
  await session.send("Input.dispatchTouchEvent", {
    type: "touchStart",
    touchPoints: [{ x: x + 9, y: y + 30 }],
  });
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await untilWanted(app, "А");

  const gamepad = await connectGamepad(app);
  await gamepad.press("A");
  const choices = await app.page.locator(".raised-key").allTextContents();
  expect([choices.length, await focusOf(app)]).toEqual([3, choices[0]]);
  for (let step = 0; step < choices.indexOf("А"); step++) await gamepad.press("right");
  await gamepad.press("B");
  await app.page.locator(".finished").getByText("Яна").waitFor();
  expect([await frieze(app), await animations()]).toEqual(["Яна", []]);
});
