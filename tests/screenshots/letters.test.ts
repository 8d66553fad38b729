/* Every round of Letters, as one sheet for each child in screenshots/, and the manual's picture. */
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { loadBook } from "#app/i18n";
import { launchApp } from "../support/app";
import { startDesktop } from "../support/desktop";
import { pressKeys } from "../support/games";
import { ROOT, sleep } from "../support/processes";

test.for([
  { sheet: "en", size: "1280x720", name: "Leo", wordLanguages: ["en"] },
  { sheet: "ru-en", size: "600x1024", name: "Юля", wordLanguages: ["ru", "en"] },
  { sheet: "ar", size: "1024x600", name: "أمل", wordLanguages: ["ar"], switches: 2 },
  {
    sheet: "tr-calm",
    size: "1920x1080",
    name: "İpek",
    wordLanguages: ["tr"],
    letterCase: "lower",
    calm: "on",
  },
  { sheet: "he-contrast", size: "1024x768", name: "דן", wordLanguages: ["he"], look: "contrast" },
])("a sheet of Letters: $sheet", async ({ sheet, size, name, ...settings }) => {
  const desktop = await startDesktop({ size });
  const dataFolder = join(desktop.folder, "letters");
  const files: string[] = [];
  const children = [{ id: "1", name, face: ":fox:" }];
  const { letters, firstWords, names } = await loadBook(settings.wordLanguages[0] as "en");
  const capitals = Object.keys(letters);
  const [first, second, ...others] = firstWords.map((picture) => `word:${names[picture].toLowerCase()}`);
  const finished = (ids: string[]) => Object.fromEntries(ids.map((id) => [id, 0]));

  // Letters opens on this saved round. Each later call replaces the app.
  let app;
  async function open(progress: object) {
    app?.child.kill("SIGKILL");
    await app?.exited;
    mkdirSync(dataFolder, { recursive: true });
    writeFileSync(
      join(dataFolder, "progress.json"),
      JSON.stringify({ version: 2, children: { 1: { letters: progress } } }),
    );
    app = await launchApp(desktop, { dataFolder, settings: { ...settings, children, startWith: "letters" } });
  }
  async function shoot(file = join(desktop.folder, `${files.length}.png`)) {
    await app.settle();
    desktop.screen.save(file);
    files.push(file);
  }
  const untilAsked = () => app.page.locator(".letters:not(.is-found)").waitFor();
  async function find(count: number) {
    for (let found = 0; found < count; found++) {
      await untilAsked();
      await app.page.locator(".is-wanted").evaluate((key) => key.click());
      await app.page.locator(".is-found").waitFor();
    }
  }

  await open({});
  await find(1);
  await untilAsked();
  await pressKeys(desktop, app, "KeyD", "Digit3", "ArrowUp");
  await shoot();
  await find(name.length - 1);
  await sleep(900);
  await shoot();

  const known = Object.fromEntries(capitals.slice(0, 6).map((capital) => [capital, 1]));
  await open({
    kind: "letters",
    plan: [`letters:${capitals.slice(2, 7).join("")}`],
    places: { [`letters:${capitals.slice(2, 7).join("")}`]: 4 },
    found: known,
    finished: finished([`person:${name.toLowerCase()}`, first, second, ...others.slice(0, 5)]),
  });
  await app.page.getByText("Grown-ups: hold").waitFor({ state: "detached" });
  await shoot(sheet === "en" ? join(ROOT, "docs/images/letters.png") : undefined);
  expect(await app.page.locator(".friend").count()).toBe(8);
  await find(1);
  await sleep(2400);
  await shoot();

  await open({ kind: "first", plan: [first], found: known, finished: finished(others) });
  await shoot();
  await open({ kind: "spell", plan: [others.at(-1)], places: { [others.at(-1)!]: 1 }, found: known });
  await app.page.locator(".hint").waitFor();
  await shoot();
  mkdirSync(join(ROOT, "screenshots"), { recursive: true });
  const file = join(ROOT, "screenshots", `letters-${sheet}.png`);
  execFileSync("montage", [
    ...files,
    "-tile",
    sheet === "ru-en" ? "6x" : "2x",
    "-geometry",
    "800x600>+3+3",
    file,
  ]);
});
