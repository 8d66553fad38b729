/* The Pictures look under a baby's hands, judged from the pixels on the screen. */
import { expect, test } from "vitest";
import { COATS } from "#app/keys";
import { backgroundOf, EN, expectToyAnswers } from "../../support/answers";
import { launchApp } from "../../support/app";
import { PALMS, poke, repeat } from "../../support/baby";
import { startDesktop, type Desktop } from "../../support/desktop";
import { APPLE_RED, boxOfColour, LAND, likeliestPicture, untilStill } from "../../support/pixels";
import { sleep, until } from "../../support/processes";

const TOY = { args: ["--activity", "toy"] };
const apples = ({ screen }: Desktop) => boxOfColour(screen, APPLE_RED, LAND);
const QUICKLY = { interval: 10 };

test("a poked picture comes out at its key, goes home, jumps for Space and a touch, and outlasts a visit Home", async () => {
  const desktop = await startDesktop();
  const app = await launchApp(desktop, { settings: { startWith: "toy" } });
  desktop.input.down("KeyA");
  const out = await until("the apple", () => apples(desktop));
  desktop.input.up("KeyA");
  expect((out.x + out.width / 2) / desktop.screen.width).toBeCloseTo(0.15, 1);
  await untilStill(desktop);
  const home = apples(desktop)!;
  expect(Math.hypot(home.x - out.x, home.y - out.y)).toBeGreaterThan(60);
  // The red is the apple without its leaf. An apple is among the smallest things on the land.
  expect(home.height).toBeGreaterThan(desktop.screen.height / 20);

  const isInTheAir = () => apples(desktop)!.y + apples(desktop)!.height < home.y + home.height - 12;
  await desktop.input.click(home.x + home.width / 2, home.y + home.height / 2);
  await expect.poll(isInTheAir, QUICKLY).toBe(true);
  expect(backgroundOf(desktop)).toBe(EN.KeyA.colour);
  await untilStill(desktop, 1300);
  await desktop.input.press("Space");
  await expect.poll(isInTheAir, QUICKLY).toBe(true);

  await app.click(/^Home/, 2300);
  await app.click("Key toy");
  await app.page.locator(".toy").waitFor();
  await expect.poll(() => apples(desktop)?.x).toBe(home.x);
});

test("a held picture swells and goes by itself; the same key again lines up, and parades", async () => {
  const desktop = await startDesktop();
  await launchApp(desktop, TOY);
  desktop.input.down("KeyA");
  await expect.poll(() => apples(desktop)?.width, QUICKLY).toBeGreaterThan(125);
  await expect.poll(() => apples(desktop)?.width).toBeLessThan(80);
  await untilStill(desktop);
  desktop.input.up("KeyA");

  const bears = () => boxOfColour(desktop.screen, COATS.bear.fur, LAND);
  await repeat(4, 350, () => poke(desktop, "KeyB"));
  await expect.poll(() => bears()?.runs, QUICKLY).toBe(4);
  await poke(desktop, "KeyB");
  await expect.poll(() => bears()?.runs, QUICKLY).toBe(5);
  const line = bears()!;
  await expect.poll(() => Math.abs((bears() ?? line).x - line.x), QUICKLY).toBeGreaterThan(120);
  await expect.poll(bears).toBeUndefined();
});

test("a palm lets out all its pictures, and the card is that of a key that landed first", async () => {
  const desktop = await startDesktop();
  const app = await launchApp(desktop, TOY);
  await expectToyAnswers(desktop, "KeyD");
  await untilStill(desktop);
  await desktop.input.hold(["KeyE", "KeyA", "KeyW", "KeyP"], 90);
  await untilStill(desktop);
  expect(await app.page.locator(".word").innerText()).toMatch(/^(elephant|apple)$/);
  for (const colour of [APPLE_RED, COATS.pig.fur, COATS.whale.fur])
    expect(boxOfColour(desktop.screen, colour, LAND), colour).toBeDefined();
});

