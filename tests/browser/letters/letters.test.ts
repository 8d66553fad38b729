import { expect, test } from "vitest";
import { type App } from "../../support/app";
import { launchPage, startBrowser } from "../../support/browser";
import { pressKeys } from "../../support/games";

const LETTERS = ["--activity", "letters"];
const child = (name: string) => ({ children: [{ id: "1", name, face: ":fox:" }] });

const untilWanted = (app: App, letter: string) =>
  app.page.getByRole("status").getByText(`Find ${letter}`, { exact: true }).waitFor({ state: "attached" });
const frieze = async (app: App) => (await app.page.locator(".is-earned text").allTextContents()).join("");

test("two switches choose among three keys, and a wrong one costs nothing", async () => {
  const tab = await startBrowser();
  const app = await launchPage(tab, {
    args: LETTERS,
    settings: { ...child("Mo"), switches: 2, ignoreRepeatsMs: 0 },
  });
  const ringed = app.page.locator(".raised-key[data-scanned]");
  const choices = await app.page.locator(".raised-key").allTextContents();
  expect(choices.indexOf("M")).toBeGreaterThan(0);
  await pressKeys(tab, app, "Enter");
  await app.page.locator(".small-answer").waitFor();
  expect(await frieze(app)).toBe("");
  while ((await ringed.textContent()) !== "M") await pressKeys(tab, app, "Space");
  await pressKeys(tab, app, "Enter");
  await untilWanted(app, "O");
  expect(await app.accessibilityProblems()).toEqual([]);
});
