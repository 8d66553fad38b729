import { copyFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { CLIP_RATE } from "#app/clip";
import { expectToyAnswers } from "../support/answers";
import { launchApp, type App } from "../support/app";
import { startDesktop } from "../support/desktop";
import { countFlashes } from "../support/flashes";
import { chooseFile, copiesOf, retype, shareOf } from "../support/own-keys";
import { ROOT, start, sleep, until } from "../support/processes";
import { loudestOf, peakOf, pitchOf, startSound } from "../support/sound";
import { mediaFixture, plainPng, voiceFile, zipOf } from "../support/tables";

const TOY = ["--activity", "toy"];
const FIXTURES = join(ROOT, "tests/fixtures/media");
const ownKeys = (app: App) => app.stored("settings.json").ownKeys;
const copyOf = (app: App, name: string) => readFileSync(join(app.dataFolder, "media", name));

function samplesOf(wav: Buffer) {
  return Float32Array.from(
    { length: (wav.length - 44) / 2 },
    (_, at) => wav.readInt16LE(44 + at * 2) / 0x7fff,
  );
}

/** A copy's size, and which of red, green and blue is strongest at its top and at its bottom. */
function lookAt(app: App, name: string) {
  return app.page.evaluate(`(async () => {
    const picture = await createImageBitmap(await (await fetch("media/${name}")).blob());
    const { width, height } = picture;
    const canvas = new OffscreenCanvas(width, height).getContext("2d");
    canvas.drawImage(picture, 0, 0);
    const colourAt = (y) => "rgb"[canvas.getImageData(width / 2, y, 1, 1).data.findIndex((part) => part > 200)];
    return { width, height, top: colourAt(2), bottom: colourAt(height - 3) };
  })()`);
}

test("M gets Mummy's photo, word and voice, which go to the grandparents in one file", async () => {
  const desktop = await startDesktop();
  await startSound(desktop);
  const [photo, voice, pack] = ["IMG_1.JPG", "voice.wav", "for-gran"].map((name) =>
    join(desktop.folder, name),
  );
  copyFileSync(join(FIXTURES, "sideways.jpg"), photo);
  writeFileSync(voice, voiceFile(700, 0.05, 0.5));
  const app = await launchApp(desktop, { args: TOY });
  await app.openFamilyTab();

  await chooseFile(desktop, app, "Photo…", join(FIXTURES, "photo.heic"));
  await app.page.getByText("export it as JPEG").waitFor();
  await chooseFile(desktop, app, "Photo…", photo);
  await app.button("Remove the picture").waitFor();
  await retype(desktop, app, "Word", "Mummy");

  // The device's own output is its microphone, and says the same thing over and over.
  const speaker = start("sh", ["-c", `while paplay ${voice}; do :; done`], { env: desktop.env });
  const listeners = () => desktop.run("pactl", "list", "short", "source-outputs").split("\n").length - 1;
  desktop.run("pactl", "load-module", "module-remap-source", "master=null.monitor", "source_name=microphone");
  desktop.run("pactl", "set-default-source", "microphone");
  const before = listeners();
  await app.click("Record a voice");
  await app.page.getByText("Speak now").waitFor();
  await expect.poll(listeners).toBe(before + 1);
  const lockings = () => app.log().split("-> locked").length;
  const lockingsBefore = lockings();
  await app.button("Remove the sound").waitFor();
  speaker.child.kill();
  await expect.poll(listeners).toBe(before);
  // Only Windows needs the lock taken afresh, and elsewhere it is not let go for a moment.
  expect([lockings(), desktop.input.isKeyboardFree()]).toEqual([lockingsBefore, false]);

  await app.click("G");
  start("xclip", ["-quiet", "-selection", "clipboard", "-t", "image/png", "-i", writeGreen(desktop.folder)], {
    env: desktop.env,
  });
  await expect
    .poll(() => desktop.run("xclip", "-o", "-selection", "clipboard", "-t", "TARGETS"))
    .toContain("image/png");
  await app.click("Paste");
  await app.button("Remove the picture").waitFor();
  await chooseFile(desktop, app, "Sound file…", voice);
  await app.button("Remove the sound").waitFor();
  expect(copiesOf(app)).toEqual([]);
  await app.click("Use this table");
  await expect.poll(() => copiesOf(app)).toHaveLength(4);
  await expect.poll(() => ownKeys(app)).toHaveLength(2);
  rmSync(photo);

  const [mummy, gran] = ownKeys(app);
  expect(await lookAt(app, mummy.picture)).toEqual({ width: 489, height: 734, top: "r", bottom: "b" });
  expect(mediaFixture("sideways.jpg").includes("Our street")).toBe(true);
  expect(copyOf(app, mummy.picture).toString("latin1")).not.toMatch(/Our street|EXIF/);
  expect(await lookAt(app, gran.picture)).toMatchObject({ top: "g" });
  expect(peakOf(samplesOf(copyOf(app, mummy.sound)))).toBeGreaterThan(0.4);
  const fromFile = samplesOf(copyOf(app, gran.sound));
  expect(peakOf(fromFile)).toBeCloseTo(0.5, 1);
  expect(fromFile.length / CLIP_RATE).toBeCloseTo(0.7, 1);

  await chooseFile(desktop, app, "Save to a file…", pack);
  await app.page.getByText("Saved to").waitFor();
  expect(Object.keys(unzipSync(readFileSync(`${pack}.zip`)))).toHaveLength(5);
  await app.click("Remove the picture");
  await app.click("Use this table");
  await expect.poll(() => copiesOf(app)).toHaveLength(3);
  expect(copiesOf(app)).not.toContain(gran.picture);
  await app.stop();

  const theirs = await launchApp(desktop, { args: TOY, dataFolder: join(desktop.folder, "theirs") });
  await theirs.openFamilyTab();
  await chooseFile(desktop, theirs, "Open a file…", `${pack}.zip`);
  await theirs.page.getByText("in use: 2 keys").waitFor();
  await expect.poll(() => copiesOf(theirs)).toHaveLength(4);
  await expect.poll(() => ownKeys(theirs)).toMatchObject([{ code: "KeyM", word: "Mummy" }, { code: "KeyG" }]);
  expect(await lookAt(theirs, ownKeys(theirs)[0].picture)).toMatchObject({ top: "r", bottom: "b" });
  await theirs.stop();

  writeFileSync(join(app.dataFolder, "media", mummy.sound), "damaged");
  rmSync(join(app.dataFolder, "media", gran.sound));
  const again = await launchApp(desktop, { args: TOY });
  await expectToyAnswers(desktop, "KeyG");
  await expectToyAnswers(desktop, "KeyM");
  await expect.poll(() => shareOf(desktop, "#0000ff")).toBeGreaterThan(0.02);
  expect(await again.page.locator(".toy .word").innerText()).toBe("Mummy");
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
  await app.click("Record a voice");
  await app.page.getByText("No microphone was found").waitFor();
  await app.untilLock("locked");
  expect(
    await app.page.evaluate("navigator.permissions.query({ name: 'microphone' }).then(({ state }) => state)"),
  ).toBe("denied");

  await chooseFile(desktop, app, "Open a file…", pack);
  const alert = app.page.getByRole("alert").filter({ hasText: "in use: 3 keys" });
  expect(await alert.innerText()).toMatch(/line 2: "quiet.wav" is silent.*line 3: "broken.png" is damaged/s);
  await expect.poll(() => copiesOf(app)).toHaveLength(2);
  await expect.poll(() => ownKeys(app)).toHaveLength(3);
  const [green, broken] = ownKeys(app);
  expect(broken).not.toHaveProperty("picture");
  expect(await lookAt(app, green.picture)).toMatchObject({ top: "g" });
  expect(copyOf(app, green.picture).includes("ANIM")).toBe(false);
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
  await expect.poll(() => shareOf(desktop, "#00ff00")).toBeGreaterThan(0.05);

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

  await app.openTab("Look");
  await app.choose("Calm mode", "On");
  await expect.poll(() => app.stored("settings.json")).toMatchObject({ calm: "on", ownKeys: [] });
  await app.click("Quit");
  await app.exited;
  expect(copiesOf(app)).toEqual([]);
});
