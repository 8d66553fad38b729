import { colord, extend } from "colord";
import a11y from "colord/plugins/a11y";
import { expect, test } from "vitest";
import { mutedColour } from "#app/looks";
import { backgroundOf, EN, expectToyAnswers } from "../support/answers";
import { launchApp, type App } from "../support/app";
import { startDesktop, type Desktop } from "../support/desktop";
import { countFlashes } from "../support/flashes";
import { connectGamepad, WITH_GAMEPAD } from "../support/stand-in-gamepad";
import { everyHand } from "../support/mash";
import { sleep } from "../support/processes";
import { KEYCODES } from "../support/keycodes";

extend([a11y]);

const TOY = ["--activity", "toy"];
const FLASHCARDS = { args: TOY, settings: { look: "flashcards" } };

test("in Flashcards, every key of a full keyboard paints its colour, and its symbol large in legible ink", async () => {
  const desktop = await startDesktop();
  const app = await launchApp(desktop, FLASHCARDS);
  const symbol = app.page.locator(".symbol");
  await expectToyAnswers(desktop, "KeyM");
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

const faceOn = (app: App) =>
  app.page.locator(".toy .key-face").evaluate((face) => ({
    text: (face as HTMLElement).innerText.split(/\n+/),
    pictures: Array.from(
      face.querySelectorAll("img"),
      (image) => image.naturalWidth > 0 && /picture-(.*)\.svg/.exec(image.src)![1],
    ),
  }));

test("a letter has its picture and word, a digit counts, a sign is a picture, and none is loaded early", async () => {
  const desktop = await startDesktop();
  const app = await launchApp(desktop, { args: TOY });
  expect(await app.page.locator("img").count()).toBe(0);
  for (const [code, text, pictures] of [
    ["KeyB", ["B", "bear"], ["bear"]],
    ["Digit3", ["3", "three ducks"], ["duck", "duck", "duck"]],
    ["Numpad0", ["0", "an empty nest"], ["nest"]],
    ["Semicolon", ["panda"], ["panda"]],
  ] as const) {
    await expectToyAnswers(desktop, code);
    await expect.poll(() => faceOn(app)).toEqual({ text, pictures });
  }
  await expectToyAnswers(desktop, "Tab");
  await app.page.getByText("fire engine").waitFor();
  const plate = (await app.page.locator(".plate").boundingBox())!;
  expect(plate.x + plate.width / 2, "a picture over a long word").toBeCloseTo(desktop.screen.width / 2, 0);
  expect(await app.accessibilityProblems()).toEqual([]);
});

test("the meadow keeps the last dozen, a touch makes one hop, and left alone all comes to rest", async () => {
  const desktop = await startDesktop();
  const app = await launchApp(desktop, { args: TOY });
  const dwellers = app.page.locator(".meadow img");
  const moving = () => app.page.evaluate("document.getAnimations().length");
  // Of two keys at once, the second has its turn in the middle before it goes to the meadow.
  await desktop.input.press("KeyA+KeyB");
  await app.page.locator(".plate img[src*=bear]").waitFor();
  expect(await dwellers.count()).toBe(1);
  await desktop.input.press(...Array.from("CDEFGHIJKLMNOP", (letter) => `Key${letter}`));
  await expect.poll(() => dwellers.count()).toBe(11);
  await expect.poll(moving).toBe(0);
  const owl = (await app.page.locator(".meadow img[src*=owl]").boundingBox())!;
  // Brown, and so not hidden by the grass.
  const owlColour = () => colord(desktop.screen.pixel(owl.x + owl.width / 2, owl.y + owl.height * 0.75));
  await expect.poll(() => owlColour().hue()).toBeLessThan(50);
  await desktop.input.click(owl.x + 20, owl.y + 20);
  await app.page.waitForFunction(() => document.getAnimations().length === 1);
  expect([backgroundOf(desktop), await dwellers.count()]).toEqual([EN.KeyP.colour, 11]);
  await app.page.locator(".trails").waitFor({ state: "hidden" });
  await expect.poll(moving).toBe(0);
});

test("the mouse, each of two fingers and a gamepad's stick draw ribbons, and its buttons are keys", async () => {
  const desktop = await startDesktop();
  const app = await launchApp(desktop, { args: TOY, env: WITH_GAMEPAD });
  const isDrawnAt = (...places: number[][]) =>
    app.page
      .locator(".trails")
      .evaluate(
        (canvas: HTMLCanvasElement, all) =>
          !canvas.hidden &&
          all.every(([x, y]) => canvas.getContext("2d")!.getImageData(x, y, 1, 1).data[3] > 0),
        places,
      );
  await expect
    .poll(
      () => ([100, 140].forEach((x) => desktop.input.move(x + Math.random(), 100)), isDrawnAt([140, 100])),
    )
    .toBe(true);

  // Xvfb has no touch screen, so these touches enter at Chromium rather than at the X server.
  const session = await app.page.context().newCDPSession(app.page);
  const fingers = (type, y) =>
    session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: [
        { x: 200, y, id: 0 },
        { x: 800, y, id: 1 },
      ],
    });
  await fingers("touchStart", 200);
  for (const y of [240, 280, 320]) await fingers("touchMove", y);
  await expect.poll(() => isDrawnAt([200, 320], [800, 320]), { interval: 10 }).toBe(true);
  expect(await isDrawnAt([500, 320])).toBe(false);

  const gamepad = await connectGamepad(app);
  await gamepad.flickStick(1, 0);
  await expect.poll(() => isDrawnAt([526, 300]), { interval: 10 }).toBe(true);
  await gamepad.press("B");
  await expect.poll(() => backgroundOf(desktop)).toBe(EN.KeyB.colour);
});

