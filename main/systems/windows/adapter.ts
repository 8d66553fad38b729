import type { EscapeRoute, LockState } from "#app/kiosk";
import type { AdapterEvents, LockAdapter, NativeWindow } from "../adapter";
import type { BorrowedSettings } from "../borrowed";
import type { LockThread } from "../thread/lock-thread";
import type { Pointer } from "../native";
import { loadOptional, withoutRepeats, tryOptional } from "../optional-part";
import { judgeFront, isHookBypassed, type WindowPlace } from "./front-rules";

const FRONT_CHECK_MS = 250;

/** The hook is the lock. The other parts are absent where they could not be loaded, and may throw. */
export interface WindowsParts {
  readonly startHook: (
    events: AdapterEvents,
  ) => Pick<LockThread, "engage" | "release" | "observeKeys" | "setMode" | "dispose">;
  readonly prompts: BorrowedSettings | undefined;
  readonly foreground:
    | {
        placeOf(window: Pointer): WindowPlace;
        takeForeground(window: Pointer, onAltTap: () => void): Promise<void>;
        stepBehind(window: Pointer): Promise<void>;
      }
    | undefined;
  readonly gestures:
    | {
        blockTouchpadGestures(isBlocked: boolean): void;
        blockEdgeSwipes(window: Pointer, isBlocked: boolean): void;
      }
    | undefined;
}

export function windowsAdapter(
  { startHook, prompts, foreground, gestures }: WindowsParts,
  events: AdapterEvents,
): LockAdapter<NativeWindow> {
  const onFault = withoutRepeats(events.onFault);
  let window: Pointer | undefined;
  let hookState: LockState | undefined;
  let toldState: LockState | undefined;
  let areGesturesBlocked = false;
  let frontTimer: NodeJS.Timeout | undefined;
  let busyChecks = 0;
  let isTyping = false;
  let isHookBlind = false;
  let allowedAtMs = 0;
  const allowModifiers = (): void => void (allowedAtMs = performance.now());

  const hook = startHook({
    ...events,
    onState(state, failure) {
      hookState = state;
      allowModifiers();
      checkFront(failure);
    },
    onSwallowedKey(input) {
      if (input.phase === "down") isHookBlind = false;
      events.onSwallowedKey(input);
    },
  });

  function checkFront(failure?: string): void {
    const handle = window;
    if (handle === undefined || !hookState) return;
    let place: WindowPlace = { isInFront: true, isCloaked: false };
    tryOptional("the check of the foreground", onFault, () => (place = foreground?.placeOf(handle) ?? place));
    const verdict = judgeFront(hookState, place, busyChecks);
    busyChecks = hookState === "busy" ? busyChecks + 1 : 0;
    const state = isHookBlind && verdict.state === "held" ? "lost" : verdict.state;
    // Report the state first, since that is what stops the window being topmost.
    if (state !== toldState) events.onState((toldState = state), failure);
    if (foreground && verdict.action)
      void loadOptional("moving the window", onFault, foreground[verdict.action](handle, allowModifiers));
  }

  function blockGestures(handle: Pointer, isBlocked: boolean): boolean {
    if (!gestures) return false;
    return [
      tryOptional("blocking touchpad gestures", onFault, () => gestures.blockTouchpadGestures(isBlocked)),
      tryOptional("blocking edge swipes", onFault, () => gestures.blockEdgeSwipes(handle, isBlocked)),
    ].every(Boolean);
  }

  function undoOptionalParts(): void {
    clearInterval(frontTimer);
    prompts?.restore();
    if (window !== undefined) blockGestures(window, false);
    window = hookState = toldState = undefined;
    busyChecks = 0;
    isHookBlind = false;
  }

  return {
    get report() {
      const optionalParts: [EscapeRoute, boolean][] = [
        ["stickyKeys", prompts !== undefined && !prompts.hasFailed("accessibilityShortcuts")],
        ["gestures", areGesturesBlocked],
      ];
      const routes = (areBlocked: boolean): EscapeRoute[] =>
        optionalParts.filter(([, works]) => works === areBlocked).map(([route]) => route);
      return {
        system: "windows",
        isPartial: false,
        blocked: ["switching", "systemKey", "closing", "screenshot", "mediaKeys", "crash", ...routes(true)],
        // The hook swallows the Sleep key, but many keyboards send sleep and power around it.
        open: [...routes(false), "ctrlAltDel", "winL", "powerKeys", "powerButton"],
        borrowed: prompts?.borrowed ?? [],
      } as const;
    },
    stepsAsideWhileBusy: true,
    setMode(mode) {
      if (isTyping) allowModifiers();
      isTyping = mode.isTyping;
      hook.setMode(mode);
    },
    noteModifier() {
      if (isTyping || !isHookBypassed(hookState, performance.now() - allowedAtMs)) return;
      onFault("A key got past the keyboard hook");
      isHookBlind = true;
      checkFront();
    },
    engage(target) {
      window = target.getNativeWindowHandle().readBigUInt64LE();
      frontTimer = setInterval(checkFront, FRONT_CHECK_MS);
      prompts?.borrow();
      areGesturesBlocked = blockGestures(window, true);
      hook.engage(target);
    },
    release() {
      undoOptionalParts();
      return hook.release();
    },
    observeKeys: (observer) => hook.observeKeys(observer),
    dispose() {
      undoOptionalParts();
      return hook.dispose();
    },
  };
}
