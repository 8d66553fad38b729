import { anyText, fields, oneOf, savedState, wholeNumber } from "#app/base";
import { MODES, type Mode, type Side, type Sides } from "#app/tennis";

const CHILD: Side = { isComputer: false, level: "easy" };
const PARTNER: Side = { isComputer: true, level: "easy" };
export const SIDES: Sides = { A: CHILD, B: PARTNER };
const SIDE_READERS = { isComputer: oneOf([false, true]), level: oneOf(["easy", "normal"]) };

export interface SavedTennis {
  readonly mode: Mode;
  readonly sides: Sides;
  /** Which character the second person plays as. */
  readonly partnerId: string;
  /** The longest rally together. */
  readonly best: number;
}

/** It starts as the game that the smallest child can play: any key hits, and nobody loses. */
export const SAVED_TENNIS = savedState<SavedTennis>(
  { mode: "together", sides: SIDES, partnerId: "", best: 0 },
  {
    mode: oneOf(MODES),
    sides: fields(SIDES, { A: fields(CHILD, SIDE_READERS), B: fields(PARTNER, SIDE_READERS) }),
    partnerId: anyText,
    best: wholeNumber(),
  },
);
