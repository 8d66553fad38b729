import {
  levelOnMap,
  streetOfLevel,
  type Cell,
  type Finale,
  type FreePlay,
  type Progress,
  type Puzzle,
  type ReadonlyGrid,
  type Rule,
  type Stars,
} from "#app/lights-out";

export type HouseChoice = Omit<FreePlay, "difficulty">;

export type Page =
  | { readonly kind: "board" | "build" | "chooseFreePlay" }
  /** `turns` counts the presses of the button that shows more of the waiting games. */
  | { readonly kind: "map"; readonly street: number; readonly turns: number }
  /** The size and rule to build in, which count only once they are confirmed. */
  | { readonly kind: "chooseDraft"; readonly choice: HouseChoice }
  | { readonly kind: "give"; readonly puzzle: Puzzle; readonly givenTo: readonly string[] };

/** The map at the street that the player is in. */
export function mapPage(progress: Progress): Page {
  return { kind: "map", street: streetOfLevel(levelOnMap(progress)), turns: 0 };
}

/** What is on the screen, which under mashing may be a moment behind the game. */
export interface View {
  readonly page: Page;
  readonly progress: Progress;
  /** `undefined` in free play. */
  readonly level: number | undefined;
  /** The child who built this house, if it was a gift. */
  readonly giverId: string | undefined;
  readonly grid: ReadonlyGrid;
  readonly rule: Rule;
  readonly shareCode: string;
  readonly moves: number;
  readonly par: number;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** Set once the board is dark. */
  readonly stars: Stars | undefined;
  /** True just after the winning press, while Next does nothing yet. */
  readonly isWinFresh: boolean;
  readonly finale: Finale | undefined;
  /** The hand points at the first of these. */
  readonly hinted: readonly Cell[];
  /** Many presses have brought the player no nearer, so the bulb glows. */
  readonly isStuck: boolean;
  /** For each cell in reading order, the cells that it flips. */
  readonly reach: readonly (readonly Cell[])[];
}
