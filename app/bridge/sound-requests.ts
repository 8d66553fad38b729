import type { Voice } from "#app/sound";

/** The requests of the page's mixer. */
export interface SoundRequests {
  /** The voices that `renderSpeech` has, or `null` on a system where the page speaks by itself. */
  listVoices: [argument: void, result: readonly Voice[] | null];
  /** A WAV file, or `null` if the text could not be said. */
  renderSpeech: [argument: { readonly text: string; readonly lang: string }, result: Uint8Array | null];
  /** Has Chromium connect to the sound server afresh, where it would not by itself. */
  restartAudio: [argument: void, result: void];
}
