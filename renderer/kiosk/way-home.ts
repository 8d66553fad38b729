import { computed, signal, type ReadonlySignal } from "@preact/signals";
import { isPressed, stepHouse, UNTOUCHED_HOUSE, type HouseEvent, type Input, type Outcome } from "#app/input";
import type { Presses } from "../input/presses";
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
  readonly #presses: Presses;
  /** A switch has strayed into a sibling's activity, and the house leads to its own child's Home. */
  readonly #isForSwitch: ReadonlySignal<boolean>;
  readonly #sound: Channel;
  #house = UNTOUCHED_HOUSE;
  #timer: number | undefined;

  constructor(services: Services, presses: Presses, isInActivity: ReadonlySignal<boolean>) {
    this.#presses = presses;
    this.#isForSwitch = computed(
      () => presses.isSwitchAwake.value && presses.use.value.screen === "siblings",
    );
    this.isOpen = computed(() => {
      const { settings, isPinned } = services.state.value;
      return isInActivity.value && !isPinned && (settings.canSwitch || this.#isForSwitch.value);
    });
    this.#services = services;
    this.#sound = services.mixer.channel(new AbortController().signal);
    // While the house button is hidden, releases do not come here, so its state is reset.
    this.isOpen.subscribe(() => {
      clearTimeout(this.#timer);
      this.shown.value = this.#house = UNTOUCHED_HOUSE;
    });
  }

  /** Hears all of a child's input, and says whether it was a press of the house. */
  takes(input: Input): boolean {
    if (!this.isOpen.peek()) return false;
    const button = this.button.peek();
    if (input.type === "pointer" && input.phase === "down") this.#landElsewhere();
    if (!("code" in input)) return false;

    // With switches the focus only follows their ring, which presses the house by itself.
    const hasFocus = button === document.activeElement && !this.#presses.isSwitchAwake.peek();
    const isOnHouse = hasFocus && input.phase === "down" && PRESS_CODES.includes(input.code);
    // A key or a touch that goes back to playing must not leave Space on the house.
    if (hasFocus && isPressed(input) && !isOnHouse && !(input.code in FOCUS_MOVES)) button?.blur();
    if (!input.repeat) this.#send({ type: input.phase, id: input.code, isOnHouse });
    return isOnHouse;
  }

  /** Hears every touch of a button, and says whether that button was the house. */
  takesTouch({ type, id, button }: Extract<Outcome<HTMLElement>, { button: HTMLElement }>): boolean {
    const isOnHouse = button === this.button.peek();
    if (isOnHouse) this.#send({ type: type === "hold" ? "down" : "up", id: `pointer ${id}`, isOnHouse });
    if (type === (isOnHouse ? "drop" : "hold")) this.#landElsewhere();
    return isOnHouse;
  }

  goHome(): void {
    const { bridge } = this.#services;
    void (this.#isForSwitch.peek()
      ? bridge.chooseChild(this.#presses.use.peek().childId)
      : bridge.showScreen("home"));
  }

  /** Ends a hold, and forgets the taps. The finger may then rest where it is, and blocks nothing. */
  #landElsewhere(): void {
    this.button.peek()?.blur();
    this.#send({ type: "down", id: "elsewhere", isOnHouse: false });
    this.#send({ type: "up", id: "elsewhere" });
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
