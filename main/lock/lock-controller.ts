import type { BrowserWindow } from "electron";
import {
  bringsWindowBack,
  isEngaged,
  lockOnlyReport,
  stepLock,
  UNLOCKED,
  type LockEvent,
  type LockState,
  type LockStatus,
  type SuspendReason,
} from "#app/kiosk";
import type { Log } from "../base/log";
import type { LockAdapter, LockMode } from "../systems/adapter";
import type { FrontRules } from "./keep-in-front";

/** An adapter that has not reported by then counts as failed, so the parent gets a warning. It may still succeed later. */
const ACQUIRING_LIMIT_MS = 5000;

export interface LockControllerParts {
  readonly adapter: LockAdapter;
  readonly window: BrowserWindow;
  readonly log: Log;
  /** Starts keeping the window in front. Returns a function that stops doing so. */
  readonly keepInFront: (rules: FrontRules) => () => void;
  readonly onStatus: (status: LockStatus) => void;
}

/** Runs the lock's state machine, and makes the adapter and the window follow it. */
export class LockController {
  readonly #parts: LockControllerParts;
  readonly #releases = new Set<{ readonly reason: SuspendReason }>();
  #state = UNLOCKED;
  #mode: LockMode = { isLockOnly: false, isTyping: false };
  #failure: string | undefined;
  #hasFocus = true;
  #stopKeepingInFront: (() => void) | undefined;
  #silenceTimer: NodeJS.Timeout | undefined;
  #released: Promise<void> = Promise.resolve();

  constructor(parts: LockControllerParts) {
    this.#parts = parts;
  }

  get status(): LockStatus {
    const { report } = this.#parts.adapter;
    return {
      ...(this.#mode.isLockOnly ? lockOnlyReport(report) : report),
      phase: this.#state.phase,
      failure: this.#failure,
      hasFocus: this.#hasFocus,
    };
  }

  lock(): void {
    this.#dispatch({ type: "lock" });
  }

  /** Undoes `lock`. */
  unlock(): void {
    this.#failure = undefined;
    this.#dispatch({ type: "unlock" });
  }

  reportState(state: LockState, failure?: string): void {
    if (failure && failure !== this.#failure) this.#parts.log.warn(`The lock failed: ${failure}`);
    this.#failure = failure;
    this.#dispatch({ type: "grip", grip: state });
  }

  reportFocus(hasFocus: boolean): void {
    this.#hasFocus = hasFocus;
    this.#parts.onStatus(this.status);
  }

  setSuspended(reason: SuspendReason, isSuspended: boolean): void {
    this.#dispatch({ type: isSuspended ? "leave" : "return", reason });
  }

  /** Releases the lock until `relock` is called. If several releases overlap, it locks again when the last ends. */
  releaseFor(reason: "dialog" | "hidden"): { readonly released: Promise<void>; readonly relock: () => void } {
    const release = { reason };
    this.#releases.add(release);
    this.setSuspended(reason, true);
    const relock = (): void => {
      this.#releases.delete(release);
      if (![...this.#releases].some((other) => other.reason === reason)) this.setSuspended(reason, false);
    };
    return { released: this.#released, relock };
  }

  /** Release the lock first, or the parent cannot use the system's prompt and settings. */
  async askPermission(): Promise<void> {
    await this.#parts.adapter.askPermission?.();
  }

  noteModifier(): void {
    this.#parts.adapter.noteModifier?.();
  }

  setMode(mode: LockMode): void {
    const hasCoverChanged = mode.isLockOnly !== this.#mode.isLockOnly;
    this.#mode = mode;
    this.#parts.adapter.setMode?.(mode);
    if (!hasCoverChanged) return;
    this.#setInFront(false);
    this.#setInFront(this.#belongsInFront);
    this.#parts.onStatus(this.status);
  }

  async end(): Promise<void> {
    this.#dispatch({ type: "quit" });
    await this.#released;
    await this.#parts.adapter.dispose();
  }

  #dispatch(event: LockEvent): void {
    const before = this.#state.phase;
    this.#state = stepLock(this.#state, event);
    const { phase, away } = this.#state;
    if (phase === before) return;
    this.#parts.log.info(
      `Lock (${this.#parts.adapter.report.system}): ${before} -> ${phase}${phase === "released" ? ` (${away.join(", ")})` : ""}`,
    );
    clearTimeout(this.#silenceTimer);
    if (phase === "acquiring")
      this.#silenceTimer = setTimeout(
        () => this.reportState("failed", "The system did not answer"),
        ACQUIRING_LIMIT_MS,
      );
    if (!isEngaged(phase) && isEngaged(before)) this.#released = this.#parts.adapter.release();
    this.#setInFront(this.#belongsInFront);
    if (isEngaged(phase) && !isEngaged(before)) this.#parts.adapter.engage(this.#parts.window);
    this.#parts.onStatus(this.status);
  }

  get #belongsInFront(): boolean {
    const { phase } = this.#state;
    return isEngaged(phase) && !(phase === "waiting" && this.#parts.adapter.stepsAsideWhileBusy);
  }

  #setInFront(isWanted: boolean): void {
    if (isWanted) {
      this.#stopKeepingInFront ??= this.#parts.keepInFront({
        mayTakeFocus: () => bringsWindowBack(this.#state.phase),
        coversMonitors: !this.#parts.adapter.report.open.includes("otherMonitors"),
        mode: () => this.#mode,
      });
    } else {
      this.#stopKeepingInFront?.();
      this.#stopKeepingInFront = undefined;
    }
  }
}
