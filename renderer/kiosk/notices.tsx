import { Lock, LockOpen, Volume1, Volume2, VolumeX } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { audibleSteps, VOLUME_STEPS } from "#app/sound";
import type { AppState } from "../state/app-state";
import { headlineOf } from "../lock/advice";
import type { GrownUpProps } from "../services/services";
import { classes } from "../ui/dom";
import { Icon } from "../ui/icon";
import { after, useLifetime } from "../ui/lifetime";
import { Chords } from "./chords";

const REMINDER_MS = 6000;
const VOLUME_SIGN_MS = 2000;

interface Props {
  readonly state: AppState;
}

/** True while `isOn`, and for a few seconds after. */
function useLingering(isOn: boolean, isOnAtFirst: boolean): boolean {
  const [isLingering, setLingering] = useState(isOnAtFirst);
  useLifetime(
    (lifetime) => {
      if (isOn) setLingering(true);
      else after(lifetime, REMINDER_MS, () => setLingering(false));
    },
    [isOn],
  );
  return isLingering;
}

/** Warns for as long as the lock is not held. Recalls the way out at the start, and after a try at the gate. */
export function StatusLine({
  state: { lock, strings, isPinned, isLockOnly, settings },
  isTrying,
}: Props & { readonly isTrying: boolean }): JSX.Element | null {
  const isFresh = useLingering(false, true);
  // Lock only can start with no welcome, and so lock a parent who has never seen the way out.
  const isReminding = useLingering(isTrying, !isPinned) || (isLockOnly && !settings.welcomed);
  const warning = (lock.phase !== "locked" || (isFresh && lock.isPartial)) && headlineOf(lock, strings.lock);
  return (
    <div class="status-line" role="status">
      {warning && !isTrying && (
        <p class="pill unlocked">
          <Icon icon={LockOpen} />
          {warning}
        </p>
      )}
      {isReminding && (isTrying || !warning) && (
        <p class="pill">
          {strings.wayOut.hold} <Chords strings={strings} /> {strings.wayOut.forTwoSeconds}
        </p>
      )}
    </div>
  );
}

/** Shows the level for a moment whenever `actions` goes up, and a small crossed speaker for as long as all is muted. */
export function VolumeSign({
  state: { strings, settings, quiet, isLockOnly, isPanelOpen },
  actions,
}: Props & { readonly actions: number }): JSX.Element | null {
  const [expired, setExpired] = useState(actions);
  useLifetime((lifetime) => after(lifetime, VOLUME_SIGN_MS, () => setExpired(actions)), [actions]);
  if (expired === actions)
    return settings.muted && !isLockOnly && !isPanelOpen ? (
      <div class="muted-sign" role="status" aria-label={strings.panel.mute}>
        <Icon icon={VolumeX} />
      </div>
    ) : null;
  const steps = settings.muted ? 0 : audibleSteps(quiet);
  const icon = steps === VOLUME_STEPS ? Volume2 : Volume1;
  return (
    <div
      class="pill volume-sign"
      dir="ltr"
      role="meter"
      aria-label={strings.panel.volume}
      aria-valuemin={0}
      aria-valuemax={VOLUME_STEPS}
      aria-valuenow={steps}
    >
      <Icon icon={steps === 0 ? VolumeX : icon} />
      {Array.from({ length: VOLUME_STEPS }, (_, step) => (
        <span class={classes("", { filled: step < steps })} />
      ))}
    </div>
  );
}

/** All that is left of Lock only while the parent has unlocked it. */
export function LockAgain({ state: { strings }, services }: GrownUpProps): JSX.Element {
  return (
    <button type="button" class="screen button lock-again" onClick={() => void services.bridge.show()}>
      <Icon icon={Lock} />
      {strings.lockOnly.lockAgain}
    </button>
  );
}

/** Seen only where the desktop does not minimise a window, or in the taskbar's preview. */
export function HiddenNotice({ state: { strings }, services }: GrownUpProps): JSX.Element {
  return (
    <div class="screen centred paper" role="dialog" aria-labelledby="hidden">
      <div class="card">
        <h1 id="hidden">{strings.lock.phases.released}</h1>
        <button type="button" class="button primary" onClick={() => void services.bridge.show()}>
          <Icon icon={Lock} />
          {strings.welcome.start}
        </button>
      </div>
    </div>
  );
}
