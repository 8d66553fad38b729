import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { builtInKeys, keyTableOf, otherPictures } from "#app/keys";
import { loadBook } from "#app/i18n";
import { WORD_LANGUAGES } from "#app/base";
import { KEY_CODES, placeOf } from "#app/input";
import {
  choicesFor,
  courseFor,
  faceAt,
  friendsOf,
  nextTickMs,
  NO_PROGRESS,
  phrasesAt,
  placeIn,
  SAVED_LETTERS,
  startGame,
  stepGame,
  TIMINGS,
  type Lesson,
} from "#app/letters";
import { BASE_KEYS } from "../../support/base-keys";

const MUMMY = {
  code: "KeyM",
  symbol: "M",
  colour: "#ff0000",
  word: "Mum",
  picture: "m.webp",
  sound: "m.ogg",
};

async function sourceFor({
  name = "",
  languages = ["en"],
  ownKeys = [],
  letterCase = "upper",
  siblings = [],
} = {}) {
  const [book, secondBook] = await Promise.all(languages.map(loadBook));
  const printed = builtInKeys(BASE_KEYS, book);
  const child = { id: "1", name, face: ":fox:" };
  return {
    book,
    secondBook,
    bookLanguage: languages[0],
    secondLanguage: languages[1],
    builtInKeys: BASE_KEYS,
    printedKeys: keyTableOf(printed),
    keyTable: keyTableOf(printed, ownKeys),
    otherPictures: otherPictures(book, keyTableOf(BASE_KEYS)),
    child,
    settings: { letterCase, children: [child, ...siblings] },
  };
}

const textOf = ({ letters }: Lesson) => letters.map(({ before, text }) => before + text).join("");
const keysOf = ({ letters }: Lesson) => letters.map(({ code }) => code.replace("Key", "")).join(" ");

async function playerFor(options = {}, progress = NO_PROGRESS) {
  const course = courseFor(await sourceFor(options));
  let nowMs = 0;
  const player = {
    course,
    game: startGame(progress, course, nowMs),
    send(event, afterMs = 100) {
      player.game = stepGame(player.game, event, course, (nowMs += afterMs));
      return player.game.sounds.map(({ type }) => type);
    },
    /** `+KeyA` goes down, `-KeyA` comes up, and `KeyA` does both. Gives the sounds. */
    keys: (moves: string) =>
      moves
        .split(" ")
        .flatMap((move) =>
          (({ "+": ["down"], "-": ["up"] })[move[0]] ?? ["down", "up"]).flatMap((phase) =>
            player.send({ type: "key", code: move.replace(/^[+-]/, ""), phase, repeat: false }),
          ),
        ),
    wait: (durationMs: number) => player.send({ type: "tick" }, durationMs),
    place: () => placeIn(course, player.game.progress),
    found: () => Object.keys(player.game.progress.found).join(""),
    finishLesson() {
      const { lesson, at } = player.place();
      player.keys(
        lesson.letters
          .slice(at)
          .map(({ code }) => code)
          .join(" "),
      );
      player.wait(TIMINGS.cheerMs.finished);
      return textOf(lesson);
    },
  };
  return player;
}

