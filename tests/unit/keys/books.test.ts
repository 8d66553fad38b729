import { describe, expect, test } from "vitest";
import {
  builtInKeys,
  builtInLayout,
  coloursFor,
  faceOf,
  keyTableOf,
  letterInCase,
  LOOKS,
  otherPictures,
  PICTURE_NAMES,
  PICTURES,
  printedKeysOf,
  rowFor,
  splitAtLetter,
  UNKNOWN_KEYBOARD,
} from "#app/keys";
import { scriptOf, scriptOfLanguage, WORD_LANGUAGES, type WordLanguage } from "#app/base";
import { loadBook } from "#app/i18n";
import { digitOf, KEY_CODES } from "#app/input";
import { phrasesFor } from "#app/sound";
import { colord } from "colord";
import { BASE_KEYS } from "../../support/base-keys";

/** Written out apart from the books, so that a missing letter shows. */
const ALPHABETS = {
  en: "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
  ru: "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ",
  de: "ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÜß",
  es: "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ",
  fr: "ABCDEFGHIJKLMNOPQRSTUVWXYZÙ",
  pt: "ABCÇDEFGHIJKLMNOPQRSTUVWXYZ",
  uk: "АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ",
  el: "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣςΤΥΦΧΨΩ",
  he: "אבגדהוזחטיכךלמםנןסעפףצץקרשת",
  ar: "ابتثجحخدذرزسشصضطظعغفقكلمنهويءئؤةى",
  it: "ABCDEFGHIKLMNOPQRSTUVWXYZÀÈÌÒÙ",
  nl: "ABCDEFGHIJKLMNOPRSTUVWXYZ",
  pl: "AĄBCĆDEĘFGHIJKLŁMNŃOÓPRSŚTUWYZŹŻ",
  tr: "ABCÇDEFGĞHIİJKLMNOÖPRSŞTUÜVYZ",
  "pt-PT": "ABCÇDEFGHIJKLMNOPQRSTUVWXYZ",
};

async function toyIn(language: WordLanguage, second?: WordLanguage) {
  const book = await loadBook(language);
  const printedKeys = keyTableOf(builtInKeys(BASE_KEYS, book));
  const secondBook = second && (await loadBook(second));
  const toy = { book, secondBook, printedKeys, otherPictures: otherPictures(book, keyTableOf(BASE_KEYS)) };
  const languages = { ...toy, bookLanguage: language, secondLanguage: second };
  const said = (face) => phrasesFor(face, languages).map((phrase) => `${phrase.language} ${phrase.text}`);
  return {
    ...toy,
    said,
    face: (code: string, own = {}) => faceOf({ ...rowFor(printedKeys, code), ...own }, toy),
  };
}

describe.each(WORD_LANGUAGES)("the %s book", (language) => {
  test("has every letter, each with a word that has it and a picture of its own", async () => {
    const { book, face } = await toyIn(language);
    const letters = Object.keys(book.letters);
    expect(letters).toEqual(expect.arrayContaining(Array.from(ALPHABETS[language])));
    const pages = letters.map((symbol) => face("KeyA", { symbol }));
    expect(
      pages.filter(({ word, symbol }) => !word || !splitAtLetter(word, symbol!, book.caseLocale)[1]),
    ).toEqual([]);
    expect(new Set(pages.map(({ picture }) => picture)).size).toBe(letters.length);
    expect(letters).toEqual(expect.arrayContaining(Array.from(book.extraLetters ?? "")));
    const starting = pages.filter(
      ({ word, symbol }) => splitAtLetter(word!, symbol!, book.caseLocale)[0] === "",
    );
    expect(starting.length / letters.length).toBeGreaterThan(0.7);
  });

  test("shows no loose part of a body, and no lone head, on any key", async () => {
    const { book, face } = await toyIn(language);
    const faces = [
      ...KEY_CODES.map((code) => face(code)),
      ...Object.keys(book.letters).map((symbol) => face("KeyA", { symbol })),
    ];
    expect(faces.filter(({ picture }) => /^:(nose|eye|ear|hand|smile|baby|queen):$/.test(picture!))).toEqual(
      [],
    );
  });

  test("is written in its own script, and has a keyboard with its alphabet if that is not Latin", async () => {
    const { book } = await toyIn(language);
    const script = scriptOfLanguage(language);
    expect(
      [...Object.values(book.names), ...book.counts].filter((word) => scriptOf(word) !== script),
    ).toEqual([]);
    const onKeys = [...builtInLayout(book).values()];
    expect(
      script === "Latn"
        ? onKeys
        : Array.from(ALPHABETS[language]).filter((letter) => !onKeys.includes(letter)),
    ).toEqual([]);
  });

  test("gives every key a picture and a word, never a lone sign, and no two keys of a laptop the same", async () => {
    const { face } = await toyIn(language);
    for (const code of [...KEY_CODES, "Unidentified"])
      expect(face(code), code).toSatisfy(
        ({ picture, word, symbol = "a" }) => picture && word && /^[\p{L}\d]$/u.test(symbol),
      );
    const laptop = KEY_CODES.slice(0, KEY_CODES.indexOf("PrintScreen")).filter(
      (code) => digitOf(code) === undefined,
    );
    expect(new Set(laptop.map((code) => face(code).picture)).size).toBe(laptop.length);
  });
});

