import "./lock-only.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { faceOf } from "#app/book";
import { isPressed, type Input } from "#app/input";
import { keyAt, placeOf } from "#app/keyboard";
import { noteOfKey } from "#app/music";
import { rowFor } from "#app/toy";
import type { GrownUpProps } from "../services";
import { after, useLifetime } from "../ui/lifetime";
import { ToyPicture } from "../ui/toy-picture";

const RUN_MS = 4000;
/** A slap starts one picture and not a heap, and the strip never holds more than 16. */
const PICTURE_GAP_MS = 250;
/** For a letter that has no picture in the book. */
const SPARE_PICTURE = ":star:";

interface Runner {
  readonly startedAtMs: number;
  readonly picture: string;
  /** Where it sets off, as a fraction of the strip's width. */
  readonly x: number;
}

function keyOf(input: Input): string | undefined {
  if (isPressed(input)) return input.code;
  return input.type === "pointer" && input.phase === "down" ? keyAt(input) : undefined;
}

/** The strip along the bottom edge, which is all of Playpen that shows in Lock only. */
export function LockOnly({ state: { strings }, services }: GrownUpProps): JSX.Element {
  const [runners, setRunners] = useState<readonly Runner[]>([]);
  useLifetime((lifetime) => {
    const sound = services.mixer.channel(lifetime);
    let lastMs = -Infinity;
    services.captureInput((input) => {
      const code = keyOf(input);
      if (code === undefined) return;
      const state = services.state.value;
      const { lockOnlySound, instrument } = state.settings;
      if (lockOnlySound) sound.play(noteOfKey(code, "pentatonic"), instrument);
      if (performance.now() - lastMs < PICTURE_GAP_MS) return;
      lastMs = performance.now();
      const { picture = SPARE_PICTURE } = faceOf(rowFor(state.keyTable, code), state);
      const runner = { startedAtMs: lastMs, picture, x: placeOf(code)?.x ?? Math.random() };
      setRunners((others) => [...others, runner]);
      after(lifetime, RUN_MS, () => setRunners((all) => all.filter((other) => other !== runner)));
    }, lifetime);
  }, []);
  return (
    <section class="screen lock-only" dir="ltr" aria-label={strings.lockOnly.name}>
      {runners.map(({ startedAtMs, picture, x }) => (
        <div class="runner" key={startedAtMs} style={{ "--x": x, animationDuration: `${RUN_MS}ms` }}>
          <ToyPicture name={picture} spare={SPARE_PICTURE} />
        </div>
      ))}
    </section>
  );
}
