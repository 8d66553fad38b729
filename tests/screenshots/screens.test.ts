/*
 * Pictures of every screen, from the running app, into screenshots/. Each is also checked for
 * anything that sticks out of the screen, and for children's buttons that are too small.
 */
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { STRINGS } from "#app/i18n";
import { launchApp, type App } from "../support/app";
import { startDesktop } from "../support/desktop";
import { ROOT, sleep } from "../support/processes";

const MISFITS = `[...document.querySelectorAll("button, h1, .card, .house, .scoreboard, .lobby, .welcome-steps")].filter((element) => {
  if (element.closest("[inert], section, .unseen") || element.matches(".held")) return false;
  const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
  const isSmall = element.matches(".picture-button, .tile, .level") && Math.min(width, height) < 64;
  return isSmall || left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;
}).map((element) => element.outerHTML.slice(0, 80))`;

const CASES = ["1024x600", "1920x1080", "768x1280"].flatMap((size) =>
  (["en", "ru"] as const).map((language) => ({ size, language })),
);

test.for(CASES)("every screen at $size in $language", async ({ size, language }) => {
  const desktop = await startDesktop({ size });
  const { input } = desktop;
  const { screens, puzzle, panel, keys, tennis, welcome, wayOut } = STRINGS[language];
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

  app = await launchApp(desktop, { args: ["--locale", language] });
  await shoot("welcome");
  await app.openGate(["ControlLeft", "AltLeft", "KeyP"]);
  const [first, ...rest] = (await app.gateAnswer()).map((digit) => `Digit${digit}`);
  await input.press(first);
  await shoot("gate");
  await input.press(...rest);
  await shoot("welcome-done");
  await app.click(welcome.start);
  await shoot("home", 2200);

  await app.click(screens.toy);
  await shoot("toy-start", 3500);
  await input.press("KeyQ", "KeyL", "KeyF");
  await shoot("toy-letter", 260);
  await input.press("Enter");
  await input.hold(["AltLeft", "F4"], 0);
  input.down("ControlLeft", "AltLeft", "KeyP");
  await shoot("toy-ring", 1100);
  input.up("ControlLeft", "AltLeft", "KeyP");
  await app.click(wayOut.house, 2200);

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
  await app.click(puzzle.freePlay);
  await app.click(puzzle.rules.wrap);
  await app.click(puzzle.difficulties.hard);
  await shoot("puzzle-free-play");
  for (let step = 0; step < 16; step++)
    await app.click(`${step % 2 ? puzzle.rows : puzzle.columns}: ${puzzle.more}`);
  await app.click(puzzle.play);
  await input.press("ArrowDown", "ArrowRight");
  await shoot("puzzle-largest");
  await app.click(screens.home);

  await app.click(screens.tennis);
  await app.click(`${tennis.players.B}: ${tennis.levels.normal}`);
  await shoot("tennis-lobby");
  await app.click(tennis.play);
  await app.page.locator(".point.won").nth(1).waitFor();
  await shoot("tennis-rally", 2600);
  await app.page.locator(".cued").waitFor({ state: "attached" });
  await shoot("tennis-cue", 0);
  await app.page.locator(".call.win").waitFor();
  await shoot("tennis-won", 700);
  await shoot("tennis-again", 1600);

  for (const [name, label] of Object.entries(panel.tabs)) {
    await app.openTab(label);
    await shoot(`panel-${name}`, 100);
  }
  await app.click(panel.tabs.keys);
  await app.click(keys.record);
  await input.press("KeyA", "Space", "Digit5", "Escape");
  await app.click(`Space: ${keys.pickColour}`);
  await shoot("panel-recorder");
  await app.click(panel.back);
  await shoot("panel-confirm");
  await app.stop();

  writeFileSync(join(app.dataFolder, "progress.json"), "{");
  app = await launchApp(desktop, {
    settings: { language, timerMinutes: 5, volume: "loud", gateQuestion: "arithmetic" },
  });
  await app.inMain("const now = performance.now.bind(performance); performance.now = () => now() + 300_000");
  await shoot("goodnight", 6500);
  await app.passGate();
  await shoot("panel-notices");
});
