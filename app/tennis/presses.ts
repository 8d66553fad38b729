/* Whose racket a press swings. */
import { halfOf, switchEventOf, type Input } from "#app/input";
import { peopleOf } from "./game";
import { opponentOf, type Player } from "./points";
import type { Sides } from "./rally";

/** The shoulder buttons, the stick's click and the four arrows under a gamepad's left hand. */
const LEFT_BUTTONS = [4, 6, 10, 12, 13, 14, 15].map((index) => `Button${index}`);

export interface SidePress {
  /** Whose half of the screen, keyboard or gamepad it is on. Space is in neither. */
  readonly half: Player | undefined;
  /** A switch has one owner, while any key or tap may come from either player. */
  readonly isSwitch: boolean;
}

/** The switches at the court, and the side of the child who has them. */
export interface CourtSwitches {
  readonly switches: number;
  readonly clickIsSwitch: boolean;
  readonly side: Player;
}

/** A lone switch swings its own child's racket, whichever code it sends. */
export function sidePressOf(input: Input, { switches, clickIsSwitch, side }: CourtSwitches): SidePress {
  if (!("code" in input))
    return switches > 0 && clickIsSwitch
      ? { half: side, isSwitch: true }
      : { half: input.x < 0.5 ? "A" : "B", isSwitch: false };
  const role = switchEventOf(input.code, switches);
  if (role) return { half: switches === 1 || role === "step" ? side : opponentOf(side), isSwitch: true };
  if (input.type === "button")
    return { half: LEFT_BUTTONS.includes(input.code) ? "A" : "B", isSwitch: false };
  const half = halfOf(input.code);
  return { half: half && (half === "left" ? "A" : "B"), isSwitch: false };
}

/** Alone, every press is yours. */
export function swingerOf(sides: Sides, half: Player | undefined): Player | undefined {
  const people = peopleOf(sides);
  return people.length === 1 ? people[0] : half;
}
