import type { JSX } from "preact";
import type { Bridge } from "#app/bridge";
import type { KeyInput } from "#app/keyboard";
import type { Pacer } from "#app/pacing";
import type { Speech } from "./audio/speech";
import type { Synth } from "./audio/synth";
import type { ReadonlyStore } from "./store";
import type { World } from "./world";

/** All that an activity may use. */
export interface ActivityContext {
  readonly world: ReadonlyStore<World>;
  /** True while the gate, the panel or the goodnight screen is over the activity. */
  readonly isPaused: ReadonlyStore<boolean>;
  /** Every change to a large part of the screen goes through this, to keep the flash limit. */
  readonly pacer: Pacer;
  readonly synth: Synth;
  readonly speech: Speech;
  readonly progress: Pick<Bridge, "loadProgress" | "saveProgress">;
  readonly goHome: () => void;
}

export type KeyHandler = (input: KeyInput) => void;

export interface Activity {
  /** The picture on its tile at home. */
  readonly Tile: () => JSX.Element;
  /** Where every touch is part of the game, the shell adds a house that must be held. */
  readonly wayHome: "heldHouse" | "ownButton";
  /** Fills `element`, and undoes everything that outlives it when `signal` aborts. */
  readonly mount: (element: HTMLElement, context: ActivityContext, signal: AbortSignal) => KeyHandler;
}
