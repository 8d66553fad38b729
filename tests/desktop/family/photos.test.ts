import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { CLIP_RATE } from "#app/family";
import { expectToyAnswers } from "../../support/answers";
import { launchApp, type App } from "../../support/app";
import { startDesktop } from "../../support/desktop";
import { countFlashes } from "../../support/flashes";
import {
  ALL_FILES,
  chooseFile,
  copiesOf,
  dropFiles,
  retype,
  shareOf,
  speakIntoMicrophone,
} from "../../support/own-keys";
import { ROOT, start, sleep, until } from "../../support/processes";
import { loudestOf, peakOf, pitchOf, startSound } from "../../support/sound";
import { mediaFixture, plainPng, voiceFile, zipOf } from "../../support/tables";

const TOY = ["--activity", "toy"];
const FIXTURES = join(ROOT, "tests/fixtures/media");
const ownKeys = (app: App) => app.storedKeys();
const copyOf = (app: App, name: string) => readFileSync(join(app.dataFolder, "media", name));

function samplesOf(wav: Buffer) {
  return Float32Array.from(
    { length: (wav.length - 44) / 2 },
    (_, at) => wav.readInt16LE(44 + at * 2) / 0x7fff,
  );
}

/** Which of red, green and blue is strongest at a copy's top and at its bottom. */
function lookAt(app: App, name: string) {
  return app.page.evaluate(`(async () => {
    const picture = await createImageBitmap(await (await fetch("media/${name}")).blob());
    const { width, height } = picture;
    const canvas = new OffscreenCanvas(width, height).getContext("2d");
    canvas.drawImage(picture, 0, 0);
    const colourAt = (y) => "rgb"[canvas.getImageData(width / 2, y, 1, 1).data.findIndex((part) => part > 200)];
    return { top: colourAt(2), bottom: colourAt(height - 3) };
  })()`);
}

/** A wide picture in two halves, drawn by the app's own Chromium. A half with no colour is clear. */
async function halves(app: App, left: string, right = "transparent") {
  const base64 = await app.page.evaluate<string>(`(async () => {
    const pen = new OffscreenCanvas(400, 200).getContext("2d");
    Object.assign(pen, { fillStyle: "${left}" }).fillRect(0, 0, 200, 200);
    Object.assign(pen, { fillStyle: "${right}" }).fillRect(200, 0, 200, 200);
    return new Uint8Array(await (await pen.canvas.convertToBlob()).arrayBuffer()).toBase64();
  })()`);
  return Buffer.from(base64, "base64");
}

