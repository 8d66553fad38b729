import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { type App } from "../../support/app";
import { launchPage, startBrowser, type Tab } from "../../support/browser";
import { ROOT } from "../../support/processes";
import { lightsOf, windowAt, winByMouse } from "../../support/puzzle";

const PUZZLE = ["--activity", "lights-out"];
const RELEASED = JSON.parse(readFileSync(join(ROOT, "tests/fixtures/v1/progress.json"), "utf8"));

function storeProgress({ folder }: Tab, progress: object) {
  mkdirSync(join(folder, "data"));
  writeFileSync(join(folder, "data/progress.json"), JSON.stringify(progress));
}

async function clickFiveTimes({ input }: Tab, app: App, name: string) {
  const { x, y } = (await app.button(name).boundingBox())!;
  for (let click = 0; click < 5; click++) await input.click(x + 30, y + 30);
}

test("five quick clicks make five steps, even in calm mode", async () => {
  const tab = await startBrowser();
  storeProgress(tab, RELEASED);
  const app = await launchPage(tab, { args: PUZZLE, settings: { calm: "on" } });
  const placeInHistory = () => app.saved("lights-out")?.games[7].at;
  const { x, y } = (await windowAt(app, 1, 1).boundingBox())!;
  for (let click = 0; click < 4; click++) await tab.input.click(x + 30, y + 30);
  await clickFiveTimes(tab, app, "Undo");
  await expect.poll(placeInHistory).toBe(0);
  await clickFiveTimes(tab, app, "Redo");
  await expect.poll(placeInHistory).toBe(5);

  await app.click("Map");
  await clickFiveTimes(tab, app, "Next street");
  await app.button(/^Level 72,/).waitFor();
  await app.click("Free play");
  await clickFiveTimes(tab, app, "Floors: more");
  await expect.poll(() => app.saved("lights-out").freePlay.rows).toBe(10);
});

test("one unreadable game costs no star, and the parent is told", async () => {
  const tab = await startBrowser();
  const damaged = {
    ...RELEASED,
    games: { ...RELEASED.games, 9: { boards: ["nonsense"], history: [], at: 0 } },
  };
  storeProgress(tab, damaged);
  const app = await launchPage(tab, { args: PUZZLE });
  await expect
    .poll(() => app.saved("lights-out"))
    .toMatchObject({ stars: RELEASED.stars, games: RELEASED.games });
  expect(app.stored("progress.json.v1")).toEqual(damaged);
  await app.passGate();
  expect(await app.page.getByRole("alert").innerText()).toMatch(
    /“lights-out.games.9” could not be read.*progress.json.damaged-/,
  );
});

test("the board of --puzzle is played and never saved", async () => {
  const tab = await startBrowser();
  storeProgress(tab, { ...RELEASED, games: { ...RELEASED.games, free: RELEASED.games[7] } });
  const app = await launchPage(tab, { args: ["--puzzle", "010/111/010"] });
  const before = app.stored("progress.json");
  expect(await lightsOf(app)).toBe("010111010");
  await winByMouse(app, "010/111/010");
  await app.passGate();
  await app.click("Quit");
  await app.exited;
  expect(app.stored("progress.json")).toEqual(before);
});

test("a run that --activity keeps in the toy takes no pasted puzzle", async () => {
  const tab = await startBrowser();
  const app = await launchPage(tab, { args: ["--activity", "toy"] });
  await app.openCorner("Make It Dark");
  await app.page.getByText("stays in one activity").waitFor();
  await app.page.evaluate("playpen.ask('restartScreen', 'lights-out')");
  await app.click("Back to play");
  expect(await app.screenName()).toBe("toy");
});
