import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { LEVELS } from "#app/lights-out";
import { expectToyAnswers } from "../../support/answers";
import { launchApp } from "../../support/app";
import { THREE_CHILDREN } from "../../support/children";
import { startDesktop } from "../../support/desktop";
import { MISFITS } from "../../support/misfits";
import { chooseFile, copiesOf, retype } from "../../support/own-keys";
import { ROOT } from "../../support/processes";
import { winByMouse } from "../../support/puzzle";
import { plainPng } from "../../support/tables";

test("a second child is added with a photo, earns their own stars, and is erased and removed by name", async () => {
  const desktop = await startDesktop();
  const photo = join(desktop.folder, "mia.png");
  writeFileSync(photo, plainPng("#20c060", 200, 200));
  copyFileSync(join(ROOT, "tests/fixtures/v1/progress.json"), join(desktop.folder, "progress.json"));
  const app = await launchApp(desktop, { dataFolder: desktop.folder, settings: {} });
  const card = (name: string) => app.page.getByRole("group", { name, exact: true });
  await app.button("Tennis").waitFor();
  expect(await app.page.locator(".child").count()).toBe(0);

  await app.openSection("Name and age");
  await retype(desktop, app, "Name", "Mia");
  await chooseFile(desktop, app, "Photo…", photo);
  // The dialog closes before our copy of the photo is made.
  await app.page.locator(".child-title .portrait .photo").waitFor();
  for (const name of ["All children", "Add a child"]) await app.click(name);
  await app.openSection("Name and age", "Child 2");
  await app.choose("Picture", "Frog");
  async function starsOf(name: string) {
    await app.openSection("Play", name);
    return card("Make It Dark")
      .getByText(/\d+ stars/)
      .innerText();
  }
  const miasStars = await starsOf("Mia");
  expect([miasStars, await starsOf("Child 2")]).toEqual([
    expect.stringMatching(/^[1-9]\d* stars/),
    "0 stars",
  ]);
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
  await app.click(/^Home/, 2300);
  for (const name of ["Mia", "Make It Dark", "Map"]) await app.click(name);
  expect(miasStars).toContain(await app.page.locator(".total").getAttribute("aria-label"));

  const { id } = app.stored("settings.json").children[1];
  await app.openSection("Name and age", "Mia");
  for (const [button, answer] of [
    ["Erase progress", "Erase"],
    ["Remove", "Remove"],
  ]) {
    await app.click(button);
    const question = app.page.getByRole("alertdialog");
    expect(await question.innerText()).toMatch(/^Mia: /);
    await app.click(question.getByRole("button", { name: answer }));
    await expect.poll(() => app.saved("lights-out")).toBeUndefined();
  }
  await expect.poll(() => app.stored("settings.json").children).toEqual([{ id, face: ":frog:" }]);
  // Her photo stays for as long as she can be brought back.
  expect(copiesOf(app)).toHaveLength(1);
  expect([app.saved("lights-out", id).stars, await app.screenName()]).toEqual([{ 1: 3 }, "home"]);
});

test("a parent of three goes from the baby to the eldest with the gate and one click", async () => {
  const desktop = await startDesktop();
  const app = await launchApp(desktop, { settings: { children: THREE_CHILDREN } });
  const tiles = () =>
    app.page.locator(".tile").evaluateAll((all) => all.map((tile) => tile.lastChild!.textContent));
  await app.click("Mia");
  await expectToyAnswers(desktop, "KeyA");
  expect(await app.button(/^Home/).count()).toBe(0);

  await app.passGate();
  await app.click(app.page.getByRole("group", { name: "Ada" }).getByRole("button", { name: "Hand over" }));
  await expect.poll(tiles).toEqual(["Key toy", "Paint", "Letters", "Make It Dark", "Tennis"]);
  expect([await app.page.locator(".panel").count(), await app.page.evaluate(MISFITS)]).toEqual([0, []]);
  await desktop.input.press("KeyG");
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
