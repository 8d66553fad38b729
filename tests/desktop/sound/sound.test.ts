import { colord } from "colord";
import { expect, test } from "vitest";
import { backgroundOf, EN, expectToyAnswers } from "../../support/answers";
import { launchApp } from "../../support/app";
import { startDesktop } from "../../support/desktop";
import { connectGamepad, WITH_GAMEPAD } from "../../support/stand-in-gamepad";
import { everyHand } from "../../support/mash";
import { sleep } from "../../support/processes";
import { loudestOf, peakOf, pitchOf, RATE, startSound, strengthAt } from "../../support/sound";

const PALM = [
  "KeyQ",
  "KeyW",
  "KeyE",
  "KeyR",
  "KeyA",
  "KeyS",
  "KeyD",
  "KeyF",
  "KeyZ",
  "KeyX",
  "KeyC",
  "KeyV",
  "Digit1",
  "Digit2",
];

async function startToy(settings = {}, args: string[] = [], isPluggedIn = true) {
  const desktop = await startDesktop();
  const sound = await startSound(desktop, { isPluggedIn });
  const app = await launchApp(desktop, {
    args: ["--activity", "toy", ...args],
    settings: { pictureSounds: false, ...settings },
    env: WITH_GAMEPAD,
  });
  await desktop.input.press("KeyM");
  await app.page.locator(".key-face").waitFor();
  // Its note must have come, and died away.
  if (isPluggedIn) await sound.record(async () => {}).then(() => sound.untilQuiet());
  return { desktop, sound, app, hear: (chord: string) => sound.record(() => desktop.input.press(chord)) };
}

test("keys sound their piano notes, with harmonics that a small speaker can play", async () => {
  const { hear } = await startToy();
  for (const [code, hertz] of [
    ["Backquote", 110],
    ["KeyQ", 246.9],
    ["KeyA", 523.3],
    ["Slash", 1661.2],
  ] as const) {
    expect(pitchOf(await hear(code)) / hertz, code).toBeCloseTo(1, 2);
  }
  const low = await hear("Backquote");
  expect(strengthAt(low, 440) / strengthAt(low, 110)).toBeGreaterThan(0.3);
});

test("a note starts low, is short, and neither starts nor ends with a click", async () => {
  const { hear } = await startToy();
  // A busy machine can drop a buffer, which is a click but not ours; a click of ours is in every take.
  const takes = [await hear("KeyQ"), await hear("KeyQ"), await hear("KeyQ")];
  const steepest = (note: Float32Array) =>
    peakOf(note.map((sample, at) => sample - (note[at - 1] ?? 0))) / peakOf(note);
  const [note] = takes.sort((first, second) => steepest(first) - steepest(second));
  const peak = peakOf(note);
  const audible = (sample: number) => Math.abs(sample) > peak / 100;
  const lengthS = (note.findLastIndex(audible) - note.findIndex(audible)) / RATE;
  expect(peak).toBeGreaterThan(0.03);
  expect(peak).toBeLessThan(0.2);
  expect(lengthS).toBeGreaterThan(0.1);
  expect(lengthS).toBeLessThan(0.5);
  // The recorded piano's own high harmonics give 0.27, so the bound cannot be lower. A note that is cut off gives up to 1.
  expect(steepest(note)).toBeLessThan(0.35);
});

test("at full volume a palm neither clips nor is much louder than one key", async () => {
  const { hear, sound, desktop } = await startToy({ volume: 100 });
  const one = await hear("KeyA");
  const palms = await sound.record(async () => {
    for (let slap = 0; slap < 12; slap++) await desktop.input.hold(PALM, 40);
  });
  expect(peakOf(palms)).toBeLessThan(0.85);
  expect(20 * Math.log10(loudestOf(palms) / loudestOf(one))).toBeLessThan(4);
});

