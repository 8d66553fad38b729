import { expect, test } from "vitest";
import { launchApp, type App } from "../../support/app";
import { startDesktop } from "../../support/desktop";
import { goHome } from "../../support/games";
import { sleep } from "../../support/processes";
import { startSound } from "../../support/sound";
import { cpuMs, report } from "../measure";

const WINDOW_MS = 10_000;
const open = (app: App, activity: string) => goHome(app).then(() => app.click(activity));
const clickOn = (app: App, selector: string) => app.click(app.page.locator(selector));

const TOUR: [screen: string, reach: (app: App) => Promise<unknown>][] = [
  ["welcome", async () => undefined],
  ["home", (app) => app.passGate(["ControlLeft", "AltLeft", "KeyP"]).then(() => app.finishWelcome())],
  ["puzzle", (app) => app.click("Make It Dark")],
  ["puzzle won", (app) => app.click(/^Window/)],
  ["map", (app) => app.click("Map")],
  ["free play", (app) => app.click("Free play")],
  ["tennis, between games", (app) => open(app, "Tennis")],
  ["Paint", (app) => open(app, "Paint").then(() => clickOn(app, ".paint-paper"))],
  ["Letters", (app) => open(app, "Letters")],
  ["toy", (app) => open(app, "Key toy").then(() => clickOn(app, ".toy"))],
  ["panel", (app) => app.openSection("Play").then(() => app.choose("Play timer, in minutes", "5"))],
  [
    "rest, after the lullaby",
    (app) =>
      app
        .click("Back to play")
        .then(() => app.skipTime(300_000))
        .then(() => sleep(16_000)),
  ],
];

test("CPU when left alone", async () => {
  const desktop = await startDesktop({ size: "1366x768" });
  await startSound(desktop, { isTimed: true });
  const app = await launchApp(desktop);
  const shares: Record<string, number> = {};
  for (const [screen, reach] of TOUR) {
    await reach(app);
    await sleep(10_000);
    const beforeMs = cpuMs(app.pid);
    await sleep(WINDOW_MS);
    shares[screen] = (100 * (cpuMs(app.pid) - beforeMs)) / WINDOW_MS;
  }
  expect(await app.page.locator(".goodnight").count()).toBe(1);
  const listed = Object.entries(shares).map(([screen, share]) => `${screen} ${share.toFixed(1)}%`);
  report("CPU when left alone", listed.join(", "), "at most 1%", Math.max(...Object.values(shares)) <= 1);
});
