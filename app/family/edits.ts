/* What a parent can do to the family's people and keys. */
import {
  isBlank,
  isWord,
  keyForName,
  keyTableOf,
  MAX_PEOPLE_ON_KEY,
  personOf,
  pictureNameOf,
  rowFor,
  withPeople,
  type Framing,
  type KeyRow,
  type KeyTable,
  type Person,
} from "#app/keys";
import { peopleAt, type FamilyKeys, type FamilyMember, type StepName } from "#app/settings";

/** A `picture` or `sound` that is left out is taken away. */
export type FamilyEdit =
  | { readonly type: "add"; readonly id: string; readonly code?: string }
  | { readonly type: "name"; readonly id: string; readonly word: string }
  | { readonly type: "picture"; readonly id: string; readonly picture?: string }
  | { readonly type: "frame"; readonly id: string; readonly framing: Framing }
  | { readonly type: "sound"; readonly id: string; readonly sound?: string }
  /** Somebody who is only a voice turns out to be the person `to`. */
  | { readonly type: "giveVoice"; readonly id: string; readonly to: string }
  | { readonly type: "move"; readonly id: string; readonly code: string }
  | { readonly type: "remove"; readonly id: string }
  | { readonly type: "key"; readonly row: KeyRow }
  | { readonly type: "resetKey"; readonly code: string };

function changePerson(family: FamilyKeys, id: string, change: Partial<FamilyMember>): FamilyKeys {
  const changed = ({ code, isBetweenNames, ...person }: FamilyMember): FamilyMember => ({
    ...personOf(person),
    id,
    ...(code && { code }),
    ...(isBetweenNames && { isBetweenNames }),
  });
  return {
    ...family,
    people: family.people.map((person) => (person.id === id ? changed({ ...person, ...change }) : person)),
  };
}

/** A key that is left empty goes back to the toy, unless the parent gave it a symbol or colour. A full key takes nobody. */
function move(
  family: FamilyKeys,
  { id, code: from }: FamilyMember,
  to: string | undefined,
  usual: KeyTable,
): FamilyKeys {
  if (to === from || (to && peopleAt(family, to).length >= MAX_PEOPLE_ON_KEY)) return family;
  const moved = changePerson(family, id, { code: to });
  const isVacated = ({ code, symbol, colour }: KeyRow): boolean =>
    code === from &&
    peopleAt(moved, code).length === 0 &&
    symbol === rowFor(usual, code).symbol &&
    colour === rowFor(usual, code).colour;
  const isNewKey = to !== undefined && family.ownKeys.every(({ code }) => code !== to);
  return {
    ...moved,
    ownKeys: [...family.ownKeys.filter((key) => !isVacated(key)), ...(isNewKey ? [rowFor(usual, to)] : [])],
  };
}

/** Somebody follows their name's first letter, unless the parent has put them on another key. */
function rename(family: FamilyKeys, person: FamilyMember, typed: string, usual: KeyTable): FamilyKeys {
  const word = typed.trim().normalize();
  const named = changePerson(family, person.id, { word: isWord(word) ? word : undefined });
  const keyFor = (name = ""): string | undefined =>
    (keyForName(name, keyTableOf([...usual.values()], family.ownKeys)) ?? keyForName(name, usual))?.code;
  const followsName =
    person.code === undefined || person.isBetweenNames || person.code === keyFor(person.word);
  if (!followsName) return named;
  const code = keyFor(word);
  const isBetweenNames = code === undefined && person.code !== undefined;
  return move(changePerson(named, person.id, { isBetweenNames }), person, code ?? person.code, usual);
}

