import { COATS, type Coat, type HeadName } from "#app/keys";

/** One of the cast, for a game that shows its head on a body of the game's own. */
export interface Animal extends Coat {
  readonly name: HeadName;
}

export const ANIMALS = Object.fromEntries(
  Object.entries(COATS).map(([name, coat]) => [name, { name, ...coat }]),
) as Readonly<Record<HeadName, Animal>>;
