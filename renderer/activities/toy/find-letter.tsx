import { computed, signal, type ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import { faceOf } from "#app/book";
import { lettersToFind } from "#app/find-letter";
import { placeOf } from "#app/keyboard";
import { coloursOfKey } from "#app/looks";
import { pentatonicTune } from "#app/music";
import { inCase, type KeyRow } from "#app/toy";
import type { ActivityContext } from "../../activity";
import { KeySymbol } from "../../ui/key-symbol";
import { after } from "../../ui/lifetime";
import { ToyPicture } from "../../ui/toy-picture";
import { KeyCaps } from "./pictures";

const CHEER = pentatonicTune(110, [null, null, 5, 7, 8, 10]);
const CHEER_MS = 1600;

export interface Hunt {
  readonly target: KeyRow;
  readonly isFound: boolean;
}

/** Find the letter. It only listens: every key answers as ever, and a wrong one costs nothing. */
export class LetterHunt {
  /** `undefined` while it is turned off. It changes no faster than a cheer lasts, so it needs no pacing. */
  readonly shown: ReadonlySignal<Hunt | undefined>;
  readonly #context: ActivityContext;
  readonly #progress = signal({ count: 0, isFound: false });

  constructor(context: ActivityContext) {
    this.#context = context;
    this.shown = computed(() => {
      const { settings, book, keyTable } = context.state.value;
      const { count, isFound } = this.#progress.value;
      const letters = settings.findLetter ? lettersToFind(book, keyTable) : [];
      const target = letters[count % letters.length];
      return target && { target, isFound };
    });
  }

  hear({ symbol }: KeyRow): void {
    const hunt = this.shown.value;
    if (!hunt || hunt.isFound || hunt.target.symbol !== symbol) return;
    const { sound, lifetime } = this.#context;
    const { count } = this.#progress.value;
    this.#progress.value = { count, isFound: true };
    sound.playTune(CHEER, "musicBox");
    after(lifetime, CHEER_MS, () => (this.#progress.value = { count: count + 1, isFound: false }));
  }
}

function KeyMap({ code, colour }: Pick<KeyRow, "code" | "colour">): JSX.Element {
  const at = placeOf(code) ?? { x: 0, y: 0 };
  return (
    <svg class="key-map" viewBox="-3 -3 156 54" aria-hidden="true">
      <KeyCaps />
      <rect
        class="sought"
        x={at.x * 150 - 6.5}
        y={at.y * 50 - 6.5}
        width="13"
        height="13"
        rx="4"
        style={{ fill: colour }}
      />
    </svg>
  );
}

export function FindCard({
  hunt,
  state,
}: {
  readonly hunt: ReadonlySignal<Hunt | undefined>;
  readonly state: ActivityContext["state"];
}): JSX.Element | null {
  const shown = hunt.value;
  if (!shown) return null;
  const { target, isFound } = shown;
  const letter = inCase(target.symbol, state.value.settings.letterCase);
  const { picture, sparePicture } = faceOf(target, state.value);
  const { background, ink } = coloursOfKey(
    target,
    state.value.settings.look === "pictures" ? "pictures" : "flashcards",
    state.value,
  );
  return (
    <div class="find-card" dir="ltr" role="status" aria-label={state.value.strings.toy.find(letter)}>
      <span class="sought-letter" style={{ background, color: ink }}>
        <KeySymbol symbol={letter} />
      </span>
      {picture && <ToyPicture name={picture} spare={sparePicture} />}
      {isFound ? (
        <span class="cheer">
          {[0, 1, 2].map(() => (
            <ToyPicture name="star" />
          ))}
        </span>
      ) : (
        <KeyMap code={target.code} colour={background} />
      )}
    </div>
  );
}
