import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { expect, test } from "vitest";
import { type Stroke } from "#app/paint";
import { COLOURS, PAPER } from "../../../renderer/paint/colours";
import { launchApp, type App } from "../../support/app";
import { PALMS, repeat, slap } from "../../support/baby";
import { startDesktop, type Desktop } from "../../support/desktop";
import { watchFlashes } from "../../support/flashes";
import { focusOf, pressKeys } from "../../support/games";
import { everyHand } from "../../support/mash";
import { chooseFile } from "../../support/own-keys";
import { crowdedPage, line, paintingsIn, paperOf, trace } from "../../support/paint";
import { APPLE_RED, boxOfColour } from "../../support/pixels";
import { ROOT, sleep } from "../../support/processes";
import { peakOf, startSound } from "../../support/sound";
import { plainPng } from "../../support/tables";

const PAINT = ["--activity", "paint"];

const pixelsOf = ({ screen }: Desktop, colour: string) => boxOfColour(screen, colour)?.count ?? 0;

async function centreOf(app: App, button: string) {
  const { x, y, width, height } = (await app.button(button).boundingBox())!;
  return [x + width / 2, y + height / 2] as const;
}

test("a page is painted, stamped and heard, outlasts kill -9 and portrait, and goes to the wall and back", async () => {
  const desktop = await startDesktop();
  const sound = await startSound(desktop);
  let app = await launchApp(desktop, { args: PAINT, settings: {} });
  const disk = paintingsIn(app.dataFolder);
  const bluePot = pixelsOf(desktop, COLOURS.blue);

  await app.click("Blue");
  await sound.untilQuiet();
  const heard = await sound.record(() =>
    trace(desktop, app, line([0.2, 0.2], [0.8, 0.3]), { isPressed: true }),
  );
  expect(peakOf(heard)).toBeGreaterThan(0.005);
  await expect.poll(() => pixelsOf(desktop, COLOURS.blue)).toBeGreaterThan(bluePot + 3000);

  await app.click("Green");
  await pressKeys(desktop, app, "KeyA", "KeyP");
  await app.click("Undo");
  await expect.poll(disk.easel).toMatchObject([{ paint: "blue" }, { picture: ":apple:" }]);

  // Xvfb has no touch screen, so these touches enter at Chromium. The fingers are still down at the kill.
  const session = await app.page.context().newCDPSession(app.page);
  for (let y = 300; y <= 500; y += 20) {
    const touchPoints = [500, 700].map((x, id) => ({ x, y, id }));
    await session.send("Input.dispatchTouchEvent", {
      type: y === 300 ? "touchStart" : "touchMove",
      touchPoints,
    });
  }
  await expect
    .poll(() => (disk.easel().slice(2) as Stroke[]).map(({ paint, points }) => [paint, points.at(-2)! > 800]))
    .toEqual([
      ["green", true],
      ["green", true],
    ]);
  const marks = disk.easel();
  await app.stop();

  const portrait = await startDesktop({ size: "600x1024" });
  app = await launchApp(portrait, { args: PAINT, dataFolder: app.dataFolder });
  await expect.poll(() => pixelsOf(portrait, APPLE_RED)).toBeGreaterThan(1000);
  const wide = await paperOf(app);
  expect(wide.width / wide.height).toBeCloseTo(1.39, 1);

  await app.click("Fresh page");
  expect([disk.wall(), disk.easel()]).toEqual([[marks], []]);
  const tall = await paperOf(app);
  expect(tall.height).toBeGreaterThan(tall.width);
  await expect.poll(() => pixelsOf(portrait, PAPER)).toBeGreaterThan(0.98 * tall.width * tall.height);

  await app.click("My pictures");
  await app.click("Picture 1");
  await expect.poll(() => pixelsOf(portrait, APPLE_RED)).toBeGreaterThan(1000);
  await pressKeys(portrait, app, "KeyD");
  // The keys of the parent's chord stamp nothing that stays.
  await app.openGate(["ControlLeft", "AltLeft", "KeyP"]);
  await expect.poll(disk.easel).toMatchObject([...marks, { picture: ":dog:" }]);
  expect(disk.wall()).toEqual([marks]);
  expect(app.log()).not.toMatch(/\[(warn|error)\]/);
});

