import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { LEVELS, NO_PROGRESS, parsePuzzle, receiveGift, solve, startFreeGame } from "#app/lights-out";
import { launchApp, type App } from "../../support/app";
import { startDesktop, type Desktop } from "../../support/desktop";
import { countFlashes } from "../../support/flashes";
import { focusOf, goHome, playsOnAfterTimer, pressKeys, watchAnimations } from "../../support/games";
import { retype } from "../../support/own-keys";
import { start, until } from "../../support/processes";
import { lightsOf, windowAt, winByMouse } from "../../support/puzzle";
import { peakOf, startSound } from "../../support/sound";

const PUZZLE = { args: ["--activity", "lights-out"] };
const MIDDLE_BUTTON = 2;
const prizeOf = (app: App) => app.page.locator(".prize [role=img]").getAttribute("aria-label");
const captionOf = (app: App) => app.page.locator(".caption").innerText();
const freeCodeOf = (app: App): Promise<string> =>
  until("the free game to be saved", () => app.saved("lights-out")?.games.free?.boards[0]);

function storeProgress({ folder }: Desktop, children: Record<string, object>) {
  const slots = Object.entries(children).map(([id, progress]) => [id, { "lights-out": progress }]);
  writeFileSync(
    join(folder, "progress.json"),
    JSON.stringify({ version: 2, children: Object.fromEntries(slots) }),
  );
  return { ...PUZZLE, dataFolder: folder };
}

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

  await app.click("Start again");
  const bulb = (await app.button("Hint").boundingBox())!;
  for (let tap = 0; tap < 2; tap++) await desktop.input.click(bulb.x + 30, bulb.y + 30);
  await app.settle();
  expect(await hinted.count()).toBe(1);
  await expect.poll(() => app.click("Hint").then(() => hinted.count())).toBe(15);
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