test("in Find the letter every key answers as ever, and the right one earns a cheer and the next", async () => {
  const desktop = await startDesktop();
  const app = await launchApp(desktop, { args: TOY, settings: { findLetter: true } });
  const card = (letter: string) => app.page.getByRole("status", { name: `Find ${letter}` });
  await expectToyAnswers(desktop, "KeyB");
  await card("A").locator(".sought").waitFor();
  await expectToyAnswers(desktop, "KeyA");
  await card("A").locator(".cheer").waitFor();
  await card("B").waitFor();
  expect(await app.accessibilityProblems()).toEqual([]);
});

test("Find the letter shows a family's own key in the case that the toy does", async () => {
  const desktop = await startDesktop();
  const ownKeys = [{ code: "KeyA", symbol: "A", colour: "#123456" }];
  const settings = { findLetter: true, letterCase: "lower", ownKeys, useOwnKeys: true };
  const app = await launchApp(desktop, { args: TOY, settings });
  expect(await app.page.locator(".sought-letter").innerText()).toBe("a");
});

test("High contrast is one bright shape on black, and calm mode is muted and still", async () => {
  const desktop = await startDesktop();
  const app = await launchApp(desktop, { args: TOY, settings: { look: "contrast" } });
  await desktop.input.press("KeyI");
  await expect
    .poll(() => colord(desktop.screen.pixel(512, 300)).contrast(backgroundOf(desktop)))
    .toBeGreaterThan(10);
  expect(backgroundOf(desktop)).toBe("#000000");

  await app.openTab("Look");
  await app.choose("Look", "Pictures");
  await app.choose("Calm mode", "On");
  await app.click("Back to play");
  await app.page.evaluate("Element.prototype.animate = () => { window.hasMoved = true }");
  await expectToyAnswers(desktop, "KeyD", mutedColour(EN.KeyD.colour));
  await expectToyAnswers(desktop, "KeyF", mutedColour(EN.KeyF.colour));
  expect([colord(backgroundOf(desktop)).toHsl().s < 32, await app.page.evaluate("window.hasMoved")]).toEqual([
    true,
    undefined,
  ]);
});

test("a key that no table lists, and a place on the screen, each always give the same answer", async () => {
  const desktop = await startDesktop();
  const app = await launchApp(desktop, { args: TOY });
  async function answerTo(act: () => Promise<void>) {
    await expectToyAnswers(desktop, "KeyQ");
    await act();
    await expect.poll(() => backgroundOf(desktop)).not.toBe(EN.KeyQ.colour);
    await app.settle();
    return [backgroundOf(desktop), await app.page.locator(".word").innerText()];
  }
  for (const act of [() => desktop.input.press("AudioVolumeUp"), () => desktop.input.click(700, 380)]) {
    expect(await answerTo(act)).toEqual(await answerTo(act));
  }
});

