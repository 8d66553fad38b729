import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { LEVELS, NO_PROGRESS, parsePuzzle, receiveGift, solve, startFreeGame } from "#app/lights-out";
import { type App } from "../../support/app";
import { launchPage, startBrowser } from "../../support/browser";
import { focusOf, goHome, playsOnAfterTimer, pressKeys, watchAnimations } from "../../support/games";
import { until } from "../../support/processes";
import {
  captionOf,
  lightsOf,
  prizeOf,
  PUZZLE,
  storeProgress,
  windowAt,
  winByMouse,
} from "../../support/puzzle";

const freeCodeOf = (app: App): Promise<string> =>
  until("the free game to be saved", () => app.saved("lights-out")?.games.free?.boards[0]);

test("following hints wins the hardest 5x5 in par for one star, and asking twice shows the whole way", async () => {
  const tab = await startBrowser();
  const app = await launchPage(tab, PUZZLE);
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
  for (let tap = 0; tap < 2; tap++) await tab.input.click(bulb.x + 30, bulb.y + 30);
  await app.settle();
  expect(await hinted.count()).toBe(1);
  await expect.poll(() => app.click("Hint").then(() => hinted.count())).toBe(15);
});

test("a damaged progress file is kept aside, and play starts afresh", async () => {
  const tab = await startBrowser();
  writeFileSync(join(tab.folder, "progress.json"), '{"version": 1, "sta');
  const app = await launchPage(tab, { ...PUZZLE, dataFolder: tab.folder });
  await winByMouse(app, LEVELS[0].code);
  expect(readdirSync(tab.folder).filter((name) => name.startsWith("progress.json.damaged"))).toHaveLength(1);
  await app.passGate();
  expect(await app.page.getByRole("alert").innerText()).toContain("progress.json was damaged");
});

test("free play makes the chosen board, and one that is pressed waits on the map after New", async () => {
  const tab = await startBrowser();
  const app = await launchPage(tab, PUZZLE);
  for (const name of ["Map", "Free play", "Floors: more", "Windows on a floor: fewer", "Diagonal", "Medium"])
    await app.click(name);
  expect(await app.accessibilityProblems()).toEqual([]);
  await app.click("Play");
  const code = await freeCodeOf(app);
  expect(code).toMatch(/^D3X5-/);
  expect(await lightsOf(app)).toBe(parsePuzzle(code).grid.flat().map(Number).join(""));
  expect(await app.page.locator(".press").count()).toBe(solve(parsePuzzle(code))!.length);

  const box = (await windowAt(app, 1, 1).boundingBox())!;
  tab.input.move(box.x + 20, box.y + 20);
  await expect.poll(() => app.page.locator(".by-hover").count()).toBe(5);
  const [first, ...others] = solve(parsePuzzle(code))!;
  await app.click(windowAt(app, first.row, first.column));
  for (const name of ["New house", "New house", "Map"]) await app.click(name);
  expect(await app.button("Unfinished house").count()).toBe(2);
  await app.click(app.button("Unfinished house").last());
  for (const { row, column } of others) await app.click(windowAt(app, row, column));
  expect(await prizeOf(app)).toBe("All dark! 3 stars");
});

test("a second tap skips no win and presses nothing on the next screen, and Backspace undoes", async () => {
  const tab = await startBrowser();
  const app = await launchPage(tab, PUZZLE);
  const bulb = await app.button("Hint").boundingBox();
  const tapSpaceTwice = () => app.doublePress(() => tab.input.press("Space"));
  await tapSpaceTwice();
  expect([await prizeOf(app), await focusOf(app)]).toEqual(["All dark! 3 stars", "Next house"]);
  expect(await app.button("Hint").boundingBox()).toEqual(bulb);
  await tapSpaceTwice();
  expect(await lightsOf(app)).toBe("111");
  await app.click(windowAt(app, 0, 0));
  await pressKeys(tab, app, "Backspace");
  expect(await lightsOf(app)).toBe("111");

  const { x, y } = (await app.button("Map").boundingBox())!;
  await app.doublePress(() => tab.input.click(x + 30, y + 30), ".street");
  expect(await app.page.locator(".street").count()).toBe(1);
});

test("in calm mode nothing moves for a hint or a street's finale, and the padlock's ring still fills", async () => {
  const tab = await startBrowser();
  const stars = Object.fromEntries(LEVELS.slice(0, 11).map((_, index) => [index + 1, 1]));
  const app = await launchPage(tab, {
    ...storeProgress(tab, { 1: { place: 12, stars } }),
    settings: { calm: "on" },
  });
  const animations = await watchAnimations(app);
  await app.click("Hint");
  await winByMouse(app, LEVELS[11].code);
  expect(await captionOf(app)).toBe("Good night, street!");
  tab.input.down("AltLeft", "F4");
  // The ring must be drawn before the clock skips the hold.
  await expect.poll(animations).toContain("fill-ring");
  await app.openGate();
  expect(await animations()).toEqual(["fill-ring"]);
});

