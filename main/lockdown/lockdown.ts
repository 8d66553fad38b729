import type { BrowserWindow } from "electron";
import {
  isEngaged,
  stepLock,
  UNLOCKED,
  type AwayReason,
  type Grip,
  type LockEvent,
  type LockStatus,
} from "#app/lock";
import type { Log } from "../log";
import type { LockAdapter } from "./adapter";
import { keepInFront } from "./keep-in-front";

/** An adapter that says nothing must not leave the parent at a blank screen. It may still succeed later. */
const ACQUIRING_LIMIT_MS = 5000;

/** Runs the lock's state machine, and makes the adapter and the window follow it. */
export class Lockdown {
  readonly #adapter: LockAdapter;
  readonly #window: BrowserWindow;
  readonly #log: Log;
  readonly #onChange: () => void;
  #state = UNLOCKED;
  #failure: string | undefined;
  #stopKeepingInFront: (() => void) | undefined;
  #silenceTimer: NodeJS.Timeout | undefined;
  #released: Promise<void> = Promise.resolve();

  constructor(adapter: LockAdapter, window: BrowserWindow, log: Log, onChange: () => void) {
    this.#adapter = adapter;
    this.#window = window;
    this.#log = log;
    this.#onChange = onChange;
  }

  get status(): LockStatus {
    return { ...this.#adapter.report, phase: this.#state.phase, failure: this.#failure };
  }

  lock(): void {
    this.#dispatch({ type: "lock" });
  }

  reportGrip(grip: Grip, failure?: string): void {
    if (failure && failure !== this.#failure) this.#log.warn(`The lock failed: ${failure}`);
    this.#failure = failure;
    this.#dispatch({ type: "grip", grip });
  }

  setAway(reason: AwayReason, isAway: boolean): void {
    this.#dispatch({ type: isAway ? "leave" : "return", reason });
  }

  /** A system dialog cannot get the keyboard while we hold it. */
  async whileReleased<Result>(showDialog: () => Promise<Result>): Promise<Result> {
    this.setAway("dialog", true);
    try {
      await this.#released;
      return await showDialog();
    } finally {
      this.setAway("dialog", false);
    }
  }

  async end(): Promise<void> {
    this.#dispatch({ type: "quit" });
    await this.#released;
    await this.#adapter.dispose();
  }

  #dispatch(event: LockEvent): void {
    const before = this.#state.phase;
    this.#state = stepLock(this.#state, event);
    const { phase, away } = this.#state;
    if (phase === before) return;
    this.#log.info(
      `Lock (${this.#adapter.report.system}): ${before} -> ${phase}${phase === "released" ? ` (${away.join(", ")})` : ""}`,
    );
    clearTimeout(this.#silenceTimer);
    if (phase === "acquiring")
      this.#silenceTimer = setTimeout(
        () => this.reportGrip("failed", "The system did not answer"),
        ACQUIRING_LIMIT_MS,
      );
    if (isEngaged(phase) && !isEngaged(before)) {
      this.#stopKeepingInFront = keepInFront(this.#window, {
        mayInsist: () => this.#state.phase !== "waiting",
        coversMonitors: !this.#adapter.report.open.includes("otherMonitors"),
      });
      this.#adapter.engage(this.#window);
    } else if (!isEngaged(phase) && isEngaged(before)) {
      this.#released = this.#adapter.release();
      this.#stopKeepingInFront?.();
    }
    this.#onChange();
  }
}
