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

/** The computer, and then the people who may take this side. The first person on the court is the child. */
export function charactersFor(player: Player, sides: Sides, { child, children }: Family): Character[] {
  if (player === "A" || sides.A.isComputer) return [COMPUTER, ofChild(child)];
  return [
    COMPUTER,
    ...children.filter(({ id }) => id !== child.id).map(ofChild),
    ...GUESTS.map((animal): Character => ({ id: animal, kind: "guest", animal })),
  ];
}

/** If `partnerId` names nobody, such as a child who was removed, the first who may play does. */
export function castOf(sides: Sides, partnerId: string, family: Family): Cast {
  function characterOf(player: Player): Character {
    const [, ...people] = charactersFor(player, sides, family);
    const person = people.find(({ id }) => id === partnerId) ?? people[0];
    return person && !sides[player].isComputer ? person : COMPUTER;
  }
  return { A: characterOf("A"), B: characterOf("B") };
}
