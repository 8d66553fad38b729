import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { launchApp, type App } from "../../support/app";
import { THREE_CHILDREN } from "../../support/children";
import { startDesktop } from "../../support/desktop";
import { wrapEspeak } from "../../support/espeak";
import { countFlashes } from "../../support/flashes";
import { countOf, focusOf, goHome, pressKeys, untilCued } from "../../support/games";
import { sleep, until } from "../../support/processes";
import { lightsOf } from "../../support/puzzle";
import { peakOf, startSound } from "../../support/sound";
import { connectGamepad, WITH_GAMEPAD } from "../../support/stand-in-gamepad";

const ACTIVITIES = ["toy", "lights-out", "tennis"];
const HOUSE = expect.stringMatching(/^Home/);

const ringed = (app: App) =>
  app.page
    .locator("[data-scanned]")
    .evaluateAll((all) => all.map((each) => each.ariaLabel ?? each.lastChild!.textContent));
const untilRinged = (app: App, name: string) =>
  until(`the ring to reach ${name}`, async () => (await ringed(app))[0]?.startsWith(name));

test("the house takes a hold, three taps or the two keys, but not a tap or two, nor a hold with a palm", async () => {
  const desktop = await startDesktop();
  const { input } = desktop;
  const app = await launchApp(desktop, { settings: { startWith: "toy", activities: ACTIVITIES } });
  const house = app.page.locator(".way-home");
  const untilUntouched = () => app.page.locator(".way-home:not(.touched)").waitFor();
  expect((await house.boundingBox())!.width).toBeGreaterThanOrEqual(64);

  for (let tap = 0; tap < 2; tap++) await input.click(45, 45);
  await app.page.locator(".way-home.touched").waitFor();
  await untilUntouched();
  input.down("KeyA", "KeyS", "KeyD");
  await input.click(45, 45, 1300);
  input.up("KeyA", "KeyS", "KeyD");
  await app.settle();
  expect(await app.screenName()).toBe("toy");

  for (let tap = 0; tap < 3; tap++) await input.click(45, 45);
  await app.click("Tennis");
  await app.button("Play").waitFor();
  await pressKeys(desktop, app, "ArrowLeft");
  expect(await focusOf(app)).toEqual(HOUSE);
  await input.press("Enter", "Enter", "Enter");
  await app.click("Make It Dark");
  await goHome(app);
  await app.click("Key toy");
  await house.waitFor();
  input.down("Escape", "Backspace");
  await expect.poll(app.screenName).toBe("home");
  input.up("Escape", "Backspace");
});

test("a gamepad alone goes from Home through both games, and Home starts at the tile that was left", async () => {
  const desktop = await startDesktop();
  const app = await launchApp(desktop, { settings: { activities: ACTIVITIES }, env: WITH_GAMEPAD });
  await app.button("Tennis").waitFor();
  const pad = await connectGamepad(app);
  await pad.press("right", "A");
  await lightsOf(app);
  await pad.press("A");
  await expect.poll(() => focusOf(app)).toBe("Next house");
  await until("the next house", async () => (await pad.press("B"), (await lightsOf(app)) === "111"));
  await pad.flickStick(1, 0.3);
  await pad.press("A");
  expect(await lightsOf(app)).toBe("100");
  await pad.press("leftShoulder");
  expect(await lightsOf(app)).toBe("111");
  await pad.press("left", "left", "left", "up", "up", "up");
  expect(await focusOf(app)).toEqual(HOUSE);
  await pad.press("A", "A", "A");
  await expect.poll(() => focusOf(app)).toBe("Make It Dark");

  await pad.press("right", "A");
  await app.button("Play").waitFor();
  await pad.press("A");
  await untilCued(app, "a");
  await pad.press("B");
  await expect.poll(() => countOf(app)).toBeGreaterThan(0);
});

