import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { LEVELS, NO_PROGRESS, parsePuzzle, solve, startFreeGame } from "#app/lights-out";
import { launchApp, type App } from "../../support/app";
import { startDesktop } from "../../support/desktop";
import { countFlashes } from "../../support/flashes";
import { focusOf, pressKeys } from "../../support/games";
import { retype } from "../../support/own-keys";
import { start, until } from "../../support/processes";
import {
  captionOf,
  lightsOf,
  prizeOf,
  PUZZLE,
  storeProgress,
  windowAt,
  winByMouse,
} from "../../support/puzzle";
import { peakOf, startSound } from "../../support/sound";

const MIDDLE_BUTTON = 2;

test("a child wins the first ten levels by mouse, and the map shows the stars", async () => {
  const desktop = await startDesktop();
  const sound = await startSound(desktop);
  const app = await launchApp(desktop, PUZZLE);
  await app.page.locator(".hand").waitFor();
  expect(await app.accessibilityProblems()).toEqual([]);
  expect(peakOf(await sound.record(() => winByMouse(app, LEVELS[0].code)))).toBeGreaterThan(0.03);
  await app.page.locator(".starry .moon").waitFor();
  expect(await app.accessibilityProblems()).toEqual([]);
  for (const { code } of LEVELS.slice(1, 10)) {
    await app.click("Next house");
    await winByMouse(app, code);
    expect(await prizeOf(app)).toBe("All dark! 3 stars");
  }
  await app.click("Map");
  expect(
    await app
      .button(/, 3 stars$/)
      .locator(".asleep")
      .count(),
  ).toBe(10);
  expect(
    await app
      .button(/, 0 stars$/)
      .locator(".awake")
      .count(),
  ).toBe(2);
  expect(await app.accessibilityProblems()).toEqual([]);
});

test("the keyboard alone wins levels, and reaches the buttons and the map", async () => {
  const desktop = await startDesktop();
  const app = await launchApp(desktop, PUZZLE);
  const keys = (...codes: string[]) => pressKeys(desktop, app, ...codes);
  await lightsOf(app);
  for (let level = 1; level < 5; level++) await keys("Space", "Enter");
  expect(await captionOf(app)).toContain("Level 5");

  await keys("ArrowDown", "ArrowDown", "ArrowRight");
  expect(await app.page.locator(".by-focus").count()).toBe(4);
  await keys("Space");
  expect(await prizeOf(app)).toBe("All dark! 3 stars");
  await keys("Enter", "ArrowLeft", "ArrowDown");
  while ((await focusOf(app)) !== "Map") await keys("Tab");
  await keys("Space", "ArrowDown", "Enter");
  expect(await captionOf(app)).toContain("Level 7");
});

test("the bulb glows after ten presses that get no nearer, without a flash, comes to rest, and goes out with a hint", async () => {
  const desktop = await startDesktop();
  const app = await launchApp(desktop, storeProgress(desktop, { 1: { place: 12 } }));
  const glowing = app.page.locator(".bulb.glowing");
  const needed = solve(parsePuzzle(LEVELS[11].code))!;
  const wrong = [0, 1, 2, 3].find((each) => !needed.some(({ row, column }) => row === 0 && column === each))!;
  for (let press = 0; press < 9; press++) await app.click(windowAt(app, 0, wrong));
  expect(await glowing.count()).toBe(0);
  const flashes = await countFlashes(desktop.screen, async () => {
    await app.click(windowAt(app, 0, wrong));
    await glowing.waitFor();
    await until("every animation to end", () => app.page.evaluate("document.getAnimations().length === 0"));
  });
  expect([flashes <= 1, await glowing.count()]).toEqual([true, 1]);
  await app.click("Hint");
  await glowing.waitFor({ state: "detached" });
});

test("stars, the current game, its history and its hint survive kill -9", async () => {
  const desktop = await startDesktop();
  const first = await launchApp(desktop, PUZZLE);
  await winByMouse(first, LEVELS[0].code);
  await first.click("Map");
  await first.click("Level 12, 0 stars");
  const positions = [await lightsOf(first)];
  for (const column of [0, 1, 2]) {
    await first.click(windowAt(first, 2, column));
    positions.push(await lightsOf(first));
  }
  for (const name of ["Undo", "Hint"]) await first.click(name);
  const markOf = (app: App) => app.page.locator(".hinted").getAttribute("aria-label");
  const mark = await markOf(first);
  await expect.poll(() => first.saved("lights-out")).toMatchObject({ games: { 12: { at: 2, hints: [1] } } });
  await first.stop();

  const app = await launchApp(desktop, PUZZLE);
  expect([await lightsOf(app), await markOf(app)]).toEqual([positions[2], mark]);
  for (const [name, position] of [
    ["Redo", 3],
    ["Start again", 0],
    ["Undo", 3],
    ["Undo", 2],
    ["Undo", 1],
  ] as const) {
    await app.click(name);
    expect(await lightsOf(app), name).toBe(positions[position]);
  }
  await app.click("Map");
  expect(await app.button("Level 1, 3 stars").count()).toBe(1);
});