test("a family's photo is a stamp that outlasts the photo, and a parent saves the picture and removes it", async () => {
  const desktop = await startDesktop();
  const media = join(desktop.folder, "data/media");
  mkdirSync(media, { recursive: true });
  writeFileSync(join(media, "gran.webp"), plainPng("#ff00ff", 300, 200));
  const ownKeys = [{ code: "KeyG", symbol: "G", colour: "#ff0000", picture: "gran.webp" }];
  const children = [
    { id: "1", name: "Mia", face: ":bear:" },
    { id: "2", name: "Leo", face: ":fox:" },
  ];
  const app = await launchApp(desktop, { args: PAINT, settings: { useOwnKeys: true, ownKeys, children } });
  const disk = paintingsIn(app.dataFolder);
  await pressKeys(desktop, app, "KeyG");
  await app.click("Fresh page");
  await expect
    .poll(() =>
      app.page.evaluate(
        (name) => globalThis["playpen"].ask("readPhotoStamp", { childId: "1", name }),
        disk.wall()[0][0]["picture"],
      ),
    )
    .toBeDefined();
  rmSync(media, { recursive: true });

  await app.openCorner("Paint", "Mia");
  await app.click("All pictures");
  await app.button(/^Picture 1/).waitFor();
  expect(await app.page.locator(".paintings button").count()).toBe(1);
  expect(await app.accessibilityProblems()).toEqual([]);
  // The way from the list to the picture's buttons, and back, needs no pointer.
  async function tabTo(name: RegExp, key: string) {
    for (let press = 0; press < 20 && !name.test((await focusOf(app)) ?? ""); press++)
      await pressKeys(desktop, app, key);
    expect(await focusOf(app)).toMatch(name);
  }
  await tabTo(/^Picture 1/, "Tab");
  await pressKeys(desktop, app, "Space");
  expect(await focusOf(app)).toBe("Copy");
  await tabTo(/^Save as PNG…$/, "Tab");
  expect(await app.accessibilityProblems()).toEqual([]);
  await chooseFile(desktop, app, "Save as PNG…", join(desktop.folder, "for Gran"));
  await app.page.getByRole("status").getByText("for Gran.png").waitFor();
  const { width, height, data } = PNG.sync.read(readFileSync(join(desktop.folder, "for Gran.png")));
  const { x, y } = disk.wall()[0][0] as { x: number; y: number };
  const at = 4 * (2 * y * width + 2 * x);
  expect([height, ...data.subarray(at, at + 4)]).toEqual([
    2000,
    ...[255, 0, 255, 255].map((value) => expect.closeTo(value, -1)),
  ]);

  await app.click("Remove");
  await app.click(app.page.getByRole("alertdialog").getByRole("button", { name: "Remove" }));
  await app.page.getByText("No pictures yet").waitFor();
  expect(disk.wall()).toEqual([]);
  await expect.poll(() => app.page.evaluate("document.activeElement.tagName")).toBe("BUTTON");
  expect(app.log()).not.toMatch(/\[(warn|error)\]/);
});

test("a sibling's picture is on the wall once, after five seconds of slaps or after Undo, and outlasts kill -9", async () => {
  const desktop = await startDesktop();
  const disk = paintingsIn(join(desktop.folder, "data"));
  const [large, small] = [crowdedPage(40), crowdedPage(3, { seed: 2 })];
  disk.write("easel", large);
  let app = await launchApp(desktop, { args: PAINT, settings: {} });
  await app.button("Undo").waitFor();
  await repeat(20, 250, (turn) => slap(desktop, PALMS[turn % PALMS.length]));
  await app.stop();
  expect(disk.easel().length).toBeGreaterThan(70);
  expect(disk.wall()).toEqual([large.marks]);

  disk.write("easel", small);
  app = await launchApp(desktop, { args: PAINT, settings: {} });
  for (let press = 0; press < 4; press++) await app.click("Undo");
  await expect.poll(disk.easel).toEqual([]);
  expect(disk.wall()).toEqual([large.marks, small.marks]);
  const { width, height } = await paperOf(app);
  await expect.poll(() => pixelsOf(desktop, PAPER)).toBeGreaterThan(0.98 * width * height);
});

