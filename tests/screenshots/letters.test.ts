/* Letters from a name to the alphabet, as one sheet for each child in screenshots/, and the manual's picture. */
import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { launchApp } from "../support/app";
import { startDesktop } from "../support/desktop";
import { pressKeys } from "../support/games";
import { ROOT } from "../support/processes";

test.for([
  { sheet: "en", size: "1024x600", name: "Mia", settings: {} },
  { sheet: "ru-en", size: "600x1024", name: "Юля", settings: { wordLanguages: ["ru", "en"] } },
  { sheet: "ar", size: "1024x600", name: "أمل", settings: { wordLanguages: ["ar"], switches: 2 } },
  {
    sheet: "tr-calm",
    size: "1920x1080",
    name: "İpek",
    settings: { wordLanguages: ["tr"], letterCase: "lower", calm: "on" },
  },
  {
    sheet: "he-contrast",
    size: "1024x600",
    name: "דן",
    settings: { wordLanguages: ["he"], look: "contrast" },
  },
])("a sheet of Letters: $sheet", async ({ sheet, size, name, settings }) => {
  const desktop = await startDesktop({ size });
  const children = [{ id: "1", name, face: ":fox:" }];
  const app = await launchApp(desktop, { settings: { ...settings, children, startWith: "letters" } });
  const files: string[] = [];
  async function shoot(file = join(desktop.folder, `${files.length}.png`)) {
    await app.page.evaluate("Promise.allSettled(document.getAnimations().map((each) => each.finished))");
    await app.settle();
    desktop.screen.save(file);
    files.push(file);
  }
  const untilAsked = () => app.page.locator(".letters:not(.is-found)").waitFor();
  async function find(count: number) {
    for (let found = 0; found < count; found++) {
      await untilAsked();
      await pressKeys(desktop, app, (await app.page.locator(".is-wanted").getAttribute("data-code"))!);
    }
  }
  await shoot();
  await find(1);
  await untilAsked();
  await pressKeys(desktop, app, "KeyD", "Digit3", "ArrowUp");
  desktop.screen.save(files[files.push(join(desktop.folder, "others.png")) - 1]);
  await find(name.length - 1);
  await shoot();
  await find(6);
  await untilAsked();
  await app.page.getByText("Grown-ups: hold").waitFor({ state: "detached" });
  await shoot(sheet === "en" ? join(ROOT, "docs/images/letters.png") : undefined);
  expect(await app.page.locator(".friend").count()).toBe(1);
  mkdirSync(join(ROOT, "screenshots"), { recursive: true });
  const file = join(ROOT, "screenshots", `letters-${sheet}.png`);
  execFileSync("montage", [...files, "-tile", "4x", "-geometry", "640x640>+3+3", file]);
});
