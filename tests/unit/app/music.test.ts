import fc from "fast-check";
import { expect, test } from "vitest";
import { KEY_CODES } from "#app/keyboard";
import { frequencyHz, noteOfKey, SCALES } from "#app/music";

test.for([
  ["Backquote", 110],
  ["Tab", 233.1],
  ["KeyQ", 246.9],
  ["KeyA", 523.3],
  ["Slash", 1661.2],
  ["Space", 1760],
  ["Enter", 110],
] as const)("%s is %d Hz", ([code, hertz]) =>
  expect(frequencyHz(noteOfKey(code, "piano"))).toBeCloseTo(hertz, 1),
);

test("any key, known or not, stays within four octaves", () => {
  fc.assert(
    fc.property(
      fc.oneof(fc.constantFrom(...KEY_CODES), fc.string()),
      fc.constantFrom(...SCALES),
      (code, scale) => {
        expect(noteOfKey(code, scale)).toSatisfy(
          (note) => Number.isInteger(note) && note >= 25 && note <= 73,
        );
      },
    ),
    { numRuns: 500 },
  );
});

test("the pentatonic scale has only C, D, E, G and A", () => {
  expect(new Set(KEY_CODES.map((code) => (noteOfKey(code, "pentatonic") - 4) % 12))).toEqual(
    new Set([0, 2, 4, 7, 9]),
  );
});