/** `usual` is what the keys give without the family's own. An edit to somebody who has gone does nothing. */
export function applyEdit(family: FamilyKeys, edit: FamilyEdit, usual: KeyTable): FamilyKeys {
  if (edit.type === "key")
    return { ...family, ownKeys: [...keyTableOf(family.ownKeys, [withPeople(edit.row, [])]).values()] };
  if (edit.type === "resetKey")
    return peopleAt(family, edit.code).length > 0
      ? applyEdit(family, { type: "key", row: rowFor(usual, edit.code) }, usual)
      : { ...family, ownKeys: family.ownKeys.filter(({ code }) => code !== edit.code) };
  const { id } = edit;
  const person = family.people.find((each) => each.id === id);
  if (!person)
    return edit.type === "add"
      ? move({ ...family, people: [...family.people, { id }] }, { id }, edit.code, usual)
      : family;
  switch (edit.type) {
    case "add":
      return family;
    case "name":
      return rename(family, person, edit.word, usual);
    case "picture":
      // Choosing a missing photo again keeps its framing.
      return changePerson(family, id, {
        picture: edit.picture,
        framing: edit.picture === person.picture ? person.framing : undefined,
      });
    case "frame":
      return changePerson(family, id, { framing: edit.framing });
    case "sound":
      return changePerson(family, id, { sound: edit.sound });
    case "giveVoice":
      return applyEdit(changePerson(family, edit.to, { sound: person.sound }), { type: "remove", id }, usual);
    case "move":
      return move(changePerson(family, id, { isBetweenNames: false }), person, edit.code, usual);
    case "remove":
      return {
        ownKeys: move(family, person, undefined, usual).ownKeys,
        people: family.people.filter((each) => each !== person),
      };
  }
}

/** Adds somebody, on the key of their `code` if it has room. */
export function addPerson(
  family: FamilyKeys,
  { id, code, ...person }: FamilyMember,
  usual: KeyTable,
): FamilyKeys {
  const newcomer = { ...personOf(person), id };
  return move({ ...family, people: [...family.people, newcomer] }, newcomer, code, usual);
}

/** Whoever in the family has this photo already or, for somebody with none, this name and voice. */
export function findSamePerson({ people }: FamilyKeys, person: Person): FamilyMember | undefined {
  return people.find(({ picture, word, sound, framing }) => {
    if (picture !== person.picture) return false;
    if (!picture || pictureNameOf(picture)) return word === person.word && sound === person.sound;
    // Two people may each have their own part of one photo.
    return (
      !person.framing || word === person.word || JSON.stringify(framing) === JSON.stringify(person.framing)
    );
  });
}

/** Adds the keys and people that `family` lacks. */
export function mergeFamilies(family: FamilyKeys, added: FamilyKeys): FamilyKeys {
  const table = keyTableOf(family.ownKeys, added.ownKeys, family.ownKeys);
  return added.people
    .filter((person) => !isBlank(person) && !findSamePerson(family, person))
    .reduce<FamilyKeys>((now, person) => addPerson(now, person, table), {
      ownKeys: [...table.values()],
      people: family.people,
    });
}

/** Puts back a person who was removed. If they are still there, they get back the photo or voice that they had. */
export function bringBackPerson(family: FamilyKeys, person: FamilyMember, usual: KeyTable): FamilyKeys {
  const present =
    family.people.find(({ id }) => id === person.id) ??
    (person.picture ? findSamePerson(family, person) : undefined);
  if (!present) return addPerson(family, person, usual);
  const { picture, framing, sound } = person;
  return changePerson(family, present.id, { ...(picture && { picture, framing }), ...(sound && { sound }) });
}

const WHAT_IS_EDITED = {
  add: "add",
  name: "name",
  picture: "picture",
  frame: "picture",
  sound: "sound",
  giveVoice: "sound",
  move: "key",
  remove: "remove",
  key: "key",
  resetKey: "key",
} as const satisfies Record<FamilyEdit["type"], StepName["what"]>;

/** What Undo calls an edit. The letters of one name are one step, and so are the moves of one photo in its frame. */
export function stepOfEdit(
  { people }: FamilyKeys,
  edit: FamilyEdit,
): { name: StepName; subject: string | undefined } {
  const who =
    edit.type === "name" ? edit.word : people.find(({ id }) => "id" in edit && id === edit.id)?.word;
  const subject = edit.type === "name" || edit.type === "frame" ? `${edit.type} ${edit.id}` : undefined;
  return { name: { what: WHAT_IS_EDITED[edit.type], who }, subject };
}
