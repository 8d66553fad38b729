import "./lock.css";
import { LockOpen } from "lucide";
import type { JSX } from "preact";
import type { GrownUpProps } from "../services/services";
import { useStartingFocus } from "../ui/focus";
import { Icon } from "../ui/icon";
import { headlineOf, nextStepOf, PermissionButton } from "./advice";

/** Stands in for play until the lock is held. */
export function LockWarning({ state, services }: GrownUpProps): JSX.Element {
  const { strings, lock } = state;
  const { bridge } = services;
  const nextStep = nextStepOf(lock, strings.lock);
  // A key that is meant for the system's prompt must not press Quit.
  const isPrompting = lock.permission === "asking" || lock.permission === "checking";
  return (
    <div
      class={lock.permission === "asking" ? "screen centred above-prompt" : "screen centred"}
      role="alertdialog"
      aria-labelledby="lock-warning"
      ref={useStartingFocus(lock.permission)}
    >
      <div class="card warning" tabIndex={-1} data-start={isPrompting || undefined}>
        <Icon icon={LockOpen} />
        <h1 id="lock-warning">{headlineOf(lock, strings.lock)}</h1>
        {nextStep && <p>{nextStep}</p>}
        {lock.failure && (
          <p class="help" lang="en" dir="ltr">
            {lock.failure}
          </p>
        )}
        <div class="buttons">
          {lock.permission === "refused" && <PermissionButton state={state} services={services} />}
          <button
            type="button"
            class={isPrompting || lock.permission === "refused" ? "button" : "button primary"}
            onClick={() => void bridge.quit()}
          >
            {strings.panel.quit}
          </button>
          <button type="button" class="button" onClick={() => void bridge.playUnlocked()}>
            {strings.lock.playAnyway}
          </button>
        </div>
      </div>
    </div>
  );
}
