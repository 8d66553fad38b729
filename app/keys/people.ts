/* A key can hold several people, such as Grandma and Grandpa on G. They take turns, one press each. */
import type { KeyRow, KeyTable, Person } from "./key-table";
import { STANDARD_LAYOUTS } from "./layout";

export const MAX_PEOPLE_ON_KEY = 20;

/** Without the parts that are `undefined`, and without anything that is not a person's. */
export function personOf({ word, picture, sound, framing }: Person): Person {
  return {
    ...(picture !== undefined && { picture }),
    ...(picture !== undefined && framing && { framing }),
    ...(sound !== undefined && { sound }),
    ...(word !== undefined && { word }),
  };
}

export const isBlank = ({ word, picture, sound }: Person): boolean =>
  (word ?? picture ?? sound) === undefined;

/** Everybody on one key, in the order of their turns. */
export function peopleOn(row: KeyRow): Person[] {
  return [row, ...(row.others ?? [])].filter((person) => !isBlank(person)).map(personOf);
}

/** The same key, with these people in place of its own. */
export function withPeople({ code, symbol, colour }: KeyRow, people: readonly Person[]): KeyRow {
  const [first, ...others] = people.filter((person) => !isBlank(person)).map(personOf);
  return { code, symbol, colour, ...first, ...(others.length > 0 && { others }) };
}

/** Everybody in a table, each as a row of their own that has their key's code, symbol and colour. */
export function peopleOf(rows: Iterable<KeyRow>): KeyRow[] {
  return [...rows].flatMap((row) => peopleOn(row).map((person) => withPeople(row, [person])));
}

/** The row of whoever answers this key's press number `turn`, which counts from 0. */
export function rowAtTurn(row: KeyRow, turn: number): KeyRow {
  if (!row.others) return row;
  const people = peopleOf([row]);
  return people[turn % people.length] ?? row;
}

const LAYOUT_KEYS = STANDARD_LAYOUTS.flatMap((layout) =>
  Array.from(layout, ([code, symbol]) => ({ code, symbol })),
);

/**
 * The key that bears a name's first letter. É goes to E only where no key bears É itself. A letter of another
 * script goes to its place on that script's keyboard, since such keyboards have both printed on them.
 */
export function keyForName(name: string, keys: KeyTable): KeyRow | undefined {
  const letter = /[\p{L}\p{Nd}]/u.exec(name.normalize())?.[0];
  if (letter === undefined) return undefined;
  // To the collator, Й and أ are letters of their own, though each is another with a mark.
  const [bare = letter] = letter.normalize("NFD");
  const codeAmong = (rows: readonly Pick<KeyRow, "code" | "symbol">[]): string | undefined => {
    const find = (wanted: string, sensitivity: "accent" | "base"): string | undefined => {
      const { compare } = new Intl.Collator("en", { sensitivity });
      return rows.find(({ symbol }) => compare(symbol, wanted) === 0)?.code;
    };
    // The collator takes a final form, such as ς or ם, for the letter itself.
    const exact = rows.find(({ symbol }) => symbol.toLowerCase() === letter.toLowerCase());
    return exact?.code ?? find(letter, "accent") ?? find(bare, "base");
  };
  return keys.get(codeAmong([...keys.values()]) ?? codeAmong(LAYOUT_KEYS) ?? "");
}
