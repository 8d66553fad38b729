import { Lock, LockOpen } from "lucide";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Hold } from "#app/kiosk";
import type { AppState } from "../state/app-state";
import { classes } from "../ui/dom";
import { Icon } from "../ui/icon";

interface Props {
  readonly state: AppState;
  readonly hold: Hold | undefined;
  readonly onHold: (isDown: boolean) => void;
}

/** The grown-ups' corner button. It must be held, and a ring fills meanwhile. */
export function Padlock({ state, hold, onHold }: Props): JSX.Element {
  // A slap hides the ring for a moment, and it must not start over.
  const heldMs = useMemo(() => performance.now() - (hold?.sinceMs ?? 0), [hold?.sinceMs]);
  const letGo = (): void => onHold(false);
  return (
    <button
      type="button"
      tabIndex={-1}
      class={classes("corner padlock", { held: hold !== undefined })}
      aria-label={state.strings.wayOut.padlock}
      onPointerDown={() => onHold(true)}
      onPointerUp={letGo}
      onPointerLeave={letGo}
      onPointerCancel={letGo}
      onMouseDown={(event) => event.preventDefault()}
    >
      <Icon icon={state.lock.phase === "locked" ? Lock : LockOpen} />
      {hold && (
        <svg class="ring" key={hold.sinceMs} viewBox="0 0 40 40" aria-hidden="true">
          <circle
            cx="20"
            cy="20"
            r="18"
            pathLength="1"
            style={{ animationDuration: `${hold.durationMs}ms`, animationDelay: `${-heldMs}ms` }}
          />
        </svg>
      )}
    </button>
  );
}
