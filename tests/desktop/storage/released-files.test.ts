import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { launchApp } from "../../support/app";
import { startDesktop } from "../../support/desktop";
import { shareOf } from "../../support/own-keys";
import { paintingsIn } from "../../support/paint";
import { ROOT } from "../../support/processes";
import { pitchOf, startSound } from "../../support/sound";

const STORED = join(ROOT, "tests/fixtures/releases/61885b9/stored");
const released = (name: string) => JSON.parse(readFileSync(join(STORED, name), "utf8"));
const mediaIn = (folder: string) =>
  readdirSync(join(folder, "media")).map((name) => [
    name,
    readFileSync(join(folder, "media", name), "base64"),
  ]);

test("what a release stored for two children, with a photo and a voice, opens whole", async () => {
  const desktop = await startDesktop();
  const sound = await startSound(desktop);
  const dataFolder = join(desktop.folder, "data");
  cpSync(STORED, dataFolder, { recursive: true });
  const app = await launchApp(desktop, { dataFolder });
  const snapshot = () => app.page.evaluate<{ notices; familySettings }>("playpen.ask('getSnapshot')");
  const { version: _, ownKeys, findLetter: _findLetter, ...settings } = released("settings.json");
  expect((await snapshot()).familySettings).toMatchObject(settings);

  // Mia's photo is green, and Mummy's is magenta.
  await expect.poll(() => shareOf(desktop, "#20c060")).toBeGreaterThan(0.003);
  const goHome = () => app.page.evaluate('playpen.ask("showScreen", "home")');
  for (const [name, stars] of [
    ["Mia", "6 stars"],
    ["Leo", "3 stars"],
  ]) {
    for (const button of [name, "Make It Dark", "Map"]) await app.click(button);
    expect(await app.page.locator(".total").getAttribute("aria-label")).toBe(stars);
    await goHome();
  }
  await app.click("Key toy");
  await app.page.locator(".toy").waitFor();
  const pitchOfKey = async () => pitchOf(await sound.record(() => desktop.input.press("KeyM")));
  await expect.poll(pitchOfKey).toBeCloseTo(700, -2);
  // This family has calm mode on, which mutes it.
  await expect.poll(() => shareOf(desktop, "#9b289b")).toBeGreaterThan(0.02);

  expect((await snapshot()).notices).toEqual([]);
  expect(app.stored("settings.json")).toMatchObject(settings);
  expect([app.storedKeys(), app.stored("settings.json.v1")]).toEqual([ownKeys, released("settings.json")]);
  expect(app.stored("progress.json").children).toMatchObject(released("progress.json").children);
  expect(mediaIn(dataFolder)).toEqual(mediaIn(STORED));
});

test("a whole folder of 0.1.0 opens: children, photos, a voice, a draft, paintings, letters and games", async () => {
  const desktop = await startDesktop();
  const stored = join(ROOT, "tests/fixtures/releases/f97d43e/stored");
  const before = (name: string) => JSON.parse(readFileSync(join(stored, name), "utf8"));
  const dataFolder = join(desktop.folder, "data");
  cpSync(stored, dataFolder, { recursive: true });
  const app = await launchApp(desktop, { dataFolder });
  const goHome = () => app.page.evaluate('playpen.ask("showScreen", "home")');

  for (const button of ["Mia", "Make It Dark", "Map"]) await app.click(button);
  expect(await app.page.locator(".total").getAttribute("aria-label")).toBe("3 stars");
  await goHome();
  await app.click("Letters");
  await app.page.locator(".spelt-friend").waitFor();
  expect(app.saved("letters")).toMatchObject({ found: { M: 1, I: 1, A: 1 }, finished: { "person:mia": 0 } });
  await goHome();
  await app.click("Paint");
  await expect.poll(() => shareOf(desktop, "#f7c654")).toBeGreaterThan(0.001);
  for (const button of ["My pictures", app.page.locator(".paint-wall .lines button").first()])
    await app.click(button);
  await expect.poll(() => shareOf(desktop, "#ff00ff"), { message: "Mummy's stamp" }).toBeGreaterThan(0.003);
  await goHome();
  // Grandma's photo is blue, and was only in the draft.
  await app.click("Key toy");
  await desktop.input.press("KeyG");
  await expect.poll(() => shareOf(desktop, "#0000ff")).toBeGreaterThan(0.05);
  await goHome();
  for (const button of ["Leo", "Tennis"]) await app.click(button);
  await app.page.getByRole("img", { name: "Best: 2" }).waitFor();

  expect(await app.page.evaluate("playpen.ask('getSnapshot').then(({ notices }) => notices)")).toEqual([]);
  expect(app.stored("settings.json")).toMatchObject({
    version: 2,
    children: before("settings.json").children,
  });
  expect(app.storedKeys()).toMatchObject([
    ...before("settings.json").ownKeys,
    { code: "KeyG", word: "Grandma" },
  ]);
  expect([app.stored("settings.json.v1"), mediaIn(dataFolder)]).toEqual([
    before("settings.json"),
    mediaIn(stored),
  ]);
  const marksIn = (folder: string) => [paintingsIn(folder).easel(), ...paintingsIn(folder).wall()];
  expect(marksIn(dataFolder)).toEqual(expect.arrayContaining(marksIn(stored)));
});
