import { signal, type ReadonlySignal } from "@preact/signals";
import { isPressed, stepHouse, UNTOUCHED_HOUSE, type HouseEvent, type Input } from "#app/input";
import { pentatonicNote } from "#app/sound";
import type { Channel } from "../sound/mixer";
import type { Services } from "../services/services";
import { FOCUS_MOVES, PRESS_CODES } from "../ui/focus";

/** Runs `stepHouse`, the house button's rules, with real input, timers and sound. */
export class WayHome {
  /** Whether the house is on the screen. */
  readonly isOpen: ReadonlySignal<boolean>;
  readonly button = signal<HTMLElement | null>(null);
  /** Changes only when there is something new to show, which an ordinary key press is not. */
  readonly shown = signal(UNTOUCHED_HOUSE);
  readonly #services: Services;
  readonly #sound: Channel;
  #house = UNTOUCHED_HOUSE;
  #timer: number | undefined;

  constructor(services: Services, isOpen: ReadonlySignal<boolean>) {
    this.isOpen = isOpen;
    this.#services = services;
    this.#sound = services.mixer.channel(new AbortController().signal);
    // While the house button is hidden, releases do not come here, so its state is reset.
    isOpen.subscribe(() => {
      clearTimeout(this.#timer);
      this.shown.value = this.#house = UNTOUCHED_HOUSE;
    });
  }

  /** Hears all of a child's input, and says whether it was a press of the house. */
  takes(input: Input): boolean {
    if (!this.isOpen.peek()) return false;
    const button = this.button.peek();
    if (input.type === "pointer" && input.phase !== "move") {
      if (input.phase === "down") button?.blur();
      this.#send({ type: input.phase, id: `pointer ${input.id}`, isOnHouse: false });
    }
    if (!("code" in input)) return false;

    // With switches the focus only follows their ring, which presses the house by itself.
    const hasFocus = button === document.activeElement && this.#services.state.peek().settings.switches === 0;
    const isOnHouse = hasFocus && input.phase === "down" && PRESS_CODES.includes(input.code);
    // A key or a touch that goes back to playing must not leave Space on the house.
    if (hasFocus && isPressed(input) && !isOnHouse && !(input.code in FOCUS_MOVES)) button?.blur();
    if (!input.repeat) this.#send({ type: input.phase, id: input.code, isOnHouse });
    return isOnHouse;
  }

  /** The release comes through `takes`, wherever the pointer has wandered by then. */
  pressWith(pointerId: number): void {
    this.#send({ type: "down", id: `pointer ${pointerId}`, isOnHouse: true });
  }

  goHome(): void {
    void this.#services.bridge.showScreen("home");
  }

  #send(event: HouseEvent): void {
    const before = this.#house;
    const { isDone, ...house } = stepHouse(before, event, performance.now());
    this.#house = house;
    if (house.taps !== before.taps || house.hold !== before.hold) this.shown.value = house;
    clearTimeout(this.#timer);
    if (house.dueMs !== undefined)
      this.#timer = setTimeout(
        () => this.#send({ type: "tick" }),
        Math.ceil(house.dueMs - performance.now()),
      );
    // Each tap plays a higher note, which invites the next tap.
    if (house.taps > before.taps) this.#sound.play(pentatonicNote(3 + 2 * house.taps), "harp");
    if (isDone) this.goHome();
  }
}
