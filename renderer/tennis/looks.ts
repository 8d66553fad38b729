/* What each character looks like, and is called. */
import { PLAYERS, type Cast, type Character, type Player } from "#app/tennis";
import { ANIMALS, type Animal } from "../keys/animals/animals";
import type { AppState } from "../state/app-state";

const BY_FACE = new Map<string, Animal>(
  Object.entries(ANIMALS).map(([name, animal]) => [`:${name}:`, animal]),
);

/** `undefined` for a child who has a photo. */
export function animalOf(character: Character): Animal | undefined {
  if (character.kind === "child") return BY_FACE.get(character.child.face);
  return character.kind === "guest" ? ANIMALS[character.animal] : ANIMALS.robot;
}

/** A child without a name goes by their animal. */
export function nameOf(character: Character, { strings, settings }: AppState): string {
  const { players, computer } = strings.tennis;
  if (character.kind === "computer") return computer;
  if (character.kind === "guest") return character.animal === "cat" ? players.A : players.B;
  const { id, name, face } = character.child;
  const animalName = Object.entries(strings.children.faces).find(([animal]) => face === `:${animal}:`)?.[1];
  return (
    name || animalName || strings.children.unnamed(settings.children.findIndex((each) => each.id === id) + 1)
  );
}

/** Two of one name are numbered. */
export function namesOf(cast: Cast, state: AppState): Readonly<Record<Player, string>> {
  const [a = "", b = ""] = PLAYERS.map((player) => nameOf(cast[player], state));
  return a === b ? { A: `${a} 1`, B: `${b} 2` } : { A: a, B: b };
}
