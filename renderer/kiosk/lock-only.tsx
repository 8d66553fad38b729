import "./lock-only.css";
import { Lock, LockOpen, SlidersHorizontal } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { faceOf, rowFor } from "#app/keys";
import { isPressed, keyAt, placeOf, type Input } from "#app/input";
import { noteOfKey } from "#app/sound";
import type { GrownUpProps } from "../services/services";
import { useStartingFocus } from "../ui/focus";
import { Icon } from "../ui/icon";
import { after, onEnd, useLifetime } from "../ui/lifetime";
import { ToyPicture } from "../keys/toy-picture";

const RUN_MS = 4000;
/** Longer than the reminder of the way out shows for. */
const IDLE_MS = 7000;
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

interface Props extends GrownUpProps {
  /** The question is open. */
  readonly isInUse: boolean;
  /** The padlock or the chord is being held. */
  readonly isHeld: boolean;
}

/** The strip along the bottom edge, which is all of Playpen that shows in Lock only. Left alone, it shrinks to the padlock. */
export function LockOnly({ state: { strings }, services, isInUse, isHeld }: Props): JSX.Element {
  const { bridge } = services;
  const [touches, setTouches] = useState(0);
  useLifetime(
    (lifetime) => {
      // A window that changed its size now would move the padlock from under the pointer.
      if (isHeld) return;
      void bridge.setStripIdle(false);
      if (!isInUse) after(lifetime, IDLE_MS, () => void bridge.setStripIdle(true));
    },
    [touches, isInUse, isHeld],
  );
  useLifetime((lifetime) => onEnd(lifetime, () => void bridge.setStripIdle(false)), []);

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
      setTouches((count) => count + 1);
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

/** What the strip offers once the question is answered, so that the call stays in sight. */
export function StripChoices({
  state: { strings },
  services: { bridge },
  onCancel,
}: GrownUpProps & { readonly onCancel: () => void }): JSX.Element {
  const { lockOnly } = strings;
  return (
    <div
      class="screen buttons paper strip-choices"
      role="dialog"
      aria-label={lockOnly.name}
      ref={useStartingFocus()}
    >
      <button type="button" class="button" data-start onClick={onCancel}>
        <Icon icon={Lock} />
        {lockOnly.stayLocked}
      </button>
      <button type="button" class="button primary" data-exit onClick={() => void bridge.unlock()}>
        <Icon icon={LockOpen} />
        {lockOnly.unlock}
      </button>
      <button type="button" class="button" onClick={() => void bridge.openWholePanel()}>
        <Icon icon={SlidersHorizontal} />
        {lockOnly.openPanel}
      </button>
    </div>
  );
}
