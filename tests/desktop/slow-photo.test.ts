import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { launchApp } from "../support/app";
import { startDesktop } from "../support/desktop";
import { chooseFile, copiesOf } from "../support/own-keys";
import { plainPng } from "../support/tables";

/** A photo is chosen on this tab, on a computer so slow that our copy is not made until `finish`. */
async function choosePhotoSlowly(tab: string, bytes: Uint8Array = plainPng("#20c060", 200, 200)) {
  const desktop = await startDesktop();
  const photo = join(desktop.folder, "mia.png");
  writeFileSync(photo, bytes);
  const app = await launchApp(desktop, { args: ["--activity", "toy"] });
  await app.inMain(`
    const mayConvert = new Promise((resolve) => (globalThis.letConvert = resolve));
    void electron.app.once("web-contents-created", (_, page) => {
      const run = page.executeJavaScript.bind(page);
      page.executeJavaScript = (script) => mayConvert.then(() => run(script));
    })`);
  await app.openTab(tab);
  await chooseFile(desktop, app, "Photo…", photo);
  return { app, finish: () => app.inMain("letConvert()") };
}

test("the panel stays to say that a photo is damaged, though Back to play was pressed meanwhile", async () => {
  const { app, finish } = await choosePhotoSlowly("Children", plainPng("#20c060", 200, 200).subarray(0, 40));
  await app.click("Back to play");
  await finish();
  expect(await app.page.getByRole("alert").innerText()).toContain("mia.png");
  await app.click("Back to play");
  await app.page.locator(".panel").waitFor({ state: "detached" });
});

test("a photo that is never ready does not keep the parent from quitting", async () => {
  const { app } = await choosePhotoSlowly("Children");
  await app.click("Quit");
  await app.exited;
  expect(copiesOf(app)).toEqual([]);
});

test("a child's photo is kept when Back to play is pressed before it is ready", async () => {
  const { app, finish } = await choosePhotoSlowly("Children");
  await app.click("Back to play");
  await finish();
  await app.page.locator(".panel").waitFor({ state: "detached" });
  await expect.poll(() => copiesOf(app)).toHaveLength(1);
  await expect.poll(() => app.stored("settings.json").children[0].face).toBe(copiesOf(app)[0]);
});

test("Quit asks about a key's photo that was not ready when it was pressed", async () => {
  const { app, finish } = await choosePhotoSlowly("Own keys");
  await app.click("Quit");
  await finish();
  await app.click(app.page.getByRole("alertdialog").getByRole("button", { name: /^Save/ }));
  await app.exited;
  expect(app.stored("settings.json").ownKeys).toMatchObject([{ code: "KeyM", picture: copiesOf(app)[0] }]);
});