test("the mouse's arrow leaves the picture while keys are played, and comes back when it moves", async () => {
  const desktop = await startDesktop();
  await launchApp(desktop, { args: TOY, settings: { look: "flashcards" } });
  const isArrowShown = () => desktop.screen.pixel(102, 306) !== backgroundOf(desktop);
  desktop.input.move(100, 300);
  await expectToyAnswers(desktop, "KeyP");
  await expect.poll(isArrowShown).toBe(false);
  desktop.input.move(101, 300);
  await expect.poll(isArrowShown).toBe(true);
});

test("a held key does not retrigger, and every press gets a small echo", async () => {
  const desktop = await startDesktop();
  const app = await launchApp(desktop, FLASHCARDS);
  const echoes = app.page.locator(".echo:not([hidden])");
  desktop.input.down("KeyA");
  await sleep(1600);
  expect(await echoes.count()).toBe(0);
  desktop.input.up("KeyA");
  await desktop.input.hold(["KeyZ", "KeyX", "KeyC", "KeyV"], 0);
  await app.page.waitForFunction(() => document.querySelectorAll(".echo:not([hidden])").length === 4);
});

test.for([
  ["white", "black"],
  ["#ff0000", "#7f7f7f"],
])("the flash counter sees a strobe of %s and %s", async (colours) => {
  const desktop = await startDesktop();
  const flashes = await countFlashes(desktop.screen, async () => {
    for (let step = 0; step < 30; step++)
      await sleep(50).then(() => desktop.run("xsetroot", "-solid", colours[step % 2]));
  });
  expect(flashes).toBeGreaterThan(3);
});

/** The darkest key against the lightest, and red against a green as dark, in a rhythm that the pacer's does not divide. */
async function strobe({ input }: Desktop, [first, second]: string[]) {
  for (let step = 0; step < 70; step++) await input.hold([step % 10 < 5 ? first : second], 40);
}

test.for(["pictures", "flashcards", "contrast"])(
  "in the %s look, nothing flashes more than 2.5 times a second",
  async (look) => {
    const desktop = await startDesktop();
    await launchApp(desktop, { args: TOY, settings: { look } });
    const flashes = await countFlashes(desktop.screen, async () => {
      await strobe(desktop, ["KeyQ", "KeyD"]);
      await strobe(desktop, ["KeyX", "Digit9"]);
      // Pauses long enough for pictures to travel, each followed by a burst.
      for (const gapMs of [950, 260, 260, 260, 260, 950, 400, 400, 950, 950])
        await sleep(gapMs).then(() =>
          desktop.input.press(backgroundOf(desktop) === EN.KeyD.colour ? "KeyQ" : "KeyD"),
        );
      await everyHand(desktop, 4000, ["KeyQ", "KeyD", "KeyX"]);
    });
    expect(flashes).toBeGreaterThan(0);
    expect(flashes).toBeLessThanOrEqual(2.5);
  },
);

test("a picture's journey, though cut short, leaves room for one more key in its second", async () => {
  const desktop = await startDesktop();
  const app = await launchApp(desktop, { args: TOY });
  await app.settle();
  const wordsShownAtMs = await app.page.locator(".answer").evaluateHandle((answer) => {
    const startMs = performance.now();
    const times = new Map<string, number>();
    new MutationObserver(() => {
      const word = answer.querySelector(".word")!.textContent;
      if (!times.has(word)) times.set(word, performance.now() - startMs);
    }).observe(answer, { subtree: true, childList: true, characterData: true });
    return times;
  });
  const thirdAtMs = () => wordsShownAtMs.evaluate((times) => [...times.values()][2]);
  for (let turn = 0; turn < 200 && !(await thirdAtMs()); turn++)
    await desktop.input.hold([`Key${"ABCDEFGHIJKLMNOPQRSTUVWXYZ"[turn % 26]}`], 50);
  expect(await thirdAtMs()).toBeGreaterThanOrEqual(1000);
});

test("in calm mode the background flashes at most 1.5 times a second, and ends on the last key", async () => {
  const desktop = await startDesktop();
  await launchApp(desktop, { args: TOY, settings: { calm: "on" } });
  const leftEdge = { ...desktop.screen, row: (y: number) => desktop.screen.row(y).subarray(0, 400) };
  const flashes = await countFlashes(leftEdge, () => strobe(desktop, ["KeyQ", "KeyD"]));
  expect(flashes).toBeGreaterThan(0);
  expect(flashes).toBeLessThanOrEqual(1.5);
  await expectToyAnswers(desktop, "KeyM", mutedColour(EN.KeyM.colour));
});
