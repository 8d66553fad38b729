import fc from "fast-check";
import { expect, test } from "vitest";
import { loadBook } from "#app/i18n";
import { WORD_LANGUAGES } from "#app/base";
import {
  builtInKeys,
  framedPicture,
  keyForName,
  keyTableOf,
  peopleOf,
  readFraming,
  reframed,
  splitFramedPicture,
  squareOf,
  usualFraming,
  withPeople,
} from "#app/keys";
import { BASE_KEYS } from "../../support/base-keys";

const key = (code: string, symbol: string) => ({ code, symbol, colour: "#ff0000" });

test.for(["", "0.5 0.5", "0.5 0.5 0.9", "0.5 0.5 11", "1.1 0 1", "-0.1 0 1", ". . .", "0,5 0,5 2"])(
  "%j is not a framing",
  (text) => expect(readFraming(text)).toBeUndefined(),
);

test("a photo fills its frame, with a tall one's face above the middle, and a cut-out is whole", () => {
  expect(squareOf({ width: 400, height: 300, isCutOut: false })).toEqual({ left: 50, top: 0, side: 300 });
  expect(squareOf({ width: 300, height: 600, isCutOut: false })).toEqual({ left: 0, top: 100, side: 300 });
  expect(squareOf({ width: 300, height: 600, isCutOut: true })).toEqual({ left: -150, top: 0, side: 600 });
});

test("sliding a photo to the right shows its left, and stops at the edge", () => {
  const photo = { width: 1000, height: 500, isCutOut: false };
  const slid = (right: number) => squareOf(photo, reframed(photo, usualFraming(photo), { right })).left;
  expect([0.1, 5, -5].map(slid)).toEqual([200, 0, 500]);
});

test("however a photo is moved and zoomed, its frame stays on it and its framing can be stored", () => {
  const [length, shift] = [fc.integer({ min: 1, max: 4000 }), fc.double({ min: -3, max: 3, noNaN: true })];
  const change = fc.record({ right: shift, down: shift, zoom: fc.double({ min: 0, max: 20, noNaN: true }) });
  fc.assert(
    fc.property(length, length, fc.array(change, { minLength: 1 }), (width, height, changes) => {
      const photo = { width, height, isCutOut: false };
      const framing = changes.reduce((now, each) => reframed(photo, now, each), usualFraming(photo));
      expect(splitFramedPicture(framedPicture({ picture: "a.webp", framing })!)).toEqual({
        file: "a.webp",
        framing,
      });
      const { left, top, side } = squareOf(photo, framing);
      const overlap = (start: number, whole: number) => Math.min(start + side, whole) - Math.max(start, 0);
      expect(overlap(left, width)).toBeCloseTo(Math.min(side, width));
      expect(overlap(top, height)).toBeCloseTo(Math.min(side, height));
    }),
  );
});

test("a table's people are listed one to a row, and a key with nobody on it lists none", () => {
  const [first, second] = [{ word: "Grandma", sound: "a.wav" }, { picture: "b.webp" }];
  const shared = withPeople(key("KeyG", "G"), [first, {}, second]);
  expect(peopleOf([key("KeyA", "A"), shared])).toEqual([
    { ...key("KeyG", "G"), ...first },
    { ...key("KeyG", "G"), ...second },
  ]);
});

test.for([
  ["", undefined],
  ["❤️", undefined],
  ["奶奶", undefined],
  ["Бабушка", "Comma"],
  ["mummy", "KeyM"],
  ["❤️ Nan", "KeyN"],
  ["Émile", "KeyE"],
  ["Łukasz", "KeyL"],
  ["Ömer", "Semicolon"],
  ["O\u0308mer", "Semicolon"],
  ["Oma", "KeyO"],
  ["أمي", "Quote"],
  ["Άννα", "Comma"],
] as const)("the name %j goes to %s", ([name, code]) => {
  const keys = keyTableOf(BASE_KEYS, [key("Semicolon", "Ö"), key("Quote", "ا"), key("Comma", "α")]);
  expect(keyForName(name, keys)?.code).toBe(code);
});

test.for(WORD_LANGUAGES)(
  "a name in the script of %s gets the key that it has in Letters",
  async (language) => {
    const book = await loadBook(language);
    const theirs = keyTableOf(builtInKeys(BASE_KEYS, book));
    expect(keyForName("Mia", theirs)?.code).toBe("KeyM");
    const letters = book.layout
      ? Object.keys(book.letters).filter((letter) => !book.extraLetters?.includes(letter))
      : [];
    expect(letters.map((letter) => keyForName(letter, keyTableOf(BASE_KEYS))?.code)).toEqual(
      letters.map((letter) => keyForName(letter, theirs)?.code),
    );
  },
);
