import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { NO_PROGRESS } from "#app/lights-out";
import { launchApp, type App } from "../../support/app";
import { startDesktop } from "../../support/desktop";
import { countFlashes } from "../../support/flashes";
import { mash } from "../../support/mash";

/** For a long run: MASH_ACTIONS=5000 MASH_SEED=2 npm run test:desktop -- mash */
const ACTIONS = Number(process.env.MASH_ACTIONS ?? 300);
const SEED = Number(process.env.MASH_SEED ?? 1);
const STARS = { 1: 3, 2: 2, 3: 1 };

const SCREENS: { name: string; args?: string[]; reach?: (app: App) => Promise<unknown> }[] = [
  { name: "home" },
  { name: "the toy", args: ["--activity", "toy"] },
  { name: "a puzzle", args: ["--activity", "lights-out"] },
  { name: "the map", args: ["--activity", "lights-out"], reach: (app) => app.click("Map") },
  {
    name: "free play",
    args: ["--activity", "lights-out"],
    reach: (app) => app.click("Map").then(() => app.click("Free play")),
  },
  { name: "tennis", args: ["--activity", "tennis"] },
  { name: "Paint", args: ["--activity", "paint"] },
  { name: "Letters", args: ["--activity", "letters"] },
  { name: "the gate", reach: (app) => app.openGate() },
  {
    name: "the rest screen",
    reach: (app) => app.skipTime(3_600_000).then(() => app.page.locator(".goodnight").waitFor()),
  },
];

test.for(SCREENS)(
  "a mash on $name escapes nowhere, breaks nothing and does not strobe",
  { timeout: 120_000 + 100 * ACTIONS },
  async (screen) => {
    const desktop = await startDesktop();
    const witness = await desktop.openWitness();
    const dataFolder = join(desktop.folder, "data");
    mkdirSync(dataFolder);
    writeFileSync(
      join(dataFolder, "progress.json"),
      JSON.stringify({ version: 1, ...NO_PROGRESS, place: 4, stars: STARS }),
    );
    const app = await launchApp(desktop, { args: screen.args, settings: { timerMinutes: 60 } });
    const settings = () => readFileSync(join(dataFolder, "settings.json"), "utf8");
    const before = settings();
    await screen.reach?.(app);

    const flashes = await countFlashes(desktop.screen, () =>
      mash(desktop, SEED * 100 + SCREENS.indexOf(screen), ACTIONS),
    );

    expect(flashes).toBeLessThanOrEqual(screen.name === "the toy" ? 2.5 : 3);
    expect([witness.typed(), desktop.takeFiredShortcuts(), desktop.input.isKeyboardFree()]).toEqual([
      "",
      [],
      false,
    ]);
    expect(await app.page.locator(".panel").count()).toBe(0);
    expect(app.log()).not.toMatch(/\[(warn|error)\]|: locked -> /);
    expect(settings()).toBe(before);
    // The panel counts the stars that the app now has, whether or not the mash made it save.
    await app.openSection("Play");
    const summary = app.page.getByRole("group", { name: "Make It Dark" }).getByText(/\d+ stars/);
    expect(parseInt(await summary.innerText())).toBeGreaterThanOrEqual(6);
    await app.click("Quit");
    expect(await app.exited).toBe(0);
  },
);
