/* Everything that a child can be asked for: their name, their family, the alphabet and short words. */
import {
  builtInKeys,
  faceOf,
  faceOfPicture,
  framedPicture,
  keyTableOf,
  letterInCase,
  peopleOf,
  PICTURE_NAMES,
  rowFor,
  type FaceSource,
  type KeyFace,
  type KeyRow,
  type KeyTable,
} from "#app/keys";
import { scriptOf } from "#app/base";
import { digitOf, placeOf } from "#app/input";
import type { Child, Settings } from "#app/settings";
import { letterFor, lettersIn, spell, type Letter, type Speller } from "./spelling";

/** One word, or the alphabet, to be found letter by letter. */
export interface Lesson {
  /** The child's place is saved under this. */
  readonly id: string;
  readonly kind: "person" | "alphabet" | "word";
  readonly letters: readonly Letter[];
  /** The letters to draw on the picture of the keyboard. */
  readonly keys: KeyTable;
  /** The picture and word of the whole lesson. */
  readonly face: KeyFace;
  /** The family's recording of the word. */
  readonly recording?: string | undefined;
}

export interface Course {
  readonly ownName: Lesson | undefined;
  readonly family: readonly Lesson[];
  readonly alphabet: Lesson;
  /** The shortest first. */
  readonly words: readonly Lesson[];
}

export interface CourseSource extends FaceSource {
  readonly keyTable: KeyTable;
  /** The US table. */
  readonly builtInKeys: readonly KeyRow[];
  readonly child: Child;
  readonly settings: Pick<Settings, "letterCase" | "children">;
}

/** More would not fit on the screen, nor in a small child's patience. */
const MOST_LETTERS = 14;
const MOST_LETTERS_OF_SHORT_WORD = 4;
/** A language with few words that short, such as Greek, takes longer ones too. */
const FEWEST_SHORT_WORDS = 24;
/** Fewer letters of one script are a few family keys, and not a keyboard. */
const FEWEST_LETTER_KEYS = 20;

const isLetterKey = ({ code, symbol }: KeyRow): boolean =>
  placeOf(code) !== undefined && digitOf(code) === undefined && /^\p{L}$/u.test(symbol);

/**
 * The keyboard's letters in the script of `text`. A name in another script than the child's words, such as Mia beside
 * Russian ones, is spelt on that script's built-in table, since such keyboards have both printed on them.
 */
function spellerFor(text: string, source: CourseSource): Speller {
  const { book, secondBook, settings } = source;
  const isLetterOfText = (row: KeyRow): boolean =>
    isLetterKey(row) && scriptOf(row.symbol) === scriptOf(text);
  const lettersOf = (...tables: Iterable<KeyRow>[]): KeyTable =>
    keyTableOf(...tables.map((rows) => [...rows].filter(isLetterOfText)));
  const fits = (keys: KeyTable): boolean => keys.size >= FEWEST_LETTER_KEYS;
  const real = lettersOf(source.printedKeys.values(), source.keyTable.values());
  if (fits(real)) return { book, keys: real, letterCase: settings.letterCase };
  const builtIn = [book, secondBook].flatMap((each) =>
    each ? lettersOf(builtInKeys(source.builtInKeys, each)) : [],
  );
  return { book, keys: builtIn.find(fits) ?? lettersOf(source.builtInKeys), letterCase: settings.letterCase };
}

function wordLesson(kind: Lesson["kind"], face: KeyFace, speller: Speller): Lesson | undefined {
  const { word = "" } = face;
  const letters = lettersIn(word) <= MOST_LETTERS ? spell(word, speller) : undefined;
  return (
    letters && { id: `${kind}:${word.normalize().toLowerCase()}`, kind, letters, keys: speller.keys, face }
  );
}

/** Of a long name, only the first word is asked for. */
function personLesson(name: string, picture: string, source: CourseSource): Lesson | undefined {
  const whole = name.trim();
  const word = lettersIn(whole) > MOST_LETTERS ? whole.split(/[\s-]/)[0] : whole;
  return wordLesson(
    "person",
    { picture, sparePicture: ":heart:", count: 1, word },
    spellerFor(whole, source),
  );
}

/** The family keys, and then brothers and sisters. A child who is on a key too has its photo and recording. */
function peopleLessons(source: CourseSource): Pick<Course, "ownName" | "family"> {
  const onKeys = peopleOf(source.keyTable.values()).flatMap((person) => {
    const lesson = personLesson(person.word ?? "", framedPicture(person) ?? ":heart:", source);
    return lesson ? [{ ...lesson, recording: person.sound, hasPicture: person.picture !== undefined }] : [];
  });
  function childLesson({ name = "", face, framing }: Child): Lesson | undefined {
    const lesson = personLesson(name, framedPicture({ picture: face, framing }) ?? face, source);
    const onKey = onKeys.find(({ id }) => id === lesson?.id);
    return onKey?.hasPicture ? onKey : lesson && { ...lesson, recording: onKey?.recording };
  }
  const ownName = childLesson(source.child);
  const everybody = [...onKeys, ...source.settings.children.flatMap((child) => childLesson(child) ?? [])];
  const byId = new Map(everybody.map((lesson) => [lesson.id, lesson]));
  return { ownName, family: [...byId.values()].filter(({ id }) => id !== ownName?.id) };
}

function alphabetLesson(speller: Speller): Lesson {
  const { book, keys, letterCase } = speller;
  const capitals = Object.keys(book.letters).filter((letter) => !book.extraLetters?.includes(letter));
  return {
    id: `alphabet:${capitals.join("")}`,
    kind: "alphabet",
    letters: capitals.flatMap((capital) => letterFor(letterInCase(book, capital, letterCase), speller) ?? []),
    keys,
    face: { picture: ":rainbow:", count: 1 },
  };
}

function shortWordLessons(speller: Speller, source: CourseSource): Lesson[] {
  const { names } = source.book;
  // An arrow is no picture of "up".
  const shortestFirst = PICTURE_NAMES.filter(
    (name) => !name.startsWith("arrow-") && /^\p{L}+$/u.test(names[name]),
  ).sort((first, second) => names[first].length - names[second].length);
  return shortestFirst
    .filter((name, rank) => names[name].length <= MOST_LETTERS_OF_SHORT_WORD || rank < FEWEST_SHORT_WORDS)
    .flatMap((name) => wordLesson("word", faceOfPicture(name, source), speller) ?? []);
}

export function courseFor(source: CourseSource): Course {
  const speller = spellerFor(source.book.names.cat, source);
  return {
    ...peopleLessons(source),
    alphabet: alphabetLesson(speller),
    words: shortWordLessons(speller, source),
  };
}

/** What goes with a letter of a lesson. In the alphabet that is its picture in the toy, and so Mummy for M. */
export function faceAt(lesson: Lesson, at: number, source: CourseSource): Pick<Lesson, "face" | "recording"> {
  const letter = lesson.letters[at];
  if (lesson.kind !== "alphabet" || !letter) return lesson;
  const { code, capital } = letter;
  const row = rowFor(source.keyTable, code);
  const isOwnKey = letterInCase(source.book, row.symbol, "upper") === capital;
  const shown: KeyRow = isOwnKey ? row : { code, colour: row.colour, symbol: capital };
  return { face: faceOf(shown, source), recording: shown.sound };
}
