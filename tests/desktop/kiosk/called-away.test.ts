/* A parent is called away in the middle of something, and a child has the keys. */
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { expectToyAnswers } from "../../support/answers";
import { copyOfApp, launchApp } from "../../support/app";
import { startDesktop } from "../../support/desktop";
import { setLayout } from "../../support/layouts";
import { LINUX_SHORTCUTS, pressWhenAsked } from "../../support/lock-test";
import { sleep, until } from "../../support/processes";
import { STRINGS } from "../../support/strings";

const TOY = { args: ["--activity", "toy"] };
const PHOTO = STRINGS.en.keys.addPhotos;

test("one finger closes Family photos and Try it, and its Enter presses no button that leads out", async () => {
  const desktop = await startDesktop();
  const { input } = desktop;
  const app = await launchApp(desktop, TOY);
  const pokeUntilClosed = async () => {
    await input.press(...Array.from("QWERTYUIOPASDFGHJKLZ", (letter) => `Key${letter}`));
    await app.page.locator(".panel").waitFor({ state: "detached" });
  };
  await app.passGate();
  // The toddler model takes these to be all the buttons that let go of the lock.
  const exits = new Set<string>();
  for (const button of ["Family photos", "Keyboard", "Add to this key"]) {
    await app.click(button);
    for (const name of await app.page.locator("[data-exit]").allTextContents()) exits.add(name);
  }
  const { open, save, choosePhoto, chooseSound, recordVoice } = STRINGS.en.keys;
  expect([...exits]).toEqual(
    expect.arrayContaining([
      "Quit",
      "Hide",
      "Lock only",
      PHOTO,
      open,
      save,
      choosePhoto,
      chooseSound,
      recordVoice,
    ]),
  );

  await app.click("All photos");
  for (const name of [PHOTO, "Hide", "Quit"]) {
    await app.click("Family photos");
    await app.button(name).focus();
    await input.press("Enter", "Space", "Space", "KeyM");
    await app.settle();
  }
  await app.openSection("Name and age");
  await app.click("Erase progress");
  await app.page.getByRole("alertdialog").waitFor();
  await input.press("Tab", "KeyQ", "Space");
  await app.settle();
  expect(await app.page.getByRole("alertdialog").count()).toBe(1);
  expect(app.log()).not.toContain("released");
  await pokeUntilClosed();
  await app.openFamilyTab();
  await app.click("Try it");
  await pokeUntilClosed();
});

test("after a dead key, a tap of the chord opens nothing, and Test the lock keeps the panel", async () => {
  const desktop = await startDesktop();
  const { input } = desktop;
  await setLayout(desktop, "de");
  const app = await launchApp(desktop, TOY);
  await expectToyAnswers(desktop, "Equal");
  await input.press("AltLeft+F4");
  await sleep(2500);
  expect(await app.page.locator(".gate, .ring").count()).toBe(0);

  await app.openTab("Lock");
  await app.click("Test the lock");
  await input.press("Equal");
  await pressWhenAsked(app.page, input, LINUX_SHORTCUTS.slice(0, 4));
  await expect.poll(() => app.page.locator("li.blocked").count()).toBe(4);
});

test("the toy stands in for an activity whose file is missing", async () => {
  const desktop = await startDesktop();
  const command = copyOfApp(desktop, ["koffi"]);
  const page = join(command[1], "dist/page");
  const files = readdirSync(page).filter(
    (name) => name.endsWith(".js") && readFileSync(join(page, name), "utf8").includes("scoreboard"),
  );
  expect(files).toHaveLength(1);
  rmSync(join(page, files[0]));
  const app = await launchApp(desktop, { args: ["--activity", "tennis"], command });
  await expectToyAnswers(desktop, "KeyA");
  expect(app.log()).toContain("tennis did not load");

  // The page says this if the toy itself fails.
  await app.page.evaluate("void playpen.ask('reportFailure', 'toy did not load')");
  await until("the watchdog", () => app.log().includes("(toy did not load); reloading"));
  expect(desktop.input.isKeyboardFree()).toBe(false);
});

test("where the lock swallows Control, as on Windows, the editing shortcuts still work", async () => {
  const desktop = await startDesktop();
  const app = await launchApp(desktop, TOY);
  async function withControl(...codes: string[]) {
    const send = (phase: string) =>
      app
        .inMain(`window.webContents.send("key", { code: "ControlLeft", phase: "${phase}", repeat: false })`)
        .then(() => app.settle());
    await send("down");
    for (const code of codes) await desktop.input.press(code).then(() => app.settle());
    await send("up");
  }
  await app.openFamilyTab();
  await app.click("Keyboard");
  await withControl("KeyV");
  expect(await app.page.locator(".key[aria-pressed=true]").getAttribute("data-code")).toBe("KeyM");
  await app.click("Add to this key");
  const word = app.page.getByRole("textbox", { name: "Name" });
  await app.click(word);
  await desktop.input.press("KeyM", "KeyA");
  await withControl("KeyA", "KeyX", "KeyV", "KeyV");
  await expect.poll(() => word.inputValue()).toBe("mama");
});
