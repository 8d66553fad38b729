import { effect, type ReadonlySignal } from "@preact/signals";
import { isPressed, type Input } from "#app/input";
import { CHARACTER_ROWS, type HeldKeys } from "#app/keyboard";

/** A parent who is called away must not leave Quit within a child's reach. */
const LEFT_ALONE_MS = 45_000;
/** No grown-up holds this many keys at once: a child has the keyboard. */
const PALM_KEYS = 4;
/** Nor does a grown-up press this many letters or digits that do nothing, with no click between them. */
const STRAY_KEYS = 5;
/** A baby who slapped through the question is kept from the panel until the keys go quiet, or for this long. */
const LAP = { quietMs: 2000, longestMs: 15_000 };

/** Whether a letter means something now: to the field that has the focus, or to a part marked `data-takes-keys`. */
function areLettersWanted(): boolean {
  return document.querySelector("[type=text]:focus, textarea:focus, [data-takes-keys]") !== null;
}

/** Closes the panel when the parent seems to have gone. */
export class PanelGuard {
  readonly #isGuarded: ReadonlySignal<boolean>;
  readonly #close: () => void;
  #timer: number | undefined;
  #strayKeys = 0;
  #lap: { readonly sinceMs: number; readonly pressedAtMs: number } | undefined;

  constructor(isGuarded: ReadonlySignal<boolean>, close: () => void) {
    this.#isGuarded = isGuarded;
    this.#close = close;
    effect(() => {
      this.#strayKeys = 0;
      this.#restartTimer();
    });
  }

  /** The parent has a baby on their lap, whose next slap must neither close the panel nor press its buttons. */
  expectBaby(): void {
    this.#lap = { sinceMs: performance.now(), pressedAtMs: performance.now() };
  }

  /** Whether the panel may have this input. `isCaptured`: a part of it has asked for all input. */
  admits(input: Input, held: HeldKeys, isCaptured: boolean): boolean {
    const nowMs = performance.now();
    const lap = this.#lap;
    if (
      input.type === "key" &&
      lap &&
      nowMs - lap.pressedAtMs < LAP.quietMs &&
      nowMs - lap.sinceMs < LAP.longestMs
    ) {
      this.#lap = { ...lap, pressedAtMs: nowMs };
      return false;
    }
    // A book on a key, or a stick that leans, is no sign of a parent.
    if (isPressed(input) || input.type === "pointer" || input.type === "wheel") this.#restartTimer();
    if (input.type === "pointer" && input.phase === "down") this.#strayKeys = 0;
    if (!isPressed(input)) return true;
    const isStray = CHARACTER_ROWS.flat().includes(input.code) && !isCaptured && !areLettersWanted();
    if (isStray && this.#isGuarded.peek()) this.#strayKeys++;
    const isChild = held.size >= PALM_KEYS || this.#strayKeys >= STRAY_KEYS;
    if (isChild) this.#close();
    return !isChild;
  }

  #restartTimer(): void {
    clearTimeout(this.#timer);
    if (this.#isGuarded.value) this.#timer = setTimeout(this.#close, LEFT_ALONE_MS);
  }
}
