import fc from "fast-check";
import { expect, test } from "vitest";
import { KEY_CODES } from "#app/input";
import { FIRST_SONG, frequencyHz, MIDDLE_C, noteOfKey, SCALES, SONGS, stepSong } from "#app/sound";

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

test("each press plays a song's next note, through every song and round again", () => {
  const all = Object.values(SONGS);
  let place = FIRST_SONG;
  const steps = Array.from({ length: all.flat().length + 1 }, (_, press) => {
    const step = stepSong(place, 200 * press);
    place = step.place;
    return step;
  });
  expect(all.length).toBeGreaterThanOrEqual(8);
  expect(steps.map(({ note }) => note)).toEqual([...all.flat(), MIDDLE_C]);
  expect(steps.filter(({ isLastNote }) => isLastNote)).toHaveLength(all.length);
});

test("a palm is one press, but a hand that never stops still gets its notes", () => {
  function notesFor(presses: number) {
    let place = FIRST_SONG;
    for (let press = 0; press < presses; press++) place = stepSong(place, 20 * press).place;
    return place.next;
  }
  expect([notesFor(6), notesFor(50)]).toEqual([1, 8]);
});
