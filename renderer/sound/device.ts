import { effect, type ReadonlySignal } from "@preact/signals";
import { lacksDevice, openOutput, type Output } from "./output";

const VOLUME_GLIDE_S = 0.02;
/** A running audio stream costs CPU even when it is silent. This outlasts the longest sound. */
const SLEEP_AFTER_MS = 7000;
const REOPEN_GAP_MS = 1000;
const SEARCH_GAP_MS = 4000;

/** The sound device. It never throws and never waits: without one, Playpen is simply silent. */
export class Device {
  readonly #loudness: ReadonlySignal<number>;
  readonly #restartService: () => Promise<void>;
  #output: Output | undefined;
  /** The latest output that was opened while there was no device. */
  #withoutDevice: Output | undefined;
  #openedAtMs = -Infinity;
  #isSearching = false;
  #sleepTimer: number | undefined;

  /** `restartService` makes Chromium connect to the system's sound server again. */
  constructor(loudness: ReadonlySignal<number>, restartService: () => Promise<void>) {
    this.#loudness = loudness;
    this.#restartService = restartService;
    effect(() => {
      const gain = loudness.value;
      this.#output?.volume.gain.setTargetAtTime(gain, this.#output.context.currentTime, VOLUME_GLIDE_S);
    });
    // Opening the device takes a moment that the first note should not have to wait for.
    requestIdleCallback(() => this.wake(), { timeout: 500 });
  }

  /** Where to play now, or `undefined` while nothing can be heard. */
  wake(): Output | undefined {
    if (this.#loudness.peek() === 0 || this.#isSearching) return undefined;
    if (!this.#output && performance.now() - this.#openedAtMs > REOPEN_GAP_MS) this.#open();
    const output = this.#output;
    const close = (): void => this.#close(output);
    if (output?.context.state === "suspended") output.context.resume().catch(close);
    clearTimeout(this.#sleepTimer);
    this.#sleepTimer = setTimeout(() => output?.context.suspend().catch(close), SLEEP_AFTER_MS);
    return output;
  }

  /** Reopens the output if it has no device. Call it only during silence. */
  searchIfMissing(): void {
    const output = this.#output;
    if (!output || output !== this.#withoutDevice || performance.now() - this.#openedAtMs < SEARCH_GAP_MS)
      return;
    this.#close(output);
    this.#isSearching = true;
    void this.#restartService().finally(() => {
      this.#isSearching = false;
      this.wake();
    });
  }

  #open(): void {
    this.#openedAtMs = performance.now();
    try {
      const output = openOutput(this.#loudness.peek());
      this.#output = output;
      void lacksDevice(output).then((isLacking) => isLacking && (this.#withoutDevice = output));
      // A context never recovers from losing its device; a later sound opens a new one.
      output.context.addEventListener("error", () => this.#close(output));
    } catch {
      this.#output = undefined;
    }
  }

  #close(output: Output | undefined): void {
    if (!output || output !== this.#output) return;
    output.context.close().catch(() => undefined);
    this.#output = undefined;
  }
}
