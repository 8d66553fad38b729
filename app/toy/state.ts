import type { Point } from "#app/base";
import type { FaceSource, KeyRow, KeyTable, Look } from "#app/keys";
import type { FlashBudget } from "#app/flash";
import type { Input, KeyPlace } from "#app/input";
import type { Land, Oval } from "#app/land";
import type { Scale, SongPlace, VoiceName } from "#app/sound";
import type { Kind } from "./kinds";
import type { Move } from "./moves";

/** What the toy takes from the settings and the screen. */
export interface ToySetup extends FaceSource {
  readonly keyTable: KeyTable;
  readonly look: Look;
  readonly scale: Scale;
  readonly isCalm: boolean;
  readonly land: Land;
  /** From 0 by day to 1 when the play timer ends. */
  readonly dusk: number;
}

export type ToyEvent =
  | Input
  /** A frame is about to be drawn. Only this event changes the card or lets a picture out. */
  | { readonly type: "frame" }
  | { readonly type: "setup"; readonly setup: ToySetup };

export type ToySound =
  /** `heldBy` is the code of the key whose release ends the note. */
  | { readonly type: "note"; readonly note: number; readonly heldBy?: string }
  /** `sustain`: the key is still down, and has become a hold. */
  | { readonly type: "sustain" | "release"; readonly code: string }
  | { readonly type: "harp"; readonly note: number }
  | { readonly type: "flourish" | "parade" }
  /** A crunch, a splash or the like. `yieldsToWords`: it is left out while a word is being said, or waits to be. */
  | { readonly type: "noise"; readonly name: VoiceName; readonly yieldsToWords?: true }
  /** The picture's voice, or the family's recording; and later the letter and word. */
  | { readonly type: "voice" | "word"; readonly row: KeyRow; readonly yieldsToWords?: true };

/** Who or what a picture is. */
export interface Identity {
  /** The key that it came from. An apple from the tree has none. */
  readonly code: string | undefined;
  /** Which of the people on that key it is. */
  readonly turn: number;
  /** `:name:`, or a photo's file name and framing. A key that has no picture shows its symbol. */
  readonly picture: string | undefined;
  readonly kind: Kind;
}

/** What is heard and seen when a move starts. */
export interface Cue {
  readonly sound?: ToySound | undefined;
  readonly effect?: Effect["name"] | undefined;
}

export type CuedMove = Move & Cue;

/** A picture on the land. */
export interface Sprite extends Identity {
  readonly id: number;
  /** When it came, or was last played with. When room is needed, the one that has waited longest leaves. */
  readonly sinceMs: number;
  /**
   * `out`: at its key's position. `home`: where it will stay, or on the way there. `carried`: held by a pointer.
   * `leaving`: removed when its moves end.
   */
  readonly status: "out" | "home" | "carried" | "leaving";
  readonly move: CuedMove;
  /** The moves that follow, which are booked in the flash budget already. */
  readonly next: readonly CuedMove[];
  /** The id of the vehicle whose rider it becomes when its moves end. */
  readonly boards?: number | undefined;
  readonly rider?: Identity | undefined;
}

/** A press whose picture is not out yet. */
export interface Press {
  readonly code: string;
  readonly turn: number;
  readonly point: Point;
  readonly atMs: number;
  readonly isPalm: boolean;
}

export interface HeldKey {
  readonly sinceMs: number;
  readonly isSustained: boolean;
}

/** The keys that have just gone down together. One key alone may be the start of a palm. */
export interface Hand {
  readonly codes: readonly string[];
  readonly sinceMs: number;
  readonly lastMs: number;
  /** How many frames have been drawn since the first key. */
  readonly frames: number;
  /** One of its keys has come up, so no later key belongs to it. */
  readonly isLifting: boolean;
  /** The first key's note, on which the chord is built. */
  readonly note: number | undefined;
}

/** The pictures from repeated presses of one key, which stand in a line. */
export interface Lineup {
  readonly code: string;
  readonly members: readonly number[];
  readonly lastMs: number;
  /** Where the line starts. */
  readonly point: Point;
}

/** A few strokes that are drawn over the land for a moment, round the oval. */
export interface Effect extends Oval {
  readonly name: "shine" | "ripple" | "splash" | "shower" | "hearts";
  readonly atMs: number;
}

export interface Card {
  /** Where several people share the key, the row of just one of them. */
  readonly row: KeyRow;
  readonly turn: number;
  readonly shownMs: number;
  /** Whether it comes with a small bounce. */
  readonly bounces?: boolean;
}

export interface RibbonPart {
  readonly from: Point;
  readonly to: Point;
  readonly atMs: number;
}

export interface Bubble {
  readonly move: Move;
  /** In degrees. */
  readonly hue: number;
}

export interface Dot extends Point {
  /** How many dots of the same key came just before it. */
  readonly step: number;
  readonly row: KeyRow;
  readonly atMs: number;
}

/** The mouse, a finger or a stick. */
export interface Pen {
  readonly place: KeyPlace;
  readonly movedMs: number;
  readonly pluckedAt: KeyPlace | undefined;
  /** The sprite on which it went down, and where and when. */
  readonly grip?: { readonly id: number; readonly place: KeyPlace; readonly sinceMs: number } | undefined;
}

export interface ToyState {
  readonly setup: ToySetup;
  readonly budget: FlashBudget;

  readonly card: Card | undefined;
  /** The key that gets the card next. */
  readonly wantedCard: string | undefined;
  /** What is still to be heard about the card. */
  readonly toSay: "voice" | "word" | undefined;
  /** Whose voice was heard last. */
  readonly lastVoice: KeyRow | undefined;
  /** For each key that several people share, the number of its latest press. */
  readonly turns: ReadonlyMap<string, number>;

  readonly presses: readonly Press[];
  readonly held: ReadonlyMap<string, HeldKey>;
  readonly hand: Hand | undefined;
  readonly lineup: Lineup | undefined;
  readonly sprites: readonly Sprite[];
  readonly nextId: number;
  readonly effects: readonly Effect[];

  readonly pens: ReadonlyMap<string, Pen>;
  readonly ribbons: readonly RibbonPart[];
  readonly bubbles: readonly Bubble[];
  readonly dots: readonly Dot[];
  readonly wheel: { readonly string: number; readonly travel: number };

  readonly song: SongPlace;
  /** When each of these last happened. */
  readonly last: Readonly<Record<"pressMs" | "noteMs" | "harpMs" | "voiceMs", number>>;
  /** What the step that gave this state asks to be played. */
  readonly sounds: readonly ToySound[];
}

export function withSounds(state: ToyState, ...sounds: readonly ToySound[]): ToyState {
  return { ...state, sounds: [...state.sounds, ...sounds] };
}

export function withLastTime(state: ToyState, what: keyof ToyState["last"], nowMs: number): ToyState {
  return { ...state, last: { ...state.last, [what]: nowMs } };
}
