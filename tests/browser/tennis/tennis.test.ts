import { expect, test } from "vitest";
import { type App } from "../../support/app";
import { launchPage, startBrowser } from "../../support/browser";
import { goHome, pressKeys } from "../../support/games";
import { until } from "../../support/processes";

const TENNIS = ["--activity", "tennis"];
const CHOICES = "Players and game";
const MORE = "More choices";
const SIBLINGS = [
  { id: "1", face: ":fox:" },
  { id: "2", face: ":panda:", name: "Mia" },
];
const callOf = async (app: App) => (await app.page.locator(".call").innerText()).replace(/\p{Cf}/gu, "");
const namesOf = (app: App, part: string) =>
  app.page.locator(`#screen ${part}`).evaluateAll((all) => all.map((each) => each.ariaLabel));

test("the computer stands in for a sister who is not playing, until she swings", async () => {
  const tab = await startBrowser();
  const app = await launchPage(tab, { args: TENNIS, settings: { children: SIBLINGS } });
  await app.click(CHOICES);
  expect(await namesOf(app, "button")).toEqual([
    "Together",
    "Match",
    "Computer",
    "Mia",
    "Rabbit",
    "Cat",
    "Play",
    MORE,
  ]);
  for (const name of ["Match", "Mia", "Play"]) await app.click(name);
  await app.page.getByRole("img", { name: "Computer: 0 points" }).waitFor();
  expect(await callOf(app)).toBe("15 – love");
  await until("the next serve", () => app.page.locator(".court.towards-b").count());
  await tab.input.press("KeyK");
  await app.page.getByRole("img", { name: "Mia: 0 points" }).waitFor();

  const board = (await app.page.locator(".scoreboard").boundingBox())!;
  const hedge = (await app.page.locator(".hedge").boundingBox())!;
  expect((board.width * board.height) / (hedge.width * hedge.y), "its share of the sky").toBeLessThan(0.1);
  const posts = await app.page
    .locator(".post")
    .evaluateAll((all) =>
      all.map((each) => each.getBoundingClientRect()).map(({ x, width }) => Math.round(x + width / 2)),
    );
  expect(posts, "the net stands on the middle of the court").toEqual([512, 512]);
});

test("the choices work by keyboard and last over a visit home, but a toddler always opens on Together with the computer", async () => {
  const tab = await startBrowser();
  const children = [
    SIBLINGS[0],
    { ...SIBLINGS[1], age: "toddler", settings: { activities: ["toy", "tennis"] } },
  ];
  const app = await launchPage(tab, { settings: { children } });
  for (const [name, ...chosen] of [
    ["Child 1", "Match", "Cat"],
    ["Mia", "Together", "Computer"],
  ]) {
    for (const each of [name, "Tennis"]) await app.click(each);
    await app.button("Play").waitFor();
    await pressKeys(tab, app, "ArrowDown", "Enter");
    for (const each of ["Match", "Cat"]) await app.click(each);
    await goHome(app);
    for (const each of ["Tennis", CHOICES]) await app.click(each);
    expect(await namesOf(app, '[aria-pressed="true"]')).toEqual(chosen);
    await goHome(app);
  }

  for (const each of ["Tennis", CHOICES, MORE, "Left: Computer"]) await app.click(each);
  await goHome(app);
  await app.click("Tennis");
  await expect
    .poll(() => app.saved("tennis", "2").sides.A.isComputer, { message: "she only watches" })
    .toBe(false);
});
