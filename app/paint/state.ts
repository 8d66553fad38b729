import { UNUSED_BUDGET, type Box, type FlashBudget } from "#app/flash-budget";
import {
  blankPage,
  isPageFull,
  type Design,
  type Mark,
  type Paint,
  type Painting,
  type Point,
  type Stamp,
} from "./painting";

/** Every duration in Paint, in one table, because they depend on each other. */
export const TIMINGS = {
  /**
   * Between two tools, a pixel can be painted over once and no more, since all strokes have the one colour. So this
   * allows five changes a second, which are two and a half flashes.
   */
  toolGapMs: 420,
  calmToolGapMs: 700,
  /** A pointer with no button down ends its stroke by stopping for this long, and one with a button down for longer. */
  hoverPauseMs: 300,
  pressedPauseMs: 1500,
  /** On a touchpad one trip to a pot is several swipes, at most this far apart. */
  swipeGapMs: 1000,
  /** After a tool, the brush is carried over the page for at most this long before it paints again. */
  carryMs: 900,
  /** Keys stamp at the brush until it has lain still for this long. */
  brushStaysMs: 5000,
  noteGapMs: 130,
  /** A palm gets one voice, and a voice has this long before the next cuts in. */
  voiceGapMs: 450,
} as const;

/** How many marks Undo can take back. */
export const UNDO_DEPTH = 30;

export interface EaselSetup {
  /** The shape of a blank page: its width over its height. */
  readonly aspect: number;
  /** Where the page is on the screen. */
  readonly paper: Box;
  readonly isCalm: boolean;
}

/** What a button does. They all wait their turn, which keeps the flash limit. */
export type Tool =
  | { readonly type: "pot"; readonly paint: Paint }
  | { readonly type: "undo" }
  /** The page goes on the wall. In its place comes a blank one, or a copy of the picture `takeUp`. */
  | { readonly type: "turnPage"; readonly takeUp?: number }
  /** Shows one screenful of the wall, counted from the newest pictures. With none, it goes back to the easel. */
  | { readonly type: "showWall"; readonly part?: number };

/** What a step asks the page to do. It answers `turnPage` and `showWall` with the event `done`. */
export type EaselEffect =
  | Tool
  | { readonly type: "note"; readonly note: number }
  | { readonly type: "stamped"; readonly code: string; readonly design: Design; readonly hasVoice: boolean }
  /** Hang a copy of the page on the wall, with these marks put back on it. */
  | { readonly type: "hangCopy"; readonly undone: readonly Mark[] };

/** A pointer, a finger or a stick that is painting, or about to. */
export interface Hand {
  /** A finger always is. */
  readonly isPressed: boolean;
  /** Its last point, and when it was there. */
  readonly at: Point;
  readonly atMs: number;
  readonly movedAtMs: number;
  readonly radius: number;
  readonly travelled: number;
  /** The place of its stroke among the marks, while that is growing. */
  readonly stroke?: number | undefined;
}

export interface Easel {
  readonly setup: EaselSetup;
  readonly painting: Painting;
  /** This many marks, from the bottom, are out of Undo's reach. */
  readonly fixedCount: number;
  readonly paint: Paint;
  readonly hands: ReadonlyMap<number, Hand>;
  /** Where the brush is on the page, and when it last moved. */
  readonly brush?: (Point & { readonly atMs: number }) | undefined;
  /** Where the gamepad's stick has moved the brush to. */
  readonly stickAt?: Point | undefined;
  /** A pointer that has dragged paints only with its button down, until it has `roamed` far without. */
  readonly dragger?: { readonly id: number; readonly roamed: number } | undefined;
  /** After a tool the brush is off the paper until then. It is `Infinity` until the brush is over the page again. */
  readonly carriedUntilMs: number;
  /** The marks from `from` on were painted with no button down and hardly a pause, the last of them at `atMs`. */
  readonly swipes?: { readonly from: number; readonly atMs: number } | undefined;
  /** The rest of a line that a switch has asked for. */
  readonly swirl: readonly Point[];
  /** What each key that is down has stamped since it went down. */
  readonly heldKeys: ReadonlyMap<string, readonly Stamp[]>;
  /** What Undo has taken since anything was last added, from the bottom up. */
  readonly undone: readonly Mark[];
  readonly waitingTool?: Tool | undefined;
  /** A tool is not yet `done`. */
  readonly isBusy: boolean;
  readonly isAtWall: boolean;
  /** Nothing more fits on the page, so it takes no marks until it is turned. */
  readonly isFull: boolean;
  readonly budget: FlashBudget;
  readonly last: { readonly toolMs: number; readonly noteMs: number; readonly voiceMs: number };
  /** Of the last step alone. */
  readonly effects: readonly EaselEffect[];
}

/** A blank page takes the shape of the screen. One with marks on it keeps its own. */
export function fitted(painting: Painting, { aspect }: Pick<EaselSetup, "aspect">): Painting {
  const blank = blankPage(aspect);
  const fits = blank.width === painting.width && blank.height === painting.height;
  return fits || painting.marks.length > 0 ? painting : blank;
}

export function startEasel(painting: Painting, setup: EaselSetup): Easel {
  return {
    setup,
    painting: fitted(painting, setup),
    fixedCount: painting.marks.length,
    paint: "rainbow",
    hands: new Map(),
    carriedUntilMs: -Infinity,
    swirl: [],
    heldKeys: new Map(),
    undone: [],
    isBusy: false,
    isAtWall: false,
    isFull: isPageFull(painting),
    budget: UNUSED_BUDGET,
    last: { toolMs: -Infinity, noteMs: -Infinity, voiceMs: -Infinity },
    effects: [],
  };
}

export const canMark = ({ isBusy, isAtWall, isFull }: Easel): boolean => !isBusy && !isAtWall && !isFull;

export function withMarks(easel: Easel, marks: readonly Mark[]): Easel {
  return { ...easel, painting: { ...easel.painting, marks } };
}

export function withNewMark(easel: Easel, mark: Mark): Easel {
  const marks = [...easel.painting.marks, mark];
  const fixedCount = Math.max(easel.fixedCount, marks.length - UNDO_DEPTH);
  return { ...withMarks(easel, marks), fixedCount, undone: [], swipes: undefined };
}

export function withEffect(easel: Easel, effect: EaselEffect): Easel {
  return { ...easel, effects: [...easel.effects, effect] };
}
