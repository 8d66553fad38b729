import { signal } from "@preact/signals";
import type { Bridge } from "#app/bridge";
import type { KeyInput } from "#app/keyboard";
import { stepVolumeKey, VOLUME_KEY_WAIT_MS, type LoneVolumeKey } from "#app/quiet";

/** Takes a volume key that is pressed alone out of the stream of keys, and acts on it. */
export class VolumeKeys {
  /** Goes up with each action, even one that changes nothing, so that the sign shows again. */
  readonly actions = signal(0);
  readonly #bridge: Bridge;
  #lone: LoneVolumeKey;
  #timer: number | undefined;

  constructor(bridge: Bridge) {
    this.#bridge = bridge;
  }

  /** Returns the inputs that are keys like any other. */
  filter(input: KeyInput | "settled", keysDown = 0): readonly KeyInput[] {
    const { lone, passed, action } = stepVolumeKey(this.#lone, input, keysDown);
    if (lone !== this.#lone) {
      clearTimeout(this.#timer);
      if (lone?.isWaiting) this.#timer = setTimeout(() => this.filter("settled"), VOLUME_KEY_WAIT_MS);
    }
    this.#lone = lone;
    if (action) void this.#bridge.changeVolume(action).then(() => this.actions.value++);
    return passed;
  }

  /** For when the release of a key that is down may never come here. */
  forget(): void {
    this.#lone = undefined;
  }
}
