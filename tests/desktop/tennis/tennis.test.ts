import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { launchApp, type App } from "../../support/app";
import { startDesktop } from "../../support/desktop";
import { countOf, playsOnAfterTimer, pressKeys, untilCued, watchAnimations } from "../../support/games";
import { peakOf, startSound } from "../../support/sound";
import { plainPng } from "../../support/tables";

const TENNIS = ["--activity", "tennis"];
const CHOICES = "Players and game";
const MORE = "More choices";
const SIBLINGS = [
  { id: "1", face: ":fox:" },
  { id: "2", face: ":panda:", name: "Mia" },
];
const callOf = async (app: App) => (await app.page.locator(".call").innerText()).replace(/\p{Cf}/gu, "");
const placeOf = (app: App, part: string) => app.page.locator(part).evaluate(({ style }) => style.translate);

test("a sister and a brother go through three deuces to a win, keep every ball, and one press plays again", async () => {
  const desktop = await startDesktop();
  const app = await launchApp(desktop, { args: TENNIS, settings: { children: SIBLINGS } });
  const animations = await watchAnimations(app);
  for (const name of [CHOICES, "Match", "Mia"]) await app.click(name);
  expect(await app.accessibilityProblems()).toEqual([]);
  await desktop.input.press("KeyG");
  const swing = (side: string, code: string) => untilCued(app, side).then(() => desktop.input.press(code));
  // The fox serves. Whoever is to lose swings far too soon, or the computer would stand in for them.
  const pointFor = {
    fox: () => desktop.input.press("KeyK"),
    mia: () => desktop.input.press("KeyA").then(() => swing("b", "KeyK")),
    "fox after a rally": () => swing("b", "ArrowUp").then(() => swing("a", "KeyA")),
  };
  const ballsOfFox: string[] = [];
  for (const [winner, call] of [
    ["fox after a rally", "15 – love"],
    ["mia", "15 all"],
    ["fox", "30 – 15"],
    ["fox", "40 – 15"],
    ["mia", "40 – 30"],
    ["mia", "Deuce"],
    ["fox", "Advantage Fox"],
    ["mia", "Deuce"],
    ["fox", "Advantage Fox"],
    ["mia", "Deuce"],
    ["mia", "Advantage Mia"],
    ["mia", "Mia wins!"],
  ] as const) {
    await pointFor[winner]();
    await expect.poll(() => callOf(app)).toBe(call);
    const count = (kind: string) => app.page.locator(`.tally.a .point${kind}`).count();
    ballsOfFox.push(`${await count(".won")}+${await count(":not(.won)")}`);
  }
  expect(ballsOfFox.join(" ")).toBe("1+3 1+3 2+2 3+1 3+1 3+2 4+1 4+2 5+1 5+2 5+3 5+4");
  await pressKeys(desktop, app, "KeyK", "Space", "KeyA", "Enter");
  expect(await callOf(app)).toBe("Mia wins!");
  expect(await app.page.getByRole("img", { name: "Mia: 7 points" }).locator(".won").count()).toBe(7);
  await app.button("Play again").waitFor();
  expect((await animations()).toSorted()).toEqual(["burst", "hop"]);
  await desktop.input.press("KeyJ");
  await expect.poll(() => callOf(app)).toBe("Love all");
  expect(await app.accessibilityProblems()).toEqual([]);
}, 180_000);

test("a child plays with their photo for a head; in calm mode they stand still, and nothing moves at a win", async () => {
  const desktop = await startDesktop();
  const media = join(desktop.folder, "data", "media");
  mkdirSync(media, { recursive: true });
  // Chromium goes by what a picture holds, not by its name.
  writeFileSync(join(media, "me.webp"), plainPng("#8020c0", 200, 200));
  const app = await launchApp(desktop, {
    args: TENNIS,
    settings: { calm: "on", children: [{ id: "1", face: "me.webp" }] },
  });
  const { x, y, width, height } = (await app.page.locator(".player.a .portrait").boundingBox())!;
  await expect.poll(() => desktop.screen.pixel(x + width / 2, y + height / 2)).toBe("#8020c0");
  const animations = await watchAnimations(app);
  const start = await placeOf(app, ".player.a");
  await app.click("Play");
  await untilCued(app, "a");
  await desktop.input.press("KeyA");
  await app.page.getByText("A new best!").waitFor({ timeout: 30_000 });
  expect([await placeOf(app, ".player.a"), await animations()]).toEqual([start, []]);
});

