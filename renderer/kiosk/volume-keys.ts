import { signal } from "@preact/signals";
import type { Bridge } from "#app/bridge";
import type { KeyInput } from "#app/input";
import { NO_VOLUME_KEY, stepVolumeKey, VOLUME_KEY_WAIT_MS } from "#app/sound";

/** Takes a volume key that is pressed alone out of the stream of keys, and acts on it. */
export class VolumeKeys {
  /** Goes up with each action, even one that changes nothing, so that the sign shows again. */
  readonly actions = signal(0);
  readonly #bridge: Bridge;
  #state = NO_VOLUME_KEY;
  #timer: number | undefined;

  constructor(bridge: Bridge) {
    this.#bridge = bridge;
  }

  /** Returns the inputs that are keys like any other. */
  filter(input: KeyInput | "settled"): readonly KeyInput[] {
    const { state, passed, action } = stepVolumeKey(this.#state, input, performance.now());
    if (state.lone !== this.#state.lone) {
      clearTimeout(this.#timer);
      if (state.lone?.isWaiting) this.#timer = setTimeout(() => this.filter("settled"), VOLUME_KEY_WAIT_MS);
    }
    this.#state = state;
    if (action) void this.#bridge.changeVolume(action).then(() => this.actions.value++);
    return passed;
  }

  /** For when the release of a key that is down may never come here. */
  forget(): void {
    this.#state = NO_VOLUME_KEY;
  }
}
