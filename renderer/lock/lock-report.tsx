import "./lock.css";
import { Check, Keyboard, Lock, LockOpen, TriangleAlert, Undo2 } from "lucide";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { GrownUpProps } from "../services/services";
import { Icon } from "../ui/icon";
import { adviceFor, headlineOf, nextStepOf, PermissionButton } from "./advice";
import { LockTestView } from "./lock-test";

/** What the lock does on this computer, and the way into Test the lock. */
export function LockReport({
  state,
  services,
  children,
}: GrownUpProps & { readonly children?: ComponentChildren }): JSX.Element {
  const [view, setView] = useState<"report" | "test" | "reportAfterTest">("report");
  const testButton = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (view === "reportAfterTest") testButton.current?.focus();
  }, [view]);
  if (view === "test")
    return <LockTestView state={state} services={services} onDone={() => setView("reportAfterTest")} />;

  const { lock, stage } = state;
  const words = state.strings.lock;
  const isLocked = lock.phase === "locked";
  const nextStep = nextStepOf(lock, words);
  const [blocked, open] =
    lock.phase === "unavailable" ? [[], [...lock.blocked, ...lock.open]] : [lock.blocked, lock.open];
  return (
    <div class="lock-report">
      <p class="lock-state">
        <Icon icon={isLocked ? Lock : LockOpen} />
        {headlineOf(lock, words)}
      </p>
      {nextStep && <p>{nextStep}</p>}
      <div class="buttons">
        <PermissionButton state={state} services={services} />
        {(isLocked || stage === "welcome") && (
          <button type="button" class="button" ref={testButton} onClick={() => setView("test")}>
            <Icon icon={Keyboard} />
            {words.test.start}
          </button>
        )}
      </div>
      {children}
      {blocked.length > 0 && (
        <>
          <h2>{isLocked ? words.blockedNow : words.blockedLater}</h2>
          <ul class="blocked">
            {blocked.map((route) => (
              <li>
                <Icon icon={Check} />
                {words.routes[route]}
              </li>
            ))}
          </ul>
        </>
      )}
      <h2>{words.open}</h2>
      <ul class="open">
        {open.map((route) => (
          <li>
            <Icon icon={TriangleAlert} />
            <div>
              {words.routes[route]}
              <p class="help">{adviceFor(route, words)}</p>
            </div>
          </li>
        ))}
      </ul>
      {lock.borrowed?.[0] && (
        <>
          <h2>{words.borrowed}</h2>
          <ul class="borrowed">
            {lock.borrowed.map((setting) => (
              <li>
                <Icon icon={Undo2} />
                {words.settings[setting]}
              </li>
            ))}
          </ul>
        </>
      )}
    </div>
  );
}
