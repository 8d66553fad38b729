/* The family's photos and keys while a parent is working on them. */
import {
  isBlank,
  isWord,
  keyForName,
  keyTableOf,
  MAX_PEOPLE_ON_KEY,
  peopleOn,
  personOf,
  rowFor,
  withPeople,
  type Framing,
  type KeyRow,
  type KeyTable,
  type Person,
} from "#app/toy";

export interface DraftPerson extends Person {
  readonly id: string;
  /** Of their key. A new photo has none until it is named. */
  readonly code?: string;
  /** Their name gives no key just now, so they keep the one that their last name gave. */
  readonly isBetweenNames?: boolean;
}

export interface Draft {
  /** The symbol and colour of each key that the family has changed or put somebody on. */
  readonly keys: readonly KeyRow[];
  readonly people: readonly DraftPerson[];
}

/** A `picture` or `sound` that is left out is taken away. */
export type DraftEdit =
  | { readonly type: "add"; readonly id: string; readonly code?: string }
  | { readonly type: "name"; readonly id: string; readonly word: string }
  | { readonly type: "picture"; readonly id: string; readonly picture?: string }
  | { readonly type: "frame"; readonly id: string; readonly framing: Framing }
  | { readonly type: "sound"; readonly id: string; readonly sound?: string }
  | { readonly type: "move"; readonly id: string; readonly code: string }
  | { readonly type: "remove"; readonly id: string }
  | { readonly type: "key"; readonly row: KeyRow }
  | { readonly type: "resetKey"; readonly code: string };

export function draftOf(rows: readonly KeyRow[]): Draft {
  const keys = [...keyTableOf(rows).values()];
  return {
    keys: keys.map((row) => withPeople(row, [])),
    people: keys.flatMap((row) =>
      peopleOn(row).map((person, turn) => ({ ...person, id: `${row.code}-${turn}`, code: row.code })),
    ),
  };
}

const peopleAt = ({ people }: Draft, code: string): DraftPerson[] =>
  people.filter((person) => person.code === code);

/** The table that a draft comes to. Somebody who has no key yet is not in it. */
export function rowsOf(draft: Draft): KeyRow[] {
  return draft.keys.map((key) => withPeople(key, peopleAt(draft, key.code)));
}

function changePerson(draft: Draft, id: string, change: Partial<DraftPerson>): Draft {
  const changed = ({ code, isBetweenNames, ...person }: DraftPerson): DraftPerson => ({
    ...personOf(person),
    id,
    ...(code && { code }),
    ...(isBetweenNames && { isBetweenNames }),
  });
  return {
    ...draft,
    people: draft.people.map((person) => (person.id === id ? changed({ ...person, ...change }) : person)),
  };
}

/** A key that is left empty goes back to the toy, unless the parent gave it a symbol or colour. A full key takes nobody. */
function move(draft: Draft, { id, code: from }: DraftPerson, to: string | undefined, usual: KeyTable): Draft {
  if (to === from || (to && peopleAt(draft, to).length >= MAX_PEOPLE_ON_KEY)) return draft;
  const moved = changePerson(draft, id, { code: to });
  const isVacated = ({ code, symbol, colour }: KeyRow): boolean =>
    code === from &&
    peopleAt(moved, code).length === 0 &&
    symbol === rowFor(usual, code).symbol &&
    colour === rowFor(usual, code).colour;
  const isNewKey = to !== undefined && draft.keys.every(({ code }) => code !== to);
  return {
    ...moved,
    keys: [...draft.keys.filter((key) => !isVacated(key)), ...(isNewKey ? [rowFor(usual, to)] : [])],
  };
}

/** Somebody follows their name's first letter, unless the parent has put them on another key. */
function rename(draft: Draft, person: DraftPerson, typed: string, usual: KeyTable): Draft {
  const word = typed.trim().normalize();
  const named = changePerson(draft, person.id, { word: isWord(word) ? word : undefined });
  const keyFor = (name = ""): string | undefined =>
    (keyForName(name, keyTableOf([...usual.values()], draft.keys)) ?? keyForName(name, usual))?.code;
  const followsName =
    person.code === undefined || person.isBetweenNames || person.code === keyFor(person.word);
  if (!followsName) return named;
  const code = keyFor(word);
  const isBetweenNames = code === undefined && person.code !== undefined;
  return move(changePerson(named, person.id, { isBetweenNames }), person, code ?? person.code, usual);
}

/** `usual` is what the keys give without the family's own. An edit to somebody who has gone does nothing. */
export function editDraft(draft: Draft, edit: DraftEdit, usual: KeyTable): Draft {
  if (edit.type === "key")
    return { ...draft, keys: [...keyTableOf(draft.keys, [withPeople(edit.row, [])]).values()] };
  if (edit.type === "resetKey")
    return peopleAt(draft, edit.code).length > 0
      ? editDraft(draft, { type: "key", row: rowFor(usual, edit.code) }, usual)
      : { ...draft, keys: draft.keys.filter(({ code }) => code !== edit.code) };
  const { id } = edit;
  const person = draft.people.find((each) => each.id === id);
  if (!person)
    return edit.type === "add"
      ? move({ ...draft, people: [...draft.people, { id }] }, { id }, edit.code, usual)
      : draft;
  switch (edit.type) {
    case "add":
      return draft;
    case "name":
      return rename(draft, person, edit.word, usual);
    case "picture":
      // Choosing a missing photo again keeps its framing.
      return changePerson(draft, id, {
        picture: edit.picture,
        framing: edit.picture === person.picture ? person.framing : undefined,
      });
    case "frame":
      return changePerson(draft, id, { framing: edit.framing });
    case "sound":
      return changePerson(draft, id, { sound: edit.sound });
    case "move":
      return move(changePerson(draft, id, { isBetweenNames: false }), person, edit.code, usual);
    case "remove":
      return {
        keys: move(draft, person, undefined, usual).keys,
        people: draft.people.filter((each) => each !== person),
      };
  }
}

/** Adds the keys and people that `draft` lacks. Somebody whose key is full is left without one. */
export function mergeDrafts(draft: Draft, added: Draft, newId: () => string): Draft {
  const keys = [...keyTableOf(draft.keys, added.keys, draft.keys).values()];
  const textOf = (person: DraftPerson): string => JSON.stringify([person.code, personOf(person)]);
  const present = new Set(draft.people.map(textOf));
  return added.people
    .filter((person) => !isBlank(person) && !present.has(textOf(person)))
    .reduce<Draft>(
      (now, person) => {
        const newcomer = { ...personOf(person), id: newId() };
        return move({ ...now, people: [...now.people, newcomer] }, newcomer, person.code, keyTableOf(keys));
      },
      { ...draft, keys },
    );
}
