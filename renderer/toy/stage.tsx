import { computed, type ReadonlySignal } from "@preact/signals";
import { render, type JSX } from "preact";
import { framedPicture, peopleOf } from "#app/keys";
import { isMoving, type Land, type ToyState } from "#app/toy";
import type { AppState } from "../state/app-state";
import { PictureLibrary } from "../keys/pictures/library";
import { elementOf } from "../ui/dom";
import { KeyFace } from "../keys/key-face";
import { onEnd } from "../ui/lifetime";
import { Painter } from "./painter";
import { Invitation } from "./invitation";
import { FriendlyFace, Scenery } from "./scenery";

function Card({ toy, state }: { readonly toy: ToyState; readonly state: AppState }): JSX.Element {
  if (toy.card) return <KeyFace state={state} row={toy.card.row} isPictureLeftOut />;
  return toy.setup.look === "pictures" ? <FriendlyFace /> : <Invitation table={state.keyTable} />;
}

const isSameList = (first: readonly unknown[], second: readonly unknown[]): boolean =>
  first.length === second.length && first.every((item, index) => item === second[index]);

/** Shows the toy's state. The card's text and the canvas are drawn in one call, so they always agree. */
export class Stage {
  readonly #root: HTMLElement;
  readonly #card: HTMLElement;
  readonly #scenery: HTMLElement;
  readonly #state: ReadonlySignal<AppState>;
  readonly #library: PictureLibrary;
  readonly #painter: Painter;
  #land: Land | undefined;
  #shownCard: ToyState["card"];
  /** What the card and the canvas were last drawn from. */
  #cardInputs: readonly unknown[] = [];
  #canvasInputs: readonly unknown[] = [];
  #pictureFrames: readonly DOMRect[] = [];

  /** `onStale` asks for a frame, because a photo or a font has loaded. */
  constructor(
    root: HTMLElement,
    state: ReadonlySignal<AppState>,
    lifetime: AbortSignal,
    onStale: () => void,
  ) {
    this.#root = root;
    this.#card = elementOf(root, ".toy-card");
    this.#scenery = elementOf(root, ".scenery");
    this.#state = state;
    const redraw = (): void => {
      this.#cardInputs = this.#canvasInputs = [];
      onStale();
    };
    document.fonts.addEventListener("loadingdone", redraw, { signal: lifetime });
    this.#library = new PictureLibrary(lifetime, redraw);
    this.#painter = new Painter(elementOf(root, "canvas") as HTMLCanvasElement, this.#library);
    // A parent who has been in the panel may have added a missing photo again.
    const photos = computed(() => {
      const { keyTable, isPanelOpen } = state.value;
      return [isPanelOpen, ...peopleOf(keyTable.values()).map(framedPicture)].join();
    });
    onEnd(
      lifetime,
      photos.subscribe(() => this.#library.keepPhotosOf(state.peek().keyTable)),
    );
    onEnd(lifetime, () => {
      this.#painter.release();
      for (const part of [this.#card, this.#scenery]) render(null, part);
    });
  }

  show(wanted: ToyState, nowMs: number): void {
    const { setup } = wanted;
    if (innerWidth * innerHeight === 0) return;
    // The old card stays whole until the new one's photo is there.
    const isLoading =
      setup.look === "pictures" && !this.#library.isReady(wanted.card && framedPicture(wanted.card.row));
    const card = isLoading ? this.#shownCard : wanted.card;
    const toy = { ...wanted, card };
    this.#shownCard = card;
    // A screen reader should wait for what is on its way.
    const busy = String(isLoading || toy.wantedCard !== undefined);
    if (this.#card.ariaBusy !== busy) this.#card.ariaBusy = busy;

    const state = this.#state.peek();
    if (setup.land !== this.#land) this.#layOut(setup.land);
    const cardInputs = [card?.row, setup];
    if (!isSameList(cardInputs, this.#cardInputs)) this.#drawCard(toy, state);
    this.#cardInputs = cardInputs;

    const canvasInputs = [...cardInputs, card, ...toy.sprites, ...toy.dots];
    const isStill = !isMoving(toy, nowMs);
    if (!isStill || !isSameList(canvasInputs, this.#canvasInputs))
      this.#painter.paint(toy, this.#pictureFrames, state, nowMs);
    this.#canvasInputs = isStill ? canvasInputs : [];
  }

  #layOut(land: Land): void {
    this.#land = land;
    const { top, right, bottom, left } = land.card;
    const inset = [top, 1 - right, 1 - bottom, left].map((share) => `${100 * share}%`).join(" ");
    this.#root.style.setProperty("--card-inset", inset);
    render(<Scenery land={land} />, this.#scenery);
    this.#painter.resize(land.spriteSize);
  }

  #drawCard(toy: ToyState, state: AppState): void {
    this.#root.className = `screen toy look-${toy.setup.look}`;
    render(<Card toy={toy} state={state} />, this.#card);
    const things = this.#card.querySelectorAll(".thing");
    this.#pictureFrames = Array.from(things, (thing) => thing.getBoundingClientRect());
  }
}
