import { colord, extend } from "colord";
import a11y from "colord/plugins/a11y";
import { expect, test } from "vitest";
import { mutedColour } from "#app/keys";
import { backgroundOf, EN, expectToyAnswers } from "../../support/answers";
import { launchApp } from "../../support/app";
import { startDesktop } from "../../support/desktop";
import { connectGamepad, WITH_GAMEPAD } from "../../support/stand-in-gamepad";
import { APPLE_RED, boxOfColour, LAND, likeliestPicture, untilStill } from "../../support/pixels";
import { until } from "../../support/processes";
import { KEYCODES } from "../../support/keycodes";

extend([a11y]);

const TOY = ["--activity", "toy"];
const MUTED_APPLE_RED = "#a24847";
const FLASHCARDS = { args: TOY, settings: { look: "flashcards" } };

test("in Flashcards, every key of a full keyboard paints its colour, and its symbol large in legible ink", async () => {
  const desktop = await startDesktop();
  const app = await launchApp(desktop, FLASHCARDS);
  const symbol = app.page.locator(".symbol");
  await expectToyAnswers(desktop, "KeyM", EN.KeyM.raw);
  for (const code of Object.keys(KEYCODES).filter((code) => EN[code])) {
    // Two keys in a row may share a colour, so the symbol is what shows that this one has arrived.
    const before = await symbol.innerHTML();
    await expectToyAnswers(desktop, code, EN[code].raw);
    await expect.poll(() => symbol.innerHTML(), { interval: 10 }).not.toBe(before);
    const shown = EN[code].symbol.startsWith(":") ? [1, ""] : [0, EN[code].symbol];
    expect([await symbol.locator("svg").count(), await symbol.innerText()], code).toEqual(shown);
  }

  await expectToyAnswers(desktop, "KeyI", EN.KeyI.raw);
  const column = Array.from({ length: 600 }, (_, y) => desktop.screen.pixel(512, y));
  const ink = column.filter((pixel) => colord(pixel).contrast(EN.KeyI.raw) >= 4.5);
  expect(ink.length).toBeGreaterThan(300);
});

test("a letter has its picture and word, a digit counts, a sign is a picture, and a word is one piece of text", async () => {
  const desktop = await startDesktop();
  const app = await launchApp(desktop, { args: TOY });
  await app.page.locator(".toy-friend").waitFor();
  expect(await app.accessibilityProblems()).toEqual([]);
  for (const [code, text, pictures] of [
    ["KeyB", ["B", "bear"], ["bear"]],
    ["Digit3", ["3", "three ducks"], ["duck", "duck", "duck"]],
    ["Numpad0", ["0", "an empty nest"], ["nest"]],
    ["Semicolon", ["panda"], ["panda"]],
  ] as const) {
    await expectToyAnswers(desktop, code);
    expect((await app.page.locator(".key-face").innerText()).split(/\n+/)).toEqual(text);
    for (const [index, picture] of pictures.entries()) {
      const box = (await app.page.locator(".thing").nth(index).boundingBox())!;
      await expect
        .poll(() => likeliestPicture(desktop.screen, box, ["bear", "duck", "nest", "panda"]))
        .toBe(picture);
    }
  }
  await expectToyAnswers(desktop, "KeyB");
  const session = await app.page.context().newCDPSession(app.page);
  const { nodes } = await session.send("Accessibility.getFullAXTree");
  const texts = nodes.filter(({ role }) => role?.value === "StaticText").map(({ name }) => name?.value);
  expect(texts.filter((text) => /^(b|b?ear)$/.test(text))).toEqual(["bear"]);

  await expectToyAnswers(desktop, "Tab");
  await app.page.getByText("fire engine").waitFor();
  const [frame, word] = await Promise.all(
    [".picture-frame", ".word"].map((part) => app.page.locator(part).boundingBox()),
  );
  expect(word!.x + word!.width, "a long word beside its picture").toBeLessThanOrEqual(frame!.x);
  expect(frame!.height).toBeGreaterThanOrEqual(0.4 * desktop.screen.height);
  expect(await app.accessibilityProblems()).toEqual([]);
});

