import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { LEVELS } from "#app/lights-out";
import { launchApp, type App } from "../support/app";
import { startDesktop } from "../support/desktop";
import { countFlashes } from "../support/flashes";
import { countOf, focusOf, pressKeys, untilCued } from "../support/games";
import { chooseFile, copiesOf, retype } from "../support/own-keys";
import { ROOT, until } from "../support/processes";
import { lightsOf, winByMouse } from "../support/puzzle";
import { connectGamepad, WITH_GAMEPAD } from "../support/stand-in-gamepad";
import { plainPng } from "../support/tables";

const scanned = (app: App) =>
  app.page
    .locator("[data-scanned]")
    .evaluateAll((all) => all.map((each) => each.ariaLabel ?? each.lastChild!.textContent));

test("a second child is added with a photo, earns their own stars, and is erased and removed by name", async () => {
  const desktop = await startDesktop();
  const photo = join(desktop.folder, "mia.png");
  writeFileSync(photo, plainPng("#20c060", 200, 200));
  copyFileSync(join(ROOT, "tests/fixtures/v1/progress.json"), join(desktop.folder, "progress.json"));
  const app = await launchApp(desktop, { dataFolder: desktop.folder, settings: {} });
  const card = (name: string) => app.page.getByRole("group", { name, exact: true });
  await app.button("Tennis").waitFor();
  expect(await app.page.locator(".child").count()).toBe(0);

  await app.openTab("Children");
  await retype(desktop, app, "Name", "Mia");
  await chooseFile(desktop, app, "Photo…", photo);
  // The dialog closes before our copy of the photo is made.
  await card("Mia").locator(".portrait .photo").waitFor();
  await app.click("Add a child");
  await app.click(card("Child 2").getByRole("radio", { name: "Frog" }));
  const miasStars = await card("Mia").locator(".help").innerText();
  expect([miasStars, await card("Child 2").locator(".help").innerText()]).toEqual([
    expect.stringMatching(/^[1-9]\d* stars/),
    expect.stringMatching(/^0 stars/),
  ]);
  expect(await app.accessibilityProblems()).toEqual([]);
  await app.click("Back to play");

  await app.page.getByRole("heading", { name: "Who is playing?" }).waitFor();
  const { x, y, width, height } = (await app.button("Mia").locator(".toy-picture").boundingBox())!;
  const greenOverRed = () => {
    const [, red, green] = /#(..)(..)/.exec(desktop.screen.pixel(x + width / 2, y + height / 2))!;
    return parseInt(green, 16) - parseInt(red, 16);
  };
  await expect.poll(greenOverRed).toBeGreaterThan(120);
  expect(await app.accessibilityProblems()).toEqual([]);
  for (const name of ["Child 2", "Make It Dark"]) await app.click(name);
  await winByMouse(app, LEVELS[0].code);
  for (const name of ["Next house", "Map"]) await app.click(name);
  expect(await app.page.locator(".total").getAttribute("aria-label")).toBe("3 stars");
  for (const name of ["Back", "Home", "Mia", "Make It Dark", "Map"]) await app.click(name);
  expect(miasStars).toContain(await app.page.locator(".total").getAttribute("aria-label"));

  const { id } = app.stored("settings.json").children[1];
  await app.openTab("Children");
  for (const [button, answer] of [
    ["Erase progress", "Erase"],
    ["Remove", "Remove"],
  ]) {
    await app.click(card("Mia").getByRole("button", { name: button }));
    const question = app.page.getByRole("alertdialog");
    expect(await question.innerText()).toMatch(/^Mia: /);
    await app.click(question.getByRole("button", { name: answer }));
    await expect.poll(() => app.saved("lights-out")).toBeUndefined();
  }
  await expect.poll(() => app.stored("settings.json").children).toEqual([{ id, face: ":frog:" }]);
  await expect.poll(() => copiesOf(app)).toEqual([]);
  expect(app.saved("lights-out", id).stars).toEqual({ 1: 3 });
});

test("a gamepad alone goes from Home through both games, and Home starts at the tile that was left", async () => {
  const desktop = await startDesktop();
  const app = await launchApp(desktop, { settings: {}, env: WITH_GAMEPAD });
  await app.button("Tennis").waitFor();
  const pad = await connectGamepad(app);
  await pad.press("right", "A");
  await lightsOf(app);
  await pad.press("A", "B");
  expect(await lightsOf(app)).toBe("111");
  await pad.flickStick(1, 0.3);
  await pad.press("A");
  expect(await lightsOf(app)).toBe("100");
  await pad.press("leftShoulder");
  expect(await lightsOf(app)).toBe("111");
  await pad.press("left", "left", "left", "up");
  expect(await focusOf(app)).toBe("Home");
  await pad.press("A");
  await expect.poll(() => focusOf(app)).toBe("Make It Dark");

  await pad.press("right", "A");
  await app.button("Play").waitFor();
  await pad.press("A");
  await untilCued(app, "a");
  await pad.press("B");
  await expect.poll(() => countOf(app)).toBeGreaterThan(0);
});

test("two switches win a level and leave tennis; one switch, at the parent's speed, plays a rally", async () => {
  const desktop = await startDesktop();
  const app = await launchApp(desktop, { settings: { switches: 2 } });
  const keys = (...codes: string[]) => pressKeys(desktop, app, ...codes);
  async function stepTo(name: string) {
    for (let step = 0; step < 10 && !(await scanned(app)).some((each) => each?.startsWith(name)); step++)
      await keys("Space");
    await keys("Enter");
  }
  await expect.poll(() => scanned(app)).toEqual(["Key toy"]);
  const flashes = await countFlashes(desktop.screen, async () => {
    for (let press = 0; press < 60; press++) await desktop.input.hold(["Space"], 33);
  });
  expect(flashes).toBeLessThanOrEqual(3);
  await keys("Space");
  await stepTo("Make It Dark");
  await lightsOf(app);
  await keys("Enter");
  expect(await scanned(app)).toEqual(["Next house"]);
  await keys("Enter");
  expect(await scanned(app)).toHaveLength(3);
  await keys("Enter", "Space");
  expect(await scanned(app)).toEqual(["Window in row 1, column 2, press this one"]);
  await keys("Enter");
  expect(await lightsOf(app)).toBe("000");
  for (const name of ["Home", "Home"]) await stepTo(name);
  await app.button("Tennis").waitFor();
  await stepTo("Tennis");
  await app.button("Play").waitFor();
  for (const name of ["Home", "Home"]) await stepTo(name);
  await app.button("Tennis").waitFor();

  await app.openTab("Children");
  await app.choose("Play with switches", "One switch");
  await app.choose("Seconds on each choice", "1.5");
  expect([await scanned(app), await app.accessibilityProblems()]).toEqual([[], []]);
  await app.click("Back to play");
  for (const name of ["Key toy", "Tennis"])
    await until(`the ring to reach ${name}`, async () => (await scanned(app))[0] === name);
  await keys("Space");
  await until("the ring to reach Play", async () => (await scanned(app))[0] === "Play");
  await keys("Space");
  await untilCued(app, "a");
  await keys("Space");
  await expect.poll(() => countOf(app)).toBeGreaterThan(0);
  expect(app.stored("settings.json")).toMatchObject({ switches: 1, scanMs: 1500 });
});
