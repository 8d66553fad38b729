import * as z from "zod/mini";
import { savedState, wholeNumber, withDefaults } from "#app/base";
import { MODES, type Mode, type Side, type Sides } from "#app/tennis";

const CHILD: Side = { isComputer: false, level: "easy" };
const PARTNER: Side = { isComputer: true, level: "easy" };
const SIDES: Sides = { A: CHILD, B: PARTNER };
const SIDE = { isComputer: z.boolean(), level: z.literal(["easy", "normal"]) };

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
    mode: z.literal(MODES),
    sides: withDefaults(SIDES, { A: withDefaults(CHILD, SIDE), B: withDefaults(PARTNER, SIDE) }),
    partnerId: z.string(),
    best: wholeNumber(),
  },
);
