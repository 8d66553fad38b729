import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { builtInKeys, keyTableOf, otherPictures } from "#app/keys";
import { loadBook } from "#app/i18n";
import { WORD_LANGUAGES } from "#app/base";
import { KEY_CODES, placeOf } from "#app/input";
import { isInside, landFor } from "#app/land";
import {
  choicesFor,
  courseFor,
  faceAt,
  friendsOf,
  helpIn,
  isLast,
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
  layoutMap = new Map(),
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
    layoutMap,
    printedKeys: keyTableOf(printed),
    keyTable: keyTableOf(printed, ownKeys),
    otherPictures: otherPictures(book, keyTableOf(BASE_KEYS)),
    child,
    settings: { children: [child, ...siblings] },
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
    help: () => helpIn(player.game, course),
    /** Finds the wanted letter after `misses` other keys, and waits for the cheer to end. Gives the place. */
    find({ misses = 0, thinkMs = 1000 } = {}) {
      const place = player.place();
      player.wait(thinkMs);
      for (let miss = 0; miss < misses; miss++) player.keys("Digit1");
      player.keys(place.lesson.letters[place.at].code);
      player.wait(player.game.cheer!.untilMs - nowMs);
      return place;
    },
    finishLesson(how = {}) {
      const { lesson } = player.place();
      while (!isLast(player.find(how)));
      return textOf(lesson);
    },
    minutes: () => nowMs / 60_000,
    friends: (aspect = 16 / 9) => friendsOf(course, player.game.progress, landFor(aspect)),
  };
  return player;
}

const ALPHABET = Array.from("ABCDEFGHIJKLMNOPQRSTUVWXYZ");
const allAt = (value: number) => Object.fromEntries(ALPHABET.map((letter) => [letter, value]));
const KNOWS_LETTERS = { ...NO_PROGRESS, found: allAt(4), skills: allAt(4) };
const idsOf = (friends) => friends.map(({ lesson }) => lesson.id).sort();

describe("a name", () => {
  test.for([undefined, "", "  ", "123", "🙂", "美咲", "Miaя", "Wolfeschlegelsteinhausen"])(
    "that cannot be spelt, such as %j, is left out",
    async (name) => {
      const { course, place } = await playerFor({ name });
      expect([course.people, place().lesson.id]).toEqual([[], "word:cat"]);
    },
  );

  const qwertz = new Map(
    ALPHABET.map((letter) => [`Key${{ Y: "Z", Z: "Y" }[letter] ?? letter}`, letter.toLowerCase()]),
  );
  test.for([
    ["Zoe\u0308", { languages: ["fr"] }, "Zoë", "Z O E"],
    ["Jo-Ann", {}, "Jo-Ann", "J O A N N"],
    ["Maximiliane Josephine", {}, "Maximiliane", "M A X I M I L I A N E"],
    ["Michał", { languages: ["pl"] }, "Michał", "M I C H A L"],
    ["Işıl Ali", { languages: ["tr"] }, "Işıl Ali", "I S I L A L I"],
    ["Νίκος", { languages: ["el"] }, "Νίκος", "N I K O W"],
    ["Зой", { languages: ["ru"] }, "Зой", "P J Q"],
    ["أمل", { languages: ["ar"] }, "أمل", "H L G"],
    ["דָּן", { languages: ["he"] }, "דָּן".normalize(), "S I"],
    ["Mia", { languages: ["ru"] }, "Mia", "M I A"],
    ["Zoy", { languages: ["ru"], layoutMap: qwertz }, "Zoy", "Y O Z"],
    ["Ваня", { languages: ["ru"], ownKeys: [{ ...MUMMY, code: "KeyD", symbol: "D" }] }, "Ваня", "D F Y Z"],
    ["Mia", { languages: ["ru"], ownKeys: [{ ...MUMMY, code: "KeyG", symbol: "G" }] }, "Mia", "M I A"],
    ["Eva", { ownKeys: [{ ...MUMMY, code: "KeyV", symbol: "М" }] }, "Eva", "E V A"],
    ["Юля", { languages: ["en", "ru"] }, "Юля", "Period K Z"],
    ["Юля", { languages: ["en"] }, "Юля", "Period K Z"],
    ["Іван", { languages: ["ru"] }, "Іван", "S D F Y"],
  ] as const)("%s with %j is %s, on the keys %s", async ([name, options, text, keys]) => {
    const [own] = courseFor(await sourceFor({ name, ...options })).people;
    expect([textOf(own), keysOf(own)]).toEqual([text, keys]);
  });
});