test("two switches tick and speak without flashing, win a level, and leave the puzzle and the toy", async () => {
  const desktop = await startDesktop();
  const sound = await startSound(desktop);
  // Notes what is said, and says none of it, so that only the tick is heard.
  const file = join(desktop.folder, "said.txt");
  writeFileSync(file, "");
  wrapEspeak(desktop, `[ "$1" = --voices ] && exec $REAL "$@"; echo "$(cat)" >> ${file}`);
  const said = () => readFileSync(file, "utf8").trim().split("\n");
  const app = await launchApp(desktop, {
    settings: { switches: 2, ignoreRepeatsMs: 0, speak: true, activities: ACTIVITIES },
  });
  const keys = (...codes: string[]) => pressKeys(desktop, app, ...codes);
  async function choose(name: string) {
    await until(name, async () => (await ringed(app))[0]?.startsWith(name) || (await keys("Space"), false));
    await keys("Enter");
  }

  await untilRinged(app, "Key toy");
  const flashes = await countFlashes(desktop.screen, async () => {
    for (let press = 0; press < 60; press++) await desktop.input.hold(["Space"], 33);
  });
  expect(flashes).toBeLessThanOrEqual(3);
  await until("silence", async () => peakOf(await sound.record(async () => {})) < 0.001);
  const tick = peakOf(await sound.record(() => keys("Space")));
  await expect.poll(() => said().at(-1)).toMatch(/make it dark$/);
  await keys("Enter");
  await lightsOf(app);
  await keys("Enter");
  await untilRinged(app, "Next house");
  await until("the next house", async () => (await keys("Enter"), (await lightsOf(app)) === "111"));
  expect(await ringed(app)).toHaveLength(3);
  await keys("Enter", "Space", "Enter");
  expect(await lightsOf(app)).toBe("000");
  await choose("Home");
  await app.button("Key toy").waitFor();
  await choose("Key toy");

  // In the toy both switches play, and only a run of the first brings the ring to the house.
  await app.page.locator(".way-home").waitFor();
  const note = peakOf(await sound.record(() => keys("Enter")));
  expect([tick > 0.003, tick < note], `tick ${tick}, note ${note}`).toEqual([true, true]);
  await keys("Space", "Enter", "Space", "Space", "Enter", "Space", "Space");
  expect([await app.screenName(), await ringed(app)]).toEqual(["toy", []]);
  await expect.poll(() => said().at(-1)).toMatch(/dinosaur$/);
  await keys("Space");
  await expect.poll(() => said().at(-1)).toMatch(/home$/);
  await keys("Enter");
  await expect.poll(app.screenName).toBe("home");
});

test("one switch that is a bouncing click leaves the toy and plays a rally, and the gate is as it was", async () => {
  const desktop = await startDesktop();
  const settings = { switches: 1, scanMs: 1500, ignoreRepeatsMs: 500, clickIsSwitch: true };
  const app = await launchApp(desktop, {
    settings: { ...settings, startWith: "toy", activities: ["toy", "tennis"] },
  });
  // The pointer lies on the toy's tile, which a click must not press.
  async function press() {
    for (let bounce = 0; bounce < 3; bounce++) await desktop.input.click(300, 300, 5);
  }
  await untilRinged(app, "Home");
  await press();
  await untilRinged(app, "Tennis");
  await press();
  await untilRinged(app, "Players and game");
  await untilRinged(app, "Home");
  await until("the ring to come round", async () => (await ringed(app))[0] === "Play");
  await press();
  await untilCued(app, "a");
  await press();
  await expect.poll(() => countOf(app)).toBeGreaterThan(0);

  desktop.input.move(992, 32);
  desktop.input.button(true);
  await app.page.locator(".gate").waitFor();
  desktop.input.button(false);
  for (const digit of await app.gateAnswer()) await app.click(String(digit));
  await app.click("Back to play");
  await app.page.locator(".panel").waitFor({ state: "detached" });
});

test("a second child's click is their switch, a sibling's is not, and a slip into the baby's toy has a way back", async () => {
  const desktop = await startDesktop();
  const [mia, ben, ada] = THREE_CHILDREN;
  const own = { switches: 1, scanMs: 1500, clickIsSwitch: true };
  const app = await launchApp(desktop, { settings: { children: [mia, { ...ben, settings: own }, ada] } });
  const chosen = () => app.page.locator(".faces [aria-pressed=true]").getAttribute("aria-label");
  async function choose(name: string) {
    await untilRinged(app, name);
    for (const isDown of [true, false, true, false]) desktop.input.button(isDown);
    await sleep(400);
  }
  await app.click("Ada");
  expect(await chosen()).toBe("Ada");

  // The pointer lies where the house will be.
  desktop.input.move(45, 45);
  await choose("Mia");
  await choose("Mia");
  await expect.poll(app.screenName).toBe("toy");
  await choose("Home");
  await expect.poll(chosen).toBe("Ben");
});
