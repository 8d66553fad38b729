import { startDialogGuard, stepDialogGuard } from "#app/gate";
import type { Log } from "../log";
import type { LockController } from "./lock-controller";

/** A slap keeps its keys down for 60 ms or more. */
const KEY_CHECK_MS = 15;
/** A dialog may have another over it, such as the question about overwriting, so closing is tried again. */
const CLOSE_AGAIN_MS = 250;
const CLOSE_TRIES = 40;

export interface DialogParts {
  readonly lock: Pick<LockController, "releaseFor">;
  readonly log: Log;
  /** Empty where keys cannot be watched. */
  readonly keysDown: () => readonly string[];
  readonly closeFileDialog: () => void;
  /** The parent has gone, and a child may be at the keys. */
  readonly onAbandoned: () => void;
  /** A file dialog could not be closed. It blocks all input to the window, so the parent cannot reach the gate. */
  readonly onStuck: () => void;
}

/** Releases the lock while a system dialog is open, and locks again if a child starts pressing keys in it. */
export class Dialogs {
  readonly #parts: DialogParts;
  readonly #abandoners = new Set<() => void>();

  constructor(parts: DialogParts) {
    this.#parts = parts;
  }

  /** Resolves to `undefined` if the dialog was abandoned, whatever a child's keys then chose in it. */
  chooseFile<Result>(show: () => Promise<Result | undefined>): Promise<Result | undefined> {
    return this.#whileReleased(show, (shown) => this.#close(shown));
  }

  /** For a prompt that belongs to the system, which Playpen cannot close but can cover. */
  prompt<Result>(show: () => Promise<Result>): Promise<Result | undefined> {
    return this.#whileReleased(show, () => undefined);
  }

  /** Gives up on any open dialog, and locks again at once. */
  abandon(cause: string): void {
    if (this.#abandoners.size === 0) return;
    this.#parts.log.info(`Ending the dialog (${cause})`);
    this.#parts.onAbandoned();
    for (const abandon of this.#abandoners) abandon();
  }

  async #whileReleased<Result>(
    show: () => Promise<Result>,
    close: (shown: Promise<unknown>) => void,
  ): Promise<Result | undefined> {
    const { lock, keysDown } = this.#parts;
    let abandon = (): void => undefined;
    const abandoned = new Promise<"abandoned">((resolve) => (abandon = () => resolve("abandoned")));
    this.#abandoners.add(abandon);
    let guard = startDialogGuard(keysDown(), performance.now());
    const timer = setInterval(() => {
      guard = stepDialogGuard(guard, keysDown(), performance.now());
      if (guard.ending) this.abandon(guard.ending);
    }, KEY_CHECK_MS);
    const { released, relock } = lock.releaseFor("dialog");
    try {
      if ((await Promise.race([abandoned, released])) === "abandoned") return undefined;
      const shown = show().then((result) => ({ result }));
      const outcome = await Promise.race([abandoned, shown]);
      if (outcome !== "abandoned") return outcome.result;
      close(shown);
      return undefined;
    } finally {
      clearInterval(timer);
      this.#abandoners.delete(abandon);
      relock();
    }
  }

  #close(shown: Promise<unknown>): void {
    let tries = 1;
    const timer = setInterval(() => {
      if (tries++ < CLOSE_TRIES) return this.#parts.closeFileDialog();
      clearInterval(timer);
      this.#parts.onStuck();
    }, CLOSE_AGAIN_MS);
    const stop = (): void => clearInterval(timer);
    shown.then(stop, stop);
    this.#parts.closeFileDialog();
  }
}
