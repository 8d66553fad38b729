import type { ReadonlySignal } from "@preact/signals-core";
import { AFTER_DIALOG_MS, startDialogGuard, stepDialogGuard } from "#app/kiosk";
import { messageOf } from "../base/errors";
import type { Log } from "../base/log";
import type { FileDialog } from "./dialog-process";
import type { LockController } from "./lock-controller";

/** A slap keeps its keys down for 60 ms or more. */
const KEY_CHECK_MS = 15;

/** A click this soon after the one that opened a dialog is the rest of a double click. */
const DOUBLE_CLICK_MS = 700;

export interface DialogParts {
  readonly lock: Pick<LockController, "releaseFor">;
  readonly log: Log;
  /** Empty where keys cannot be watched. */
  readonly keysDown: () => readonly string[];
  readonly showFileDialog: (request: FileDialog, close: AbortSignal) => Promise<string[]>;
  readonly isGrownUpPresent: ReadonlySignal<boolean>;
  readonly closePanel: () => void;
}

/**
 * Releases the lock while a system dialog is open. There is one dialog at a time, and it lives only while the panel
 * is open. A slap, or the time limit, closes both.
 */
export class Dialogs {
  readonly #parts: DialogParts;
  #open: AbortController | undefined;
  #openedAtMs = 0;
  /** Set while the keys are still watched after a dialog has closed. */
  #afterDialog: Promise<void> | undefined;

  constructor(parts: DialogParts) {
    this.#parts = parts;
    parts.isGrownUpPresent.subscribe((isPresent) => isPresent || this.#open?.abort());
  }

  /** Gives no path if the dialog was cancelled or abandoned, whatever a child's keys then chose in it. */
  async chooseFiles(request: FileDialog): Promise<string[]> {
    return (await this.prompt((close) => this.#parts.showFileDialog(request, close))) ?? [];
  }

  /** `show` may ignore `close`, if its prompt belongs to the system. Playpen then covers it. */
  async prompt<Result>(show: (close: AbortSignal) => Promise<Result>): Promise<Result | undefined> {
    const { lock, log, keysDown, isGrownUpPresent } = this.#parts;
    // The last dialog is gone from the screen, so this is a new request and no double click.
    if (this.#afterDialog) await this.#afterDialog;
    if (this.#open || !isGrownUpPresent.peek()) return undefined;
    const { signal } = (this.#open = new AbortController());
    const abandoned = new Promise<undefined>((resolve) =>
      signal.addEventListener("abort", () => resolve(undefined)),
    );
    this.#openedAtMs = performance.now();
    let guard = startDialogGuard(keysDown(), performance.now());
    const timer = setInterval(() => {
      guard = stepDialogGuard(guard, keysDown(), performance.now());
      if (guard.ending) this.abandon(guard.ending);
    }, KEY_CHECK_MS);
    const { released, relock } = lock.releaseFor("dialog");
    const shown = released
      .then(() => (signal.aborted ? undefined : show(signal)))
      .catch((error: unknown) => {
        log.error(`A dialog failed: ${messageOf(error)}`);
        return undefined;
      });
    const result = await Promise.race([abandoned, shown]);
    relock();
    // A slap may begin with Esc or Enter, which answers the dialog before the rest of the hand has landed.
    const waited = new Promise((resolve) => setTimeout(resolve, AFTER_DIALOG_MS));
    this.#afterDialog = Promise.race([abandoned, waited]).then(() => {
      clearInterval(timer);
      this.#open = this.#afterDialog = undefined;
    });
    await this.#afterDialog;
    return signal.aborted ? undefined : result;
  }

  /** A click on the panel would bury the dialog behind it, with the keyboard unlocked. So it cancels the dialog. */
  noteClickOnPanel(): void {
    if (performance.now() - this.#openedAtMs > DOUBLE_CLICK_MS) this.#open?.abort();
  }

  /** Closes any open dialog, and the panel with it, and locks again at once. */
  abandon(cause: string): void {
    if (!this.#open || this.#open.signal.aborted) return;
    this.#parts.log.info(`Ending the dialog (${cause})`);
    this.#open.abort();
    this.#parts.closePanel();
  }
}
