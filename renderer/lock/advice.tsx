import type { JSX } from "preact";
import type { Strings } from "#app/i18n";
import type { EscapeRoute, LockStatus } from "#app/kiosk";
import type { GrownUpProps } from "../services/services";

type Words = Strings["lock"];

export function adviceFor(route: EscapeRoute, { advice }: Words): string {
  if (route === "switching" || route === "closing" || route === "clicks") return advice.stayClose;
  return route === "systemKey" || route === "endSession" ? advice.desktopShortcuts : advice[route];
}

/** How the lock stands, in one line. */
export function headlineOf({ phase, permission, isPartial }: LockStatus, words: Words): string {
  if (permission === "asking" || permission === "checking" || permission === "refused")
    return words.permission[permission];
  return phase === "locked" && isPartial ? words.partlyLocked : words.phases[phase];
}

/** What the parent can do about it, where the headline does not say. */
export function nextStepOf({ phase, permission, isPartial }: LockStatus, words: Words): string | undefined {
  if (permission === "refused") return words.permission.refusedAdvice;
  if (permission === "asking" || permission === "checking") return undefined;
  if (phase === "waiting") return words.waitingAdvice;
  if (phase === "unavailable") return words.unavailableAdvice;
  if (permission) return words.permission[permission];
  return isPartial ? words.partial : undefined;
}

/** Nothing, unless there is a permission that the parent could give now. */
export function PermissionButton({ state: { lock, strings }, services }: GrownUpProps): JSX.Element | null {
  if (lock.permission !== "refused" && lock.permission !== "optional") return null;
  const isRefused = lock.permission === "refused";
  return (
    <button
      type="button"
      class={isRefused ? "button primary" : "button"}
      data-exit
      onClick={() => void services.bridge.askPermission()}
    >
      {isRefused ? strings.lock.permission.askAgain : strings.lock.permission.allow}
    </button>
  );
}
