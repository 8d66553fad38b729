/* Who stands on each side of the court. */
import type { Child } from "#app/settings";
import type { Player } from "./points";
import type { Sides } from "./rally";

/** The animals that a parent or a friend can play as. */
const GUESTS = ["rabbit", "cat"] as const;

/** `id` tells one character from all others, and is what is saved. */
export type Character = { readonly id: string } & (
  | { readonly kind: "computer" }
  | { readonly kind: "child"; readonly child: Child }
  | { readonly kind: "guest"; readonly animal: (typeof GUESTS)[number] }
);

export type Cast = Readonly<Record<Player, Character>>;

export interface Family {
  /** The child whose game it is. */
  readonly child: Child;
  readonly children: readonly Child[];
}

const COMPUTER: Character = { id: "computer", kind: "computer" };

const ofChild = (child: Child): Character => ({ id: `child ${child.id}`, kind: "child", child });

/** Whom the child can play with: the computer, a brother or sister, or a guest. */
export function partnersOf({ child, children }: Family): Character[] {
  return [
    COMPUTER,
    ...children.filter(({ id }) => id !== child.id).map(ofChild),
    ...GUESTS.map((animal): Character => ({ id: animal, kind: "guest", animal })),
  ];
}

/** The computer, and then the people who may take this side. The first person on the court is the child. */
export function charactersFor(player: Player, sides: Sides, family: Family): Character[] {
  return player === "A" || sides.A.isComputer ? [COMPUTER, ofChild(family.child)] : partnersOf(family);
}

/** If `partnerId` names nobody, such as a child who was removed, the first who may play does. `sides` are as chosen. */
export function castOf(sides: Sides, partnerId: string, family: Family, standIn?: Player): Cast {
  function characterOf(player: Player): Character {
    const [, ...people] = charactersFor(player, sides, family);
    const person = people.find(({ id }) => id === partnerId) ?? people[0];
    return person && !sides[player].isComputer && player !== standIn ? person : COMPUTER;
  }
  return { A: characterOf("A"), B: characterOf("B") };
}
