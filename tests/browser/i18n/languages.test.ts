import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Locator } from "playwright-core";
import { expect, test } from "vitest";
import { LEVELS, parsePuzzle, solve } from "#app/lights-out";
import { launchPage, startBrowser } from "../../support/browser";
import { STRINGS } from "../../support/strings";

const TOY = ["--activity", "toy"];

test("where Playpen does not speak the system's language the gate asks arithmetic, unless --locale names one", async () => {
  const tab = await startBrowser();
  for (const [args, question] of [
    [[], /×/],
    [["--locale", "ru"], /^[а-я\n]+$/],
  ] as const) {
    const app = await launchPage(tab, { args: [...TOY, ...args], languages: ["pl-PL"] });
    await app.openGate();
    expect(await app.page.locator(".question").innerText()).toMatch(question);
    await app.stop();
  }
});

test("in Arabic the panel runs from the right, and the keypad, the keyboard and the game do not", async () => {
  const tab = await startBrowser();
  const app = await launchPage(tab, { args: ["--activity", "lights-out", "--locale", "ar"] });
  const xOf = async (selector: string) => (await app.page.locator(selector).first().boundingBox())!.x;
  expect(await xOf(".ways")).toBeLessThan(await xOf(".moves"));
  await app.openGate();
  expect(await xOf(".keypad :text('1')")).toBeLessThan(await xOf(".keypad :text('2')"));
  await tab.input.press(...(await app.gateAnswer()).map((digit) => `Digit${digit}`));
  expect(await xOf(".panel > nav button")).toBeGreaterThan(await xOf(".panel > nav button:last-child"));
  const loaded = await app.page.evaluate<string>(
    "performance.getEntriesByType('resource').map(({ name }) => name).join()",
  );
  expect(loaded).not.toMatch(/greek|hebrew|cyrillic/);
  await app.openFamilyTab();
  await app.click(STRINGS.ar.keys.keyboard);
  expect(await xOf(".keyboard-case :text-is('ض')")).toBeLessThan(await xOf(".keyboard-case :text-is('ح')"));
});

/** Whether the mark that ends this text is drawn to the left of its first letter. */
const endsOnTheLeft = (text: Locator) =>
  text.evaluate(({ lastChild }) => {
    const [first, last] = [0, lastChild!.textContent!.length - 1].map((at) => {
      const range = new Range();
      range.setStart(lastChild!, at);
      range.setEnd(lastChild!, at + 1);
      return range.getBoundingClientRect().x;
    });
    return last < first;
  });

test("in Hebrew a question at Home and a cheer in a game end on the left", async () => {
  const tab = await startBrowser();
  const stars = Object.fromEntries(LEVELS.slice(0, 11).map((_, index) => [index + 1, 1]));
  writeFileSync(
    join(tab.folder, "progress.json"),
    JSON.stringify({ version: 2, children: { 1: { "lights-out": { place: 12, stars } } } }),
  );
  const children = [
    { id: "1", name: "Mia", face: ":fox:" },
    { id: "2", face: ":owl:" },
  ];
  const app = await launchPage(tab, {
    args: ["--locale", "he"],
    dataFolder: tab.folder,
    settings: { children },
  });
  const words = STRINGS.he;
  expect(await endsOnTheLeft(app.page.getByText(words.children.who))).toBe(true);
  for (const name of ["Mia", words.screens["lights-out"]]) await app.click(name);
  for (const { row, column } of solve(parsePuzzle(LEVELS[11].code))!)
    await app.click(new RegExp(`^${words.puzzle.window(row + 1, column + 1)}(,|$)`));
  expect(await endsOnTheLeft(app.page.getByText(words.puzzle.finales.street))).toBe(true);
});
