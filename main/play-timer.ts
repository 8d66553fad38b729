/** Counts the time that a child has played. It lives in main, so that a crashed page buys no more. */
export class PlayTimer {
  readonly #onEnd: () => void;
  #limitMs = 0;
  #playedMs = 0;
  #tickedAtMs = 0;
  #ticker: NodeJS.Timeout | undefined;

  constructor(onEnd: () => void) {
    this.#onEnd = onEnd;
  }

  get hasEnded(): boolean {
    return this.#limitMs > 0 && this.#playedMs >= this.#limitMs;
  }

  /** Starts the count again; 0 minutes turns the timer off. */
  reset(minutes: number): void {
    this.#limitMs = minutes * 60_000;
    this.#playedMs = 0;
  }

  setRunning(isPlaying: boolean): void {
    const shouldRun = isPlaying && this.#limitMs > 0;
    if (shouldRun === (this.#ticker !== undefined)) return;
    clearInterval(this.#ticker);
    this.#tickedAtMs = performance.now();
    this.#ticker = shouldRun ? setInterval(() => this.#tick(), 1000) : undefined;
  }

  #tick(): void {
    const nowMs = performance.now();
    this.#playedMs += nowMs - this.#tickedAtMs;
    this.#tickedAtMs = nowMs;
    if (!this.hasEnded) return;
    this.setRunning(false);
    this.#onEnd();
  }
}
