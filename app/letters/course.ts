/* Everything that a child can be asked for: their name, their family, the alphabet and words. */
import {
  builtInLayout,
  faceOf,
  faceOfPicture,
  framedPicture,
  letterInCase,
  pageOf,
  peopleOf,
  PICTURE_NAMES,
  rowFor,
  STANDARD_LAYOUTS,
  type FaceSource,
  type KeyFace,
  type KeyRow,
  type KeyTable,
  type Layout,
} from "#app/keys";
import { scriptOf } from "#app/base";
import { digitOf, placeOf } from "#app/input";
import type { Child, Settings } from "#app/settings";
import { letterFor, lettersIn, spell, type Letter, type Speller } from "./spelling";

/** One word, or some letters of the alphabet, to be found one by one. */
export interface Lesson {
  /** Progress is saved under this. */
  readonly id: string;
  readonly kind: "person" | "letters" | "word";
  readonly letters: readonly Letter[];
  /** The letters to draw on the picture of the keyboard. */
  readonly keys: Layout;
  /** The picture and word of the whole lesson. */
  readonly face: KeyFace;
  /** The family's recording of the word. */
  readonly recording?: string | undefined;
}

export interface Course {
  /** The child's own name first. */
  readonly people: readonly Lesson[];
  readonly alphabet: Lesson;
  /** Words that are spelt as they sound, the easiest first. */
  readonly firstWords: readonly Lesson[];
  /** The book's word for each letter, where it begins with that letter. */
  readonly initialWords: readonly Lesson[];
  /** Every person and word, by id. It has all of the book's names, since earlier releases asked for others. */
  readonly byId: ReadonlyMap<string, Lesson>;
}

export interface CourseSource extends FaceSource {
  readonly keyTable: KeyTable;
  readonly layoutMap: Layout;
  readonly child: Child;
  readonly settings: Pick<Settings, "children">;
}

/** More would not fit on the screen, nor in a small child's patience. */
const MOST_LETTERS = 14;
/** Fewer letters of one script are a few family keys, and not a keyboard. */
const FEWEST_LETTER_KEYS = 20;

const layoutOfTable = (table: KeyTable): [string, string][] =>
  Array.from(table.values(), ({ code, symbol }) => [code, symbol]);

/**
 * The keyboards that have the script of `text`, the likeliest first. A family that writes two scripts has both printed
 * on its keys, so Mia is spelt beside Russian words, and Юля beside English ones.
 */
function spellersFor(text: string, source: CourseSource): Speller[] {
  const { book, secondBook, printedKeys, keyTable, layoutMap } = source;
  const script = scriptOf(text);
  const isLetterKey = ([code, symbol]: readonly [string, string]): boolean =>
    placeOf(code) !== undefined &&
    digitOf(code) === undefined &&
    /^\p{L}$/u.test(symbol) &&
    scriptOf(symbol) === script;
  return [
    [...layoutOfTable(printedKeys), ...layoutOfTable(keyTable)],
    layoutMap,
    ...[book, secondBook].flatMap((each) => (each ? [builtInLayout(each)] : [])),
    ...STANDARD_LAYOUTS,
  ]
    .map((layout) => ({ book, keys: new Map([...layout].filter(isLetterKey)) }))
    .filter(({ keys }) => keys.size >= FEWEST_LETTER_KEYS);
}

/** On the first of the keyboards that can spell it. */
function wordLesson(kind: Lesson["kind"], face: KeyFace, spellers: readonly Speller[]): Lesson | undefined {
  const { word = "" } = face;
  if (lettersIn(word) > MOST_LETTERS) return undefined;
  for (const speller of spellers) {
    const letters = spell(word, speller);
    if (letters)
      return { id: `${kind}:${word.normalize().toLowerCase()}`, kind, letters, keys: speller.keys, face };
  }
  return undefined;
}

/** Of a long name, only the first word is asked for. */
function personLesson(name: string, picture: string, source: CourseSource): Lesson | undefined {
  const whole = name.trim();
  const word = lettersIn(whole) > MOST_LETTERS ? whole.split(/[\s-]/)[0] : whole;
  return wordLesson(
    "person",
    { picture, sparePicture: ":heart:", count: 1, word },
    spellersFor(whole, source),
  );
}

