import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { LEVELS, parsePuzzle, solve } from "#app/lights-out";
import { launchApp, type App } from "../support/app";
import { startDesktop } from "../support/desktop";
import { countFlashes } from "../support/flashes";
import { focusOf, playsOnAfterTimer, pressKeys, watchAnimations } from "../support/games";
import { retype } from "../support/own-keys";
import { sleep, until } from "../support/processes";
import { lightsOf, windowAt, winByMouse } from "../support/puzzle";
import { peakOf, startSound } from "../support/sound";

const PUZZLE = { args: ["--activity", "lights-out"] };
const prizeOf = (app: App) => app.page.locator(".prize [role=img]").getAttribute("aria-label");
const captionOf = (app: App) => app.page.locator(".caption").innerText();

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
  await keys("Space", "Enter", "Space", "Enter", "Space", "Enter", "Space", "Enter");
  expect(await captionOf(app)).toContain("Level 5");

  await keys("ArrowDown", "ArrowDown", "ArrowRight");
  expect(await app.page.locator(".by-focus").count()).toBe(4);
  await keys("Space");
  expect(await prizeOf(app)).toBe("All dark! 3 stars");
  await keys("Enter", "ArrowLeft", "ArrowDown");
  while ((await focusOf(app)) !== "Map") await keys("Tab");
  await keys("Enter", "ArrowDown", "Enter");
  expect(await captionOf(app)).toContain("Level 7");
});

test("following hints wins the hardest 5x5 in par for one star, and asking twice shows the whole way", async () => {
  const desktop = await startDesktop();
  const app = await launchApp(desktop, PUZZLE);
  const level = LEVELS.findIndex(({ code, par }) => code.startsWith("C5X5") && par === 15) + 1;
  await app.click("Map");
  for (const name of ["Desert", "Next street"]) await app.click(name);
  await app.click(`Level ${level}, 0 stars`);
  const hinted = app.page.locator(".hinted");
  for (let press = 0; press < 15; press++) {
    await app.click("Hint");
    expect(await hinted.count()).toBe(1);
    if (press === 14) break;
    await app.click(hinted);
  }
  await app.click(hinted);
  expect([await prizeOf(app), await captionOf(app)]).toEqual([
    "All dark! 1 star",
    expect.stringContaining("15 presses; it can be done in 15"),
  ]);
  expect(await app.page.locator(".press.made").count()).toBe(15);

  for (const name of ["Start again", "Hint", "Hint"]) await app.click(name);
  expect(await hinted.count()).toBe(15);
});

