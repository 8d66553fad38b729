/** Four changes a second are two flashes; WCAG 2.3.1 allows three. */
export const REPAINT_GAP_MS = 250;
export const CALM_REPAINT_GAP_MS = 700;

export interface Clock {
  now(): number;
  after(delayMs: number, run: () => void): void;
}

/**
 * The flash limit. Every large change to the screen goes through one shared pacer, so that no mix
 * of screens can add up to a strobe. A lone change runs at once; later ones wait out the gap and
 * then run together. A painter is asked for once however often it was requested, and should draw
 * the newest state.
 */
export class Pacer {
  readonly #clock: Clock;
  readonly #gapMs: () => number;
  readonly #waiting = new Set<() => void>();
  readonly #onWaiting: ((isWaiting: boolean) => void) | undefined;
  #paintedAtMs = -Infinity;
  #isScheduled = false;

  /** `onWaiting` is told when changes start and stop being held back. */
  constructor(clock: Clock, gapMs: () => number, onWaiting?: (isWaiting: boolean) => void) {
    this.#onWaiting = onWaiting;
    this.#clock = clock;
    this.#gapMs = gapMs;
  }

  request(paint: () => void): void {
    this.#waiting.add(paint);
    if (this.#isScheduled) return;
    this.#isScheduled = true;
    this.#paintWhenDue();
  }

  #paintWhenDue(): void {
    const waitMs = this.#paintedAtMs + this.#gapMs() - this.#clock.now();
    if (waitMs > 0) {
      this.#clock.after(Math.ceil(waitMs), () => this.#paintWhenDue());
      this.#onWaiting?.(true);
      return;
    }
    this.#paintedAtMs = this.#clock.now();
    const errors: unknown[] = [];
    // A set's iterator also visits a painter that is added during the loop, so that one runs in the same frame.
    for (const paint of this.#waiting) {
      try {
        paint();
      } catch (error) {
        errors.push(error);
      }
    }
    this.#waiting.clear();
    this.#isScheduled = false;
    this.#onWaiting?.(false);
    if (errors.length > 0) throw errors[0];
  }
}
