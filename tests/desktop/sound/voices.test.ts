/* The pictures' voices, a family's recordings and held notes, as the sound sink hears them. */
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { wavOf } from "#app/family";
import { LEVELS } from "#app/lights-out";
import { expectToyAnswers } from "../../support/answers";
import { launchApp } from "../../support/app";
import { startDesktop } from "../../support/desktop";
import { sleep } from "../../support/processes";
import { winByMouse } from "../../support/puzzle";
import { loudestOf, peakOf, pitchOf, RATE, soundsIn, startSound } from "../../support/sound";
import { tone } from "../../support/tables";

const RECORDING = `${"a".repeat(32)}.wav`;
const MUMMY = {
  useOwnKeys: true,
  ownKeys: [{ code: "KeyM", symbol: "M", colour: "#123456", sound: RECORDING }],
};

async function startToy(settings = {}) {
  const desktop = await startDesktop();
  const sound = await startSound(desktop);
  const app = await launchApp(desktop, { settings: { startWith: "toy", volume: 100, ...settings } });
  // The instrument loads meanwhile.
  await sound.record(() => expectToyAnswers(desktop, "KeyS").then(() => sleep(1000)));
  function addRecording(seconds: number) {
    mkdirSync(join(app.dataFolder, "media"), { recursive: true });
    writeFileSync(join(app.dataFolder, "media", RECORDING), wavOf(tone(3000, 0.5, seconds)));
  }
  const hear = (code: string) => sound.record(() => desktop.input.press(code).then(() => sleep(1200)));
  return { desktop, sound, app, addRecording, hear };
}

/** Part of what was heard, in seconds from its first sound. */
function partOf(heard: Float32Array, fromS: number, toS: number) {
  const start = soundsIn(heard)[0].from;
  return heard.subarray(start + fromS * RATE, start + toS * RATE);
}

test("a picture has its voice, which the panel's switch takes away, leaving the note", async () => {
  const { app, hear } = await startToy();
  const [cat, train] = [await hear("KeyC"), await hear("KeyT")].map((heard) => partOf(heard, 0.5, 1));
  expect(Math.min(loudestOf(cat), loudestOf(train))).toBeGreaterThan(0.03);
  expect(Math.abs(Math.log2(pitchOf(cat) / pitchOf(train)))).toBeGreaterThan(0.1);

  await app.openSection("Sound");
  await app.click(app.page.getByRole("switch", { name: /^Picture sounds/ }));
  await app.click("Back to play");
  const note = await hear("KeyT");
  expect([loudestOf(note) > 0.1, loudestOf(partOf(note, 0.5, 1)) < 0.005]).toEqual([true, true]);
  expect(app.stored("settings.json").children[0].settings.pictureSounds).toBe(false);
});

test.for(["piano", "flute", "drums"])(
  "a held key sustains the %s, for three seconds at most",
  async (instrument) => {
    const { desktop, sound } = await startToy({ instrument, pictureSounds: false });
    const held = await sound.record(() => desktop.input.hold(["KeyY"], 3800));
    const levelAt = (seconds: number) => loudestOf(partOf(held, seconds, seconds + 0.3)) / loudestOf(held);
    expect(Math.min(levelAt(1), levelAt(2))).toBeGreaterThan(0.2);
    expect(levelAt(3.6)).toBeLessThan(0.01);
  },
);

test("a recording that failed plays once it is there, is let finish under a mash, and ends with its activity", async () => {
  const { desktop, sound, app, addRecording, hear } = await startToy(MUMMY);
  const isMummy = (heard: Float32Array, seconds: number) =>
    Math.abs(pitchOf(partOf(heard, seconds, seconds + 0.2), 3100) - 3000) < 20;
  expect(isMummy(await hear("KeyM"), 0.4)).toBe(false);
  addRecording(5);
  const mashed = await sound.record(async () => {
    await desktop.input.press("KeyM");
    await sleep(400);
    for (let turn = 0; turn < 12; turn++) await desktop.input.hold([`Key${"DEFT"[turn % 4]}`], 220);
    await sleep(1500);
  });
  expect([0.4, 1.5, 3, 4.6].map((seconds) => isMummy(mashed, seconds))).toEqual([true, true, true, true]);

  await desktop.input.press("KeyM");
  await app.click(/^Home/, 2100);
  await app.button("Key toy").waitFor();
  // The recording has over two seconds to go, and its end must be well within the first.
  expect(peakOf((await sound.record(async () => {})).subarray(-RATE / 2))).toBeLessThan(0.001);
});

test("the puzzle's animals yawn and snore", async () => {
  const desktop = await startDesktop();
  await startSound(desktop);
  const app = await launchApp(desktop, { args: ["--activity", "lights-out"], settings: {} });
  const voices: string[] = [];
  app.page.on("response", (reply) => voices.push(...(/voice-(\w+)/.exec(reply.url())?.slice(1) ?? [])));
  await winByMouse(app, LEVELS[0].code);
  await expect.poll(() => voices).toEqual(["yawn", "snore"]);
});