test.for(WORD_LANGUAGES)(
  "%s has its alphabet, its first words, and three keys apart to choose from",
  async (language) => {
    const source = await sourceFor({ languages: [language] });
    const { alphabet, firstWords, initialWords } = courseFor(source);
    const { letters, extraLetters = "" } = source.book;
    expect(alphabet.letters).toHaveLength(Object.keys(letters).length - extraLetters.length);
    expect(new Set(firstWords.map(({ id }) => id)).size).toBe(source.book.firstWords.length);
    expect(Math.min(firstWords.length, initialWords.length)).toBeGreaterThanOrEqual(12);
    expect(firstWords[0].letters.length).toBeLessThanOrEqual(4);
    expect(firstWords.filter((word) => word.letters.length > 6).map(textOf)).toEqual([]);
    for (const [at, { code, capital }] of alphabet.letters.entries()) {
      expect(faceAt(alphabet, at, source).face).toMatchObject({ symbol: capital, word: expect.any(String) });
      const choices = choicesFor({ lesson: alphabet, at, task: "match" });
      const [left, middle, right] = choices.map((each) => placeOf(each)!.x * 15);
      expect(choices).toContain(code);
      expect(Math.min(middle - left, right - middle)).toBeGreaterThan(2);
    }
  },
);

describe("the rounds", () => {
  test("begin with the own name, and then lone letters take turns with the family and easy words", async () => {
    const ownKeys = [{ ...MUMMY, others: [{ word: "mia", picture: "i.webp" }] }];
    const player = await playerFor({
      name: "Mia",
      ownKeys,
      siblings: [{ id: "2", name: "Jo", face: ":owl:" }],
    });
    const lessons = Array.from({ length: 10 }, () => player.finishLesson({ misses: 2 }));
    expect(lessons.map((text) => text.replace(/^[A-Z]{5}$/, "*")).join(" ")).toBe(
      "Mia cat * Mum dog * Jo pig * Mia",
    );
    expect(player.friends().map(({ lesson }) => lesson.face.picture)).toEqual(
      expect.arrayContaining(["i.webp", "m.webp", ":owl:", ":cat:"]),
    );
  });

  test.for(WORD_LANGUAGES)(
    "take an older child through all four tasks in one sitting, in %s",
    async (language) => {
      const player = await playerFor({ languages: [language] });
      const tasks = new Set<string>();
      while (!tasks.has("spell") && player.minutes() < 15) tasks.add(player.find({ thinkMs: 2500 }).task);
      expect([...tasks]).toEqual(["match", "hunt", "first", "spell"]);
    },
  );

  test("keep the key raised for a child who hits many keys, and still bring every letter", async () => {
    const player = await playerFor();
    const tasks = new Set(Array.from({ length: 300 }, () => player.find({ misses: 4 }).task));
    expect([[...tasks], player.found().length]).toEqual([["match"], 26]);
  });

  test("ask for a hunt once a letter has been found easily three times, and step back if it is too hard", async () => {
    const player = await playerFor({ name: "Aaaaaaaa" });
    const slowly = { thinkMs: TIMINGS.quickMs + 1 };
    const ways = [slowly, slowly, slowly, { misses: 3 }, slowly, slowly];
    expect(ways.map((how) => player.find(how).task).join(" ")).toBe("match match match hunt match hunt");
  });

  test("bring back a letter that gave trouble in the next round of letters, and not the others", async () => {
    // V to Z are the least practised, and begin none of the words that come between.
    const found = { ...allAt(5), V: 4, W: 4, X: 4, Y: 4, Z: 4 };
    const player = await playerFor({}, { ...NO_PROGRESS, found, skills: allAt(6), round: 1 });
    const asked = [0, 0, 2, 0, 0].map((misses) => player.find({ misses }));
    while (player.place().lesson.kind !== "letters") player.find();
    const again = player.place().lesson.letters.filter((letter) => asked[0].lesson.letters.includes(letter));
    expect(again).toEqual([asked[0].lesson.letters[2]]);
  });

  test("stop asking for whole words while first letters are too hard", async () => {
    const player = await playerFor({}, { ...KNOWS_LETTERS, skills: allAt(6), spelling: 7 });
    expect(player.place().task).toBe("spell");
    const { round } = player.game.progress;
    while (player.game.progress.round === round) player.find({ misses: 3 });
    const tasks = Array.from({ length: 20 }, () => player.find({ misses: 3 }).task);
    expect([tasks.includes("first"), tasks.includes("spell")]).toEqual([true, false]);
  });

  test("go on when the round's person has gone, or its words are in another language", async () => {
    const before = await playerFor({ name: "Leonie" });
    before.find();
    for (const options of [{}, { languages: ["el"] }]) {
      const after = await playerFor(options, before.game.progress);
      expect(after.finishLesson()).toHaveLength(5);
    }
  });
});

describe("help", () => {
  test("comes after a pause: first the letter, then its key, and then the game rests", async () => {
    const player = await playerFor({}, KNOWS_LETTERS);
    const steps = [TIMINGS.helpMs - 1, 1, TIMINGS.helpMs, 60_000].map((ms) => [
      ...player.wait(ms),
      player.help(),
    ]);
    expect(steps).toEqual([["none"], ["ask", "letter"], ["ask", "key"], ["key"]]);
    expect(nextTickMs(player.game)).toBeUndefined();
  });

  test("comes after three other keys, but not for those hit during a cheer", async () => {
    const player = await playerFor({}, { ...KNOWS_LETTERS, round: 1 });
    player.keys("KeyA Digit1 Digit2 Digit3");
    player.wait(TIMINGS.cheerMs.letters);
    const helps = [1, 2, 3].map(() => player.keys("Digit1") && player.help());
    expect([player.place().task, ...helps]).toEqual(["hunt", "letter", "letter", "key"]);
  });
});

