import { computed, signal, type ReadonlySignal } from "@preact/signals";
import {
  afterRingChoice,
  isSwitchAwake,
  NOTHING_PRESSED,
  recognise,
  type Input,
  type Outcome,
  type PointerInput,
  type Recogniser,
  type Surroundings,
  type SwitchUse,
} from "#app/input";
import { switchUseOn } from "#app/settings";
import type { Services } from "../services/services";

/** The buttons that the recogniser presses: those of a child's screen, and the house. */
const CHILDRENS_BUTTONS = "#screen button, .way-home";

/** Runs the recogniser of `#app/input` on the real page, in place of the browser's own clicks. */
export class Presses {
  readonly use: ReadonlySignal<SwitchUse>;
  readonly isSwitchAwake: ReadonlySignal<boolean>;
  readonly #state = signal<Recogniser<HTMLElement>>(NOTHING_PRESSED);
  readonly #root: HTMLElement;

  constructor(root: HTMLElement, state: Services["state"], isPaused: ReadonlySignal<boolean>) {
    this.#root = root;
    this.use = computed(() =>
      switchUseOn(state.value.screen, state.value.familySettings, state.value.child.id),
    );
    this.isSwitchAwake = computed(() => !isPaused.value && isSwitchAwake(this.#state.value, this.use.value));
    // Releases go elsewhere during a pause.
    isPaused.subscribe(() => {
      this.#state.value = NOTHING_PRESSED;
      for (const button of root.querySelectorAll("[data-held]")) button.removeAttribute("data-held");
    });
    // A click that a pointer made has a `detail`. One from `click()` or from a screen reader has none.
    addEventListener(
      "click",
      (event) =>
        event.detail > 0 && (event.target as Element).closest(CHILDRENS_BUTTONS) && event.stopPropagation(),
      true,
    );
  }

  recognise(input: Input): readonly Outcome<HTMLElement>[] {
    const around = { use: this.use.peek(), sceneOf: (pointer: PointerInput) => this.#sceneOf(pointer) };
    const atMs = input.type === "pointer" ? input.atMs : performance.now();
    const { state, outcomes } = recognise(this.#state.peek(), input, around, atMs);
    this.#state.value = state;
    return outcomes;
  }

  noteRingChoice(): void {
    this.#state.value = afterRingChoice(this.#state.peek());
  }

  #sceneOf({ x, y, phase }: PointerInput): ReturnType<Surroundings<HTMLElement>["sceneOf"]> {
    const at = { x: x * innerWidth, y: y * innerHeight };
    // Only a landing looks at the page, so that a stroke never waits for a layout.
    if (phase !== "down") return { at, target: undefined, buttons: [], isFace: false };
    const button =
      document.elementFromPoint(at.x, at.y)?.closest<HTMLElement>(CHILDRENS_BUTTONS) ?? undefined;
    return {
      at,
      target: button && { button, box: button.getBoundingClientRect() },
      buttons: [...this.#root.querySelectorAll("button")],
      isFace: button?.matches(".faces button") ?? false,
    };
  }
}
