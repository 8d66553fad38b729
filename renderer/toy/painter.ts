import { faceOf } from "#app/keys";
import { habitatAt, poseAt, spritesAt, type Pose, type Sprite, type ToyState } from "#app/toy";
import type { AppState } from "../state/app-state";
import { canvasScale, penOf } from "../keys/pictures/canvas";
import { drawPhoto, type Pen, type PictureLibrary } from "../keys/pictures/library";
import { drawDoodles } from "./draw-doodles";
import { SpriteArt } from "./sprite-art";

const PHOTO_CORNER = 0.22;
/** By the end of dusk, those on the grass lean and sag this much. */
const ASLEEP = { tilt: -0.24, squash: 0.2 };

/** Draws every picture of the toy, on one transparent canvas over the sky, the land and the card's text. */
export class Painter {
  readonly #pen: Pen;
  readonly #library: PictureLibrary;
  readonly #art: SpriteArt;

  constructor(canvas: HTMLCanvasElement, library: PictureLibrary) {
    this.#pen = penOf(canvas);
    this.#library = library;
    this.#art = new SpriteArt(library);
  }

  resize(spriteSize: number): void {
    const scale = canvasScale();
    const { canvas } = this.#pen;
    canvas.width = Math.round(innerWidth * scale);
    canvas.height = Math.round(innerHeight * scale);
    this.#art.reset(spriteSize * canvas.height);
  }

  release(): void {
    this.#pen.canvas.width = 0;
    this.#art.reset(0);
  }

  /** `frames` are the places on the page, one for each thing that the card counts, where its picture belongs. */
  paint(toy: ToyState, frames: readonly DOMRect[], state: AppState, nowMs: number): void {
    const pen = this.#pen;
    const { width, height } = pen.canvas;
    pen.resetTransform();
    pen.clearRect(0, 0, width, height);
    pen.scale(height, height);
    for (const frame of frames) this.#drawCardPicture(toy, frame, nowMs);
    for (const { sprite, pose } of spritesAt(toy, nowMs)) this.#drawSprite(toy, sprite, pose, state);
    drawDoodles(pen, toy, nowMs);
  }

  #drawCardPicture({ card, setup }: ToyState, frame: DOMRect, nowMs: number): void {
    if (!card) return;
    const pen = this.#pen;
    const { picture, sparePicture } = faceOf(card.row, setup);
    const side = (frame.width / innerHeight) * (card.bounce ? poseAt(card.bounce, nowMs).size : 1);
    pen.save();
    pen.translate((frame.x + frame.width / 2) / innerHeight, (frame.y + frame.height / 2) / innerHeight);
    pen.scale(side, side);
    pen.translate(-0.5, -0.5);
    const photo = this.#library.photo(picture);
    if (photo) drawPhoto(pen, photo, PHOTO_CORNER);
    else if (!this.#library.drawStock(pen, picture)) this.#library.drawStock(pen, sparePicture);
    pen.restore();
  }

  #drawSprite({ setup }: ToyState, sprite: Sprite, pose: Pose, state: AppState): void {
    const pen = this.#pen;
    const { x, y, size, lift, opacity, isMirrored } = pose;
    const ground = habitatAt(setup.land, pose);
    const sleepiness = ground === "grass" && !sprite.kind.isInBubble ? state.dusk : 0;
    const squash = pose.squash + ASLEEP.squash * sleepiness;
    pen.save();
    pen.globalAlpha = opacity;
    if (ground !== "sky") {
      // A shadow, or a ripple on the pond.
      pen.fillStyle = ground === "pond" ? "#ffffff40" : "#2a255017";
      pen.beginPath();
      pen.ellipse(x, y - 0.06 * size, 0.42 * size, 0.075 * size, 0, 0, 2 * Math.PI);
      pen.fill();
    }
    pen.translate(x, y - lift - (size * (1 - squash)) / 2);
    pen.rotate(pose.tilt + ASLEEP.tilt * sleepiness);
    pen.scale(size * (1 + squash) * (isMirrored ? -1 : 1), size * (1 - squash));
    pen.translate(-0.5, -0.5);
    this.#art.draw(pen, sprite, size * pen.canvas.height, state);
    pen.restore();
  }
}
