import { expect, test } from "vitest";
import { expectToyAnswers } from "../../support/answers";
import { launchPage, startBrowser } from "../../support/browser";
import { THREE_CHILDREN } from "../../support/children";
import { MISFITS } from "../../support/misfits";

test("a parent of three goes from the baby to the eldest with the gate and one click", async () => {
  const tab = await startBrowser();
  const app = await launchPage(tab, { settings: { children: THREE_CHILDREN } });
  const tiles = () =>
    app.page.locator(".tile").evaluateAll((all) => all.map((tile) => tile.lastChild!.textContent));
  await app.click("Mia");
  await expectToyAnswers(tab, "KeyA");
  expect(await app.button(/^Home/).count()).toBe(0);

  await app.passGate();
  await app.click(app.page.getByRole("group", { name: "Ada" }).getByRole("button", { name: "Hand over" }));
  await expect.poll(tiles).toEqual(["Key toy", "Paint", "Letters", "Make It Dark", "Tennis"]);
  expect([await app.page.locator(".panel").count(), await app.page.evaluate(MISFITS)]).toEqual([0, []]);
  await tab.input.press("KeyG");
  await app.page.getByText("gato").waitFor();
  await app.click(/^Home/, 2300);
  await app.click("Ben");
  expect(await tiles()).toEqual(["Key toy", "Paint", "Letters", "Tennis"]);

  await app.openSection("Words", "Ben");
  for (const name of ["Italiano", "Deutsch", "Polski"])
    await app.click(app.page.getByRole("checkbox", { name }));
  expect(await app.page.getByRole("checkbox", { checked: true }).count()).toBe(2);
  await expect
    .poll(() => app.stored("settings.json").children[1].settings)
    .toEqual({ wordLanguages: ["it", "pl"] });
});