test("under a mash, no frame has one key's colour and letter beside another's picture", async () => {
  const desktop = await startDesktop();
  const { screen } = desktop;
  const app = await launchApp(desktop, TOY);
  const CARDS = { KeyD: "dog", KeyE: "elephant", KeyW: "whale", KeyP: "pig" };
  await expectToyAnswers(desktop, "KeyD");
  await untilStill(desktop);
  const box = (await app.page.locator(".thing").boundingBox())!;
  const symbolBox = (await app.page.locator(".symbol").boundingBox())!;
  const colourAt = (frame: Buffer, x: number, y: number) =>
    frame.readUIntLE(4 * (Math.round(y) * screen.width + x), 3);
  const inkOf = (frame: Buffer) =>
    Array.from({ length: symbolBox.width }, (_, x) =>
      Number(colourAt(frame, Math.round(symbolBox.x) + x, symbolBox.y + 0.4 * symbolBox.height) === 0x1d1a3b),
    ).join("");

  const codes = Object.keys(CARDS);
  const inks = new Map<string, string>();
  for (const code of codes.toReversed()) {
    await expectToyAnswers(desktop, code);
    await sleep(500);
    inks.set(code, inkOf(screen.frame()));
  }
  /** A letter that is bouncing, since its own key came again, has the ink of no key. */
  const letterIn = (frame: Buffer) => codes.find((code) => inks.get(code) === inkOf(frame));

  expect(new Set(inks.values()).size).toBe(codes.length);
  let isMashing = true;
  const mash = repeat(160, 43, (turn) => desktop.input.hold([codes[turn % 4]], 15)).finally(
    () => (isMashing = false),
  );
  const seen = new Set<string>();
  for (; isMashing; await sleep(4)) {
    // The X server may be half way through a frame, which the next reading would finish.
    const [frame, again] = [screen.frame(), screen.frame()];
    const skies = [frame, again].flatMap((each) => [70, 180].map((y) => colourAt(each, 2, y)));
    const code = codes.find((each) => skies.every((sky) => sky === parseInt(EN[each].colour.slice(1), 16)));
    if (code)
      seen.add(
        `${code} ${likeliestPicture(screen, box, Object.values(CARDS), frame)} ${letterIn(frame) ?? code}`,
      );
  }
  await mash;
  expect([...seen].sort()).toEqual(codes.map((code) => `${code} ${CARDS[code]} ${code}`).sort());
});

test("after 5,000 keys nothing is queued: the parent's chord opens the question, and the page has not grown", async () => {
  const desktop = await startDesktop();
  const app = await launchApp(desktop, TOY);
  const session = await app.page.context().newCDPSession(app.page);
  const codes = PALMS.flat();
  async function flood(keys: number) {
    await repeat(keys / 10, 16, async (turn) => {
      for (let index = 0; index < 10; index++) {
        desktop.input.down(codes[(10 * turn + index) % codes.length]);
        desktop.input.up(codes[(10 * turn + index) % codes.length]);
      }
      // A busy machine may take the keys more slowly. The `flood` benchmark times them at full speed.
      if (turn % 10 === 9) await app.page.evaluate("new Promise(requestAnimationFrame)");
    });
    await desktop.input.press("Tab");
    await app.page.getByText("fire engine", { exact: true }).waitFor();
    await untilStill(desktop);
    await session.send("HeapProfiler.collectGarbage");
    return session.send("Memory.getDOMCounters");
  }
  const early = await flood(500);
  const requests: string[] = [];
  app.page.on("request", (request) => request.url().endsWith(".ogg") || requests.push(request.url()));
  const late = await flood(5000);
  expect([late.documents, requests], "no picture is fetched or parsed again").toEqual([1, []]);
  expect(late.nodes).toBeLessThan(early.nodes + 50);
  await app.openGate();
});