test("a puzzle is built, given to a sister, found wrapped on her map, and won", async () => {
  const tab = await startBrowser();
  const children = [
    { id: "1", name: "Leo", face: ":lion:" },
    { id: "2", name: "Mia", face: ":frog:" },
    { id: "3", name: "Bo", face: ":bear:", age: "baby" },
  ];
  const begun = startFreeGame(NO_PROGRESS, parsePuzzle("C3X3-TPN"), { isRandom: true });
  const { dataFolder } = storeProgress(tab, { 2: receiveGift(begun, parsePuzzle("1"), "removed") });
  const app = await launchPage(tab, { dataFolder, settings: { children } });
  for (const name of ["Leo", "Make It Dark", "Map", "Build a puzzle", "Size and rule", "Floors: fewer"])
    await app.click(name);
  for (const name of ["Wrap-around", "Build a puzzle", "Give it to someone"]) await app.click(name);
  const presses = [windowAt(app, 0, 0), windowAt(app, 1, 2)];
  for (const window of presses) await app.click(window);
  const built = await lightsOf(app);
  await app.click("Start again");
  expect(await lightsOf(app)).toBe("0".repeat(12));
  await pressKeys(tab, app, "Backspace");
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
  await pressKeys(tab, app, "Space");
  expect(await lightsOf(app)).toBe(built);
  for (const window of presses) await app.click(window);
  expect(await prizeOf(app)).toBe("All dark! 3 stars");
  await expect.poll(() => app.click("Next house").then(() => lightsOf(app))).toBe("1");
  await app.click("Map");
  expect(await waiting()).toEqual(["Unfinished house", "Unfinished house"]);
  expect(app.saved("lights-out", "1").given).toHaveLength(1);
});

test("an only child's gift lands on their own map, where every waiting house can be reached", async () => {
  const tab = await startBrowser();
  const progress = LEVELS.slice(0, 6).reduce(
    (before, { code }) => startFreeGame(before, parsePuzzle(code)),
    NO_PROGRESS,
  );
  const app = await launchPage(tab, storeProgress(tab, { 1: progress }));
  for (const name of ["Map", "Build a puzzle", windowAt(app, 0, 0), "Give it to someone"])
    await app.click(name);
  expect(await focusOf(app)).toBe("A present, made by Child 1");
  await app.click("More houses");
  expect(await app.button("Unfinished house").count()).toBe(2);
  await app.click(app.button("Unfinished house").last());
  expect(await lightsOf(app)).toBe("1");
});

test("free play keeps its choices, its board and the street, and Undo stays in the house", async () => {
  const tab = await startBrowser();
  const first = await launchPage(tab, PUZZLE);
  for (const name of ["Map", "Harbour", "Level 27, 0 stars", "Map", "Free play", "Play"])
    await first.click(name);
  await winByMouse(first, await freeCodeOf(first));
  await first.click("Next house");
  const board = await lightsOf(first);
  await pressKeys(tab, first, "Backspace", "Backspace");
  expect(await lightsOf(first)).toBe(board);

  await first.click("Map");
  expect(await first.button("Harbour").getAttribute("aria-pressed")).toBe("true");
  for (const name of ["Level 25, 0 stars", "Map", "Free play", "Hard"]) await first.click(name);
  await expect.poll(() => first.saved("lights-out")?.freePlay.difficulty).toBe("hard");
  await first.stop();

  const app = await launchPage(tab, PUZZLE);
  for (const name of ["Map", "Free play"]) await app.click(name);
  expect(await app.button("Hard").getAttribute("aria-pressed")).toBe("true");
  for (const name of ["Back", "Unfinished house"]) await app.click(name);
  expect(await lightsOf(app)).toBe(board);
});

test("a board typed in the panel outlasts a look at another tab, and the timer waits for its last press", async () => {
  const tab = await startBrowser();
  const app = await launchPage(tab, { settings: { timerMinutes: 5 } });
  await app.openCorner("Make It Dark");
  await app.retype("Play a puzzle from elsewhere", "010 111 010");
  await app.openFamilyTab();
  await app.openCorner("Make It Dark");
  await app.click("Play this puzzle");
  expect(await lightsOf(app)).toBe("010111010");

  await app.settle();
  app.skipTime(5 * 60_000);
  expect(await playsOnAfterTimer(app)).toBe(true);
  await winByMouse(app, "010/111/010");
  expect(await playsOnAfterTimer(app)).toBe(true);
  await app.page.locator(".goodnight").waitFor();
});