describe("a name", () => {
  test.for([undefined, "", "  ", "123", "🙂", "美咲", "Miaя", "Wolfeschlegelsteinhausen"])(
    "that cannot be spelt, such as %j, is left out",
    async (name) => {
      const { course, place } = await playerFor({ name });
      expect([course.ownName, place().lesson.kind]).toEqual([undefined, "alphabet"]);
    },
  );

  test.for([
    ["Zoe\u0308", { languages: ["fr"] }, "ZOË", "Z O E"],
    ["Jo-Ann", {}, "JO-ANN", "J O A N N"],
    ["Maximiliane Josephine", {}, "MAXIMILIANE", "M A X I M I L I A N E"],
    ["Michał", { languages: ["pl"] }, "MICHAŁ", "M I C H A L"],
    ["Işıl Ali", { languages: ["tr"] }, "IŞIL ALİ", "I S I L A L I"],
    ["Işıl", { languages: ["tr"], letterCase: "lower" }, "ışıl", "I S I L"],
    ["Νίκος", { languages: ["el"] }, "ΝΙΚΟΣ", "N I K O S"],
    ["Νίκος", { languages: ["el"], letterCase: "lower" }, "νίκος", "N I K O W"],
    ["Зой", { languages: ["ru"] }, "ЗОЙ", "P J Q"],
    ["أمل", { languages: ["ar"] }, "أمل", "H L G"],
    ["דָּן", { languages: ["he"] }, "דָּן".normalize(), "S I"],
    ["Mia", { languages: ["ru"] }, "MIA", "M I A"],
    ["Ваня", { languages: ["ru"], ownKeys: [{ ...MUMMY, code: "KeyD", symbol: "D" }] }, "ВАНЯ", "D F Y Z"],
    ["Mia", { languages: ["ru"], ownKeys: [{ ...MUMMY, code: "KeyG", symbol: "G" }] }, "MIA", "M I A"],
    ["Eva", { ownKeys: [{ ...MUMMY, code: "KeyV", symbol: "М" }] }, "EVA", "E V A"],
    ["Юля", { languages: ["en", "ru"] }, "ЮЛЯ", "Period K Z"],
  ] as const)("%s with %j is %s, on the keys %s", async ([name, options, text, keys]) => {
    const { ownName } = courseFor(await sourceFor({ name, ...options }));
    expect([textOf(ownName!), keysOf(ownName!)]).toEqual([text, keys]);
  });
});

test.for(WORD_LANGUAGES)(
  "%s has its whole alphabet, enough short words, and three keys apart to choose from",
  async (language) => {
    const source = await sourceFor({ languages: [language] });
    const { alphabet, words } = courseFor(source);
    const { letters, extraLetters = "" } = source.book;
    expect(alphabet.letters).toHaveLength(Object.keys(letters).length - extraLetters.length);
    expect(words.length).toBeGreaterThanOrEqual(20);
    for (const [at, { code, capital }] of alphabet.letters.entries()) {
      expect(faceAt(alphabet, at, source).face).toMatchObject({ symbol: capital, word: expect.any(String) });
      const choices = choicesFor({ lesson: alphabet, at });
      const [left, middle, right] = choices.map((each) => placeOf(each)!.x * 15);
      expect(choices).toContain(code);
      expect(Math.min(middle - left, right - middle)).toBeGreaterThan(2);
    }
  },
);

