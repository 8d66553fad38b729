/* The family's own people and keys, as the settings hold them. */
import { keyTableOf, peopleOn, personOf, withPeople, type KeyRow, type Person } from "#app/keys";

export interface FamilyMember extends Person {
  readonly id: string;
  /** Of their key. Somebody who has none, such as a new photo, is kept but is not in play. */
  readonly code?: string;
  /** Their name gives no key just now, so they keep the one that their last name gave. */
  readonly isBetweenNames?: boolean;
}

export interface FamilyKeys {
  /** The symbol and colour of each key that the family has changed or put somebody on. */
  readonly ownKeys: readonly KeyRow[];
  readonly people: readonly FamilyMember[];
}

export function peopleAt({ people }: FamilyKeys, code: string | undefined): FamilyMember[] {
  return people.filter((person) => person.code === code);
}

/** The family's keys as a table, with the people on them. */
export function rowsOf(family: FamilyKeys): KeyRow[] {
  return family.ownKeys.map((key) => withPeople(key, peopleAt(family, key.code)));
}

/** The opposite of `rowsOf`. */
export function familyOfTable(
  rows: readonly KeyRow[],
  keyless: readonly Person[],
  newId: () => string,
): FamilyKeys {
  const keys = [...keyTableOf(rows).values()];
  return {
    ownKeys: keys.map((row) => withPeople(row, [])),
    people: [
      ...keys.flatMap((row) => peopleOn(row).map((person) => ({ ...person, id: newId(), code: row.code }))),
      ...keyless.map((person) => ({ ...personOf(person), id: newId() })),
    ],
  };
}
