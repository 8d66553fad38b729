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
import { MISFITS } from "../support/misfits";
import { ROOT, sleep } from "../support/processes";

/** German has the longest words, and Arabic and Hebrew run from the right. */
const CASES = [
  ...(["en", "ru", "de", "ar", "he"] as const).map((language) => ({ size: "1024x600", language })),
  ...["3840x2160", "768x1280"].map((size) => ({ size, language: "en" as const })),
];

test.for(CASES)("every screen at $size in $language", async ({ size, language }) => {
  const desktop = await startDesktop({ size });
  const { input } = desktop;
  const { screens, puzzle, panel, keys, tennis, welcome, wayOut, children, lock, toy } = STRINGS[language];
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
  await app.click(welcome.details);
  await shoot("welcome-details");
  await app.click(lock.test.start);
  await shoot("lock-test");
  await input.press("Escape");
  await app.untilLock("unlocked");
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
  await shoot("toy-letter", 1000);
  await input.press("Digit5");
  await shoot("toy-digit", 2400);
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
  await app.click(puzzle.build);
  await app.click(app.page.locator(".window").nth(5));
  await shoot("puzzle-build");
  await app.click(app.page.locator(".ways button").first());
  if ((await app.button(puzzle.freePlay).count()) === 0) await app.click(puzzle.map);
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
  await shoot("tennis-together", 5000);
  await app.click(wayOut.house, 2300);
  await app.click(screens.tennis);
  await app.click(tennis.modes.match);
  await app.click(`${tennis.players.B}: ${tennis.person}`);
  await app.click(tennis.play);
  await app.page.locator(".point.won").nth(1).waitFor();
  await shoot("tennis-rally", 2600);
  await app.page.locator(".cued").waitFor({ state: "attached" });
  await shoot("tennis-cue", 0);
  await app.page.locator(".call.win").waitFor();
  await shoot("tennis-won", 700);
  await shoot("tennis-again", 6000);

  for (const [name, label] of Object.entries(panel.tabs)) {
    await app.openTab(label);
    await shoot(`panel-${name}`, 100);
  }
  await app.click(panel.tabs.children);
  await app.click(children.add);
  await shoot("panel-two-children");
  await app.click(panel.tabs.look);
  await app.click(app.page.getByRole("switch", { name: toy.findLetter }));
  await app.click(panel.tabs.keys);
  await app.click(keys.record);
  await input.press("KeyA", "Space", "Digit5", "Escape");
  await shoot("panel-recorder");
  await app.click(panel.back);
  await shoot("panel-confirm");
  await app.stop();

  app = await launchApp(desktop, { args: ["--locale", language] });
  await shoot("home-who", 2200);
  await app.click(children.unnamed(2));
  await shoot("home-faces");
  await app.click(screens.toy);
  await input.press("KeyG");
  await shoot("toy-find", 1200);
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