test("mashing loses the point, the other half's keys do not swing, and a tap does", async () => {
  const desktop = await startDesktop();
  const app = await launchApp(desktop, { args: [...TENNIS, "--locale", "ru"] });
  for (const name of ["Игроки и игра", "На счёт", "Заяц", "Играть"]) await app.click(name);
  while ((await callOf(app)) === "0 : 0") await desktop.input.press("KeyK", "KeyL", "KeyO");
  expect(await callOf(app)).toBe("15 : 0");
  await untilCued(app, "b");
  await desktop.input.press("KeyF");
  await expect.poll(() => callOf(app)).toBe("30 : 0");
  await untilCued(app, "b");
  await desktop.input.click(800, 300);
  await expect.poll(() => callOf(app)).toBe("30 : 15");
});

test("a lone switch that is a click swings its own child's racket, and has a ring while two computers play", async () => {
  const desktop = await startDesktop();
  const person = { isComputer: false, level: "easy" };
  const computer = { isComputer: true, level: "easy" };
  const children = {
    1: { tennis: { sides: { A: person, B: person } } },
  };
  const file = join(desktop.folder, "progress.json");
  const settings = { switches: 1, scanMs: 1500, clickIsSwitch: true, startWith: "tennis" };
  const pressOn = async (app: App, name: string) => {
    await app.page.locator(`[data-scanned][aria-label^="${name}"]`).waitFor();
    await desktop.input.click(900, 300);
  };
  writeFileSync(file, JSON.stringify({ version: 2, children }));
  const first = await launchApp(desktop, { dataFolder: desktop.folder, settings });
  await pressOn(first, "Play");
  await untilCued(first, "b");
  await desktop.input.press("KeyK");
  await untilCued(first, "a");
  await desktop.input.click(900, 300);
  await expect.poll(() => countOf(first)).toBe(2);
  await first.stop();

  const watched = { 1: { tennis: { mode: "match", sides: { A: computer, B: computer } } } };
  writeFileSync(file, JSON.stringify({ version: 2, children: watched }));
  const app = await launchApp(desktop, { dataFolder: desktop.folder, settings });
  await pressOn(app, "Play");
  await app.page.locator('[data-phase="playing"]').waitFor();
  await app.page.locator(".way-home[data-scanned]").waitFor();
  expect(await app.page.locator(".tennis").getAttribute("data-phase")).toBe("playing");
  await pressOn(app, "Home");
  await expect.poll(app.screenName).toBe("home");
});

test("computers play by themselves, with sound, and wait under the gate", async () => {
  const desktop = await startDesktop();
  const sound = await startSound(desktop);
  const app = await launchApp(desktop, { args: TENNIS });
  for (const name of [CHOICES, "Match", MORE, "Left: Computer", "Left: Normal", "Right: Normal"])
    await app.click(name);
  expect(peakOf(await sound.record(() => app.click("Play").then(() => untilCued(app, "b"))))).toBeGreaterThan(
    0.03,
  );
  await untilCued(app, "a");

  const scene = async () => [
    await app.page.locator(".ball").getAttribute("style"),
    await app.page.locator(".call").textContent(),
  ];
  await app.openGate();
  const paused = await scene();
  await desktop.input.press(...(await app.gateAnswer()).map((digit) => `Digit${digit}`));
  await app.button("Back to play").waitFor();
  await app.settle();
  expect(await scene()).toEqual(paused);
  await app.click("Back to play");
  await expect.poll(scene).not.toEqual(paused);
}, 180_000);

test("a child alone rallies with any key or tap, the timer waits for the ball, and the best is kept", async () => {
  const desktop = await startDesktop();
  const first = await launchApp(desktop, { settings: { startWith: "tennis", timerMinutes: 5 } });
  await first.button("Play").waitFor();
  expect([await first.page.locator("#screen button").count(), await first.accessibilityProblems()]).toEqual([
    2,
    [],
  ]);
  const places = new Set([await placeOf(first, ".player.a")]);
  await desktop.input.click(300, 500);
  const swings = [
    () => desktop.input.press("KeyP"),
    () => desktop.input.click(900, 300),
    () => desktop.input.press("Space"),
  ];
  for (const [index, swing] of swings.entries()) {
    await untilCued(first, "a");
    await swing();
    await expect.poll(() => countOf(first)).toBeGreaterThan(2 * index);
    places.add(await placeOf(first, ".player.a"));
    if (index === 0) await first.skipTime(5 * 60_000);
  }
  expect(places.size).toBe(4);
  expect(await playsOnAfterTimer(first)).toBe(true);
  await first.page.getByText("A new best!").waitFor();
  expect([await countOf(first), await first.page.locator(".crown").count()]).toEqual([6, 2]);
  await first.page.locator(".goodnight").waitFor();
  await expect.poll(() => first.saved("tennis")?.best).toBe(6);
  await first.stop();

  const app = await launchApp(desktop);
  await app.page.getByRole("img", { name: "Best: 6" }).waitFor();
});
