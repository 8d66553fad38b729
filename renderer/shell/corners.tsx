import { House, Lock, LockOpen, type IconNode } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Hold } from "#app/gate";
import { useSignalEffect } from "../store";
import { classes } from "../ui/dom";
import { Icon } from "../ui/icon";
import type { World } from "../world";

const HOUSE_HOLD_MS = 2000;

interface HoldButtonProps {
  readonly name: string;
  readonly icon: IconNode;
  readonly label: string;
  readonly hold: Hold | undefined;
  readonly onHold: (isDown: boolean) => void;
}

/** A corner button that must be held, with a ring that fills meanwhile. */
function HoldButton({ name, icon, label, hold, onHold }: HoldButtonProps): JSX.Element {
  const letGo = (): void => onHold(false);
  return (
    <button
      type="button"
      tabIndex={-1}
      class={classes(`corner ${name}`, { held: hold !== undefined })}
      aria-label={label}
      onPointerDown={() => onHold(true)}
      onPointerUp={letGo}
      onPointerLeave={letGo}
      onPointerCancel={letGo}
      onMouseDown={(event) => event.preventDefault()}
    >
      <Icon icon={icon} />
      {hold && (
        <svg class="ring" key={hold.sinceMs} viewBox="0 0 40 40" aria-hidden="true">
          <circle
            cx="20"
            cy="20"
            r="18"
            pathLength="1"
            style={{ animationDuration: `${hold.durationMs}ms` }}
          />
        </svg>
      )}
    </button>
  );
}

export function Padlock({
  world,
  hold,
  onHold,
}: { readonly world: World } & Pick<HoldButtonProps, "hold" | "onHold">): JSX.Element {
  const icon = world.lock.phase === "locked" ? Lock : LockOpen;
  return (
    <HoldButton name="padlock" icon={icon} label={world.strings.wayOut.padlock} hold={hold} onHold={onHold} />
  );
}

export function HeldHouse({
  world,
  goHome,
}: {
  readonly world: World;
  readonly goHome: () => void;
}): JSX.Element {
  const [hold, setHold] = useState<Hold>();
  useSignalEffect(
    (signal) => {
      if (!hold) return;
      const timer = setTimeout(goHome, hold.durationMs);
      signal.addEventListener("abort", () => clearTimeout(timer));
    },
    [hold],
  );
  const onHold = (isDown: boolean): void =>
    setHold(isDown ? { sinceMs: performance.now(), durationMs: HOUSE_HOLD_MS } : undefined);
  return (
    <HoldButton name="way-home" icon={House} label={world.strings.wayOut.house} hold={hold} onHold={onHold} />
  );
}
