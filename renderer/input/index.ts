import { computed, signal, type ReadonlySignal } from "@preact/signals";
import {
  editCommandOf,
  isPressed,
  isRepeat,
  stepHeldKeys,
  type HeldKeys,
  type Input,
  type KeyInput,
  type Press,
} from "#app/input";
import { learnKey, UNKNOWN_KEYBOARD, type Keyboard } from "#app/keys";
import type { Services } from "../services/services";
import { IS_MAC } from "../ui/platform";
import { listenToGamepads } from "./gamepad";
import { listenToKeys, raiseKeyEvent } from "./keys";
import { findLostReleases } from "./lost-releases";
import { listenToPointers } from "./pointer";

/** Says whether the browser may act on the input too. */
export type InputListener = (input: Input) => "browser" | "taken";

/** The one stream of all input, and the one record of which keys and buttons are down. */
export class InputStream {
  readonly #held = signal<HeldKeys>(new Map());
  readonly #keyboard = signal(UNKNOWN_KEYBOARD);

  /** What the presses so far have told of the keyboard's letters. */
  get keyboard(): ReadonlySignal<Keyboard> {
    return this.#keyboard;
  }

  get held(): ReadonlySignal<HeldKeys> {
    return this.#held;
  }

  listen({ bridge, state }: Services, listener: InputListener): void {
    const deliver: InputListener = (input) => {
      showFocusFor(input);
      return listener("code" in input ? this.#track(input) : input);
    };
    const swallowed = new Set<string>();
    const releaseAll = (): void => {
      swallowed.clear();
      for (const code of this.#held.value.keys()) {
        const type = code.startsWith("Button") ? "button" : "key";
        listener(this.#track({ type, code, phase: "up", repeat: false }));
      }
    };
    const { system } = state.peek().lock;
    const watchReleases = findLostReleases(
      bridge,
      () =>
        new Map([...this.#held.value].filter(([code]) => !code.startsWith("Button") && !swallowed.has(code))),
      (code) => listener(this.#track({ type: "key", code, phase: "up", repeat: false })),
    );
    /** The browser knows nothing of a swallowed Control, and on a Mac editing shortcuts belong to the menu. */
    const edits = (input: KeyInput): boolean => {
      const held = [...this.#held.value.keys()];
      const isOursToEdit = IS_MAC || held.some((code) => code.startsWith("Control") && swallowed.has(code));
      const command = isOursToEdit ? editCommandOf(input, held) : undefined;
      if (command) void bridge.edit(command);
      return command !== undefined;
    };
    listenToKeys((input) => {
      if (system === "x11") watchReleases();
      if (system === "windows" && isPressed(input) && /^(Control|Alt|Meta)/.test(input.code))
        void bridge.reportModifier();
      return deliver(input) === "taken" || (input.type === "key" && edits(input)) ? "taken" : "browser";
    }, releaseAll);
    // A key that the lock swallowed has no repeat flag. Its release is never lost, so a second press is a repeat.
    bridge.onKey((input) => {
      const repeat = input.phase === "down" && swallowed.has(input.code);
      if (input.phase === "down") swallowed.add(input.code);
      else swallowed.delete(input.code);
      if (deliver({ type: "key", ...input, repeat }) === "taken") return;
      edits(input);
      raiseKeyEvent({ ...input, repeat }, [...this.#held.value.keys()]);
    });
    // Chromium does not always tell the page that the focus has gone.
    computed(() => state.value.lock.hasFocus).subscribe((isFocused) => isFocused || releaseAll());
    listenToPointers(deliver);
    listenToGamepads(
      deliver,
      computed(() => state.value.mayHaveGamepad),
    );
  }

  /** Forgets what is down, in case a release was lost. A key that really is down will repeat. */
  forgetHeld(): void {
    this.#held.value = new Map();
  }

  #track(input: Press): Press {
    const nowMs = performance.now();
    const repeat = isRepeat(this.#held.value, input, nowMs);
    this.#held.value = stepHeldKeys(this.#held.value, input, nowMs);
    if (input.phase === "down" && !repeat)
      this.#keyboard.value = learnKey(this.#keyboard.value, input, this.#held.value.keys());
    return { ...input, repeat };
  }
}

/** Lets the styles show the focus only to somebody who is not pointing. */
function showFocusFor({ type }: Input): void {
  const { dataset } = document.documentElement;
  const kind = type === "pointer" || type === "wheel" ? "pointer" : "keyboard";
  if (dataset.input !== kind) dataset.input = kind;
}
