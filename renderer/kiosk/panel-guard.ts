import { effect, type ReadonlySignal } from "@preact/signals";
import type { Bridge } from "#app/bridge";
import { PANEL_LEFT_ALONE_MS, startPanelGuard, stepPanelGuard, type PanelFocus } from "#app/kiosk";
import { isPressed, type HeldKeys, type Input } from "#app/input";
import { isTextField } from "../ui/dom";

/**
 * A button that leads out of the lock is marked `data-exit`. A part in which every key means something is
 * marked `data-takes-keys`, with the value `recorder` if it asks for many in a row.
 */
function panelFocus(isCaptured: boolean): PanelFocus {
  if (isCaptured) return document.querySelector("[data-takes-keys=recorder]") ? "recorder" : "keyPicker";
  if (document.activeElement?.matches("[data-exit]")) return "exit";
  if (document.activeElement?.matches("[data-volume]")) return "volume";
  if (isTextField(document.activeElement)) return "text";
  return document.querySelector("[data-takes-keys]") ? "keyPicker" : "control";
}

/** Runs `stepPanelGuard` with real timers and the page's focus, and closes the panel when it says so. */
export class PanelGuard {
  readonly #isGuarded: ReadonlySignal<boolean>;
  readonly #close: () => void;
  #timer: number | undefined;
  #state = startPanelGuard(0);
  /** What a click has changed is the parent's, even if a baby was holding a key meanwhile. */
  #wasClicked = true;
  readonly #bridge: Bridge;

  constructor(isGuarded: ReadonlySignal<boolean>, close: () => void, bridge: Bridge) {
    this.#bridge = bridge;
    this.#isGuarded = isGuarded;
    this.#close = close;
    effect(() => this.#restartTimer());
  }

  /** `isCrowded`: the parent has a baby on their lap, whose next slap must neither close the panel nor press its buttons. */
  start(isCrowded: boolean): void {
    this.#state = startPanelGuard(performance.now(), isCrowded);
    this.#wasClicked = true;
  }

  /** Whether the panel may have this input. `isCaptured`: a part of it has asked for all input. */
  admits(input: Input, held: HeldKeys, isCaptured: boolean): boolean {
    // A book on a key, or a stick that leans, is no sign of a parent.
    if (isPressed(input) || input.type === "pointer" || input.type === "wheel") this.#restartTimer();
    const isClick = input.type === "pointer" && input.phase === "down";
    if (input.type !== "key" && !isClick) return true;
    const { state, verdict } = stepPanelGuard(
      this.#state,
      input.type === "key" ? { type: "key", input, held, focus: panelFocus(isCaptured) } : { type: "click" },
      performance.now(),
    );
    this.#state = state;
    // A slap is known only at its third or fourth key, so main is told where each press of the keys begins.
    if (isPressed(input) && (held.size === 1 || this.#wasClicked)) void this.#bridge.markFirstKey();
    if (isClick || isPressed(input)) this.#wasClicked = isClick;
    if (verdict === "slap") void this.#bridge.undoSlap();
    if (verdict === "slap" || verdict === "close") this.#close();
    return verdict === "admit";
  }

  #restartTimer(): void {
    clearTimeout(this.#timer);
    if (this.#isGuarded.value) this.#timer = setTimeout(this.#close, PANEL_LEFT_ALONE_MS);
  }
}