test("--puzzle plays a Flip ID, and mashing a board of huge windows keeps the flash limit", async () => {
  const desktop = await startDesktop();
  const app = await launchApp(desktop, { args: ["--puzzle", "2x2:edb7,a"] });
  expect(await lightsOf(app)).toBe("1010");
  const flashes = await countFlashes(desktop.screen, async () => {
    for (let press = 0; press < 91; press++) await desktop.input.hold(["Space"], 33);
  });
  expect(flashes).toBeGreaterThan(0);
  expect(flashes).toBeLessThanOrEqual(3);
  await expect.poll(() => captionOf(app)).toContain("91 presses");
});

test("one hint, however often it is seen, leaves two stars; the last houses bring finales, whose lanterns no house hides, and which come to rest", async () => {
  const desktop = await startDesktop({ size: "600x1024" });
  const stars = Object.fromEntries(
    LEVELS.map((_, index) => [index + 1, 1]).filter(([level]) => level !== 8 && level !== 24),
  );
  const app = await launchApp(desktop, { ...storeProgress(desktop, { 1: { place: 24, stars } }) });
  const lights = await lightsOf(app);
  const awake = app.page.locator('.window[aria-pressed="true"] .awake');
  expect(await awake.count()).toBe(lights.replaceAll("0", "").length);
  for (let time = 0; time < 4; time++)
    for (const name of ["Hint", "Map", "Level 24, 0 stars"]) await app.click(name);
  expect(await countFlashes(desktop.screen, () => winByMouse(app, LEVELS[23].code))).toBeLessThanOrEqual(3);
  expect([await prizeOf(app), await captionOf(app)]).toEqual(["All dark! 2 stars", "Good night, street!"]);
  expect(await app.page.locator(".window .asleep").count()).toBe(lights.length);
  const [house, prize] = await Promise.all(
    [".house", ".prize"].map((part) => app.page.locator(part).boundingBox()),
  );
  expect(prize!.y).toBeGreaterThanOrEqual(house!.y + house!.height);

  for (const name of ["Map", "Farm", "Level 8, 0 stars"]) await app.click(name);
  const flashes = await countFlashes(desktop.screen, async () => {
    await winByMouse(app, LEVELS[7].code);
    await until("every animation to end", () =>
      app.page.evaluate("document.getAnimations().every(({ playState }) => playState === 'finished')"),
    );
  });
  expect(flashes).toBeLessThanOrEqual(3);
  expect([await captionOf(app), await app.accessibilityProblems()]).toEqual(["Good night, town!", []]);
  const roof = (await app.page.locator(".roof").boundingBox())!;
  const feet = await app.page
    .locator(".lantern")
    .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().bottom));
  expect([feet.length, feet.filter((foot) => foot > roof.y || foot < 0)]).toEqual([13, []]);
});

test("the panel refuses a 9 MB paste by button, keys and middle click, and copies a share code", async () => {
  const desktop = await startDesktop();
  const progress = startFreeGame(NO_PROGRESS, parsePuzzle("C3X3-TPN"));
  const app = await launchApp(desktop, { ...storeProgress(desktop, { 1: progress }), settings: {} });
  const file = join(desktop.folder, "huge.txt");
  writeFileSync(file, "0101 1010\n".repeat(900_000));
  await app.openCorner("Make It Dark");
  const box = app.page.locator("textarea");
  const ways = [
    ["clipboard", () => app.click("Paste")],
    ["clipboard", () => desktop.input.hold(["ControlLeft", "KeyV"], 50)],
    ["primary", () => [true, false].forEach((isDown) => desktop.input.button(isDown, MIDDLE_BUTTON))],
  ] as const;
  for (const [selection, paste] of ways) {
    await retype(desktop, app, "Play a puzzle from elsewhere", "10");
    await app.page.getByRole("alert").waitFor({ state: "detached" });
    const owner = start("xclip", ["-quiet", "-selection", selection, file], { env: desktop.env });
    await until(`xclip to own the ${selection}`, () => owner.output().includes("Waiting"));
    await paste();
    expect(await app.page.getByRole("alert").innerText(), selection).toContain("far too long");
    expect(await box.inputValue()).toBe("10");
  }

  await app.click("Copy");
  await expect.poll(() => desktop.run("xclip", "-o", "-selection", "clipboard")).toBe("C3X3-TPN");
  expect([await focusOf(app), await app.accessibilityProblems()]).toEqual(["Copied", []]);
});
