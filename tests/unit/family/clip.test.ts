import fc from "fast-check";
import { expect, test } from "vitest";
import { CLIP_RATE, makeClip, wavOf } from "#app/family";
import { joined, tone } from "../../support/tables";

const peakOf = (samples: Float32Array) =>
  samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
const secondsOf = (samples: Float32Array) => samples.length / CLIP_RATE;

test.for([
  ["nothing", new Float32Array()],
  ["silence", tone(0, 0, 1)],
  ["a steady offset", new Float32Array(CLIP_RATE).fill(0.4)],
  ["a faint hum", tone(50, 0.002, 1)],
  ["samples that are no numbers", new Float32Array(CLIP_RATE).fill(NaN)],
] as const)("%s makes no clip", ([, samples]) => expect(makeClip(samples)).toBeUndefined());

test.for([0.01, 0.5, 1, 8])("a tone of amplitude %d comes out at 0.5", (amplitude) => {
  expect(peakOf(makeClip(tone(440, amplitude, 1)))).toBeCloseTo(0.5, 2);
});

test("a room's hum and the clicks of the button are trimmed, and a pause between words is not", () => {
  const [room, click, word] = [tone(100, 0.02, 1), tone(2000, 0.6, 0.01), tone(300, 0.3, 0.4)];
  const clip = makeClip(joined(click, room, word, tone(100, 0.02, 0.5), word, room, click));
  expect(secondsOf(clip)).toBeGreaterThan(1.3);
  expect(secondsOf(clip)).toBeLessThan(1.6);
  expect(clip.findIndex((sample) => Math.abs(sample) > 0.2) / CLIP_RATE).toBeLessThan(0.06);
});

test("a song is cut to five seconds from where it starts", () => {
  expect(secondsOf(makeClip(joined(tone(0, 0, 3), tone(440, 0.5, 9))))).toBe(5);
});

test("no clip clips, or starts or ends with a click", () => {
  const part = fc.tuple(
    fc.integer({ min: 50, max: 5000 }),
    fc.constantFrom(0, 0.01, 0.3, 5),
    fc.constantFrom(0.001, 0.02, 0.2),
  );
  fc.assert(
    fc.property(fc.array(part, { maxLength: 4 }), (parts) => {
      const clip =
        makeClip(joined(tone(440, 0.1, 0.1), ...parts.map((args) => tone(...args)))) ?? Float32Array.of(0);
      expect(peakOf(clip)).toBeLessThan(1);
      expect(peakOf(Float32Array.of(clip[0], clip.at(-1)))).toBe(0);
    }),
    { numRuns: 60 },
  );
});

test("a WAV file holds its rate and its samples", () => {
  const wav = Buffer.from(wavOf(Float32Array.of(1, -0.5)));
  expect([wav.readUInt32LE(4), wav.readUInt32LE(24), wav.readInt16LE(44), wav.readInt16LE(46)]).toEqual([
    wav.length - 8,
    CLIP_RATE,
    32_767,
    -16_383,
  ]);
});