test("six relatives take one dialog and six names, two share G, and a face is moved into its frame", async () => {
  const desktop = await startDesktop({ size: "1024x600" });
  const { input } = desktop;
  const app = await launchApp(desktop, { args: TOY });
  const folder = join(desktop.folder, "Pictures");
  mkdirSync(folder);
  const photos = ["#101010", "#202020", "#303030", "#404040"].map((colour) => plainPng(colour));
  for (const [index, photo] of [
    await halves(app, "#00ff00", "#ff00ff"),
    plainPng("#0000ff"),
    ...photos,
  ].entries())
    writeFileSync(join(folder, `IMG_${index}001.png`), photo);
  const focused = () =>
    app.page.evaluate("document.activeElement.ariaLabel ?? document.activeElement.textContent");

  await app.openFamilyTab();
  expect(await app.accessibilityProblems()).toEqual([]);
  await chooseFile(desktop, app, "Add photos…", ALL_FILES);
  await expect.poll(() => app.page.locator(".person").count()).toBe(6);
  await app.page.getByRole("progressbar").waitFor({ state: "detached" });
  desktop.run("xdotool", "type", "--delay", "60", "Grandma\nGrandpa\nMummy\nDad\nAnn\nBo\n");
  await expect.poll(() => app.page.locator(".person .key-cap").allInnerTexts()).toEqual(Array.from("GGMDAB"));
  await expect.poll(() => ownKeys(app)).toHaveLength(5);
  expect(await app.accessibilityProblems()).toEqual([]);

  // Grandma's face is the green half. A drag brings it into the frame, and the keyboard zooms in and moves up.
  await app.click("Change Grandma");
  const frame = (await app.page.getByRole("application").boundingBox())!;
  await expect.poll(() => shareOf(desktop, "#ff00ff")).toBeGreaterThan(0.03);
  const moveTo = (across: number) => [
    "mousemove",
    String(Math.round(frame.x + across * frame.width)),
    String(Math.round(frame.y + 99)),
  ];
  desktop.run("xdotool", ...moveTo(0.2), "mousedown", "1", ...moveTo(0.5), ...moveTo(0.9), "mouseup", "1");
  await expect.poll(() => shareOf(desktop, "#ff00ff")).toBeLessThan(0.002);
  await input.press("Tab", "PageUp", "ShiftLeft+Tab", "ArrowDown", "ArrowDown");
  expect(await app.accessibilityProblems()).toEqual([]);
  await app.click("All photos");
  expect(await focused()).toBe("Change Grandma");

  const cutOut = join(desktop.folder, "Teddy.png");
  writeFileSync(cutOut, await halves(app, "#00ffff"));
  await dropFiles(app, [cutOut], 500, 130);
  await app.click("Key T");
  await input.press("KeyX");
  await app.button("Key X").waitFor();
  await expect
    .poll(() => ownKeys(app))
    .toMatchObject([
      {
        code: "KeyG",
        word: "Grandma",
        framing: { x: 0.25, y: 0.42, zoom: 2.512 },
        others: [{ word: "Grandpa" }],
      },
      ...["Mummy", "Dad", "Ann", "Bo"].map((word) => ({ code: `Key${word[0]}`, word })),
      { code: "KeyX", word: "Teddy" },
    ]);

  await app.click("Back to play");
  async function expectCard(code: string, word: string, colour: string) {
    await input.press(code);
    await expect.poll(() => app.page.locator(".toy .word").allInnerTexts()).toEqual([word]);
    await expect.poll(() => shareOf(desktop, colour)).toBeGreaterThan(0.012);
  }
  await expectCard("KeyG", "Grandma", "#00ff00");
  expect(shareOf(desktop, "#ff00ff")).toBe(0);
  await expectCard("KeyG", "Grandpa", "#0000ff");
  expect(shareOf(desktop, "#00ff00")).toBeGreaterThan(0);
  // Shown whole, the cut-out reaches its frame's left edge in the middle, and leaves the top clear.
  await expectCard("KeyX", "Teddy", "#00ffff");
  const { x, y, height } = (await app.page.locator(".toy .thing").boundingBox())!;
  const colourAt = (down: number) =>
    desktop.screen.pixel(Math.round(x + 0.1 * height), Math.round(y + down * height));
  await expect.poll(() => [0.15, 0.5].map((down) => /^#0.f.f.$/.test(colourAt(down)))).toEqual([false, true]);
});

test("M gets Mummy's photo, word and voice, which go to the grandparents in one file", async () => {
  const desktop = await startDesktop();
  const sound = await startSound(desktop);
  const [photo, voice, pack] = ["IMG_1001.JPG", "voice.wav", "for-gran"].map((name) =>
    join(desktop.folder, name),
  );
  copyFileSync(join(FIXTURES, "sideways.jpg"), photo);
  writeFileSync(voice, voiceFile(700, 0.05, 0.5));
  const app = await launchApp(desktop, { args: TOY });
  await app.openFamilyTab();

  writeFileSync(join(desktop.folder, "notes.jpg"), "not a picture");
  await chooseFile(desktop, app, "Add photos…", join(desktop.folder, "notes.jpg"));
  await app.page.getByRole("alert").getByText("notes.jpg").waitFor();
  await chooseFile(desktop, app, "Add photos…", photo);
  await retype(desktop, app, "Name", "Mummy");

  const speaker = speakIntoMicrophone(desktop, voice);
  const listeners = () => desktop.run("pactl", "list", "short", "source-outputs").split("\n").length - 1;
  const before = listeners();
  await app.click("Record a voice");
  await app.page.getByText("Speak now").waitFor();
  await expect.poll(listeners).toBe(before + 1);
  const lockings = () => app.log().split("-> locked").length;
  const lockingsBefore = lockings();
  const level = () => app.page.evaluate<number>("document.querySelector('meter').value");
  await expect.poll(level).toBeGreaterThan(0.3);
  await app.page.getByRole("timer").getByText("3 sec").waitFor();
  await speaker.stop();
  await expect.poll(level).toBeLessThan(0.1);
  // It ends by itself, and is played back.
  await app.page.getByRole("timer").waitFor({ state: "detached" });
  await until("the playback", async () => Math.abs(pitchOf(await sound.record(() => sleep(300))) - 700) < 10);
  await expect.poll(listeners).toBe(before);
  // The lock is not let go for a moment.
  expect([lockings(), desktop.input.isKeyboardFree()]).toEqual([lockingsBefore, false]);

  await app.click("Keyboard");
  await app.click("G");
  await app.click("Add to this key");
  start("xclip", ["-quiet", "-selection", "clipboard", "-t", "image/png", "-i", writeGreen(desktop.folder)], {
    env: desktop.env,
  });
  await expect
    .poll(() => desktop.run("xclip", "-o", "-selection", "clipboard", "-t", "TARGETS"))
    .toContain("image/png");
  await app.click("Paste");
  await app.page.getByRole("application").waitFor();
  await chooseFile(desktop, app, "Sound file…", voice);
  await expect.poll(() => copiesOf(app)).toHaveLength(4);
  await expect.poll(() => ownKeys(app).filter(({ sound }) => sound)).toHaveLength(2);
  rmSync(photo);

  const [mummy, gran] = ownKeys(app);
  expect(await lookAt(app, mummy.picture)).toMatchObject({ top: "r", bottom: "b" });
  expect(mediaFixture("sideways.jpg").includes("Our street")).toBe(true);
  expect(copyOf(app, mummy.picture).toString("latin1")).not.toMatch(/Our street|EXIF/);
  expect(await lookAt(app, gran.picture)).toMatchObject({ top: "g" });
  expect(peakOf(samplesOf(copyOf(app, mummy.sound)))).toBeGreaterThan(0.4);
  const fromFile = samplesOf(copyOf(app, gran.sound));
  expect(peakOf(fromFile)).toBeCloseTo(0.5, 1);
  expect(fromFile.length / CLIP_RATE).toBeCloseTo(0.7, 1);

  await app.click("All photos");
  await chooseFile(desktop, app, "Save to a file…", pack);
  await app.page.getByText("Saved to").waitFor();
  expect(Object.keys(unzipSync(readFileSync(`${pack}.zip`)))).toHaveLength(5);
  await app.click("Change");
  await app.click("Remove the picture");
  await app.click(/^Recently removed/);
  await app.click("Delete all now");
  await app.click(app.page.getByRole("alertdialog").getByRole("button", { name: "Delete now" }));
  await expect.poll(() => copiesOf(app)).toHaveLength(3);
  expect(copiesOf(app)).not.toContain(gran.picture);
  await app.stop();

  const theirs = await launchApp(desktop, { args: TOY, dataFolder: join(desktop.folder, "theirs") });
  await theirs.openFamilyTab();
  await chooseFile(desktop, theirs, "Open a file…", `${pack}.zip`);
  await expect.poll(() => copiesOf(theirs)).toHaveLength(4);
  await expect.poll(() => ownKeys(theirs)).toMatchObject([{ code: "KeyM", word: "Mummy" }, { code: "KeyG" }]);
  expect(await lookAt(theirs, ownKeys(theirs)[0].picture)).toMatchObject({ top: "r", bottom: "b" });
  await theirs.stop();

  writeFileSync(join(app.dataFolder, "media", mummy.sound), "damaged");
  rmSync(join(app.dataFolder, "media", gran.sound));
  const again = await launchApp(desktop, { args: TOY });
  await expectToyAnswers(desktop, "KeyG");
  await expectToyAnswers(desktop, "KeyM");
  await expect.poll(() => shareOf(desktop, "#0000ff")).toBeGreaterThan(0.04);
  expect(await again.page.locator(".toy .word").innerText()).toBe("Mummy");
  await again.passGate();
  await again.page.getByRole("alert").getByText("Please record it again for: Mummy and G").waitFor();
});

function writeGreen(folder: string) {
  const file = join(folder, "green.png");
  writeFileSync(file, plainPng("#00ff00"));
  return file;
}

test("with no microphone the parent is told so, and a damaged file in a pack costs only its own key", async () => {
  const desktop = await startDesktop();
  const pack = join(desktop.folder, "pack.zip");
  const table = "key,picture,sound\ng,moving.gif,quiet.wav\nb,broken.png,\nr,red.png,";
  const red = plainPng("#ff0000");
  writeFileSync(
    pack,
    zipOf({
      "keys.csv": table,
      "moving.gif": mediaFixture("moving.gif"),
      "quiet.wav": voiceFile(440, 0, 1),
      "broken.png": red.subarray(0, 40),
      "red.png": red,
    }),
  );
  const app = await launchApp(desktop, { args: TOY });
  await app.openFamilyTab();
  await chooseFile(desktop, app, "Open a file…", pack);
  const alert = app.page.getByRole("alert");
  expect(await alert.innerText()).toMatch(/line 2: "quiet.wav" is silent.*line 3: "broken.png"/s);
  await expect.poll(() => copiesOf(app)).toHaveLength(2);
  await expect.poll(() => ownKeys(app)).toHaveLength(3);
  const [green, broken] = ownKeys(app);
  expect(broken).not.toHaveProperty("picture");
  expect(await lookAt(app, green.picture)).toMatchObject({ top: "g" });
  expect(copyOf(app, green.picture).includes("ANIM")).toBe(false);

  await app.click(app.button("Record a voice").first());
  await app.page.getByText("No microphone was found").waitFor();
  await app.untilLock("locked");
  expect(
    await app.page.evaluate("navigator.permissions.query({ name: 'microphone' }).then(({ state }) => state)"),
  ).toBe("denied");
});

test("a pack plays for one run: photos keep the flash limit, and voices the ceiling", async () => {
  const desktop = await startDesktop();
  const sound = await startSound(desktop);
  const keys = ["a", "s", "d", "f", "g", "h"];
  const files = keys.flatMap((key, at) => [
    [`${key}.png`, plainPng(at % 2 === 0 ? "#00ff00" : "#000000")],
    [`${key}.wav`, voiceFile(1000 + at * 100, at % 2 === 0 ? 1 : 0.02, 0.6)],
  ]);
  const table = ["key,picture,sound", ...keys.map((key) => `${key},${key}.png,${key}.wav`)].join("\n");
  writeFileSync(join(desktop.folder, "pack.zip"), zipOf({ "keys.csv": table, ...Object.fromEntries(files) }));
  const app = await launchApp(desktop, {
    args: [...TOY, "--key-table", "pack.zip"],
    settings: { volume: 100 },
  });
  const hear = (code: string) => sound.record(() => desktop.input.press(code).then(() => sleep(300)));

  await until("the last voice", async () => Math.abs(pitchOf(await hear("KeyH")) - 1500) < 10);
  const [loudFile, faintFile, note] = [await hear("KeyA"), await hear("KeyS"), await hear("KeyK")].map(
    loudestOf,
  );
  expect(faintFile / loudFile).toBeCloseTo(1, 0);
  expect(loudFile / note).toBeGreaterThan(0.5);
  expect(loudFile / note).toBeLessThan(2);
  await desktop.input.press("KeyA");
  await expect.poll(() => shareOf(desktop, "#00ff00")).toBeGreaterThan(0.08);

  const amongPictures = await countFlashes(desktop.screen, async () => {
    for (let turn = 0; turn < 12; turn++) await desktop.input.hold([turn % 2 === 0 ? "KeyS" : "KeyW"], 250);
  });
  expect(amongPictures).toBeLessThanOrEqual(2.5);

  let flashes = 0;
  const mashed = await sound.record(async () => {
    flashes = await countFlashes(desktop.screen, async () => {
      for (let round = 0; round < 15; round++)
        await desktop.input.press(...keys.map((key) => `Key${key.toUpperCase()}`));
    });
  });
  expect(flashes).toBeLessThanOrEqual(2.5);
  expect(peakOf(mashed)).toBeLessThan(0.85);
  expect(loudestOf(mashed) / loudFile).toBeLessThan(1.5);

  await app.passGate();
  await app.page.evaluate("playpen.ask('updateSettings', { volume: 30 })");
  await expect.poll(() => app.stored("settings.json").volume).toBe(30);
  expect(app.stored("settings.json").ownKeys ?? []).toEqual([]);
  await app.click("Quit");
  await app.exited;
  expect(copiesOf(app)).toEqual([]);
});
