/* Pictures of the welcome, Home and the panel for a family of three, into screenshots/. */
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { launchApp, type App } from "../support/app";
import { THREE_CHILDREN } from "../support/children";
import { startDesktop } from "../support/desktop";
import { MISFITS } from "../support/misfits";
import { dropFiles } from "../support/own-keys";
import { crowdedPage, paintingsIn } from "../support/paint";
import { ROOT } from "../support/processes";
import { relativesIn } from "../support/relatives";
import { STRINGS } from "../support/strings";

/** German has the longest words, and Arabic runs from the right. */
const CASES = [
  ...(["en", "de", "ar"] as const).map((language) => ({ size: "1024x600", language })),
  ...["3840x2160", "768x1280"].map((size) => ({ size, language: "en" as const })),
];

test.for(CASES)("the grown-ups' screens at $size in $language", async ({ size, language }) => {
  const desktop = await startDesktop({ size });
  const { panel, children, lock, screens, keys, paint, welcome } = STRINGS[language];
  const folder = join(ROOT, "screenshots", `${size}-${language}`);
  mkdirSync(folder, { recursive: true });
  let app: App;
  let count = 0;
  async function shoot(name: string) {
    await app.settle();
    await app.page.screenshot({
      path: join(folder, `grown-ups-${String(++count).padStart(2, "0")}-${name}.png`),
    });
    expect.soft(await app.page.evaluate(MISFITS), name).toEqual([]);
    expect.soft(await app.accessibilityProblems(), name).toEqual([]);
  }

  app = await launchApp(desktop, { args: ["--locale", language] });
  await shoot("welcome");
  await app.click(welcome.details);
  await shoot("welcome-details");
  await app.stop();

  const disk = paintingsIn(app.dataFolder, "2");
  for (const seed of [1, 2, 3, 4, 5])
    disk.write(Date.now() - seed * 86_400_000, crowdedPage(4 * seed, { seed }));
  app = await launchApp(desktop, { settings: { language, children: THREE_CHILDREN } });
  await shoot("home-who");
  await app.click("Ben");
  await shoot("home-toddler");
  await app.click("Ada");
  await shoot("home-older");
  for (const name of ["children", "keys", "letters", "about", "lock"] as const) {
    await app.openTab(panel.tabs[name]);
    await shoot(name);
  }
  await app.click(lock.test.start);
  await shoot("lock-test");
  await desktop.input.press("Escape");
  await app.openSection(children.sections.who, "Ada");
  await shoot("child");
  for (const [name, label] of Object.entries({ ...children.sections, ...panel.tabs })) {
    if (!["play", "look", "sound", "words", "switches"].includes(name)) continue;
    await app.click(app.page.locator(".child-page > nav").getByRole("button", { name: label, exact: true }));
    if (name === "switches") await app.choose(children.switches, children.switchCounts[1]);
    await shoot(`child-${name}`);
  }
  await app.openCorner(screens["lights-out"], "Ada");
  await shoot("puzzle-corner");
  await app.openCorner(screens.paint, "Ben");
  await app.click(paint.all);
  await shoot("paint-corner");
  await app.click(app.page.locator(".paintings button").first());
  await app.button(paint.save).waitFor();
  await shoot("paint-picture");

  await app.openFamilyTab();
  await dropFiles(app, await relativesIn(desktop.folder, app));
  await app.page.getByRole("listitem", { name: "Rex" }).waitFor();
  await shoot("family");
  await app.click(`${keys.change} Mummy`);
  await shoot("family-person");
  await app.click(keys.toyPictures);
  await shoot("family-gallery");
  await desktop.input.press("Escape");
  await app.click(keys.allPhotos);
  await app.click(keys.keyboard);
  await shoot("family-keyboard");
  await app.click(panel.back);
  await shoot("question");
});
