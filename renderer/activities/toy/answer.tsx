import { computed } from "@preact/signals";
import { render } from "preact";
import { faceOf, spokenFor } from "#app/book";
import type { Look } from "#app/looks";
import { isSpeakable, type KeyRow } from "#app/toy";
import type { ActivityContext } from "../../activity";
import { renderInto } from "../../ui/dom";
import { KeyFace } from "../../ui/key-face";
import { after, watch } from "../../ui/lifetime";
import { arrive, type Entrance } from "./arrivals";
import type { Meadow, Press } from "./meadow";
import { Invitation } from "./pictures";

/** A key's colour, letter and word go first. All else waits this long, about two frames, so as not to hold them up. */
export const FOLLOW_MS = 35;
/** A picture that crosses the screen adds changes of its own, so it does that only after a pause this long. */
const PAUSE_FOR_MOTION_MS = 900;
/** Flashes are counted by the second, so those changes count this long, even if the next key cuts them short. */
const MOTION_COUNTS_MS = 1000;

/** The middle of the screen: the colour, letter, picture and word of one press. */
export class Answer {
  readonly #element: HTMLElement;
  readonly #look: Look;
  readonly #context: ActivityContext;
  readonly #meadow: Meadow | undefined;
  #press: Press | undefined;
  #shownAtMs = -Infinity;
  #travelledAtMs = -Infinity;

  constructor(element: HTMLElement, look: Look, context: ActivityContext, meadow: Meadow | undefined) {
    const { state, isPaused, lifetime } = context;
    this.#element = element;
    this.#look = look;
    this.#context = context;
    this.#meadow = meadow;
    renderInto(element, <Invitation table={state.value.keyTable} />, lifetime);
    // A change in the panel, of letter case or calm say, shows on the answer that is there.
    const settings = computed(() => state.value.settings);
    watch(lifetime, () => {
      if (settings.value && this.#press && isPaused.peek()) this.#draw(this.#press.row);
    });
  }

  /** The press that is on the screen. */
  get press(): Press | undefined {
    return this.#press;
  }

  /** Whether pictures set off for the plate and the meadow within the last second. */
  get hasJustTravelled(): boolean {
    return performance.now() - this.#travelledAtMs < MOTION_COUNTS_MS;
  }

  /** Nothing crosses the screen while `isBusy` with ribbons or bubbles. */
  show(press: Press, isBusy: boolean): void {
    const element = this.#element;
    const before = this.#press;
    const entrance = this.#entranceOf(press.row, isBusy);
    this.#press = press;
    this.#shownAtMs = performance.now();
    if (entrance === "travel") this.#travelledAtMs = this.#shownAtMs;

    // The last key's picture stays for `FOLLOW_MS`, but only if both keys lay the screen out alike.
    const keepsPlate = before !== undefined && [before, press].every(({ row }) => this.#isBookPage(row));
    if (keepsPlate) this.#draw(press.row, before.row);
    else this.#bringPicture(press.row, entrance);
    element.ariaBusy = "true";
    after(this.#context.lifetime, FOLLOW_MS, () => {
      const plate = element.querySelector(".plate");
      this.#meadow?.settle(
        press,
        before && plate && entrance === "travel" ? { press: before, plate } : undefined,
      );
      if (keepsPlate) this.#bringPicture(press.row, entrance);
      element.ariaBusy = "false";
      this.#speak(press.row);
    });
  }

  #entranceOf({ code }: KeyRow, isBusy: boolean): Entrance {
    if (this.#look !== "pictures" || this.#context.state.peek().isCalm) return "still";
    if (!isBusy && performance.now() - this.#shownAtMs > PAUSE_FOR_MOTION_MS) return "travel";
    return code === this.#press?.row.code ? "nod" : "still";
  }

  /** Whether it shows all three of a letter, a picture and a word. */
  #isBookPage(row: KeyRow): boolean {
    if (this.#look !== "pictures") return false;
    const { symbol, picture, word } = faceOf(row, this.#context.state.peek());
    return symbol !== undefined && picture !== undefined && word !== undefined;
  }

  #draw(row: KeyRow, pictured = row): void {
    const state = this.#context.state.peek();
    render(<KeyFace state={state} row={row} pictured={pictured} look={this.#look} />, this.#element);
  }

  #bringPicture(row: KeyRow, entrance: Entrance): void {
    this.#draw(row);
    arrive(this.#element, faceOf(row, this.#context.state.peek()).picture, entrance);
  }

  #speak(row: KeyRow): void {
    const { state, speech } = this.#context;
    const plainText = isSpeakable(row.symbol) ? row.symbol : undefined;
    const text = this.#look === "pictures" ? spokenFor(faceOf(row, state.peek())) : plainText;
    speech.say(row.sound ? undefined : text);
  }
}