test("free play makes the chosen board, and one that is pressed waits on the map after New", async () => {
  const desktop = await startDesktop();
  const app = await launchApp(desktop, PUZZLE);
  for (const name of ["Map", "Free play", "Floors: more", "Windows on a floor: fewer", "Diagonal", "Medium"])
    await app.click(name);
  expect(await app.accessibilityProblems()).toEqual([]);
  await app.click("Play");
  const code = await freeCodeOf(app);
  expect(code).toMatch(/^D3X5-/);
  expect(await lightsOf(app)).toBe(parsePuzzle(code).grid.flat().map(Number).join(""));
  expect(await app.page.locator(".press").count()).toBe(solve(parsePuzzle(code))!.length);

  const box = (await windowAt(app, 1, 1).boundingBox())!;
  desktop.input.move(box.x + 20, box.y + 20);
  await expect.poll(() => app.page.locator(".by-hover").count()).toBe(5);
  const [first, ...others] = solve(parsePuzzle(code))!;
  await app.click(windowAt(app, first.row, first.column));
  for (const name of ["New house", "New house", "Map"]) await app.click(name);
  expect(await app.button("Unfinished house").count()).toBe(2);
  await app.click(app.button("Unfinished house").last());
  for (const { row, column } of others) await app.click(windowAt(app, row, column));
  expect(await prizeOf(app)).toBe("All dark! 3 stars");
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

test("a second tap skips no win and presses nothing on the next screen, and Backspace undoes", async () => {
  const desktop = await startDesktop();
  const app = await launchApp(desktop, PUZZLE);
  const bulb = await app.button("Hint").boundingBox();
  async function tapSpaceTwice() {
    for (let tap = 0; tap < 2; tap++) await desktop.input.hold(["Space"], 90);
    await app.settle();
  }
  await tapSpaceTwice();
  expect([await prizeOf(app), await focusOf(app)]).toEqual(["All dark! 3 stars", "Next house"]);
  expect(await app.button("Hint").boundingBox()).toEqual(bulb);
  await tapSpaceTwice();
  expect(await lightsOf(app)).toBe("111");
  await app.click(windowAt(app, 0, 0));
  await pressKeys(desktop, app, "Backspace");
  expect(await lightsOf(app)).toBe("111");

  const { x, y } = (await app.button("Map").boundingBox())!;
  await desktop.input.click(x + 30, y + 30);
  await app.page.locator(".street").waitFor();
  await desktop.input.click(x + 30, y + 30);
  await app.settle();
  expect(await app.page.locator(".street").count()).toBe(1);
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

test("in calm mode nothing moves for a hint or a street's finale, and the padlock's ring still fills", async () => {
  const desktop = await startDesktop();
  const stars = Object.fromEntries(LEVELS.slice(0, 11).map((_, index) => [index + 1, 1]));
  const app = await launchApp(desktop, {
    ...storeProgress(desktop, { 1: { place: 12, stars } }),
    settings: { calm: "on" },
  });
  const animations = await watchAnimations(app);
  await app.click("Hint");
  await winByMouse(app, LEVELS[11].code);
  expect(await captionOf(app)).toBe("Good night, street!");
  await app.openGate();
  expect(await animations()).toEqual(["fill-ring"]);
});

test("a puzzle is built, given to a sister, found wrapped on her map, and won", async () => {
  const desktop = await startDesktop();
  const children = [
    { id: "1", name: "Leo", face: ":lion:" },
    { id: "2", name: "Mia", face: ":frog:" },
    { id: "3", name: "Bo", face: ":bear:", age: "baby" },
  ];
  const begun = startFreeGame(NO_PROGRESS, parsePuzzle("C3X3-TPN"), { isRandom: true });
  const { dataFolder } = storeProgress(desktop, { 2: receiveGift(begun, parsePuzzle("1"), "removed") });
  const app = await launchApp(desktop, { dataFolder, settings: { children } });
  for (const name of ["Leo", "Make It Dark", "Map", "Build a puzzle", "Size and rule", "Floors: fewer"])
    await app.click(name);
  for (const name of ["Wrap-around", "Build a puzzle", "Give it to someone"]) await app.click(name);
  const presses = [windowAt(app, 0, 0), windowAt(app, 1, 2)];
  for (const window of presses) await app.click(window);
  const built = await lightsOf(app);
  await app.click("Start again");
  expect(await lightsOf(app)).toBe("0".repeat(12));
  await pressKeys(desktop, app, "Backspace");
  expect([await lightsOf(app), await app.accessibilityProblems()]).toEqual([built, []]);

  for (const name of ["Give it to someone", "Mia", "Mia"]) await app.click(name);
  expect(await app.button("Bo").count(), "a baby could never open it").toBe(0);
  expect(await app.accessibilityProblems()).toEqual([]);
  await app.click("Done");
  const waiting = () =>
    app.page.locator(".waiting-game").evaluateAll((all) => all.map((each) => each.ariaLabel));
  expect(await waiting()).toEqual([]);
  await goHome(app);
  for (const name of ["Mia", "Make It Dark"]) await app.click(name);
  await app.page.locator(".street").waitFor();
  expect(await waiting()).toEqual(["A present, made by Leo", "A present", "Unfinished house"]);
  expect(await app.page.locator(".waiting-game [data-picture]").getAttribute("data-picture")).toBe("lion");
  expect(await app.accessibilityProblems()).toEqual([]);
  await pressKeys(desktop, app, "Space");
  expect(await lightsOf(app)).toBe(built);
  for (const window of presses) await app.click(window);
  expect(await prizeOf(app)).toBe("All dark! 3 stars");
  await expect.poll(() => app.click("Next house").then(() => lightsOf(app))).toBe("1");
  await app.click("Map");
  expect(await waiting()).toEqual(["Unfinished house", "Unfinished house"]);
  expect(app.saved("lights-out", "1").given).toHaveLength(1);
});

test("an only child's gift lands on their own map, where every waiting house can be reached", async () => {
  const desktop = await startDesktop();
  const progress = LEVELS.slice(0, 6).reduce(
    (before, { code }) => startFreeGame(before, parsePuzzle(code)),
    NO_PROGRESS,
  );
  const app = await launchApp(desktop, storeProgress(desktop, { 1: progress }));
  for (const name of ["Map", "Build a puzzle", windowAt(app, 0, 0), "Give it to someone"])
    await app.click(name);
  expect(await focusOf(app)).toBe("A present, made by Child 1");
  await app.click("More houses");
  expect(await app.button("Unfinished house").count()).toBe(2);
  await app.click(app.button("Unfinished house").last());
  expect(await lightsOf(app)).toBe("1");
});

test("free play keeps its choices, its board and the street, and Undo stays in the house", async () => {
  const desktop = await startDesktop();
  const first = await launchApp(desktop, PUZZLE);
  for (const name of ["Map", "Harbour", "Level 27, 0 stars", "Map", "Free play", "Play"])
    await first.click(name);
  await winByMouse(first, await freeCodeOf(first));
  await first.click("Next house");
  const board = await lightsOf(first);
  await pressKeys(desktop, first, "Backspace", "Backspace");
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

test("a board typed in the panel outlasts a look at another tab, and the timer waits for its last press", async () => {
  const desktop = await startDesktop();
  const app = await launchApp(desktop, { settings: { timerMinutes: 5 } });
  await app.openCorner("Make It Dark");
  await retype(desktop, app, "Play a puzzle from elsewhere", "010 111 010");
  await app.openFamilyTab();
  await app.openCorner("Make It Dark");
  await app.click("Play this puzzle");
  expect(await lightsOf(app)).toBe("010111010");

  await app.settle();
  await app.skipTime(5 * 60_000);
  expect(await playsOnAfterTimer(app)).toBe(true);
  await winByMouse(app, "010/111/010");
  expect(await playsOnAfterTimer(app)).toBe(true);
  await app.page.locator(".goodnight").waitFor();
});