describe("friends", () => {
  test.for([16 / 9, 4 / 3, 9 / 16])(
    "keep their places on a land of aspect %d, and people never leave",
    async (aspect) => {
      const player = await playerFor({ name: "Mia", ownKeys: [MUMMY] });
      for (let lesson = 0; lesson < 90; lesson++) {
        const before = player.friends(aspect).filter(({ isInPond }) => !isInPond);
        const { id, kind } = player.place().lesson;
        player.finishLesson();
        const after = player.friends(aspect);
        expect(kind === "letters" || idsOf(after).includes(id), id).toBe(true);
        const moved = before.filter((one) =>
          after.some((other) => other.lesson === one.lesson && !other.isInPond && other.x !== one.x),
        );
        expect([moved, after.filter(({ x, size }) => x < size / 4 || x > aspect - size / 4)]).toEqual([
          [],
          [],
        ]);
      }
      expect(idsOf(player.friends(aspect))).toHaveLength(12);
      expect(idsOf(player.friends(aspect)).slice(0, 2)).toEqual(["person:mia", "person:mum"]);
    },
  );

  test("who swim are in the pond", async () => {
    const player = await playerFor({}, { ...NO_PROGRESS, finished: { "word:whale": 0, "word:cat": 0 } });
    const inPond = player.friends().filter((friend) => isInside(landFor(16 / 9).pond, friend));
    expect(idsOf(inPond)).toEqual(["word:whale"]);
  });
});

describe("saved progress", () => {
  test("loses only what is damaged", async () => {
    const lost: string[] = [];
    const damaged = {
      round: -1,
      kind: "x",
      plan: ["letters:?"],
      places: { "person:mia": 99 },
      found: { A: 1, B: "x" },
      skills: { A: 99 },
    };
    const player = await playerFor(
      { name: "Mia" },
      SAVED_LETTERS.read(damaged, (part) => lost.push(part)),
    );
    expect([lost, player.found(), player.place().lesson.kind]).toEqual([
      ["round", "kind", "found.B", "skills.A"],
      "A",
      "letters",
    ]);
  });

  test("from the release before rounds keeps its flags and friends, and its finds count as skill", async () => {
    const stored = JSON.parse(readFileSync("tests/fixtures/releases/f97d43e/letters.json", "utf8"));
    const player = await playerFor({ name: "Leo" }, SAVED_LETTERS.read(stored, expect.unreachable));
    const friends = Object.keys(stored.finished).filter((id) => !id.startsWith("alphabet:"));
    expect([player.game.progress.found, idsOf(player.friends())]).toEqual([stored.found, friends.sort()]);
    const tasks = Array.from({ length: 12 }, () => player.find({ thinkMs: 5000 }).task);
    expect(tasks).toContain("hunt");
    expect(idsOf(player.friends())).toEqual(expect.arrayContaining(friends));
  });

  test("keeps the place in a name, from that release too", async () => {
    const old = { round: 0, places: { "person:mia": 2 }, found: { M: 1, I: 1 }, finished: {} };
    const before = await playerFor({ name: "Mia" }, SAVED_LETTERS.read(old, expect.unreachable));
    expect([before.find().at, before.find().lesson.id]).toEqual([2, "word:cat"]);
    const stored = SAVED_LETTERS.read(JSON.parse(JSON.stringify(before.game.progress)), expect.unreachable);
    expect((await playerFor({ name: "Mia" }, stored)).place()).toEqual(before.place());
  });
});

test("what is said: the word, each letter by its name, and never a letter that is hidden", async () => {
  const source = await sourceFor({ name: "Mia", ownKeys: [MUMMY], languages: ["en", "es"] });
  const {
    people: [mia, mum],
    alphabet,
    firstWords: [cat],
  } = courseFor(source);
  const said = (lesson, at, task = "match", help = "key") =>
    phrasesAt({ lesson, at, task }, help, source)
      .map(({ language, text }) => `${language} ${text}`)
      .join(" | ");
  expect([
    said(mia, 0),
    said(mia, 2),
    said(mum, 0),
    said(alphabet, 1),
    said(alphabet, 12),
    said(cat, 0, "first", "none"),
    said(cat, 0, "first", "letter"),
    said(cat, 1, "spell", "none"),
  ]).toEqual([
    "en Mia | en em",
    "en eigh",
    "en em",
    "en bee, bear | es oso",
    "en em, Mum",
    "en cat",
    "en cat | en see",
    "en cat",
  ]);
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

test("a letter whose key is raised is asked for again at a touch, or after several other keys, but never by itself", async () => {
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
      for (const waitMs of [5000, TIMINGS.helpMs, TIMINGS.helpMs]) player.wait(waitMs);
      expect(nextTickMs(player.game)).toBeUndefined();
    }),
    { numRuns: 30 },
  );
});
