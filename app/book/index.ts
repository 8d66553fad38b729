import { digitOf, KEY_CODES } from "#app/keyboard";
import { pictureNameOf, type PictureName } from "#app/pictures";
import { stableHash } from "#app/random";
import { inCase, type KeyRow, type KeyTable } from "#app/toy";

/** One language's first alphabet book. */
export interface Book {
  /** What the four rows of character keys show, from the backquote on. Only for a script other than Latin. */
  readonly layout?: readonly [string, string, string, string];
  /** In the alphabet's order, as printed on the keys. The word is the picture's name, unless it is given too. */
  readonly letters: Readonly<Record<string, PictureName | readonly [PictureName, word: string]>>;
  /** From 0 to 9, of the things in `COUNTED`. */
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
  "octopus",
  "tiger",
  "ball",
  "ship",
  "hedgehog",
  "cookie",
  "parrot",
  "snowman",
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
  "baby",
  "chair",
  "pencil",
  "bed",
  "flamingo",
  "clock",
];

/** Outline icons that would be no picture to a baby. */
const NOT_PICTURES = /^:(arrow-.*|anchor):$/;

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
}

function pageOf(book: Book, letter: string): readonly [PictureName, word: string] | undefined {
  const key = inCase(letter, "upper");
  const page = Object.hasOwn(book.letters, key) ? book.letters[key] : undefined;
  return typeof page === "string" ? [page, book.names[page]] : page;
}

/** To Unicode º, ª and µ are letters, and ² and ½ numbers. To a child they are signs. */
const isLetterOrDigit = (symbol: string): boolean => /^(?![ºªµ])[\p{L}\p{Nd}]/u.test(symbol);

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
  readonly printedKeys: KeyTable;
  readonly otherPictures: ReadonlyMap<string, PictureName>;
}

function stockFace({ code, symbol }: KeyRow, { book, printedKeys, ...source }: FaceSource): KeyFace {
  const named = (name: PictureName): KeyFace => ({ picture: `:${name}:`, count: 1, word: book.names[name] });
  if (/^\d$/.test(symbol)) {
    const digit = Number(symbol);
    return { symbol, picture: `:${COUNTED[digit]}:`, count: Math.max(1, digit), word: book.counts[digit] };
  }
  const page = pageOf(book, symbol);
  if (page) return { symbol, picture: `:${page[0]}:`, count: 1, word: page[1] };
  if (isLetterOrDigit(symbol)) return { symbol, count: 0 };

  // What a parent has put on a key stays, even a lone sign.
  const isParents = symbol !== (printedKeys.get(code)?.symbol ?? symbol);
  const chosen = pictureNameOf(symbol);
  if (isParents || (chosen && !printedKeys.has(code) && !NOT_PICTURES.test(symbol)))
    return chosen ? named(chosen) : { symbol, count: 0 };
  return named(source.otherPictures.get(code) ?? WELL_KNOWN[stableHash(code) % WELL_KNOWN.length] ?? "star");
}

export function faceOf(row: KeyRow, source: FaceSource): KeyFace {
  const stock = stockFace(row, source);
  if (!row.picture) return { ...stock, word: row.word ?? stock.word };
  const name = pictureNameOf(row.picture);
  return {
    symbol: stock.symbol,
    picture: row.picture,
    sparePicture: stock.picture,
    count: Math.max(1, stock.count),
    word: row.word ?? (name && source.book.names[name]),
  };
}

/** A word in three parts, the middle one being the first place where it has `letter`. A first letter may carry an accent. */
export function splitAtLetter(word: string, letter: string): readonly [string, string, string] {
  // The Arabic keyboard has one key for the pair lam-alef.
  const lower = letter.normalize("NFKC").toLowerCase();
  const isAccentedStart = word.toLowerCase().normalize("NFD").startsWith(lower);
  const at = isAccentedStart ? 0 : word.toLowerCase().indexOf(lower);
  const end = at + lower.length;
  return at < 0 ? [word, "", ""] : [word.slice(0, at), word.slice(at, end), word.slice(end)];
}

/** "B. Bear." or "Three ducks." */
export function spokenFor({ symbol, word }: KeyFace): string | undefined {
  const isSaid = symbol !== undefined && isLetterOrDigit(symbol) && !(word && /^\d$/.test(symbol));
  return [isSaid && symbol, word].filter(Boolean).join(". ") || undefined;
}
