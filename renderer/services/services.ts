import type { ReadonlySignal } from "@preact/signals";
import type { Bridge } from "#app/bridge";
import type { Pacer } from "#app/flash";
import type { InputHandler } from "#app/input";
import type { AppState } from "../state/app-state";
import type { Mixer } from "../sound/mixer";

/** The objects that the whole page shares. */
export interface Services {
  readonly bridge: Bridge;
  readonly state: ReadonlySignal<AppState>;
  /** Every change to a large part of the screen goes through this, to keep the flash limit. */
  readonly pacer: Pacer;
  readonly mixer: Mixer;
}

/** The further services of the welcome and the panel. */
export interface GrownUpServices extends Services {
  /** Gives all input to `handler` for a while. Space, Enter and Tab then do nothing to the page. */
  readonly captureInput: (handler: InputHandler, lifetime: AbortSignal) => void;
  /** Closes the gate, and with it the panel, and goes to play. That ends Lock only. */
  readonly close: () => void;
}

export interface GrownUpProps {
  readonly state: AppState;
  readonly services: GrownUpServices;
}
