/*
 * Pictures of the children's screens, from the running app, into screenshots/. Each is also checked for
 * anything that sticks out of the screen, and for children's buttons that are too small.
 */
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { launchApp, type App } from "../support/app";
import { THREE_CHILDREN } from "../support/children";
import { startDesktop } from "../support/desktop";
import { goHome } from "../support/games";
import { MISFITS } from "../support/misfits";
import { paintMeadow } from "../support/paint";
import { ROOT, sleep } from "../support/processes";
import { STRINGS } from "../support/strings";

/** Arabic runs from the right. */
const CASES = [
  { size: "1024x600", language: "ar" as const },
  ...["1024x600", "3840x2160", "768x1280"].map((size) => ({ size, language: "en" as const })),
];

test.for(CASES)("the children's screens at $size in $language", async ({ size, language }) => {
  const desktop = await startDesktop({ size });
  const { input } = desktop;
  const { screens, puzzle, tennis, paint } = STRINGS[language];
  const folder = join(ROOT, "screenshots", `${size}-${language}`);
  mkdirSync(folder, { recursive: true });
  let app: App;
  let count = 0;
  async function shoot(name: string, settleMs = 400) {
    await sleep(settleMs);
    desktop.screen.save(join(folder, `${String(++count).padStart(2, "0")}-${name}.png`));
    expect.soft(await app.page.evaluate(MISFITS), name).toEqual([]);
  }

  input.grab();
  app = await launchApp(desktop, { args: ["--locale", language, "--activity", "toy"] });
  await shoot("lock-warning");
  await app.stop();
  input.ungrab();

  const children = THREE_CHILDREN.map((child) => ({ ...child, age: "older" }));
  app = await launchApp(desktop, { settings: { language, children } });
  await app.click("Ada");
  await shoot("home", 2200);

  await app.click(screens.toy);
  await shoot("toy-start", 3500);
  await input.press("KeyQ", "KeyL", "KeyF");
  await shoot("toy-letter", 1000);
  await input.press("Digit5");
  await shoot("toy-digit", 2400);
  await input.press("Enter");
  await input.hold(["AltLeft", "F4"], 0);
  input.down("ControlLeft", "AltLeft", "KeyP");
  await shoot("toy-ring", 1100);
  input.up("ControlLeft", "AltLeft", "KeyP");
  await goHome(app);

  await app.click(screens.paint);
  await shoot("paint-start");
  await paintMeadow(desktop, app, paint.paints);
  await shoot("paint");
  await app.click(paint.fresh);
  await shoot("paint-fresh", 1000);
  await app.click(paint.wall);
  await shoot("paint-wall");
  await goHome(app);

  await app.click(screens.letters);
  await shoot("letters", 1000);
  await input.press("KeyA", "KeyD", "KeyA");
  await shoot("letters-name", 1800);
  await goHome(app);

  await app.click(screens["lights-out"]);
  await shoot("puzzle-first");
  for (let level = 1; level <= 3; level++) {
    if (level === 3) await shoot("puzzle-guided");
    await app.click(app.page.locator(".window.hinted"));
    if (level === 3) await shoot("puzzle-won", 2200);
    await app.click(puzzle.next);
  }
  await app.click(puzzle.map);
  await shoot("puzzle-map");
  for (let street = 0; street < 4; street++) await app.click(puzzle.nextStreet);
  await app.click(new RegExp(`^${puzzle.level(56)},`));
  await app.click(puzzle.hint);
  await app.click(puzzle.hint);
  await app.page
    .locator(".window")
    .nth(5)
    .boundingBox()
    .then((box) => input.move(box!.x + box!.width / 2, box!.y + 20));
  await shoot("puzzle-shapes");
  await app.click(puzzle.map);
  await app.click(puzzle.build);
  await app.click(app.page.locator(".window").nth(5));
  await shoot("puzzle-build");
  await app.click(puzzle.handOver);
  await app.click("Ben");
  await shoot("puzzle-give");
  await app.click("Ada");
  await app.click(puzzle.done);
  if ((await app.button(puzzle.freePlay).count()) === 0) await app.click(puzzle.map);
  await shoot("puzzle-gift");
  await app.click(puzzle.freePlay);
  await app.click(puzzle.rules.wrap);
  await app.click(puzzle.difficulties.hard);
  await shoot("puzzle-free-play");
  for (let step = 0; step < 16; step++)
    await app.click(`${step % 2 ? puzzle.rows : puzzle.columns}: ${puzzle.more}`);
  await app.click(puzzle.play);
  await input.press("ArrowDown", "ArrowRight");
  await shoot("puzzle-largest");
  await goHome(app);

  await app.click(screens.tennis);
  await shoot("tennis-ready");
  for (const name of [tennis.choices, tennis.modes.match, "Ben"]) await app.click(name);
  await shoot("tennis-choices");
  await app.click(tennis.more);
  await shoot("tennis-more");
  await input.press("KeyG");
  await app.page.locator(".cued").waitFor({ state: "attached" });
  await shoot("tennis-cue", 0);
  // Ben swings and misses, so that the computer does not stand in for him.
  while ((await app.page.locator(".call.win").count()) === 0)
    await input.press("KeyK").then(() => sleep(200));
  await shoot("tennis-won", 700);

  input.down("AltLeft", "F4");
  await sleep(300).then(() => input.press("KeyZ"));
  await shoot("gate-two-questions", 2200);
  input.up("AltLeft", "F4");
  await app.stop();

  writeFileSync(join(app.dataFolder, "progress.json"), "{");
  app = await launchApp(desktop, {
    settings: { language, timerMinutes: 5, volume: "loud", gateQuestion: "arithmetic" },
  });
  await input.press("KeyA", "KeyB", "KeyC", "KeyD", "KeyE");
  await app.skipTime(270_000);
  await shoot("dusk", 4500);
  await app.skipTime(30_000);
  await shoot("rest", 5000);
  await app.openGate();
  await shoot("gate-arithmetic");
  await input.press(...(await app.gateAnswer()).map((digit) => `Digit${digit}`));
  await shoot("panel-notices");
});
