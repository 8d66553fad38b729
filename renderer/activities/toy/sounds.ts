import { faceOf, spokenFor } from "#app/book";
import { pentatonicTune } from "#app/music";
import { isSpeakable } from "#app/toy";
import type { ToySound } from "#app/toy-play";
import type { ActivityContext } from "../../activity";

const FLOURISH = pentatonicTune(70, [null, null, null, null, 5, 7, 8, 10]);
const MARCH = pentatonicTune(175, [0, null, 2, null, 3, 3, 5, null, 3, null, 2, null, 3, 4, 5]);

/** Plays what `stepToy` asks for, on the instrument that the parent chose. */
export class ToySounds {
  readonly #context: ActivityContext;

  constructor(context: ActivityContext) {
    this.#context = context;
  }

  play(sound: ToySound): void {
    const { synth, speech, lifetime } = this.#context;
    const state = this.#context.state.peek();
    const { instrument, look } = state.settings;
    if (sound.type === "note") synth.play(sound.note, instrument);
    if (sound.type === "harp") synth.play(sound.note, "harp");
    if (sound.type === "flourish") synth.playTune(FLOURISH, lifetime, "harp");
    if (sound.type === "parade") synth.playTune(MARCH, lifetime, instrument);
    if (sound.type === "voice" && sound.row.sound) synth.playClip(sound.row.sound);
    if (sound.type === "word" && !sound.row.sound) {
      const { symbol } = sound.row;
      speech.say(
        look === "pictures" ? spokenFor(faceOf(sound.row, state)) : isSpeakable(symbol) ? symbol : undefined,
      );
    }
  }
}
