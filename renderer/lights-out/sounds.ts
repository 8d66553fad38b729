import { signal } from "@preact/signals";
import type { Cell, Finale, ReadonlyGrid } from "#app/lights-out";
import { pentatonicNote, pentatonicTune, type Tune } from "#app/sound";
import type { ActivityContext } from "../activity/activity";
import { after } from "../ui/lifetime";

const LULLABY = [null, null, 3, 5, 7, null, 6, 5, 3, null, 4, null, 5];
const SECOND_VERSE = [null, 5, 7, 8, null, 7, 6, 5, null, 6, null, 5];
const LAST_VERSE = [null, 8, 9, 10, null, 8, 7, 5, null, 3, 4, null, 2, null, 0];
const WINS: Readonly<Record<Finale | "house", Tune>> = {
  house: pentatonicTune(210, LULLABY),
  street: pentatonicTune(210, [...LULLABY, ...SECOND_VERSE]),
  town: pentatonicTune(210, [...LULLABY, ...SECOND_VERSE, ...LAST_VERSE]),
};
const GIFT = pentatonicTune(110, [0, 2, 3, 5]);
/** Time for a snore. */
const AFTER_LAST_NOTE_MS = 1500;
/** A yawn at every press would soon be tiresome. */
const YAWN_GAP_MS = 5000;

export class Sounds {
  /** True while a win's lullaby plays. */
  readonly isCelebrating = signal(false);
  readonly #sound: ActivityContext["sound"];
  #tune: AbortController | undefined;
  #yawnedAtMs = -Infinity;

  constructor({ sound }: ActivityContext) {
    this.#sound = sound;
    sound.prepare("piano");
  }

  /** Higher windows and those further right sound higher. */
  press({ row, column }: Cell, grid: ReadonlyGrid): void {
    this.#sound.play(pentatonicNote((grid.length - 1 - row + column) % 11));
  }

  /** The animal whose window was pressed has gone to bed. */
  yawn(): void {
    if (performance.now() - this.#yawnedAtMs < YAWN_GAP_MS) return;
    this.#yawnedAtMs = performance.now();
    this.#sound.playVoice("yawn");
  }

  step(isForwards: boolean): void {
    this.#sound.play(pentatonicNote(isForwards ? -1 : -3));
  }

  hint(): void {
    this.#sound.play(pentatonicNote(9));
  }

  /** A gift is given, or unwrapped. */
  gift(): void {
    this.#play(GIFT);
  }

  win(finale: Finale | undefined): void {
    const tune = WINS[finale ?? "house"];
    const playing = this.#play(tune);
    const lastNoteMs = tune.at(-1)?.atMs ?? 0;
    after(playing, lastNoteMs, () => this.#sound.playVoice("snore"));
    after(playing, lastNoteMs + AFTER_LAST_NOTE_MS, () => this.stopTune());
    this.isCelebrating.value = true;
  }

  stopTune(): void {
    this.#tune?.abort();
    this.isCelebrating.value = false;
  }

  #play(tune: Tune): AbortSignal {
    this.stopTune();
    this.#tune = new AbortController();
    this.#sound.playTune(tune, "piano", this.#tune.signal);
    return this.#tune.signal;
  }
}
