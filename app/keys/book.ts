import { digitOf, KEY_CODES } from "#app/input";
import { pictureNameOf, type PictureName } from "./pictures";
import { stableHash } from "#app/base";
import { framedPicture } from "./framing";
import { inCase, type LetterCase } from "./symbol";
import type { KeyRow, KeyTable } from "./key-table";

/** One language's first alphabet book. */
export interface Book {
  /** What the four rows of character keys show, from the backquote on. Only for a script other than Latin. */
  readonly layout?: readonly [string, string, string, string];
  /** In the alphabet's order, as printed on the keys. The word is the picture's name, unless it is given too. */
  readonly letters: Readonly<Record<string, PictureName | readonly [PictureName, word: string]>>;
  /** Entries of `letters` that are on the keyboard but not in the alphabet that a child learns, such as final forms. */
  readonly extraLetters?: string;
  /**
   * Letters on the keyboard that occur in no word for a child. Their keys show only a picture, as punctuation keys
   * do.
   */
  readonly foreignLetters?: string;
  /** For a language with capitals of its own. In Turkish, i becomes İ and ı becomes I. */
  readonly caseLocale?: string;
  /**
   * The name of each entry of `letters`, spelt for a speech synthesiser and never shown. A bare letter would often be
   * read as a word: English "a", or Spanish "y".
   */
  readonly letterNames: Readonly<Record<string, string>>;
  /** Pictures whose names are short and spelt as they sound, the easiest first. */
  readonly firstWords: readonly PictureName[];
  /** The phrase for each digit from 0 to 9, such as "three ducks". The things counted are in `COUNTED`. */
  readonly counts: readonly [string, string, string, string, string, string, string, string, string, string];
  readonly names: Readonly<Record<PictureName, string>>;
}

/** What each digit counts. */
export const COUNTED = [
  "nest",
  "teddy-bear",
  "car",
  "duck",
  "fish",
  "balloon",
  "strawberry",
  "chick",
  "butterfly",
  "star",
] as const satisfies readonly PictureName[];

/** The pictures for keys that type no letter or digit: those that a two-year-old knows best. */
const WELL_KNOWN: readonly PictureName[] = [
  "cow",
  "helicopter",
  "penguin",
  "fire-engine",
  "sheep",
  "watermelon",
  "bee",
  "panda",
  "dolphin",
  "truck",
  "hen",
  "pear",
  "dinosaur",
  "mouse",
  "rainbow",
  "orange",
  "owl",
  "octopus",
  "tiger",
  "ball",
  "ship",
  "hedgehog",
  "cookie",
  "parrot",
  "snowman",
  "giraffe",
  "monkey",
  "bear",
  "elephant",
  "ice-cream",
  "goat",
  "lemon",
  "crocodile",
  "house",
  "hippo",
  "tree",
  "kangaroo",
  "scooter",
  "crab",
  "pineapple",
  "koala",
  "guitar",
  "caterpillar",
  "tomato",
  "seal",
  "robot",
  "cheese",
  "camel",
  "ambulance",
  "swan",
  "corn",
  "deer",
  "sunflower",
  "book",
  "shark",
  "egg",
  "unicorn",
  "bread",
  "ant",
  "hat",
  "rooster",
  "milk",
  "snake",
  "pizza",
  "taxi",
  "sock",
  "wolf",
  "key",
  "mushroom",
  "spoon",
  "trumpet",
  "shoe",
  "chair",
  "pencil",
  "bed",
  "flamingo",
  "clock",
];

/** Outline icons that make poor pictures for a baby: signs, and a head with no body. */
const NOT_PICTURES = /^:(arrow-.*|anchor|smile):$/;

/** What the Pictures look shows and says for one key. */
export interface KeyFace {
  /** The letter, digit or other text. Absent where the picture stands alone. */
  readonly symbol?: string;
  /** `:name:`, or the file name of a photo. */
  readonly picture?: string;
  /** Stands in for a photo that cannot be shown. */
  readonly sparePicture?: string;
  /** How many times the picture is shown. */
  readonly count: number;
  readonly word?: string;
  /** The same word in the child's second language. */
  readonly secondWord?: string;
}

/** A single letter in capitals or small, as this book's language writes it. Other text stays as it is. */
export function letterInCase({ caseLocale }: Book, symbol: string, letterCase: LetterCase): string {
  if (!caseLocale || !/^[iıIİ]$/.test(symbol)) return inCase(symbol, letterCase);
  return letterCase === "upper" ? symbol.toLocaleUpperCase(caseLocale) : symbol.toLocaleLowerCase(caseLocale);
}

export function pageOf(book: Book, letter: string): readonly [PictureName, word: string] | undefined {
  const key = letterInCase(book, letter, "upper");
  const page = Object.hasOwn(book.letters, key) ? book.letters[key] : undefined;
  return typeof page === "string" ? [page, book.names[page]] : page;
}

/** What to give a speech synthesiser for one letter. `undefined` if the book lacks it. */
export function letterNameIn(book: Book, letter: string): string | undefined {
  const key = letterInCase(book, letter, "upper");
  return Object.hasOwn(book.letterNames, key) ? book.letterNames[key] : undefined;
}

/** Unicode counts º, ª and µ as letters, and ² and ½ as numbers. Here they count as punctuation. */
export const isLetterOrDigit = (symbol: string): boolean => /^(?![ºªµ])[\p{L}\p{Nd}]/u.test(symbol);

