import { Store, type ReadonlyStore } from "../store";
import type { World } from "../world";
import { loudnessOf } from "./loudness";

const primary = (tag: string): string | undefined => tag.toLowerCase().split(/[-_]/)[0];

/** Says letters with the system's own voices. */
export class Speech {
  readonly #world: ReadonlyStore<World>;
  #voice: Store<SpeechSynthesisVoice | undefined> | undefined;

  constructor(world: ReadonlyStore<World>) {
    this.#world = world;
    world.watch(({ settings }) => settings.speak && this.voice);
  }

  /** The voice for the key table's language. Asking starts the system's speech service, so nothing asks until it must. */
  get voice(): ReadonlyStore<SpeechSynthesisVoice | undefined> {
    if (this.#voice) return this.#voice;
    const voice = (this.#voice = new Store<SpeechSynthesisVoice | undefined>(undefined));
    const choose = (): void => {
      const language = primary(this.#world.value.speechLanguage);
      // A voice that is not local would send each letter over the network.
      const fitting = speechSynthesis
        .getVoices()
        .filter(({ lang, localService }) => localService && primary(lang) === language);
      voice.set(fitting.find((each) => each.default) ?? fitting[0]);
    };
    speechSynthesis.addEventListener("voiceschanged", choose);
    this.#world.watch(choose);
    return voice;
  }

  /** Cuts off whatever was being said, so that speech never falls behind the keys. */
  say(text: string | undefined): void {
    const world = this.#world.value;
    const voice = world.settings.speak ? this.voice.value : undefined;
    if (!voice) return;
    speechSynthesis.cancel();
    const volume = loudnessOf(world);
    if (text === undefined || volume === 0) return;
    // Some voices announce "capital" before an upper-case letter.
    speechSynthesis.speak(
      Object.assign(new SpeechSynthesisUtterance(text.toLowerCase()), { voice, lang: voice.lang, volume }),
    );
  }
}
