import { render } from "preact";
import { faceOf } from "#app/book";
import type { KeyPlace } from "#app/keyboard";
import { coloursFor } from "#app/looks";
import type { KeyRow } from "#app/toy";
import type { ActivityContext } from "../../activity";
import { elementOf, renderInto } from "../../ui/dom";
import { KeySymbol } from "../../ui/key-symbol";
import { onEnd } from "../../ui/lifetime";
import { ToyPicture } from "../../ui/toy-picture";

/** The plots in the order in which they fill: from the middle out, and never two neighbours running. */
const ORDER = [5, 8, 2, 6, 10, 3, 7, 0, 9, 4, 11, 1];
const JOURNEY_MS = 800;
const HOP: Keyframe[] = [
  { transform: "none", easing: "ease-out" },
  { transform: "translateY(-45%) rotate(-6deg)", easing: "ease-in" },
  { transform: "none" },
];
const SPROUT: Keyframe[] = [{ transform: "scale(0.4)" }, { transform: "none" }];

export interface Press {
  /** Counts up from one press to the next. */
  readonly turn: number;
  readonly row: KeyRow;
}

interface Plot {
  readonly element: HTMLElement;
  readonly flower: HTMLElement;
  readonly dweller: HTMLElement;
  press?: Press;
  isSettled?: boolean;
}

/** The grass along the bottom, where the last dozen pictures stay. */
export class Meadow {
  readonly #state: ActivityContext["state"];
  readonly #plots: readonly Plot[];
  #sown = 0;

  constructor(parent: HTMLElement, { state, lifetime }: ActivityContext) {
    const root = parent.appendChild(Object.assign(document.createElement("div"), { className: "meadow" }));
    renderInto(
      root,
      <>
        <svg class="grass" viewBox="0 0 100 20" preserveAspectRatio="none" aria-hidden="true">
          <path d="M0 3Q16-2 36 2T72 2 100 1V20H0" />
          <path d="M0 12Q24 7 52 11T100 10V20H0" />
        </svg>
        {ORDER.map(() => (
          <div class="meadow-plot">
            <div class="flower" hidden />
            <div class="dweller" />
          </div>
        ))}
      </>,
      lifetime,
    );
    this.#state = state;
    this.#plots = Array.from(root.querySelectorAll<HTMLElement>(".meadow-plot"), (element) => ({
      element,
      flower: elementOf(element, ".flower"),
      dweller: elementOf(element, ".dweller"),
    }));
    onEnd(lifetime, () => root.remove());
  }

  /**
   * A flower in the key's colour marks where its picture will settle. Being small, it can come at once,
   * when the flash limit holds back all else.
   */
  sow(press: Press): void {
    const plot = this.#plots[ORDER[this.#sown++ % ORDER.length] ?? 0];
    if (!plot) return;
    Object.assign(plot, { press, isSettled: false });
    render(null, plot.dweller);
    plot.flower.style.color = coloursFor(press.row.colour, "pictures", this.#state.peek().isCalm).background;
    plot.flower.hidden = false;
  }

  /** The flower of each press before the `shown` one gives way to its picture. The one that is `leaving` the middle travels. */
  settle(shown: Press, leaving?: { readonly press: Press; readonly plate: Element }): void {
    for (const plot of this.#plots) {
      const { press, isSettled } = plot;
      if (press && press.turn < shown.turn && !isSettled)
        this.#plant(plot, press.row, press === leaving?.press ? leaving.plate : undefined);
    }
  }

  #plant(plot: Plot, row: KeyRow, plate: Element | undefined): void {
    const state = this.#state.peek();
    const { picture, sparePicture, symbol = "" } = faceOf(row, state);
    const [from, to] = [plate?.getBoundingClientRect(), plate && plot.element.getBoundingClientRect()];
    plot.isSettled = true;
    plot.flower.hidden = true;
    render(
      picture ? <ToyPicture name={picture} spare={sparePicture} /> : <KeySymbol symbol={symbol} />,
      plot.dweller,
    );
    if (state.isCalm) return;
    if (!from || !to) return void plot.dweller.animate(SPROUT, { duration: 180, easing: "ease-out" });
    const [dx, dy] = [
      from.x + from.width / 2 - (to.x + to.width / 2),
      from.y + from.height / 2 - (to.y + to.height / 2),
    ];
    plot.dweller.animate(
      [
        { transform: `translate(${dx}px, ${dy}px) scale(2.4)`, easing: "ease-in-out" },
        { transform: `translate(${0.55 * dx}px, ${0.8 * dy}px) scale(1.3)`, offset: 0.35, easing: "ease-in" },
        { transform: "scale(1.1, 0.88)", offset: 0.85, easing: "ease-out" },
        { transform: "none" },
      ],
      JOURNEY_MS,
    );
  }

  /** If somebody lives at this place, they hop, and their key is given back. */
  touch({ x, y }: KeyPlace): KeyRow | undefined {
    const plot = this.#plots.find(({ element, isSettled }) => {
      const { left, right, top, bottom } = element.getBoundingClientRect();
      return (
        isSettled &&
        x * innerWidth >= left &&
        x * innerWidth < right &&
        y * innerHeight >= top &&
        y * innerHeight < bottom
      );
    });
    // One hop at a time, so that drumming on it does not make it flicker.
    if (plot && !this.#state.peek().isCalm && plot.dweller.getAnimations().length === 0)
      plot.dweller.animate(HOP, 520);
    return plot?.press?.row;
  }
}
