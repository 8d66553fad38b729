import { computed, type ReadonlySignal } from "@preact/signals";
import { render, type JSX } from "preact";
import { faceOf, framedPicture, peopleOf } from "#app/keys";
import { TIMINGS, type ToySetup, type ToyState } from "#app/toy";
import type { AppState } from "../state/app-state";
import { penOf } from "../keys/pictures/canvas";
import { drawPhoto, PictureLibrary } from "../keys/pictures/library";
import { elementOf } from "../ui/dom";
import { KeyFace } from "../keys/key-face";
import { Scenery } from "../land/scenery";
import { onEnd } from "../ui/lifetime";
import { fadeOutCard } from "./card-fade";
import { Friend } from "./friend";
import { Invitation } from "./invitation";
import { Painter } from "./painter";

const PHOTO_CORNER = 0.18;

function Card({
  card,
  setup,
  state,
  isLandEmpty,
}: Pick<ToyState, "card" | "setup"> & { readonly state: AppState; readonly isLandEmpty: boolean }):
  JSX.Element | false {
  if (card) return <KeyFace state={state} row={card.row} isPictureLeftOut />;
  return setup.look === "pictures" ? isLandEmpty && <Friend /> : <Invitation table={state.keyTable} />;
}

/** Shows the toy's state. The card's letter and picture are drawn in one call, so they always agree. */
export class Stage {
  readonly #root: HTMLElement;
  readonly #card: HTMLElement;
  readonly #scenery: HTMLElement;
  readonly #state: ReadonlySignal<AppState>;
  readonly #library: PictureLibrary;
  readonly #painter: Painter;
  /** What is on the screen. */
  #shown: { readonly card?: ToyState["card"]; readonly setup?: ToySetup } = {};
  #isCardStale = false;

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
      this.#isCardStale = true;
      onStale();
    };
    this.#library = new PictureLibrary(lifetime, redraw);
    this.#painter = new Painter(elementOf(root, ".on-land"), this.#library, lifetime);
    document.fonts.addEventListener("loadingdone", () => [this.#painter.reset(), redraw()], {
      signal: lifetime,
    });
    // A parent who has been in the panel may have added a missing photo again. An import there is not followed photo by photo.
    const photos = computed(() => {
      const { keyTable, isPanelOpen } = state.value;
      return [isPanelOpen, ...peopleOf(keyTable.values()).map(framedPicture)].join();
    });
    onEnd(
      lifetime,
      photos.subscribe(() => this.#library.keepPhotosOf(state.peek().keyTable, state.peek().isPanelOpen)),
    );
    onEnd(lifetime, () => {
      for (const part of [this.#card, this.#scenery]) render(null, part);
    });
  }

  get isLoading(): boolean {
    return this.#library.isLoading;
  }

  show(toy: ToyState, nowMs: number): void {
    if (innerWidth * innerHeight === 0) return;
    const { setup } = toy;
    const before = this.#shown;
    // The old card stays whole until the new one's photo is there.
    const isLoading =
      setup.look === "pictures" && !this.#library.isReady(toy.card && framedPicture(toy.card.row));
    const card = isLoading ? before.card : toy.card;
    this.#shown = { card, setup };
    // A screen reader should wait for what is on its way.
    const busy = String(isLoading || toy.wantedCard !== undefined);
    if (this.#card.ariaBusy !== busy) this.#card.ariaBusy = busy;

    if (setup !== before.setup) this.#layOut(setup, before.setup);
    const isAnother =
      card?.row.code !== before.card?.row.code ||
      (card && framedPicture(card.row)) !== (before.card && framedPicture(before.card.row));
    const fadeIn = isAnother && setup.isCalm ? fadeOutCard(this.#card) : undefined;
    if (this.#isCardStale || setup !== before.setup || card?.row !== before.card?.row)
      this.#drawCard(card, toy);
    fadeIn?.();
    if (card?.bounces && card.shownMs !== before.card?.shownMs) this.#bounceCard();
    this.#painter.paint(toy, this.#state.peek(), nowMs);
  }

  #layOut({ land, dusk, look }: ToySetup, before: ToySetup | undefined): void {
    if (land === before?.land && dusk === before.dusk && look === before.look) return;
    const { top, right, bottom, left } = land.card;
    const inset = [top, 1 - right, 1 - bottom, left].map((share) => `${100 * share}%`).join(" ");
    this.#root.style.setProperty("--card-inset", inset);
    this.#root.className = `screen toy look-${look}`;
    render(look === "pictures" && <Scenery land={land} dusk={dusk} />, this.#scenery);
    if (land !== before?.land) this.#painter.reset();
  }

  #drawCard(card: ToyState["card"], { setup, sprites }: ToyState): void {
    this.#isCardStale = false;
    render(
      <Card card={card} setup={setup} state={this.#state.peek()} isLandEmpty={sprites.length === 0} />,
      this.#card,
    );
    if (!card) return;
    const { picture, sparePicture } = faceOf(card.row, setup);
    const photo = this.#library.photo(picture);
    const canvases = [...this.#card.querySelectorAll("canvas")];
    const sidePx = Math.round((canvases[0]?.offsetWidth ?? 0) * devicePixelRatio);
    for (const canvas of canvases) {
      canvas.width = canvas.height = sidePx;
      const pen = penOf(canvas);
      pen.scale(sidePx, sidePx);
      if (photo) drawPhoto(pen, photo, PHOTO_CORNER);
      else if (!this.#library.drawStock(pen, picture)) this.#library.drawStock(pen, sparePicture);
    }
  }

  /** The letter bounces, and not the picture, which is so large and detailed that its bounce would flicker. */
  #bounceCard(): void {
    this.#card
      .querySelector(".symbol")
      ?.animate({ scale: [0.84, 1] }, { duration: TIMINGS.cardGapMs, easing: "ease-out" });
  }
}
