import type { ReadonlySignal, Signal } from "@preact/signals";
import type { Bridge, PaintingRequests } from "#app/bridge";
import type { InputHandler } from "#app/input";
import type { SavedState } from "#app/base";
import type { AppState } from "../state/app-state";
import type { Channel } from "../sound/mixer";

/** All that an activity may use. Whatever it starts through this stops when the activity is left. */
export interface ActivityContext {
  readonly state: ReadonlySignal<AppState>;
  /** Aborts when the activity is left. */
  readonly lifetime: AbortSignal;
  /** True while anything else is in front. */
  readonly isPaused: ReadonlySignal<boolean>;
  /** It falls silent when the activity is paused, too. */
  readonly sound: Channel;
  /**
   * A rate-limited copy of `source` that keeps within the flash limit, and so may lag a little. Draw every large
   * change from the copy, and let input handlers read only `source`.
   */
  readonly paced: <Value>(source: ReadonlySignal<Value>) => ReadonlySignal<Value>;
  /**
   * Calls `step` once a frame while `isRunning` and not paused. The result calls it at once, for input
   * that counts from its own instant rather than from the last frame. Chromium puts frames before loading, so on a slow
   * computer a photo might never come. While `isLoading`, each frame therefore waits its turn.
   */
  readonly frames: (
    isRunning: ReadonlySignal<boolean>,
    step: (elapsedMs: number) => void,
    isLoading?: () => boolean,
  ) => () => void;
  /** This child's state in this activity. Each value that is put into the signal is saved. */
  readonly openSaved: <State>(declared: SavedState<State>) => Promise<Signal<State>>;
  /** Changes a brother's or sister's state in this activity. */
  readonly changeSavedOf: <State>(
    childId: string,
    declared: SavedState<State>,
    change: (state: State) => State,
  ) => Promise<void>;
  /** Paintings are too large for saved state, so main keeps them in files of their own. */
  readonly paintings: Pick<Bridge, keyof PaintingRequests>;
  /** While this is true the play timer waits, for up to a minute past its end. */
  readonly holdRest: (isHeld: ReadonlySignal<boolean>) => void;
  readonly goHome: () => void;
}

/** Each `renderer/<name>/activity.tsx` exports one, as `mount`. It fills `element`, and gives the handler for all input. */
export type Mount = (element: HTMLElement, context: ActivityContext) => InputHandler | Promise<InputHandler>;