/**
 * A picture for each key that has no letter or digit, and that no other key shows. A key keeps its outline
 * icon's picture if that is free. Letter keys come last, so that no layout moves another key's picture.
 */
export function otherPictures(book: Book, base: KeyTable): ReadonlyMap<string, PictureName> {
  const taken = new Set<PictureName | undefined>([
    ...COUNTED,
    ...Object.keys(book.letters).map((letter) => pageOf(book, letter)?.[0]),
  ]);
  const pictures = new Map<string, PictureName>();
  for (const { code, symbol } of base.values()) {
    const own = NOT_PICTURES.test(symbol) ? undefined : pictureNameOf(symbol);
    if (own && !taken.has(own)) pictures.set(code, own);
    taken.add(own);
  }
  const free = WELL_KNOWN.filter((name) => !taken.has(name));
  const rank = (code: string): number => (code.startsWith("Key") ? 1 : base.has(code) ? 0 : 2);
  KEY_CODES.filter((code) => digitOf(code) === undefined && !pictures.has(code))
    .sort((first, second) => rank(first) - rank(second))
    .forEach((code, index) => pictures.set(code, free[index % free.length] ?? "star"));
  return pictures;
}

export interface FaceSource {
  readonly book: Book;
  /** For a child with two languages. It adds its word to the pictures of `book`. */
  readonly secondBook?: Book | undefined;
  readonly printedKeys: KeyTable;
  readonly otherPictures: ReadonlyMap<string, PictureName>;
}

type Words = Pick<KeyFace, "word" | "secondWord">;

/** `wordIn` looks the word up in a given book. */
function wordsOf({ book, secondBook }: FaceSource, wordIn: (book: Book) => string | undefined): Words {
  return { word: wordIn(book), ...(secondBook && { secondWord: wordIn(secondBook) }) };
}

/** One of the toy's pictures alone, with its name. */
export function faceOfPicture(name: PictureName, source: FaceSource): KeyFace {
  return { picture: `:${name}:`, count: 1, ...wordsOf(source, ({ names }) => names[name]) };
}

/** A letter that only the second book has, such as Ñ beside English, takes its picture and word from that book. */
function letterFace(symbol: string, source: FaceSource): KeyFace | undefined {
  const owner = [source.book, source.secondBook].find((book) => book && pageOf(book, symbol));
  const page = owner && pageOf(owner, symbol);
  if (!page) return undefined;
  const [name, word] = page;
  const words = wordsOf(source, (book) => (book === owner ? word : book.names[name]));
  return { symbol, picture: `:${name}:`, count: 1, ...words };
}

function stockFace({ code, symbol }: KeyRow, source: FaceSource): KeyFace {
  const { book, printedKeys } = source;
  const named = (name: PictureName): KeyFace => faceOfPicture(name, source);
  if (/^\d$/.test(symbol)) {
    const digit = Number(symbol);
    const words = wordsOf(source, ({ counts }) => counts[digit]);
    return { symbol, picture: `:${COUNTED[digit]}:`, count: Math.max(1, digit), ...words };
  }
  const ofLetter = letterFace(symbol, source);
  if (ofLetter) return ofLetter;
  const isForeign = Array.from(book.foreignLetters ?? "").includes(inCase(symbol, "upper"));
  if (isLetterOrDigit(symbol) && !isForeign) return { symbol, count: 0 };

  // A symbol that the parent put on the key is always shown, even if it is punctuation.
  const isParents = symbol !== (printedKeys.get(code)?.symbol ?? symbol);
  const chosen = pictureNameOf(symbol);
  if (isParents || (chosen && !printedKeys.has(code) && !NOT_PICTURES.test(symbol)))
    return chosen ? named(chosen) : { symbol, count: 0 };
  return named(source.otherPictures.get(code) ?? WELL_KNOWN[stableHash(code) % WELL_KNOWN.length] ?? "star");
}

export function faceOf(row: KeyRow, source: FaceSource): KeyFace {
  const isFamilys = row.picture !== undefined || row.word !== undefined;
  // A family's word keeps the key's letter even where the book has none for it, as for "Victor" on a Polish keyboard.
  const stock = stockFace(
    row,
    isFamilys ? { ...source, book: { ...source.book, foreignLetters: "" } } : source,
  );
  // A family's own word is not translated.
  const { secondWord: _, ...untranslated } = stock;
  if (!row.picture) return row.word === undefined ? stock : { ...untranslated, word: row.word };
  const name = pictureNameOf(row.picture);
  return {
    symbol: stock.symbol,
    picture: framedPicture(row),
    sparePicture: stock.picture,
    count: Math.max(1, stock.count),
    ...(name && row.word === undefined ? wordsOf(source, ({ names }) => names[name]) : { word: row.word }),
  };
}

/** A word in three parts, the middle one being the first place where it has `letter`. A first letter may carry an accent. */
export function splitAtLetter(
  word: string,
  letter: string,
  caseLocale = "en",
): readonly [string, string, string] {
  // The Arabic keyboard has one key for the pair lam-alef.
  const lower = letter.normalize("NFKC").toLocaleLowerCase(caseLocale);
  const lowerWord = word.toLocaleLowerCase(caseLocale);
  const at = lowerWord.normalize("NFD").startsWith(lower) ? 0 : lowerWord.indexOf(lower);
  const end = at + lower.length;
  return at < 0 ? [word, "", ""] : [word.slice(0, at), word.slice(at, end), word.slice(end)];
}
