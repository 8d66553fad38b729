import { colord, extend } from "colord";
import a11y from "colord/plugins/a11y";
import { expect, test } from "vitest";
import { backgroundOf, EN, expectToyAnswers, tableOnDisk } from "../support/answers";
import { launchApp } from "../support/app";
import { startDesktop, type Desktop } from "../support/desktop";
import { countFlashes } from "../support/flashes";
import { sleep } from "../support/processes";
import { KEYCODES } from "../support/keycodes";

extend([a11y]);

const TOY = ["--activity", "toy"];

test("every key of a full keyboard paints its colour, and its symbol large in legible ink", async () => {
  const desktop = await startDesktop();
  const app = await launchApp(desktop, { args: TOY });
  const symbol = app.page.locator(".symbol");
  for (const code of Object.keys(KEYCODES).filter((code) => EN[code])) {
    // Two keys in a row may share a colour, so the symbol is what shows that this one has arrived.
    const before = await symbol.innerHTML();
    await expectToyAnswers(desktop, code);
    await expect.poll(() => symbol.innerHTML(), { interval: 10 }).not.toBe(before);
    const shown = EN[code].symbol.startsWith(":") ? [1, ""] : [0, EN[code].symbol];
    expect([await symbol.locator("svg").count(), await symbol.innerText()], code).toEqual(shown);
  }

  await expectToyAnswers(desktop, "KeyI");
  const column = Array.from({ length: 600 }, (_, y) => desktop.screen.pixel(512, y));
  const ink = column.filter((pixel) => colord(pixel).contrast(EN.KeyI.colour) >= 4.5);
  expect(ink.length).toBeGreaterThan(300);
});

test("a key answers the same whatever Shift, Caps Lock and the layout say", async () => {
  const desktop = await startDesktop();
  const app = await launchApp(desktop, { args: TOY });
  for (const [layout, keys] of [
    ["us", ["ShiftLeft+KeyQ"]],
    ["ru", ["KeyQ"]],
    ["fr", ["CapsLock", "KeyQ"]],
  ] as const) {
    desktop.run("setxkbmap", layout);
    await expectToyAnswers(desktop, "KeyW");
    await desktop.input.press(...keys);
    await expect.poll(() => backgroundOf(desktop)).toBe(EN.KeyQ.colour);
    expect(await app.page.locator(".symbol").innerText()).toBe("Q");
  }
});

test("the language follows the system, unless --locale says otherwise", async () => {
  const desktop = await startDesktop();
  for (const [args, letters] of [
    [[], "ЁЙ"],
    [["--locale", "en"], "`Q"],
  ] as const) {
    const app = await launchApp(desktop, { args: [...TOY, ...args], env: { LANG: "ru_RU.UTF-8" } });
    let shown = "";
    for (const code of ["Backquote", "KeyQ"]) {
      await expectToyAnswers(desktop, code, tableOnDisk("ru")[code].colour);
      shown += await app.page.locator(".symbol").innerText();
    }
    expect(shown).toBe(letters);
    await app.stop();
  }
});

test("a key that no table lists, and a place on the screen, each always give the same answer", async () => {
  const desktop = await startDesktop();
  const app = await launchApp(desktop, { args: TOY });
  async function answerTo(act: () => Promise<void>) {
    await expectToyAnswers(desktop, "KeyQ");
    await act();
    await expect.poll(() => backgroundOf(desktop)).not.toBe(EN.KeyQ.colour);
    return [backgroundOf(desktop), await app.page.locator(".symbol").innerHTML()];
  }
  for (const act of [() => desktop.input.press("AudioVolumeUp"), () => desktop.input.click(700, 380)]) {
    expect(await answerTo(act)).toEqual(await answerTo(act));
  }
});

test("a held key does not retrigger, and every press gets a small echo", async () => {
  const desktop = await startDesktop();
  const app = await launchApp(desktop, { args: TOY });
  const echoes = app.page.locator(".echo:not([hidden])");
  desktop.input.down("KeyA");
  await sleep(1600);
  expect(await echoes.count()).toBe(0);
  desktop.input.up("KeyA");
  await desktop.input.hold(["KeyZ", "KeyX", "KeyC", "KeyV"], 0);
  await app.page.waitForFunction("document.querySelectorAll('.echo:not([hidden])').length === 4");
});

test("the flash counter sees a strobe", async () => {
  const desktop = await startDesktop();
  const flashes = await countFlashes(desktop.screen, async () => {
    for (let step = 0; step < 30; step++)
      await sleep(50).then(() => desktop.run("xsetroot", "-solid", step % 2 ? "white" : "black"));
  });
  expect(flashes).toBeGreaterThan(3);
});

/** The darkest key against the lightest, in a rhythm that the limiter's own does not divide. */
async function strobe({ input }: Desktop) {
  for (let step = 0; step < 120; step++) await input.hold([step % 10 < 5 ? "KeyQ" : "KeyD"], 40);
}

test.for(["off", "on"])(
  "with calm mode %s, mashing keeps to three flashes a second and ends on the last key",
  async (calm) => {
    const desktop = await startDesktop();
    await launchApp(desktop, { args: TOY, settings: { calm } });
    const flashes = await countFlashes(desktop.screen, () => strobe(desktop));
    expect(flashes).toBeGreaterThan(0);
    expect(flashes).toBeLessThanOrEqual(3);
    await expectToyAnswers(desktop, "KeyM");
  },
);

test("in calm mode the background flashes at most half as often", async () => {
  const desktop = await startDesktop();
  await launchApp(desktop, { args: TOY, settings: { calm: "on" } });
  const leftEdge = { ...desktop.screen, row: (y: number) => desktop.screen.row(y).subarray(0, 400) };
  const flashes = await countFlashes(leftEdge, () => strobe(desktop));
  expect(flashes).toBeGreaterThan(0);
  expect(flashes).toBeLessThanOrEqual(1.5);
});
