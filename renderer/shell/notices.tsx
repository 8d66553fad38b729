import { LockOpen } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useSignalEffect } from "../store";
import { useStartingFocus } from "../ui/focus";
import { Icon } from "../ui/icon";
import { NightSky } from "../ui/night-sky";
import type { World } from "../world";
import { Chords } from "./chords";

const REMINDER_MS = 6000;

interface Props {
  readonly world: World;
}

export function LockWarning({
  world,
  playAnyway,
  quit,
}: Props & { readonly playAnyway: () => void; readonly quit: () => void }): JSX.Element {
  const { strings, lock } = world;
  return (
    <div class="screen centred" role="alertdialog" aria-labelledby="lock-warning" ref={useStartingFocus()}>
      <div class="card warning">
        <Icon icon={LockOpen} />
        <h1 id="lock-warning">{strings.lock.phases[lock.phase]}</h1>
        <p>{lock.phase === "waiting" ? strings.lock.waitingAdvice : strings.lock.unavailableAdvice}</p>
        {lock.failure && (
          <p class="help" lang="en">
            {lock.failure}
          </p>
        )}
        <div class="buttons">
          <button type="button" class="button primary" onClick={quit}>
            {strings.panel.quit}
          </button>
          <button type="button" class="button" onClick={playAnyway}>
            {strings.lock.playAnyway}
          </button>
        </div>
      </div>
    </div>
  );
}

/** True while `isOn`, and for a few seconds after. */
function useLingering(isOn: boolean, isOnAtFirst: boolean): boolean {
  const [isLingering, setLingering] = useState(isOnAtFirst);
  useSignalEffect(
    (signal) => {
      if (isOn) return setLingering(true);
      const timer = setTimeout(() => setLingering(false), REMINDER_MS);
      signal.addEventListener("abort", () => clearTimeout(timer));
    },
    [isOn],
  );
  return isLingering;
}

/** Warns for as long as the lock is not held. Recalls the way out at the start, and after a try at the gate. */
export function StatusLine({
  world: { lock, strings, isPinned },
  isTrying,
}: Props & { readonly isTrying: boolean }): JSX.Element | null {
  const isFresh = useLingering(false, true);
  const isReminding = useLingering(isTrying, !isPinned);
  const warning =
    lock.phase === "locked"
      ? isFresh && lock.isPartial && strings.lock.partlyLocked
      : strings.lock.phases[lock.phase];
  return (
    <div class="status-line" role="status">
      {warning && (
        <p class="pill unlocked">
          <Icon icon={LockOpen} />
          {warning}
        </p>
      )}
      {isReminding && (
        <p class="pill">
          {strings.wayOut.hold} <Chords strings={strings} /> {strings.wayOut.forTwoSeconds}
        </p>
      )}
    </div>
  );
}

export function Goodnight({ world }: Props): JSX.Element {
  return (
    <div class="screen centred goodnight" role="dialog" aria-labelledby="goodnight">
      <NightSky isStarry />
      <h1 id="goodnight">{world.strings.goodnight}</h1>
    </div>
  );
}
