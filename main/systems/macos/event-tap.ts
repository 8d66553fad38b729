import type { EscapeRoute, LockState } from "#app/kiosk";
import type { AdapterEvents, LockAdapter, NativeWindow } from "../adapter";
import type { LockThread } from "../thread/lock-thread";
import { askAndWait, type Accessibility } from "./permission";

const PERMISSION_CHECK_MS = 1000;

/** The tap drops gestures too, but Apple does not say that this stops them, so they are not claimed. */
const TAPPED_ROUTES: readonly EscapeRoute[] = ["desktopShortcuts", "screenshot", "mediaKeys"];

type TapThread = Pick<LockThread, "engage" | "release" | "observeKeys" | "setMode" | "dispose">;

export interface TapParts {
  readonly accessibility: Accessibility;
  readonly startTap: (events: AdapterEvents) => TapThread;
}

/**
 * Adds an event tap to a lock, for as long as the parent grants Accessibility. The tap changes what the
 * report says is blocked, and never whether the lock is held.
 */
export function withEventTap<Window extends NativeWindow>(
  lock: LockAdapter<Window>,
  { accessibility, startTap }: TapParts,
  events: AdapterEvents,
): LockAdapter<Window> {
  let isGranted = accessibility.isGranted();
  let window: Window | undefined;
  let tap: TapThread | undefined;
  let tapState: LockState | undefined;
  const isTapWorking = (): boolean => isGranted && (tapState ?? "held") === "held";

  function onState(state: LockState, failure = "macOS refused it"): void {
    tapState = state;
    if (state === "busy" || state === "failed") events.onFault(`Doing without the event tap: ${failure}`);
    events.onReportChange();
  }

  function followLock(): Promise<void> | undefined {
    if (!isGranted || !window) return tap?.release();
    (tap ??= startTap({ ...events, onState })).engage(window);
    return undefined;
  }

  function checkPermission(): void {
    if (accessibility.isGranted() === isGranted) return;
    isGranted = !isGranted;
    void followLock();
    events.onReportChange();
  }
  const timer = setInterval(checkPermission, PERMISSION_CHECK_MS);

  return {
    get report() {
      const { report } = lock;
      if (!isTapWorking()) return isGranted ? report : ({ ...report, permission: "optional" } as const);
      return {
        ...report,
        blocked: [...report.blocked, ...TAPPED_ROUTES],
        open: report.open.filter((route) => !TAPPED_ROUTES.includes(route)),
      };
    },
    engage(target) {
      window = target;
      lock.engage(target);
      void followLock();
    },
    async release() {
      window = undefined;
      await Promise.all([followLock(), lock.release()]);
    },
    setMode: (mode) => tap?.setMode(mode),
    // Only a working tap sees keys. Without one, the emergency exit must know to offer its dialog.
    get observeKeys() {
      return tap && isTapWorking() ? tap.observeKeys.bind(tap) : undefined;
    },
    async askPermission() {
      await askAndWait(accessibility);
      checkPermission();
    },
    async dispose() {
      clearInterval(timer);
      await Promise.all([tap?.dispose(), lock.dispose()]);
    },
  };
}