test("stars, the game in hand and its history survive kill -9", async () => {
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
  await first.click("Undo");
  await expect.poll(() => first.saved("lights-out")).toMatchObject({ games: { 12: { at: 2 } } });
  await first.stop();

  const app = await launchApp(desktop, PUZZLE);
  expect(await lightsOf(app)).toBe(positions[2]);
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

test("a damaged progress file is kept aside, and play starts afresh", async () => {
  const desktop = await startDesktop();
  writeFileSync(join(desktop.folder, "progress.json"), '{"version": 1, "sta');
  const app = await launchApp(desktop, { ...PUZZLE, dataFolder: desktop.folder });
  await winByMouse(app, LEVELS[0].code);
  expect(readdirSync(desktop.folder).filter((name) => name.startsWith("progress.json.damaged"))).toHaveLength(
    1,
  );
  await app.passGate();
  expect(await app.page.getByRole("alert").innerText()).toContain("progress.json was damaged");
});

test("free play makes the chosen board, its code plays the same one, and New can be undone", async () => {
  const desktop = await startDesktop();
  const app = await launchApp(desktop, PUZZLE);
  for (const name of ["Map", "Free play", "Floors: more", "Windows on a floor: fewer", "Diagonal", "Medium"])
    await app.click(name);
  expect(await app.accessibilityProblems()).toEqual([]);
  await app.click("Play");
  const code = await app.page.locator("code").innerText();
  expect(code).toMatch(/^D3X5-/);
  expect(await lightsOf(app)).toBe(parsePuzzle(code).grid.flat().map(Number).join(""));
  expect(await app.page.locator(".press").count()).toBe(solve(parsePuzzle(code))!.length);

  const box = (await windowAt(app, 1, 1).boundingBox())!;
  desktop.input.move(box.x + 20, box.y + 20);
  await expect.poll(() => app.page.locator(".by-hover").count()).toBe(5);
  await app.click("New house");
  await app.click("Undo");
  expect(await app.page.locator("code").innerText()).toBe(code);
  await winByMouse(app, code);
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

test("the second half of a double click presses nothing new, and Backspace undoes", async () => {
  const desktop = await startDesktop();
  const app = await launchApp(desktop, { args: ["--activity", "lights-out"] });
  await desktop.input.press("Space");
  await app.button("Next house").waitFor();
  await desktop.input.press("Backspace");
  await app.button("Hint").waitFor();

  await sleep(300);
  const { x, y } = (await app.button("Map").boundingBox())!;
  await desktop.input.click(x + 30, y + 30);
  await sleep(100);
  await desktop.input.click(x + 30, y + 30);
  await sleep(600);
  expect(await app.page.locator(".street").count()).toBe(1);
});

test("one hint leaves two stars; the last houses bring finales, which cover no window and come to rest", async () => {
  const desktop = await startDesktop();
  const stars = Object.fromEntries(LEVELS.map((_, index) => [index + 1, 1]).filter(([level]) => level !== 8));
  writeFileSync(
    join(desktop.folder, "progress.json"),
    JSON.stringify({ version: 2, children: { 1: { "lights-out": { place: 12, stars } } } }),
  );
  const app = await launchApp(desktop, { ...PUZZLE, dataFolder: desktop.folder });
  const lights = await lightsOf(app);
  const awake = app.page.locator('.window[aria-pressed="true"] .awake');
  expect(await awake.count()).toBe(lights.replaceAll("0", "").length);
  await app.click("Hint");
  expect(await countFlashes(desktop.screen, () => winByMouse(app, LEVELS[11].code))).toBeLessThanOrEqual(3);
  expect([await prizeOf(app), await captionOf(app)]).toEqual(["All dark! 2 stars", "Good night, street!"]);
  expect(await app.page.locator(".window .asleep").count()).toBe(lights.length);
  const [house, prize] = await Promise.all(
    [".house", ".prize"].map((part) => app.page.locator(part).boundingBox()),
  );
  expect(prize!.y).toBeGreaterThanOrEqual(house!.y + house!.height);

  for (const name of ["Map", "Level 8, 0 stars"]) await app.click(name);
  const flashes = await countFlashes(desktop.screen, async () => {
    await winByMouse(app, LEVELS[7].code);
    await until("every animation to end", () =>
      app.page.evaluate("document.getAnimations().every(({ playState }) => playState === 'finished')"),
    );
  });
  expect(flashes).toBeLessThanOrEqual(3);
  expect([await captionOf(app), await app.accessibilityProblems()]).toEqual(["Good night, town!", []]);
});

test("in calm mode nothing moves for a hint or a street's finale, and the padlock's ring still fills", async () => {
  const desktop = await startDesktop();
  const stars = Object.fromEntries(LEVELS.slice(0, 11).map((_, index) => [index + 1, 1]));
  writeFileSync(
    join(desktop.folder, "progress.json"),
    JSON.stringify({ version: 2, children: { 1: { "lights-out": { place: 12, stars } } } }),
  );
  const app = await launchApp(desktop, { ...PUZZLE, dataFolder: desktop.folder, settings: { calm: "on" } });
  const animations = await watchAnimations(app);
  await app.click("Hint");
  await winByMouse(app, LEVELS[11].code);
  expect(await captionOf(app)).toBe("Good night, street!");
  await app.openGate();
  expect(await animations()).toEqual(["fill-ring"]);
});

test("a puzzle is built, kept over a visit to the map, handed over and won by the presses that made it", async () => {
  const desktop = await startDesktop();
  const app = await launchApp(desktop, PUZZLE);
  for (const name of [
    "Map",
    "Build a puzzle",
    "Size and rule",
    "Floors: fewer",
    "Wrap-around",
    "Build a puzzle",
  ])
    await app.click(name);
  await app.click("Give it to someone");
  expect(await lightsOf(app)).toBe("0".repeat(12));
  const presses = [windowAt(app, 0, 0), windowAt(app, 1, 2)];
  for (const window of presses) await app.click(window);
  const [built, code] = [await lightsOf(app), await app.page.locator("code").innerText()];
  expect(code).toMatch(/^W4X3-/);
  expect(parsePuzzle(code).grid.flat().map(Number).join("")).toBe(built);
  expect(await app.accessibilityProblems()).toEqual([]);

  for (const name of ["Map", "Build a puzzle", "Give it to someone"]) await app.click(name);
  expect([await lightsOf(app), await app.page.locator("code").innerText()]).toEqual([built, code]);
  for (const window of presses) await app.click(window);
  expect(await prizeOf(app)).toBe("All dark! 3 stars");
});

test("free play keeps its choices, its half-done board, the street and the focus on Undo", async () => {
  const desktop = await startDesktop();
  const first = await launchApp(desktop, PUZZLE);
  for (const name of ["Map", "Harbour", "Level 27, 0 stars", "Map", "Free play", "Play"])
    await first.click(name);
  await winByMouse(first, await first.page.locator("code").innerText());
  await first.click("Next house");
  const board = await lightsOf(first);
  while ((await focusOf(first)) !== "Undo") await pressKeys(desktop, first, "Tab");
  await pressKeys(desktop, first, "Enter");
  await first.page.locator(".prize").waitFor();
  expect(await focusOf(first)).toBe("Undo");
  await pressKeys(desktop, first, "Enter", "Tab", "Enter", "Enter");
  expect([await lightsOf(first), await focusOf(first)]).toEqual([board, "Redo"]);
  await pressKeys(desktop, first, "ArrowLeft", "Backspace", "Enter");
  expect(await lightsOf(first)).toBe(board);

  await first.click("Map");
  expect(await first.button("Harbour").getAttribute("aria-pressed")).toBe("true");
  for (const name of ["Level 25, 0 stars", "Map", "Free play", "Hard"]) await first.click(name);
  await expect.poll(() => first.saved("lights-out")?.freePlay.difficulty).toBe("hard");
  await first.stop();

  const app = await launchApp(desktop, PUZZLE);
  for (const name of ["Map", "Free play"]) await app.click(name);
  expect(await app.button("Hard").getAttribute("aria-pressed")).toBe("true");
  for (const name of ["Back", "Unfinished house"]) await app.click(name);
  expect(await lightsOf(app)).toBe(board);
});

test("a board typed in the panel outlasts a look at another tab, and the timer waits for its last press", async () => {
  const desktop = await startDesktop();
  const app = await launchApp(desktop, { settings: { timerMinutes: 5 } });
  await app.openCorner("Make It Dark");
  await retype(desktop, app, "Play a puzzle from elsewhere", "010 111 010");
  for (const name of ["Sound", "Puzzle", "Play this puzzle"]) await app.click(name);
  expect(await lightsOf(app)).toBe("010111010");

  await app.settle();
  await app.skipTime(5 * 60_000);
  expect(await playsOnAfterTimer(app)).toBe(true);
  await winByMouse(app, "010/111/010");
  expect(await playsOnAfterTimer(app)).toBe(true);
  await app.page.locator(".goodnight").waitFor();
});
