import { expect, test } from "vitest";
import { launchApp, type App } from "../support/app";
import { startDesktop } from "../support/desktop";
import { countOf, playsOnAfterTimer, pressKeys, untilCued, watchAnimations } from "../support/games";
import { sleep } from "../support/processes";
import { peakOf, startSound } from "../support/sound";

const TENNIS = ["--activity", "tennis"];
const callOf = (app: App) => app.page.locator(".call").innerText();

test("two players go through deuce and advantage to a win, and one press plays again", async () => {
  const desktop = await startDesktop();
  const app = await launchApp(desktop, { args: TENNIS });
  for (const name of ["Match", "Rabbit: Person"]) await app.click(name);
  expect(await app.accessibilityProblems()).toEqual([]);
  await desktop.input.press("KeyG");
  const swing = (side: string, code: string) => untilCued(app, side).then(() => desktop.input.press(code));
  // The cat serves, so it wins a point that nobody plays.
  const pointFor = {
    cat: async () => undefined,
    rabbit: () => swing("b", "KeyK"),
    "cat after a rally": () => swing("b", "ArrowUp").then(() => swing("a", "KeyA")),
  };
  // The cat's empty places on the scoreboard.
  const stillNeeded: number[] = [];
  for (const [winner, call] of [
    ["cat after a rally", "15 – love"],
    ["rabbit", "15 all"],
    ["cat", "30 – 15"],
    ["cat", "40 – 15"],
    ["rabbit", "40 – 30"],
    ["rabbit", "Deuce"],
    ["cat", "Advantage Cat"],
    ["rabbit", "Deuce"],
    ["rabbit", "Advantage Rabbit"],
    ["rabbit", "Rabbit wins!"],
  ] as const) {
    await pointFor[winner]();
    await expect.poll(() => callOf(app)).toBe(call);
    stillNeeded.push(await app.page.locator(".tally.a .point:not(.won)").count());
  }
  expect(stillNeeded).toEqual([3, 3, 2, 1, 1, 2, 1, 2, 3, 4]);
  await pressKeys(desktop, app, "KeyK", "Space", "KeyA", "Enter");
  expect(await callOf(app)).toBe("Rabbit wins!");
  expect(await app.page.getByRole("img", { name: "Rabbit: 6 points" }).locator(".won").count()).toBe(6);
  await app.button("Play again").waitFor();
  await desktop.input.press("KeyJ");
  await expect.poll(() => callOf(app)).toBe("Love all");
  expect(await app.accessibilityProblems()).toEqual([]);
}, 180_000);

test.for([
  { calm: "on", moving: [] },
  { calm: "off", moving: ["burst", "hop"] },
])("with calm mode $calm, what moves at a win is $moving", async ({ calm, moving }) => {
  const desktop = await startDesktop();
  const app = await launchApp(desktop, { args: TENNIS, settings: { calm } });
  const animations = await watchAnimations(app);
  for (const name of ["Match", "Rabbit: Person", "Play"]) await app.click(name);
  await app.button("Play again").waitFor({ timeout: 60_000 });
  expect((await animations()).toSorted()).toEqual(moving);
});

test("mashing loses the point, the other half's keys do not swing, and a tap does", async () => {
  const desktop = await startDesktop();
  const app = await launchApp(desktop, { args: [...TENNIS, "--locale", "ru"] });
  for (const name of ["На счёт", "Заяц: Человек", "Играть"]) await app.click(name);
  while ((await callOf(app)) === "0 : 0") await desktop.input.press("KeyK", "KeyL", "KeyO");
  expect(await callOf(app)).toBe("15 : 0");
  await untilCued(app, "b");
  await desktop.input.press("KeyF");
  await expect.poll(() => callOf(app)).toBe("30 : 0");
  await untilCued(app, "b");
  await desktop.input.click(800, 300);
  await expect.poll(() => callOf(app)).toBe("30 : 15");
});

test("computers play by themselves, with sound, and wait under the gate", async () => {
  const desktop = await startDesktop();
  const sound = await startSound(desktop);
  const app = await launchApp(desktop, { args: TENNIS });
  for (const name of ["Match", "Cat: Computer", "Cat: Normal", "Rabbit: Normal"]) await app.click(name);
  expect(peakOf(await sound.record(() => app.click("Play").then(() => sleep(1800))))).toBeGreaterThan(0.03);
  await untilCued(app, "a");

  const scene = async () => [
    await app.page.locator(".ball").getAttribute("style"),
    await app.page.locator(".call").textContent(),
  ];
  await app.passGate();
  const paused = await scene();
  await sleep(2500);
  expect(await scene()).toEqual(paused);
  await app.click("Back to play");
  await expect.poll(scene).not.toEqual(paused);
}, 180_000);

test("a child alone rallies with any key or tap, the timer waits for the ball, and the best is kept", async () => {
  const desktop = await startDesktop();
  const first = await launchApp(desktop, { settings: { startWith: "tennis", timerMinutes: 5 } });
  expect(await first.button("Together").getAttribute("aria-pressed")).toBe("true");
  expect(await first.accessibilityProblems()).toEqual([]);
  await desktop.input.press("KeyG");
  const swings = [
    () => desktop.input.press("KeyP"),
    () => desktop.input.click(900, 300),
    () => desktop.input.press("Space"),
  ];
  for (const [index, swing] of swings.entries()) {
    await untilCued(first, "a");
    await swing();
    await expect.poll(() => countOf(first)).toBeGreaterThan(2 * index);
    if (index === 0) await first.skipTime(5 * 60_000);
  }
  expect(await playsOnAfterTimer(first)).toBe(true);
  await first.page.getByText("A new best!").waitFor();
  expect([await countOf(first), await first.page.locator(".crown").count()]).toEqual([6, 2]);
  await first.page.locator(".goodnight").waitFor();
  await expect.poll(() => first.saved("tennis")?.best).toBe(6);
  await first.stop();

  const app = await launchApp(desktop);
  await app.page.getByRole("img", { name: "Best: 6" }).waitFor();
});

test("the lobby shows its focus as no choice is shown, and remembers its choices over a visit home", async () => {
  const desktop = await startDesktop();
  const app = await launchApp(desktop, { settings: { startWith: "tennis" } });
  const { x, y, height } = (await app.button("Together").boundingBox())!;
  const brightnessBeside = () => parseInt(desktop.screen.pixel(x - 6, y + height / 2).slice(3, 5), 16);
  await expect.poll(brightnessBeside).toBeGreaterThan(220);
  await pressKeys(desktop, app, "ArrowUp");
  await expect.poll(brightnessBeside).toBeLessThan(80);

  for (const name of ["Match", "Rabbit: Person"]) await app.click(name);
  await app.click(/^Home/, 2300);
  await app.click("Tennis");
  for (const name of ["Match", "Rabbit: Person"])
    expect(await app.button(name).getAttribute("aria-pressed")).toBe("true");
});