test("the own name comes first, then the family, the alphabet and short words, and the next round has other words", async () => {
  const ownKeys = [{ ...MUMMY, others: [{ word: "mia", picture: "i.webp" }] }];
  const player = await playerFor({
    name: "Mia",
    ownKeys,
    siblings: [{ id: "2", name: "Jo", face: ":owl:" }],
  });
  const [first, second] = [0, 1].map(() => Array.from({ length: 12 }, () => player.finishLesson()));
  for (const round of [first, second])
    expect(round.slice(0, 4)).toEqual(["MIA", "MUM", "JO", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"]);
  expect(first).toContain("CAT");
  expect(new Set([...first.slice(4), ...second.slice(4)]).size).toBe(16);
  const friends = friendsOf(player.course, player.game.progress).map(({ face }) => face.picture);
  expect([friends.length, ...friends.slice(0, 3)]).toEqual([12, "i.webp", "m.webp", ":owl:"]);
  expect(friends.at(-1)).toBe(player.course.words[15].face.picture);
});

test("somebody new on a key comes next, and the place in the alphabet is kept", async () => {
  const before = await playerFor();
  before.keys("KeyA KeyB");
  const stored = SAVED_LETTERS.read(JSON.parse(JSON.stringify(before.game.progress)), expect.unreachable);
  const after = await playerFor({ ownKeys: [MUMMY] }, stored);
  expect([after.finishLesson(), after.place().at]).toEqual(["MUM", 2]);
});

test("a damaged place loses only what is damaged", async () => {
  const lost: string[] = [];
  const stored = SAVED_LETTERS.read(
    { round: -1, places: { "person:mia": 99 }, found: { A: 1, B: "x" } },
    (part) => lost.push(part),
  );
  const player = await playerFor({ name: "Mia" }, stored);
  expect([lost, player.found(), player.place().lesson.kind]).toEqual([["round", "found.B"], "A", "alphabet"]);
});

test("what is said: the word and its first letter, then each letter, and in the alphabet the family's word", async () => {
  const source = await sourceFor({ name: "Mia", ownKeys: [MUMMY], languages: ["en", "es"] });
  const { ownName, family, alphabet } = courseFor(source);
  const said = (lesson, at) =>
    phrasesAt({ lesson, at }, source).map(({ language, text }) => `${language} ${text}`);
  expect([
    said(ownName, 0),
    said(ownName, 1),
    said(family[0], 0),
    said(alphabet, 1),
    said(alphabet, 12),
  ]).toEqual([["en Mia", "en M"], ["en I"], ["en M"], ["en B. bear", "es oso"], ["en M. Mum"]]);
});

test.for([
  ["the parent's chord", "+ControlLeft +AltLeft +KeyP -KeyP -AltLeft -ControlLeft", ""],
  ["the chord with P first", "+KeyP +ControlLeft +AltLeft -AltLeft -ControlLeft -KeyP", ""],
  ["a palm", "+KeyI +KeyO +KeyL +KeyP -KeyP", ""],
  ["another key", "KeyQ Space", ""],
  ["P alone", "KeyP", "P"],
  ["P after the chord", "+ControlLeft +AltLeft +KeyP -KeyP -AltLeft -ControlLeft KeyP", "P"],
  ["P with its neighbour", "+KeyO KeyP", "P"],
  ["a child who runs ahead of the cheers", "KeyP KeyI KeyA", "PIA"],
])("for Pia, %s (%s) finds %j", async ([, moves, found]) => {
  const player = await playerFor({ name: "Pia" });
  player.keys(moves);
  expect(player.found()).toBe(found);
});

test("a held key and a double tap find one letter of two, and nothing cuts the end of a word short", async () => {
  const player = await playerFor({ name: "Aaa" });
  player.keys("+KeyA");
  player.send({ type: "key", code: "KeyA", phase: "down", repeat: true });
  player.send({ type: "pick", code: "KeyA" });
  expect(player.place().at).toBe(1);
  expect(player.keys("-KeyA KeyA KeyA KeyA")).toEqual(["cheer", "cheer", "other"]);
  expect([player.game.cheer?.isFinished, player.place().at]).toEqual([true, 0]);
  expect(player.wait(TIMINGS.cheerMs.finished)).toEqual(["ask"]);
});

test("the letter is asked for again at a touch, or after several other keys, but never by itself", async () => {
  const player = await playerFor();
  expect([player.send({ type: "askAgain" }), player.wait(60_000)]).toEqual([[], []]);
  expect(player.keys("KeyQ KeyW KeyE KeyR KeyT").join(" ")).toBe("other other other other ask other");
  expect(player.send({ type: "askAgain" }, TIMINGS.askGapMs.touched)).toEqual(["ask"]);
});

test("whatever is pressed, every press is heard, nothing is taken away, and the game comes to rest", async () => {
  const codes = fc.oneof(fc.constantFrom("KeyP", "KeyI", "KeyA", "KeyB"), fc.constantFrom(...KEY_CODES));
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(codes, fc.nat(2000)), { size: "medium" }), async (presses) => {
      const player = await playerFor({ name: "Pia" });
      for (const [code, waitMs] of presses) {
        const before = player.found();
        expect(player.keys(`+${code}`)).not.toEqual([]);
        player.keys(`-${code}`);
        player.wait(waitMs);
        expect(player.found().startsWith(before)).toBe(true);
      }
      player.wait(5000);
      expect(nextTickMs(player.game)).toBeUndefined();
    }),
    { numRuns: 30 },
  );
});
