import { computed, effect, untracked, type ReadonlySignal } from "@preact/signals";
import {
  filterSwitches,
  isPressed,
  NO_SWITCH_DOWN,
  switchEventOf,
  type Input,
  type ScanEvent,
} from "#app/input";
import { pentatonicNote } from "#app/sound";
import type { Channel } from "../../sound/mixer";
import type { Services } from "../../services/services";
import { Ring } from "./ring";
import { nameOf, stopsOf } from "./stops";

/** The house has a note of its own, so that it can be found by ear. */
const TICK_NOTES = { button: pentatonicNote(10), house: pentatonicNote(5) };
/** A ring that nobody answers goes on moving, but falls silent after this long. */
const SILENT_AFTER_MS = 120_000;

/** Play with one or two switches, on whichever child's screen is in front. */
export class Switches {
  /** Whether a click or a touch is a switch just now. */
  readonly takesClicks: ReadonlySignal<boolean>;
  readonly #state: Services["state"];
  readonly #house: ReadonlySignal<HTMLElement | null>;
  readonly #sound: Channel;
  readonly #ring = new Ring();
  #filter = NO_SWITCH_DOWN;
  #usedAtMs = 0;
  #timer: number | undefined;

  constructor(
    root: HTMLElement,
    house: ReadonlySignal<HTMLElement | null>,
    { state, mixer }: Services,
    isPaused: ReadonlySignal<boolean>,
  ) {
    const count = computed(() => (isPaused.value ? 0 : state.value.settings.switches));
    this.takesClicks = computed(() => count.value > 0 && state.value.settings.clickIsSwitch);
    this.#state = state;
    this.#house = house;
    this.#sound = mixer.channel(new AbortController().signal);

    const follow = (): void => {
      const stops = count.peek() > 0 ? stopsOf(root, house.peek()) : [];
      if (this.#ring.follow(stops)) this.#waitForNextStep();
    };
    house.subscribe(follow);
    effect(() => {
      if (count.value === 0) return undefined;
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
        // Releases go elsewhere during a pause.
        this.#filter = NO_SWITCH_DOWN;
      };
    });
  }

  /** What is left of an input for the screen, once bounces are dropped and the ring has taken its presses. */
  filter(raw: Input): Input | undefined {
    const { settings } = this.#state.peek();
    const { filter, input } = filterSwitches(this.#filter, raw, performance.now(), settings);
    this.#filter = filter;
    if (!input || !("code" in input) || input.phase === "up") return input;
    const event = switchEventOf(input.code, settings.switches);
    if (!event) return input;
    const wasLit = this.#ring.lit.length > 0;
    this.#usedAtMs = performance.now();
    if (isPressed(input) && this.#ring.hasStops) this.#take(event);
    // The press that brings the ring to the house is not played, or the toy's word would cut off the house's name.
    return wasLit || this.#ring.lit.length > 0 ? undefined : input;
  }

  #take(event: ScanEvent): void {
    const chosen = this.#ring.take(event);
    this.#waitForNextStep();
    if (chosen) chosen.click();
    else this.#announce();
  }

  #waitForNextStep(): void {
    const { switches, scanMs } = this.#state.peek().settings;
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