test("volume, scale and mute take effect at once", async () => {
  const { hear, sound, app, desktop } = await startToy();
  const before = peakOf(await hear("KeyQ"));
  await app.openSection("Sound");
  await app.button("Mute").focus();
  await desktop.input.press("Tab");
  const sample = await sound.record(() => desktop.input.press("ArrowLeft", "ArrowLeft", "ArrowLeft"));
  expect(peakOf(sample)).toBeGreaterThan(0.015);
  await app.choose("Notes", "Pentatonic");
  await app.click("Back to play");
  await sound.untilQuiet();
  const after = await hear("Digit1");
  expect(peakOf(after)).toBeLessThan(before * 0.6);
  expect(pitchOf(after) / 130.8).toBeCloseTo(1, 2);

  await app.passGate();
  await app.click("Mute");
  await app.click("Back to play");
  expect(peakOf(await hear("KeyQ"))).toBe(0);
});

test("--mute is silent, and is not saved", async () => {
  const { hear, app } = await startToy({}, ["--mute"]);
  const recording = await hear("KeyA");
  expect(recording.length).toBeGreaterThan(RATE / 2);
  expect(peakOf(recording)).toBe(0);
  await app.openSection("Look");
  await app.choose("Calm mode", "On");
  await expect
    .poll(() => app.stored("settings.json"))
    .toMatchObject({ children: [{ settings: { calm: "on" } }] });
  expect(app.stored("settings.json")).not.toHaveProperty("muted");
});

test("the toy goes on without a device, and sound comes with one, each time", async () => {
  const { hear, sound, desktop } = await startToy({}, [], false);
  for (let round = 0; round < 2; round++) {
    await expectToyAnswers(desktop, "KeyW");
    await sound.plugIn();
    await expect.poll(async () => peakOf(await hear("KeyA")), { timeout: 20_000 }).toBeGreaterThan(0.03);
    sound.unplug();
    await expectToyAnswers(desktop, "KeyE");
  }
});

test("sound returns after the sound server restarts", async () => {
  const { hear, sound } = await startToy();
  expect(peakOf(await hear("KeyA"))).toBeGreaterThan(0.03);
  await sound.restartServer();
  await expect.poll(async () => peakOf(await hear("KeyA")), { timeout: 20_000 }).toBeGreaterThan(0.03);
});

test("sound wakes again after a long silence", async () => {
  const { hear } = await startToy();
  await sleep(9000);
  expect(peakOf(await hear("KeyA"))).toBeGreaterThan(0.03);
});

test("the instruments differ, and are equally loud", async () => {
  const { hear, app, sound } = await startToy({ volume: 100 });
  const decibels: number[] = [];
  const lengths = new Set<number>();
  for (const name of ["Xylophone", "Music box", "Flute", "Drums", "Piano"]) {
    await app.openSection("Sound");
    expect(peakOf(await sound.record(() => app.choose("Instrument", name)))).toBeGreaterThan(0.1);
    await app.click("Back to play");
    await sound.untilQuiet();
    const notes = [await hear("KeyQ"), await hear("KeyA")];
    decibels.push(20 * Math.log10((loudestOf(notes[0]) + loudestOf(notes[1])) / 2));
    lengths.add(Math.round(notes[1].findLastIndex((sample) => Math.abs(sample) > 0.01) / 480));
  }
  expect(Math.max(...decibels) - Math.min(...decibels)).toBeLessThan(2);
  expect(lengths.size).toBeGreaterThan(2);
});

test("with Songs, each press plays the next note, and a palm is one press", async () => {
  const { hear, sound, desktop } = await startToy({ scale: "songs" });
  // Twinkle, Twinkle: the first C has been played.
  const notes = [
    await hear("KeyZ"),
    await sound.record(() => desktop.input.hold(PALM.slice(0, 5), 30)),
    await hear("F1"),
    await hear("KeyZ"),
  ];
  expect(notes.map((note) => Math.round(12 * Math.log2(pitchOf(note) / 261.6)) + 0)).toEqual([0, 7, 7, 9]);
});

