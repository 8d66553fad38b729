import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { StbVorbis } from "stb-vorbis";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { PICTURE_NAMES } from "#app/keys";
import { SAMPLES, VOICE_NAMES, voiceFile, voiceOf } from "#app/sound";
import { gatherLicences } from "../../../scripts/licences";
import { SOUND_BANK, writeSounds } from "../../../scripts/sounds";
import { ANIMALS } from "../../../scripts/sounds/recipes/animals";
import { filtered, loudnessOf, peakOf, SAMPLE_RATE, samplesIn } from "../../../scripts/sounds/signal";
import { synthesise } from "../../../scripts/sounds/synthesiser";

const NOTES = Object.entries(SAMPLES).flatMap(([timbre, samples]) =>
  samples.map((sample) => ({ timbre, ...sample })),
);

const cents = (hertz, from) => 1200 * Math.log2(hertz / from);
const decibels = (level, from) => 20 * Math.log10(level / from);
const lengthMs = (sound) => (1000 * sound.length) / SAMPLE_RATE;
const between = (sound, fromMs, toMs) => sound.subarray(samplesIn(fromMs), samplesIn(toMs));

/** How much quieter a sound is on a speaker that plays little below 300 Hz. */
const smallSpeakerLoss = (sound) =>
  decibels(loudnessOf(sound), loudnessOf(filtered(sound, "high", () => 300)));

/** The power at one frequency, by the Goertzel algorithm. The build measures pitch in another way. */
function powerAt(sound, hertz) {
  const factor = 2 * Math.cos((2 * Math.PI * hertz) / SAMPLE_RATE);
  let last = 0;
  let before = 0;
  for (let at = 0; at < sound.length; at++) {
    const next = sound[at] + factor * last - before;
    before = last;
    last = next;
  }
  return last ** 2 + before ** 2 - factor * last * before;
}

/** How far the centre of the power within two semitones of `hertz` is from it. */
function centsOff(sound, hertz) {
  const start = between(sound, 0, 1000);
  const offsets = Array.from({ length: 201 }, (_, index) => 2 * index - 200);
  const powers = offsets.map((offset) => powerAt(start, hertz * 2 ** (offset / 1200)));
  const total = powers.reduce((sum, power) => sum + power);
  return offsets.reduce((sum, offset, index) => sum + offset * powers[index], 0) / total;
}

describe("which voice a picture has", () => {
  test("every picture has one, and only the puzzle's two belong to no picture", () => {
    expect(new Set([...PICTURE_NAMES.map(voiceOf), "yawn", "snore"])).toEqual(new Set(VOICE_NAMES));
  });

  test("at least thirty have their own, and the rest have one of their kind", () => {
    expect(PICTURE_NAMES.filter((picture) => voiceOf(picture) === picture).length).toBeGreaterThanOrEqual(30);
    expect([voiceOf("tiger"), voiceOf("apple"), voiceOf("star")]).toEqual(["lion", "crunch", "twinkle"]);
  });
});

test.each([
  ["piano", 110, 1760],
  ["xylophone", 110, 1760],
  ["flute", 110, 1760],
  ["musicBox", 220, 1760],
  ["harp", 260, 1320],
  ["drums", 140, 480],
] as const)(
  "the %s has a sample within three semitones of every pitch from %i to %i Hz",
  (timbre, low, high) => {
    for (let hertz = low; hertz <= high; hertz++)
      expect(Math.min(...SAMPLES[timbre].map((sample) => Math.abs(cents(hertz, sample.hertz))))).toBeLessThan(
        301,
      );
  },
);

test("the synthesiser gives the same samples for the same seed, and others for another", () => {
  const bark = (seed) => Buffer.from(synthesise(ANIMALS.dog, seed).buffer);
  expect(bark(1).equals(bark(1))).toBe(true);
  expect(bark(1).equals(bark(2))).toBe(false);
});

test("the sound bank's licence and acknowledgements are shipped", () => {
  expect(gatherLicences([SOUND_BANK])).toMatch(
    /@librescore\/sf3[^]*Frank Wen[^]*Ethan Winer[^]*Permission is/,
  );
});

describe("the files, decoded", () => {
  let folder;
  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), "playpen-sounds-"));
    await Promise.all([writeSounds(folder), StbVorbis.ready]);
  }, 120_000);
  afterAll(() => rmSync(folder, { recursive: true }));

  function decode(file) {
    const { channels, sampleRate } = StbVorbis.decode(
      new Uint8Array(readFileSync(join(folder, file))).buffer,
    );
    expect([channels.length, sampleRate]).toEqual([1, SAMPLE_RATE]);
    return channels[0];
  }

  test("they are the ones that the page asks for, and at most 1.5 MB together", () => {
    const files = readdirSync(folder).sort();
    expect(files).toEqual([...VOICE_NAMES.map(voiceFile), ...NOTES.map(({ file }) => file)].sort());
    expect(files.reduce((sum, file) => sum + readFileSync(join(folder, file)).length, 0)).toBeLessThan(1.5e6);
  });

  test.each(VOICE_NAMES)("the voice %s is short, level, prompt and free of clicks", (name) => {
    const sound = decode(voiceFile(name));
    expect.soft(lengthMs(sound)).toBeLessThanOrEqual(1500);
    expect.soft(Math.abs(decibels(loudnessOf(sound), 0.2))).toBeLessThan(1);
    expect.soft(peakOf(sound)).toBeLessThanOrEqual(0.6);
    expect.soft(peakOf(between(sound, 0, 20))).toBeGreaterThan(0.01);
    expect.soft(Math.abs(sound[0])).toBeLessThan(0.03);
    expect.soft(peakOf(sound.subarray(-samplesIn(1)))).toBeLessThan(0.005);
    expect.soft(smallSpeakerLoss(sound)).toBeLessThan(6);
  });

  test.each(NOTES)("$file is in tune, level and prompt, and fades out", ({ timbre, file, hertz }) => {
    const sound = decode(file);
    expect.soft(Math.abs(centsOff(sound, hertz))).toBeLessThan(timbre === "drums" ? 25 : 5);
    expect.soft(Math.abs(decibels(loudnessOf(between(sound, 0, 250)), 0.25))).toBeLessThan(0.5);
    expect.soft(peakOf(sound)).toBeLessThan(0.95);
    expect.soft(peakOf(between(sound, 0, timbre === "flute" ? 10 : 2))).toBeGreaterThan(0.05);
    expect.soft(peakOf(sound.subarray(-samplesIn(1)))).toBeLessThan(0.005);
    expect.soft(smallSpeakerLoss(sound)).toBeLessThan(10);
    expect
      .soft(lengthMs(sound))
      .toSatisfy((ms) => (["piano", "flute"].includes(timbre) ? ms === 3300 : ms <= 2000));
  });

  test("the notes are equally loud, to within half a decibel", () => {
    const levels = NOTES.map(({ file }) => loudnessOf(between(decode(file), 0, 250)));
    expect(decibels(Math.max(...levels), Math.min(...levels))).toBeLessThan(0.5);
  });

  test.each(SAMPLES.flute)("$file holds its level for three seconds", ({ file }) => {
    const sound = decode(file);
    for (let ms = 0; ms < 3000; ms += 250)
      expect(Math.abs(decibels(loudnessOf(between(sound, ms, ms + 250)), 0.25))).toBeLessThan(4);
  });
});
