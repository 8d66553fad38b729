/*
 * Whatever leaves the family's set-up, by a removal, a new photo or an Undo, is kept for a while. No button has to
 * remember that: it follows from comparing the set-up before a change with the one after.
 */
import { isBlank, pictureNameOf, type Person } from "#app/keys";
import type { FamilyMember } from "./family-keys";
import type { Child, Settings } from "./settings";

export const KEPT_DAYS = 30;
const KEPT_MS = KEPT_DAYS * 24 * 3_600_000;

type Owners = Pick<Settings, "children" | "people">;
type Owner = { readonly child: Child } | { readonly person: FamilyMember };

/** A child or a person, as they were. They may still be in the family, with another photo or voice. */
export type Removed = Owner & { readonly atMs: number };

function copiesOfPerson({ picture, sound }: Person): string[] {
  return [picture, sound].flatMap((name) => (name && !pictureNameOf(name) ? [name] : []));
}

/** The file names of our copies of their photo and voice. */
export function copiesOf(owner: Owner): string[] {
  return copiesOfPerson("child" in owner ? { picture: owner.child.face } : owner.person);
}

function ownersIn({ children, people }: Owners): Owner[] {
  return [...children.map((child) => ({ child })), ...people.map((person) => ({ person }))];
}

export function copiesIn(owners: Owners): string[] {
  return ownersIn(owners).flatMap(copiesOf);
}

/** Tells one entry from the others. */
export function idOfRemoved(owner: Owner): string {
  return ["child" in owner ? `child ${owner.child.id}` : owner.person.id, ...copiesOf(owner)].join(" ");
}

/** Whether `now` lacks them, or a photo or voice that they had. Somebody who is back under another id is not lost. */
function isLostFrom(now: Owners, inUse: ReadonlySet<string>, owner: Owner): boolean {
  const copies = copiesOf(owner);
  if (copies.some((name) => !inUse.has(name))) return true;
  if ("child" in owner) return now.children.every(({ id }) => id !== owner.child.id);
  const { person } = owner;
  const isThem = ({ id, word, picture }: FamilyMember): boolean =>
    id === person.id || (picture === person.picture && word === person.word);
  return !isBlank(person) && !(copies.length > 0 && !person.word) && !now.people.some(isThem);
}

/** The list after a change, newest first. Whatever has come back leaves it. */
export function removedAfter(
  removed: readonly Removed[],
  before: Owners,
  after: Owners,
  nowMs: number,
): Removed[] {
  const inUse = new Set(copiesIn(after));
  const all = [...ownersIn(before).map((owner) => ({ ...owner, atMs: nowMs })), ...removed];
  const lost = all.filter((entry) => isLostFrom(after, inUse, entry));
  const ids = lost.map(idOfRemoved);
  return lost.filter((entry, index) => ids.indexOf(idOfRemoved(entry)) === index);
}

export function isExpired({ atMs }: Removed, nowMs: number): boolean {
  return nowMs - atMs > KEPT_MS;
}