test("the pointer's harp rises from left to right, the wheel runs up and down, and a gamepad plays", async () => {
  const { sound, desktop, app } = await startToy();
  const { input } = desktop;
  const pitchAfter = async (act: () => unknown) =>
    pitchOf(await sound.record(async () => act()).finally(() => sound.untilQuiet()));
  expect(await pitchAfter(() => input.move(50, 300))).toBeLessThan(
    (await pitchAfter(() => input.move(950, 300))) / 2,
  );
  const roll = (button: number) =>
    pitchAfter(() => [true, false].forEach((isDown) => input.button(isDown, button)));
  const [up, higher, down] = [await roll(4), await roll(4), await roll(5)];
  expect([higher > up, down < higher]).toEqual([true, true]);
  const gamepad = await connectGamepad(app);
  expect((await pitchAfter(() => gamepad.press("A"))) / 523.3).toBeCloseTo(1, 2);
});

test("with every source sounding at once, the peak stays under the ceiling", async () => {
  const { sound, desktop } = await startToy({
    volume: 100,
    instrument: "musicBox",
    findLetter: true,
    pictureSounds: true,
    speak: true,
  });
  const peak = peakOf(await sound.record(() => everyHand(desktop, 3000, PALM)));
  expect(peak).toBeGreaterThan(0.4);
  expect(peak).toBeLessThan(0.79);
});

test("in calm mode a note swells", async () => {
  const { hear } = await startToy({ calm: "on" });
  const note = await hear("KeyA");
  const timeTo = (share: number) =>
    note.findIndex((sample) => Math.abs(sample) > share * peakOf(note)) / RATE;
  expect(timeTo(0.8) - timeTo(0.02)).toBeGreaterThan(0.015);
});

test("at dusk the panel's sample is as loud as by day, so that the volume can be set by ear", async () => {
  const { sound, app, desktop } = await startToy({ timerMinutes: 5 });
  async function sampleLevel() {
    await app.passGate();
    await app.button("Mute").focus();
    await desktop.input.press("Tab");
    // Each step of the slider plays the sample.
    await sound.record(() => desktop.input.press("ArrowLeft"));
    await sound.untilQuiet();
    const level = peakOf(await sound.record(() => desktop.input.press("ArrowRight")));
    await app.click("Back to play");
    return level;
  }
  const byDay = await sampleLevel();
  await app.skipTime(4.5 * 60_000);
  await app.page.locator(".dusk").waitFor();
  expect(await sampleLevel()).toBeGreaterThan(0.85 * byDay);
});

test("the timer ends in a dusk, a lullaby and silence, locked, until the parent passes the gate", async () => {
  const { hear, sound, app, desktop } = await startToy({ timerMinutes: 5 });
  const isKeptAwake = () => app.inMain("[0, 1, 2].some((id) => electron.powerSaveBlocker.isStarted(id))");
  const byDay = peakOf(await hear("KeyD"));
  expect([backgroundOf(desktop), await isKeptAwake()]).toEqual([EN.KeyD.colour, true]);

  await app.skipTime(4.5 * 60_000);
  await app.page.locator(".dusk").waitFor();
  expect(peakOf(await hear("KeyD"))).toBeLessThan(0.8 * byDay);
  expect(colord(backgroundOf(desktop)).brightness()).toBeLessThan(0.7);

  await app.page.evaluate("Date.prototype.getHours = () => 10");
  await app.skipTime(30_000);
  await app.page.getByText("Time for a rest").waitFor();
  expect(peakOf(await sound.record(async () => {}))).toBeGreaterThan(0.01);
  await expect.poll(async () => peakOf(await hear("KeyA")), { timeout: 30_000 }).toBe(0);
  expect([desktop.input.isKeyboardFree(), await isKeptAwake()]).toEqual([false, false]);
  expect(await app.accessibilityProblems()).toEqual([]);

  await app.passGate();
  await app.page.getByText("Time left: 5 min").waitFor();
  await app.click("Back to play");
  await expectToyAnswers(desktop, "KeyW");
  await app.page.evaluate("Date.prototype.getHours = () => 19");
  await app.skipTime(5 * 60_000);
  await app.page.getByText("Good night").waitFor();
});