/** The child, the family keys, and then brothers and sisters. A child who is on a key too has its photo and recording. */
function peopleLessons(source: CourseSource): Lesson[] {
  const onKeys = peopleOf(source.keyTable.values()).flatMap((person) => {
    const lesson = personLesson(person.word ?? "", framedPicture(person) ?? ":heart:", source);
    return lesson ? [{ ...lesson, recording: person.sound, hasPicture: person.picture !== undefined }] : [];
  });
  function childLessons({ name = "", face, framing }: Child): Lesson[] {
    const lesson = personLesson(name, framedPicture({ picture: face, framing }) ?? face, source);
    if (!lesson) return [];
    const onKey = onKeys.find(({ id }) => id === lesson.id);
    return [
      onKey?.hasPicture ? { ...onKey, letters: lesson.letters } : { ...lesson, recording: onKey?.recording },
    ];
  }
  const own = childLessons(source.child);
  // A map keeps the place of an id's first entry, and the value of its last.
  const everybody = [...own, ...onKeys, ...source.settings.children.flatMap(childLessons), ...own];
  return [...new Map(everybody.map((lesson) => [lesson.id, lesson])).values()];
}

function alphabetLesson(speller: Speller): Lesson {
  const { book, keys } = speller;
  const capitals = Object.keys(book.letters).filter((letter) => !book.extraLetters?.includes(letter));
  const letters = capitals.flatMap((capital) => letterFor(capital, speller) ?? []);
  return { id: "letters:", kind: "letters", letters, keys, face: { count: 0 } };
}

export function courseFor(source: CourseSource): Course {
  const { book } = source;
  const [speller = { book, keys: new Map() }] = spellersFor(book.names.cat, source);
  const lessonsOf = (face: KeyFace): Lesson | [] => wordLesson("word", face, [speller]) ?? [];
  const people = peopleLessons(source);
  const alphabet = alphabetLesson(speller);
  const firstWords = book.firstWords.flatMap((name) => lessonsOf(faceOfPicture(name, source)));
  const initialWords = alphabet.letters.flatMap(({ capital }) => {
    const page = pageOf(book, capital);
    const lessons = page ? [lessonsOf({ ...faceOfPicture(page[0], source), word: page[1] })].flat() : [];
    return lessons.filter(({ letters }) => letters[0]?.capital === capital);
  });
  const others = PICTURE_NAMES.flatMap((name) => lessonsOf(faceOfPicture(name, source)));
  const byId = new Map([...others, ...initialWords, ...firstWords, ...people].map((each) => [each.id, each]));
  return { people, alphabet, firstWords, initialWords, byId };
}

export const idOfLetters = (capitals: readonly string[]): string => `letters:${capitals.join("")}`;

/** `undefined` if the person has gone, or the child's words are now in another language. */
export function lessonFor({ alphabet, byId }: Course, id: string): Lesson | undefined {
  if (!id.startsWith(alphabet.id)) return byId.get(id);
  const letters = Array.from(id.slice(alphabet.id.length)).flatMap(
    (wanted) => alphabet.letters.find(({ capital }) => capital === wanted) ?? [],
  );
  return letters.length > 0 ? { ...alphabet, id, letters } : undefined;
}

/** What goes with a letter of a lesson. A lone letter has its picture in the toy, and so Mummy for M. */
export function faceAt(lesson: Lesson, at: number, source: CourseSource): Pick<Lesson, "face" | "recording"> {
  const letter = lesson.letters[at];
  if (lesson.kind !== "letters" || !letter) return lesson;
  const { code, capital } = letter;
  const row = rowFor(source.keyTable, code);
  const isOwnKey = letterInCase(source.book, row.symbol, "upper") === capital;
  const shown: KeyRow = isOwnKey ? row : { code, colour: row.colour, symbol: capital };
  return { face: faceOf(shown, source), recording: shown.sound };
}
