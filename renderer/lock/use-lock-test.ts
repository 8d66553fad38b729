import { useReducer } from "preact/hooks";
import {
  askedShortcut,
  hasArrived,
  SHORTCUT_SETTLE_MS,
  SHORTCUTS,
  startLockTest,
  stepLockTest,
  type LockTest,
  type LockTestEvent,
} from "#app/kiosk";
import type { GrownUpServices } from "../services/services";
import { after, onEnd, useLifetime, watch } from "../ui/lifetime";

/** A test that nobody is taking must not keep the keyboard. */
const LEFT_ALONE_MS = 60_000;

/** Runs Test the lock: holds the lock and all keys while a shortcut is being asked for. */
export function useLockTest({
  bridge,
  state,
  captureInput,
}: GrownUpServices): [LockTest, (event: LockTestEvent) => void] {
  const [test, send] = useReducer(stepLockTest, startLockTest(SHORTCUTS[state.peek().lock.system]));
  const isRunning = askedShortcut(test) !== undefined;

  useLifetime(
    (lifetime) => {
      if (!isRunning) return;
      void bridge.setLockTest(true);
      onEnd(lifetime, () => void bridge.setLockTest(false));
      captureInput((input) => input.type === "key" && send({ type: "key", input }), lifetime);
      watch(lifetime, () => {
        const { phase, hasFocus } = state.value.lock;
        send({ type: "held", isHeld: phase === "locked" && hasFocus });
      });
    },
    [isRunning],
  );
  useLifetime(
    (lifetime) => {
      if (hasArrived(test)) after(lifetime, SHORTCUT_SETTLE_MS, () => send({ type: "settled" }));
      else after(lifetime, LEFT_ALONE_MS, () => send({ type: "stop" }));
    },
    [test.results.length, hasArrived(test)],
  );
  return [test, send];
}
