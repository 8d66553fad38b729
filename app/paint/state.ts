import type { Point } from "#app/base";
import { UNUSED_BUDGET, type Box, type FlashBudget } from "#app/flash";
import type { Brush, ShownBrush } from "./brush";
import {
  blankPage,
  isPageFull,
  type Design,
  type Mark,
  type Paint,
  type Painting,
  type Stamp,
} from "./painting";

/** Every duration in Paint, in one table, because they depend on each other. */
export const TIMINGS = {
  /**
   * The least time between two tools. In between, a pixel can change only once, since all strokes have one colour.
   * So this allows five changes a second, which are two and a half flashes.
   */
  toolGapMs: 420,
  calmToolGapMs: 700,
  /** A stroke ends once the pointer has been still for this long, with no button down or with one down. */
  hoverPauseMs: 300,
  pressedPauseMs: 1500,
  /** On a touchpad one trip to a pot is several swipes, at most this far apart. */
  swipeGapMs: 1500,
  /** After a tool is used, the pointer moves over the page for at most this long before it paints again. */
  carryMs: 900,
  /** Keys stamp at the brush until it has lain still for this long. */
  brushStaysMs: 5000,
  noteGapMs: 130,
  /** The least time between two voices, so that a palm plays only one. */
  voiceGapMs: 450,
  /** Three keys within this long are a slap, and slaps that are less than `burstGapMs` apart are one burst. */
  slapMs: 500,
  burstGapMs: 10_000,
  /** Once the page has not changed for this long, whoever comes next may not be its painter. */
  leftAloneMs: 10_000,
} as const;

export interface EaselSetup {
  /** The shape of a blank page: its width over its height. */
  readonly aspect: number;
  /** Where the page is on the screen. */
  readonly paper: Box;
  readonly isCalm: boolean;
}

/** What a button does. Tools are rate-limited, to keep within the flash limit. */
export type Tool =
  | { readonly type: "pot"; readonly paint: Paint }
  | { readonly type: "undo" }
  /**
   * Moves the page to the wall, and replaces it with a blank one or with a copy of the wall picture whose id is
   * `takeUp`.
   */
  | { readonly type: "turnPage"; readonly takeUp?: number }
  /** Shows one screenful of the wall, counted from the newest pictures. With none, it goes back to the easel. */
  | { readonly type: "showWall"; readonly part?: number };

/** What a step asks the page to do. It answers `turnPage` and `showWall` with the event `done`. */
export type EaselEffect =
  | Tool
  | { readonly type: "note"; readonly note: number }
  | { readonly type: "stamped"; readonly code: string; readonly design: Design; readonly hasVoice: boolean }
  | { readonly type: "hangCopy"; readonly painting: Painting };

/** A pointer, a finger or a stick that is painting, or about to. */
export interface Hand extends Brush {
  /** Always true for a finger. */
  readonly isPressed: boolean;
  /** Its last point, and when it was there. */
  readonly at: Point;
  readonly atMs: number;
  readonly movedAtMs: number;
  readonly travelled: number;
  /** The strokes that it has made since it was pressed. */
  readonly made: readonly Mark[];
  /** The index of its stroke in `marks`, while that stroke is growing. */
  readonly stroke?: number | undefined;
}

export interface Easel {
  readonly setup: EaselSetup;
  readonly painting: Painting;
  /** The first this many marks were there when the page was opened, or last left alone. */
  readonly oldCount: number;
  readonly paint: Paint;
  readonly hands: ReadonlyMap<number, Hand>;
  readonly brush?: ShownBrush | undefined;
  /** Where the gamepad's stick has moved the brush to. */
  readonly stickAt?: Point | undefined;
  /** A pointer that has dragged paints only with its button down, until it has moved far (`roamed`) without a press. */
  readonly dragger?: { readonly id: number; readonly roamed: number } | undefined;
  /**
   * After Paint opens or a tool is used, hovering does not paint until this time. It is `Infinity` until the pointer is back over
   * the page.
   */
  readonly carriedUntilMs: number;
  /** The marks from `from` on were painted with no button down and hardly a pause, the last of them at `atMs`. */
  readonly swipes?: { readonly from: number; readonly atMs: number } | undefined;
  /** The rest of a line that a switch has asked for. */
  readonly swirl: readonly Point[];
  /** What each key that is down has stamped since it went down. */
  readonly heldKeys: ReadonlyMap<string, readonly Stamp[]>;
  /** The marks as they were before Undo last began to take them. */
  readonly beforeUndo: readonly Mark[];
  /** Marks that need no copy on the wall: they have one, or they are what a slap left. */
  readonly copied: readonly Mark[];
  /** The latest keys, which may turn out to be the start of a slap. */
  readonly recentKeys: readonly { readonly atMs: number; readonly marksBefore: readonly Mark[] }[];
  readonly waitingTool?: Tool | undefined;
  /** True from the use of a tool until its `done` event. */
  readonly isBusy: boolean;
  readonly isAtWall: boolean;
  /** Nothing more fits on the page, so it takes no marks until it is turned. */
  readonly isFull: boolean;
  readonly budget: FlashBudget;
  readonly last: Readonly<Record<"toolMs" | "noteMs" | "voiceMs" | "slapMs" | "changeMs", number>>;
  /** The effects of the last step only. */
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
    oldCount: painting.marks.length,
    beforeUndo: [],
    copied: [],
    recentKeys: [],
    paint: "rainbow",
    hands: new Map(),
    carriedUntilMs: Infinity,
    swirl: [],
    heldKeys: new Map(),
    isBusy: false,
    isAtWall: false,
    isFull: isPageFull(painting),
    budget: UNUSED_BUDGET,
    last: {
      toolMs: -Infinity,
      noteMs: -Infinity,
      voiceMs: -Infinity,
      slapMs: -Infinity,
      changeMs: -Infinity,
    },
    effects: [],
  };
}

export const canMark = ({ isBusy, isAtWall, isFull }: Easel): boolean => !isBusy && !isAtWall && !isFull;

export function withMarks(easel: Easel, marks: readonly Mark[]): Easel {
  return { ...easel, painting: { ...easel.painting, marks } };
}

export function withNewMark(easel: Easel, mark: Mark): Easel {
  return { ...withMarks(easel, [...easel.painting.marks, mark]), swipes: undefined };
}

export function withEffect(easel: Easel, effect: EaselEffect): Easel {
  return { ...easel, effects: [...easel.effects, effect] };
}
