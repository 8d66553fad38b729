import type { KeyInput } from "#app/input";
import type { LockState } from "#app/kiosk";
import type { LockMode } from "../adapter";
import type { SharedState, ThreadReport } from "./shared-state";

/** A hung main could never open the gate, so after this long the keyboard is given back. */
const MAIN_HUNG_MS = 5000;
/** A longer gap between ticks means that the whole computer slept, which is no fault of main's. */
const LONGEST_TICK_MS = 1000;
/** Window managers take the keyboard, or hide a window, for an instant all the time. A lock may be incomplete for this long. */
const GRACE_MS = 400;

export interface Keyboard {
  /** Whether the window is on the screen. If not, it may ask the system to bring the window back. */
  isShown?(window: bigint): boolean;
  /** Says whether all is held. Called again on every tick, and must be harmless when the keyboard is already held. */
  take(window: bigint, mode: LockMode): boolean;
  release(): void;
}

/**
 * Runs on the lock's thread. Holds the keyboard only while the way out can work: main wants it and is alive, and
 * the window can be seen.
 */
export class LockLoop {
  readonly #shared: SharedState;
  readonly #keyboard: Keyboard;
  readonly #report: (report: ThreadReport) => void;
  #requestNumber = 0;
  #state: LockState | undefined;
  #heartbeat = 0n;
  #silentMs = 0;
  #refusedMs = 0;
  #tickedAtMs: number | undefined;

  constructor(shared: SharedState, keyboard: Keyboard, report: (report: ThreadReport) => void) {
    this.#shared = shared;
    this.#keyboard = keyboard;
    this.#report = report;
  }

  /** Returns whether the next tick is needed soon ("trying"), at the usual pace ("settled"), or never. */
  tick(nowMs: number): "trying" | "settled" | "stopped" {
    const elapsedMs = Math.min(nowMs - (this.#tickedAtMs ?? nowMs), LONGEST_TICK_MS);
    this.#tickedAtMs = nowMs;
    const requestNumber = Number(this.#shared.get("requestNumber"));
    const window = this.#shared.get("window");
    const isNewRequest = requestNumber !== this.#requestNumber;
    this.#requestNumber = requestNumber;
    if (isNewRequest) this.#state = undefined;

    const isMainHung = this.#isMainHung(elapsedMs);
    if (window === 0n) {
      this.#keyboard.release();
      this.#refusedMs = 0;
      if (isNewRequest) this.#report({ type: "released", requestNumber });
      return this.#shared.get("isStopping") ? "stopped" : "settled";
    }
    if (isMainHung) {
      this.#keyboard.release();
      if (this.#state !== "lost")
        this.#report({ type: "fault", message: "Main hung, so the keyboard was released" });
      this.#tell("lost");
      return "settled";
    }
    const isSet = (slot: keyof LockMode): boolean => this.#shared.get(slot) !== 0n;
    const isShown = this.#keyboard.isShown?.(window) ?? true;
    if (
      isShown &&
      this.#keyboard.take(window, { isLockOnly: isSet("isLockOnly"), isTyping: isSet("isTyping") })
    ) {
      this.#refusedMs = 0;
      this.#tell("held");
      return "settled";
    }
    if (!isNewRequest) this.#refusedMs += elapsedMs;
    if (this.#refusedMs >= GRACE_MS) {
      // Half a lock is no lock. Only "busy" stops main from bringing the window back.
      this.#keyboard.release();
      this.#tell(isShown ? "busy" : "lost");
    } else if (this.#state === "held") this.#tell("lost");
    return "trying";
  }

  sawKey(input: KeyInput, isSwallowed: boolean): void {
    if (isSwallowed || this.#shared.get("isObserving")) this.#report({ type: "key", input, isSwallowed });
  }

  #isMainHung(elapsedMs: number): boolean {
    const heartbeat = this.#shared.get("heartbeat");
    this.#silentMs = heartbeat === this.#heartbeat ? this.#silentMs + elapsedMs : 0;
    this.#heartbeat = heartbeat;
    return this.#silentMs >= MAIN_HUNG_MS;
  }

  #tell(state: LockState): void {
    if (state !== this.#state) this.#report({ type: "state", requestNumber: this.#requestNumber, state });
    this.#state = state;
  }
}