test("a painting of version 1 keeps its widths and colours, white covers it, and a pen's pressure counts", async () => {
  const desktop = await startDesktop();
  const disk = paintingsIn(join(desktop.folder, "data"));
  mkdirSync(disk.folder, { recursive: true });
  copyFileSync(join(ROOT, "tests/fixtures/v1/painting.jsonl"), join(disk.folder, "easel.jsonl"));
  const released = disk.easel();
  const app = await launchApp(desktop, { args: PAINT, settings: {} });
  await expect.poll(() => pixelsOf(desktop, APPLE_RED)).toBeGreaterThan(1000);
  const paper = await paperOf(app);
  /** The colours down the page, across one of the fixture's lines, which are 48 units wide there. */
  function across(row: number) {
    const [x, y] = paper.at([0.44, 0.1 + 0.11 * row]).map(Math.round);
    return Array.from({ length: 50 }, (_, at) => desktop.screen.pixel(x, y - 25 + at)).filter(
      (colour) => colour !== PAPER,
    );
  }
  const colours = ["#ee5d63", "#ff9a3d", "#ffd43f", "#56c271", "#3f9ff0", "#a273e0", "#3a3560"];
  for (const [row, colour] of colours.entries()) {
    expect(across(row)).toContain(colour);
    expect(Math.abs(across(row).length - 0.048 * paper.height)).toBeLessThan(3);
  }

  // Xvfb has no pen, so this one enters at Chromium.
  await app.click("White");
  const session = await app.page.context().newCDPSession(app.page);
  for (let step = 0; step <= 20; step++) {
    const [x, y] = paper.at([0.1 + 0.025 * step, 0.1]);
    const type = step === 0 ? "mousePressed" : step === 20 ? "mouseReleased" : "mouseMoved";
    await session.send("Input.dispatchMouseEvent", {
      type,
      x,
      y,
      button: "left",
      buttons: 1,
      pointerType: "pen",
      force: 1,
    });
    await app.settle();
  }
  await expect.poll(() => across(0)).toEqual([]);
  await expect.poll(disk.easel).toMatchObject([...released, { paint: "white" }]);
});

test("neither a mash nor a fresh page, Undo and the wall pressed again and again flashes, or destroys anything", async () => {
  const desktop = await startDesktop();
  const { input } = desktop;
  const disk = paintingsIn(join(desktop.folder, "data"));
  const [onWall, onEasel] = [1, 2].map((seed) => crowdedPage(300, { seed }));
  disk.write(1, onWall);
  disk.write("easel", onEasel);
  const app = await launchApp(desktop, { args: PAINT, settings: {} });
  const [fresh, undo, wall, yellow, black] = await Promise.all(
    ["Fresh page", "Undo", "My pictures", "Yellow", "Black"].map((name) => centreOf(app, name)),
  );
  const paper = await paperOf(app);
  const amongPalms = (times: number, click: (turn: number) => readonly [number, number]) =>
    repeat(times, 130, (turn) =>
      Promise.all([slap(desktop, PALMS[turn % 2], 40), input.click(...click(turn))]),
    );

  const { flashes, shareAtThree } = await watchFlashes(desktop.screen, async () => {
    await everyHand(desktop, 2000, ["KeyQ", "KeyD", "KeyX"]);
    await amongPalms(12, () => undo);
    await amongPalms(20, () => fresh);
    await amongPalms(20, (turn) => (turn % 2 ? wall : paper.at([0.5, 0.2])));
    await repeat(8, 250, async (turn) => {
      await input.click(...(turn % 2 ? yellow : black));
      await trace(desktop, app, (along) => [0.2 + 0.15 * Math.sin(20 * along), 0.4 + 0.2 * along], {
        durationMs: 190,
        isPressed: true,
      });
    });
  });
  expect(flashes).toBeGreaterThan(0);
  expect(flashes).toBeLessThanOrEqual(2.5);
  expect(shareAtThree, "room to spare").toBeLessThan(0.2);
  const [first, second, ...rest] = disk.wall();
  expect([first, second.slice(0, 300)]).toEqual([onWall.marks, onEasel.marks]);
  expect(rest.length).toBeGreaterThan(0);
  expect(rest.filter((marks) => marks.length === 0)).toEqual([]);
  expect(app.log()).not.toMatch(/\[(warn|error)\]/);
});

test("a double click leaves no mark on a page that is slow to open", async () => {
  const desktop = await startDesktop();
  const disk = paintingsIn(join(desktop.folder, "data"));
  const page = crowdedPage(10);
  disk.write("easel", page);
  const app = await launchApp(desktop, { settings: {} });
  const tile = await centreOf(app, "Paint");
  // The page is busy for 0.7 s as soon as Paint is there, so the second click has to wait.
  await app.page.evaluate(`new MutationObserver((_, observer) => {
    if (!document.querySelector(".paint")) return;
    observer.disconnect();
    for (const endMs = performance.now() + 700; performance.now() < endMs; );
  }).observe(document.body, { subtree: true, childList: true })`);
  await desktop.input.click(...tile);
  await sleep(200);
  await desktop.input.click(...tile);
  await app.button("Undo").waitFor();
  await app.passGate();
  await app.click("Quit");
  await app.exited;
  expect(disk.easel()).toHaveLength(page.marks.length);
});