test.for(["²", "º", "½", "µ", "§"])("a keyboard's own %s is a sign, and gets a picture", async (sign) => {
  const toy = await toyIn("fr");
  const printedKeys = keyTableOf(
    printedKeysOf(BASE_KEYS, {
      book: toy.book,
      source: { usesKeyboard: true, usesGuess: true },
      keyboard: UNKNOWN_KEYBOARD,
      guess: new Map([["Semicolon", sign]]),
      letterCase: "upper",
    }),
  );
  expect(faceOf(rowFor(printedKeys, "Semicolon"), { ...toy, printedKeys })).toEqual(toy.face("Semicolon"));
});

test("what a parent has put on a key stays, even a sign, and a photo has a picture to fall back on", async () => {
  const { face } = await toyIn("en");
  expect([face("KeyQ", { symbol: "%" }), face("KeyQ", { symbol: "Gran" })]).toMatchObject([
    { symbol: "%", count: 0 },
    { symbol: "Gran", count: 0 },
  ]);
  expect(face("KeyQ", { symbol: ":arrow-up:" })).toMatchObject({ picture: ":arrow-up:" });
  expect(face("KeyM", { picture: "a1.webp", word: "Mummy" })).toEqual({
    symbol: "M",
    picture: "a1.webp",
    sparePicture: ":monkey:",
    count: 1,
    word: "Mummy",
  });
  expect(PICTURE_NAMES).toEqual(expect.arrayContaining([...PICTURES]));
});

test("a letter, a digit and any other key are each said in their way", async () => {
  const { face, said } = await toyIn("en");
  const faces = [
    face("KeyA"),
    face("Digit3"),
    face("Enter"),
    face("KeyA", { symbol: "Ж" }),
    face("KeyA", { symbol: "%" }),
  ];
  expect(faces.map(said)).toEqual([["en eigh, apple"], ["en three ducks"], ["en rocket"], ["en Ж"], []]);
});

test("a letter is marked where it stands in its word", () => {
  expect([
    splitAtLetter("fox", "X"),
    splitAtLetter("éléphant", "E"),
    splitAtLetter("Fuß", "ß"),
    splitAtLetter("cat", "Z"),
  ]).toEqual([
    ["fo", "x", ""],
    ["", "é", "léphant"],
    ["Fu", "ß", ""],
    ["cat", "", ""],
  ]);
});

test("in Turkish, i and İ are one letter, and ı and I another", async () => {
  const { book, face } = await toyIn("tr");
  expect(Array.from("iİıI", (symbol) => face("KeyI", { symbol }).word)).toEqual([
    "inek",
    "inek",
    "arı",
    "arı",
  ]);
  expect(Array.from("iı", (letter) => letterInCase(book, letter, "upper"))).toEqual(["İ", "I"]);
  expect(Array.from("İI", (letter) => letterInCase(book, letter, "lower"))).toEqual(["i", "ı"]);
  expect(splitAtLetter("bisiklet", "I", "tr")).toEqual(["bisiklet", "", ""]);
});

test("a letter that the language has no word for is a picture alone, until the family gives it one", async () => {
  const { face } = await toyIn("pl");
  expect(face("KeyV")).toEqual({ picture: expect.any(String), count: 1, word: expect.any(String) });
  expect(face("KeyV", { picture: "a1.webp", word: "Victor" })).toMatchObject({ symbol: "V", word: "Victor" });
});

test("with two languages every picture has both words, but a family's own word stands alone", async () => {
  const { face, said } = await toyIn("en", "es");
  const faces = [
    ...["KeyB", "Digit3", "Enter"].map((code) => face(code)),
    face("Semicolon", { symbol: "Ñ" }),
    face("KeyB", { picture: ":cow:" }),
    face("KeyB", { word: "Bruno" }),
    face("KeyB", { picture: "a1.webp" }),
  ];
  const { names } = await loadBook("en");
  expect(faces.map(({ word, secondWord }) => [word, secondWord])).toEqual([
    ["bear", "oso"],
    ["three ducks", "tres patos"],
    ["rocket", "cohete"],
    [names[faces[3].picture!.slice(1, -1)], expect.stringContaining("ñ")],
    ["cow", "vaca"],
    ["Bruno", undefined],
    [undefined, undefined],
  ]);
  expect([said(faces[0]), said(faces[3])]).toEqual([
    ["en bee, bear", "es oso"],
    ["es eñe, piña", "en pineapple"],
  ]);
});

test("in every look each key's ink is legible, and in calm mode no colour is strong", () => {
  for (const { colour } of BASE_KEYS) {
    for (const [look, isCalm] of LOOKS.flatMap(
      (each) =>
        [
          [each, false],
          [each, true],
        ] as const,
    )) {
      const { background, ink } = coloursFor(colour, look, isCalm);
      expect(colord(ink).contrast(background)).toBeGreaterThanOrEqual(look === "contrast" ? 10 : 4.5);
      expect(isCalm && colord(background).toHsl().s > 32).toBe(false);
    }
  }
});
