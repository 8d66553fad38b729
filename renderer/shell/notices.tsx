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

/** Stays for as long as the lock is not held; otherwise recalls the way out for the first few seconds. */
export function StatusLine({ world: { lock, strings, isPinned } }: Props): JSX.Element | null {
  const [isFresh, setFresh] = useState(true);
  useSignalEffect(() => void setTimeout(() => setFresh(false), REMINDER_MS), []);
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
      {isFresh && !isPinned && (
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
