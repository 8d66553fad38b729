import { expect, test } from "vitest";
import { mutedColour } from "#app/keys";
import { EN, expectToyAnswers } from "../../support/answers";
import { launchApp } from "../../support/app";
import { PALMS, poke, repeat, slap } from "../../support/baby";
import { startDesktop, type Desktop } from "../../support/desktop";
import { countFlashes, watchFlashes } from "../../support/flashes";
import { landOf, letOut, pixelOf } from "../../support/land";
import { everyHand } from "../../support/mash";
import { sleep } from "../../support/processes";

const TOY = ["--activity", "toy"];
const own = (code: string, colour: string) => ({ code, symbol: code.at(-1), colour });
/** The darkest against the lightest, and red against a green as dark. */
const HARSH_COLOURS = {
  useOwnKeys: true,
  ownKeys: [own("KeyQ", "#000000"), own("KeyD", "#ffffff"), own("KeyX", "#ff0000"), own("Digit9", "#009400")],
};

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

/** Two keys in turn, each for about as long as a card lasts. */
const strobe = ({ input }: Desktop, [first, second]: string[]) =>
  repeat(60, 45, (step) => input.hold([step % 12 < 6 ? first : second], 20));

test.for([
  ["pictures", "1024x600", {}],
  ["pictures", "600x1024", HARSH_COLOURS],
  ["flashcards", "1024x600", {}],
  ["contrast", "1024x600", {}],
] as const)("in %s at %s, nothing flashes more than 2.5 times a second", async ([look, size, keys]) => {
  const desktop = await startDesktop({ size });
  await launchApp(desktop, { args: TOY, settings: { look, ...keys } });
  const { flashes, shareAtThree } = await watchFlashes(desktop.screen, async () => {
    await strobe(desktop, ["KeyQ", "KeyD"]);
    await strobe(desktop, ["KeyX", "Digit9"]);
    if (look === "pictures") {
      await repeat(12, 250, () => slap(desktop, PALMS[0]));
      await repeat(15, 200, () => poke(desktop, "KeyZ"));
      await repeat(15, 170, () => poke(desktop, "Space"));
    }
    await Promise.all([
      everyHand(desktop, 4000, ["KeyQ", "KeyD", "KeyX"], 130),
      repeat(14, 280, (turn) => slap(desktop, PALMS[2 + (turn % 2)])),
      repeat(3, 1300, () => desktop.input.hold(["Digit7"], 1100)),
    ]);
  });
  expect(flashes).toBeGreaterThan(0);
  expect(flashes).toBeLessThanOrEqual(2.5);
  expect(shareAtThree, "room to spare").toBeLessThan(0.24);
});

test("nothing flashes when animals are shaken, fed and driven, and the scenery is drummed on", async () => {
  const desktop = await startDesktop();
  const { input } = desktop;
  await launchApp(desktop, { args: TOY });
  const land = landOf(desktop);
  const [[x, y], train] = await letOut(desktop, ["KeyZ", "KeyT"]);
  const { flashes, shareAtThree } = await watchFlashes(desktop.screen, async () => {
    input.move(x, y);
    input.button(true);
    await repeat(180, 16, (step) => input.move(x + 130 * Math.sin(step / 4), y + 40 * Math.sin(step / 7)));
    input.button(false);
    for (const place of [land.tree, land.pond, land.sun, land.clouds[0]])
      await repeat(10, 110, () => input.click(...pixelOf(desktop, place)));
    await repeat(5, 600, () => input.click(...train));
    await repeat(12, 250, (turn) => poke(desktop, ["KeyT", "KeyA", "KeyS"][turn % 3]));
  });
  expect(flashes).toBeGreaterThan(0);
  expect(flashes).toBeLessThanOrEqual(2.5);
  expect(shareAtThree, "room to spare").toBeLessThan(0.24);
});

test("in calm mode the background flashes at most 1.5 times a second, and ends on the last key", async () => {
  const desktop = await startDesktop();
  await launchApp(desktop, { args: TOY, settings: { calm: "on", ...HARSH_COLOURS } });
  const flashes = await countFlashes(desktop.screen, () => strobe(desktop, ["KeyQ", "KeyD"]));
  expect(flashes).toBeGreaterThan(0);
  expect(flashes).toBeLessThanOrEqual(1.5);
  await expectToyAnswers(desktop, "KeyM", mutedColour(EN.KeyM.colour));
});