test.for(["pictures", "contrast"])(
  "in %s, the mouse, each of two fingers and a stick draw ribbons, and the wheel blows bubbles",
  async (look) => {
    const desktop = await startDesktop();
    const app = await launchApp(desktop, { args: TOY, env: WITH_GAMEPAD, settings: { look } });
    const isDrawnAt = (...places: number[][]) =>
      app.page
        .locator(".on-land canvas")
        .evaluateAll(
          (tiles: HTMLCanvasElement[], all) =>
            all.every(([x, y]) =>
              tiles.some(
                (tile) =>
                  !tile.hidden &&
                  tile.getContext("2d")!.getImageData(x - tile.offsetLeft, y - tile.offsetTop, 1, 1).data[3] >
                    0,
              ),
            ),
          places,
        );
    await expect
      .poll(
        () => ([100, 140].forEach((x) => desktop.input.move(x + Math.random(), 100)), isDrawnAt([140, 100])),
      )
      .toBe(true);
    await untilStill(desktop);
    const before = desktop.screen.frame();
    for (const isDown of [true, false]) desktop.input.button(isDown, 5);
    await expect.poll(() => desktop.screen.frame().equals(before), { interval: 10 }).toBe(false);

    const gamepad = await connectGamepad(app);
    await gamepad.flickStick(1, 0);
    await expect.poll(() => isDrawnAt([526, 300]), { interval: 10 }).toBe(true);
    await untilStill(desktop);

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
    await fingers("touchStart", 380);
    for (const y of [440, 500, 560]) await fingers("touchMove", y);
    await expect.poll(() => isDrawnAt([200, 560], [800, 560]), { interval: 10 }).toBe(true);
    expect(await isDrawnAt([500, 560])).toBe(false);

    await gamepad.press("B");
    await expect.poll(() => app.page.locator(".symbol").innerText()).toBe("B");
  },
);

test("High contrast is one bright shape on black, and calm mode is muted and still", async () => {
  const desktop = await startDesktop();
  const app = await launchApp(desktop, { args: TOY, settings: { look: "contrast" } });
  await desktop.input.press("KeyI");
  await expect
    .poll(() => colord(desktop.screen.pixel(512, 300)).contrast(backgroundOf(desktop)))
    .toBeGreaterThan(10);
  expect(backgroundOf(desktop)).toBe("#000000");

  await app.openSection("Look");
  await app.choose("Look", "Pictures");
  await app.choose("Calm mode", "On");
  await app.click("Back to play");
  await desktop.input.press("KeyA");
  const apple = () => boxOfColour(desktop.screen, MUTED_APPLE_RED, LAND);
  const first = await until("the apple", apple);
  await untilStill(desktop);
  const last = apple()!;
  expect(boxOfColour(desktop.screen, APPLE_RED), "no picture has its full colour").toBeUndefined();
  expect(Math.abs(last.x - first.x), "it came where it stays").toBeLessThan(20);
  await expectToyAnswers(desktop, "KeyD", mutedColour(EN.KeyD.colour));
  await expectToyAnswers(desktop, "KeyF", mutedColour(EN.KeyF.colour));
  expect(colord(backgroundOf(desktop)).toHsl().s).toBeLessThan(32);
});

test("a key that no table lists, and a place on the screen, each always give the same answer", async () => {
  const desktop = await startDesktop();
  const app = await launchApp(desktop, { args: TOY });
  async function answerTo(act: () => Promise<void>) {
    await expectToyAnswers(desktop, "KeyQ");
    await act();
    await expect.poll(() => app.page.locator(".word").innerText()).not.toBe("queen");
    await untilStill(desktop);
    return [backgroundOf(desktop), await app.page.locator(".word").innerText()];
  }
  for (const act of [() => desktop.input.press("BrowserBack"), () => desktop.input.click(560, 60)]) {
    expect(await answerTo(act)).toEqual(await answerTo(act));
  }
});

test("the mouse's arrow leaves the picture while keys are played, and comes back when it moves", async () => {
  const desktop = await startDesktop();
  await launchApp(desktop, { args: TOY, settings: { look: "flashcards" } });
  const isArrowShown = () => desktop.screen.pixel(102, 306) !== backgroundOf(desktop);
  desktop.input.move(100, 300);
  await expectToyAnswers(desktop, "KeyP", EN.KeyP.raw);
  await expect.poll(isArrowShown).toBe(false);
  desktop.input.move(101, 300);
  await expect.poll(isArrowShown).toBe(true);
});

test("in Flashcards every press gets a dot, and a held key does not retrigger", async () => {
  const desktop = await startDesktop();
  await launchApp(desktop, FLASHCARDS);
  await expectToyAnswers(desktop, "KeyS", EN.KeyS.raw);
  const codes = ["KeyZ", "KeyX", "KeyC", "KeyM"];
  desktop.input.down(...codes, "KeyD");
  const dots = () => codes.filter((code) => boxOfColour(desktop.screen, EN[code].raw, [0.93, 0.95]));
  await expect.poll(dots, { interval: 10 }).toEqual(codes);
  await untilStill(desktop);
  expect([dots(), backgroundOf(desktop)]).toEqual([[], EN.KeyD.raw]);
});
