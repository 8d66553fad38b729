import { computed } from "@preact/signals";
import { faceOf, isSpeakable, type KeyRow } from "#app/keys";
import { pentatonicTune, phrasesFor } from "#app/sound";
import type { ToySound } from "#app/toy";
import type { ActivityContext } from "../activity/activity";
import type { Channel } from "../sound/mixer";
import { playPictureVoice } from "../sound/picture-voice";
import { watch } from "../ui/lifetime";

const FLOURISH = pentatonicTune(70, [null, null, null, null, 5, 7, 8, 10]);
const MARCH = pentatonicTune(175, [0, null, 2, null, 3, 3, 5, null, 3, null, 2, null, 3, 4, 5]);

/** Plays what `stepToy` asks for, on the instrument that the parent chose. */
export class ToySounds {
  readonly #sound: Channel;
  readonly #state: ActivityContext["state"];
  readonly #held = new Map<string, ReturnType<Channel["hold"]>>();

  constructor({ sound, state, lifetime }: ActivityContext) {
    this.#sound = sound;
    this.#state = state;
    const instrument = computed(() => state.value.settings.instrument);
    watch(lifetime, () => sound.prepare(instrument.value, "harp"));
  }

  play(wanted: ToySound): void {
    const sound = this.#sound;
    if ("yieldsToWords" in wanted && sound.hasWordsToSay()) return;
    const { instrument } = this.#state.peek().settings;
    switch (wanted.type) {
      case "note":
        if (wanted.heldBy === undefined) return sound.play(wanted.note, instrument);
        this.#held.get(wanted.heldBy)?.release();
        return void this.#held.set(wanted.heldBy, sound.hold(wanted.note, instrument));
      case "sustain":
        return this.#held.get(wanted.code)?.sustain();
      case "release":
        this.#held.get(wanted.code)?.release();
        return void this.#held.delete(wanted.code);
      case "harp":
        return sound.play(wanted.note, "harp");
      case "flourish":
        return sound.playTune(FLOURISH, "harp");
      case "parade":
        return sound.playTune(MARCH, instrument);
      case "noise":
        return sound.playVoice(wanted.name);
      case "voice":
        return this.#playVoice(wanted.row);
      case "word":
        return this.#sayWord(wanted.row);
    }
  }

  /** Only Pictures shows pictures, so only there do they have voices. */
  #playVoice(row: KeyRow): void {
    const state = this.#state.peek();
    const picture = state.settings.look === "pictures" ? faceOf(row, state).picture : undefined;
    playPictureVoice(this.#sound, picture, row.sound);
  }

  /** Skipped if the key has a family recording, which says the word already. */
  #sayWord(row: KeyRow): void {
    const state = this.#state.peek();
    if (row.sound) return;
    if (state.settings.look === "pictures") this.#sound.say(phrasesFor(faceOf(row, state), state));
    else if (isSpeakable(row.symbol)) this.#sound.say(row.symbol);
  }
}
