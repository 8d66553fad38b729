import { signal, type ReadonlySignal } from "@preact/signals";
import type { Bridge } from "#app/bridge";
import { chooseVoice, wishFor, type Phrase, type Voice } from "#app/sound";
import type { AppState } from "../state/app-state";
import { decode } from "./files";

/** Chromium may never announce a list that is empty. */
const LIST_PATIENCE_MS = 2000;

/** The system's voices. On Linux main renders their sound for the mixer; elsewhere Chromium speaks by itself. */
export class Speech {
  readonly #state: ReadonlySignal<AppState>;
  readonly #bridge: Bridge;
  readonly #voices = signal<readonly Voice[]>();
  #listing: Promise<void> | undefined;

  constructor(state: ReadonlySignal<AppState>, bridge: Bridge) {
    this.#state = state;
    this.#bridge = bridge;
  }

  /** `undefined` while they are loading. Asking starts the system's speech, so nothing asks until it must. */
  get voices(): ReadonlySignal<readonly Voice[] | undefined> {
    this.#listing ??= this.#list();
    return this.#voices;
  }

  /** The sound of `text`, or an utterance for Chromium to speak. `undefined` if no voice can read it. */
  async prepare({
    text,
    language,
    settings,
  }: Phrase): Promise<AudioBuffer | SpeechSynthesisUtterance | undefined> {
    // The first listing may have failed on a busy computer.
    if (this.#voices.peek()?.length === 0) this.#listing = undefined;
    await (this.#listing ??= this.#list());
    const state = this.#state.peek();
    const voice = chooseVoice(
      text,
      this.#voices.peek() ?? [],
      wishFor(language, settings ?? state.settings, state.systemLanguages),
    );
    if (!voice) return undefined;
    // Some voices announce "capital" before an upper-case letter.
    const spoken = text.toLocaleLowerCase(language);
    if (voice instanceof SpeechSynthesisVoice)
      return Object.assign(new SpeechSynthesisUtterance(spoken), { voice, lang: voice.lang });
    const wav = await this.#bridge.renderSpeech({ text: spoken, lang: voice.lang });
    return wav ? decode(wav.slice().buffer) : undefined;
  }

  async #list(): Promise<void> {
    const rendered = await this.#bridge.listVoices();
    if (rendered) return void (this.#voices.value = rendered);
    return new Promise((resolve) => {
      const update = (): void => {
        // A voice that is not local would send each letter over the network.
        this.#voices.value = speechSynthesis.getVoices().filter(({ localService }) => localService);
        resolve();
      };
      speechSynthesis.addEventListener("voiceschanged", update);
      setTimeout(update, speechSynthesis.getVoices().length > 0 ? 0 : LIST_PATIENCE_MS);
    });
  }
}
