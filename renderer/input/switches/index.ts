import { computed, effect, untracked, type ReadonlySignal } from "@preact/signals";
import { isPressed, ringStops, switchEventOf, type Input, type ScanEvent } from "#app/input";
import { pentatonicNote } from "#app/sound";
import type { Channel } from "../../sound/mixer";
import type { Services } from "../../services/services";
import type { Presses } from "../presses";
import { Ring } from "./ring";
import { nameOf, stopsOf } from "./stops";

/** The house has a note of its own, so that it can be found by ear. */
const TICK_NOTES = { button: pentatonicNote(10), house: pentatonicNote(5) };
/** A ring that nobody answers goes on moving, but falls silent after this long. */
const SILENT_AFTER_MS = 120_000;

/** Play with one or two switches, on whichever child's screen is in front. */
export class Switches {
  readonly #presses: Presses;
  readonly #state: Services["state"];
  readonly #house: ReadonlySignal<HTMLElement | null>;
  readonly #sound: Channel;
  readonly #ring = new Ring();
  #usedAtMs = 0;
  #timer: number | undefined;

  constructor(
    root: HTMLElement,
    house: ReadonlySignal<HTMLElement | null>,
    { state, mixer }: Services,
    presses: Presses,
  ) {
    const isOnSiblings = computed(() => presses.use.value.screen === "siblings");
    this.#presses = presses;
    this.#state = state;
    this.#house = house;
    this.#sound = mixer.channel(new AbortController().signal);

    const follow = (): void => {
      if (!presses.isSwitchAwake.peek()) return;
      // A sibling's buttons are not the switch's to press. It only finds the house there, and not in a rally.
      const isOnlyHouse = isOnSiblings.peek() && !root.querySelector("[data-no-ring]");
      const stops = isOnlyHouse ? ringStops([], house.peek()) : stopsOf(root, house.peek());
      if (this.#ring.follow(stops)) this.#waitForNextStep();
    };
    house.subscribe(follow);
    isOnSiblings.subscribe(follow);
    effect(() => {
      if (!presses.isSwitchAwake.value) return undefined;
      const observer = new MutationObserver(follow);
      const attributeFilter = ["aria-disabled", "disabled", "data-start", "data-steered", "data-no-ring"];
      observer.observe(root, { subtree: true, childList: true, attributeFilter });
      this.#usedAtMs = performance.now();
      this.#sound.prepare("harp");
      untracked(follow);
      return () => {
        observer.disconnect();
        this.#ring.follow([]);
        clearTimeout(this.#timer);
        this.#sound.stop();
      };
    });
  }

  /** Says whether the ring has taken this input. */
  takes(input: Input): boolean {
    if (!this.#presses.isSwitchAwake.peek() || !("code" in input) || input.phase === "up") return false;
    const event = switchEventOf(input.code, this.#presses.use.peek().switches);
    if (!event) return false;
    const wasLit = this.#ring.lit.length > 0;
    this.#usedAtMs = performance.now();
    if (isPressed(input) && this.#ring.hasStops) this.#take(event);
    // The press that brings the ring to the house is not played, or the toy's word would cut off the house's name.
    return wasLit || this.#ring.lit.length > 0;
  }

  #take(event: ScanEvent): void {
    const chosen = this.#ring.take(event);
    this.#waitForNextStep();
    if (!chosen) return this.#announce();
    this.#presses.noteRingChoice();
    chosen.click();
  }

  #waitForNextStep(): void {
    const { switches, scanMs } = this.#presses.use.peek();
    clearTimeout(this.#timer);
    if (switches === 1 && this.#ring.hasStops) this.#timer = setTimeout(() => this.#take("step"), scanMs);
  }

  #announce(): void {
    const { lit } = this.#ring;
    if (lit.length === 0 || performance.now() - this.#usedAtMs > SILENT_AFTER_MS) return;
    const isHouse = lit[0] === this.#house.peek();
    this.#sound.play(TICK_NOTES[isHouse ? "house" : "button"], "harp");
    // The house button's label explains how to hold it, which does not apply to a switch.
    this.#sound.say(isHouse ? this.#state.peek().strings.screens.home : nameOf(lit));
  }
}
