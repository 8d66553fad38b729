import { expect, test } from "vitest";
import { launchApp, type App } from "../support/app";
import { startDesktop } from "../support/desktop";
import { sleep, until } from "../support/processes";
import { peakOf, startSound } from "../support/sound";

const TENNIS = ["--activity", "tennis"];
const callOf = (app: App) => app.page.locator(".call").innerText();
const untilCued = (app: App, side: string) =>
  until(`side ${side} to be cued`, () => app.page.locator(`.player.${side}.cued`).count());

test("two players go through deuce and advantage to a win, and one press plays again", async () => {
  const desktop = await startDesktop();
  const app = await launchApp(desktop, { args: TENNIS });
  expect(await app.accessibilityProblems()).toEqual([]);
  await desktop.input.press("KeyG");
  const swing = (side: string, code: string) => untilCued(app, side).then(() => desktop.input.press(code));
  // The cat serves, so it wins a point that nobody plays.
  const pointFor = {
    cat: async () => undefined,
    rabbit: () => swing("b", "KeyK"),
    "cat after a rally": () => swing("b", "ArrowUp").then(() => swing("a", "KeyA")),
  };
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
  }
  expect(await app.page.getByRole("img", { name: "Rabbit: 6 points" }).locator(".won").count()).toBe(6);
  await app.button("Play again").waitFor();
  await desktop.input.press("KeyJ");
  await expect.poll(() => callOf(app)).toBe("Love all");
  expect(await app.accessibilityProblems()).toEqual([]);
}, 180_000);

test("mashing loses the point, the other half's keys do not swing, and a tap does", async () => {
  const desktop = await startDesktop();
  const app = await launchApp(desktop, { args: [...TENNIS, "--locale", "ru"] });
  await app.click("Играть");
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
  for (const name of ["Cat: Computer", "Rabbit: Computer", "Cat: Normal", "Rabbit: Normal"])
    await app.click(name);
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

test("who plays is remembered over a visit home", async () => {
  const desktop = await startDesktop();
  const app = await launchApp(desktop, { settings: { startWith: "tennis" } });
  await app.click("Rabbit: Computer");
  await app.click(/^Home/, 2300);
  await app.click("Tennis");
  expect(await app.button("Rabbit: Computer").getAttribute("aria-pressed")).toBe("true");
});
