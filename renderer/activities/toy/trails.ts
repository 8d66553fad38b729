import { signal } from "@preact/signals";
import type { KeyPlace } from "#app/keyboard";
import type { ActivityContext } from "../../activity";

const RIBBON_LIFE_MS = 1300;
const BUBBLE_LIFE_MS = 1600;
/** After a longer pause, a hand starts a new ribbon rather than joining the old one. */
const RIBBON_BREAK_MS = 250;
/** In hundredths of the screen's shorter side. Thin, so that a scribble is no flash. */
const RIBBON_WIDTH = 2.6;
/** Older parts go first, so that a wild hand covers no more of the screen than a gentle one. */
const LONGEST_RIBBONS = 260;
const MOST_BUBBLES = 16;
/** The canvas is stretched beyond this, so that a 4K screen costs no more than a laptop's. */
const WIDEST_CANVAS_PX = 1400;

interface Stroke {
  readonly from: KeyPlace;
  readonly to: KeyPlace;
  readonly atMs: number;
}

interface Bubble extends KeyPlace {
  readonly atMs: number;
  readonly hue: number;
  readonly radius: number;
  readonly drift: KeyPlace;
}

/** Ribbons and bubbles, on a canvas that is hidden while there is nothing to draw. */
export class Trails {
  readonly #canvas = Object.assign(document.createElement("canvas"), { className: "trails", hidden: true });
  readonly #state: ActivityContext["state"];
  readonly #isRunning = signal(false);
  readonly #ends = new Map<string, { readonly place: KeyPlace; readonly atMs: number }>();
  #strokes: Stroke[] = [];
  #bubbles: Bubble[] = [];

  constructor(parent: HTMLElement, { frames, state }: ActivityContext) {
    this.#state = state;
    parent.append(this.#canvas);
    frames(this.#isRunning, () => this.#paint());
  }

  get isShowing(): boolean {
    return this.#isRunning.peek();
  }

  extendRibbon(hand: string, to: KeyPlace): void {
    const atMs = performance.now();
    const end = this.#ends.get(hand);
    this.#strokes.push({ from: end && atMs - end.atMs < RIBBON_BREAK_MS ? end.place : to, to, atMs });
    this.#ends.set(hand, { place: to, atMs });
    this.#isRunning.value = true;
  }

  /** `pitch` runs from 0 to 1, and gives the bubbles their colour and the way that they fan out. */
  blowBubbles({ x, y }: KeyPlace, pitch: number, way: "up" | "down"): void {
    const rise = way === "up" ? -1 : 1;
    const fresh = [0, 1].map((index): Bubble => {
      const turn = 2 * Math.PI * (5 * pitch + index / 2);
      const drift = { x: 16 * Math.sin(turn), y: rise * (30 + 10 * Math.cos(turn)) };
      return { x, y, drift, atMs: performance.now(), hue: 360 * pitch, radius: 4.4 - 1.8 * index };
    });
    this.#bubbles = [...this.#bubbles, ...fresh].slice(-MOST_BUBBLES);
    this.#isRunning.value = true;
  }

  #paint(): void {
    const canvas = this.#canvas;
    const nowMs = performance.now();
    const scale = Math.min(devicePixelRatio, WIDEST_CANVAS_PX / Math.max(innerWidth, innerHeight));
    const [width, height] = [Math.round(innerWidth * scale), Math.round(innerHeight * scale)];
    const unit = Math.min(width, height) / 100;
    let length = 0;
    const tooFar = this.#strokes.findLastIndex(({ from, to }) => {
      length += Math.hypot((to.x - from.x) * width, (to.y - from.y) * height) / unit;
      return length > LONGEST_RIBBONS;
    });
    this.#strokes = this.#strokes.slice(tooFar + 1).filter(({ atMs }) => nowMs - atMs < RIBBON_LIFE_MS);
    this.#bubbles = this.#bubbles.filter(({ atMs }) => nowMs - atMs < BUBBLE_LIFE_MS);

    const isEmpty = this.#strokes.length + this.#bubbles.length === 0;
    canvas.hidden = isEmpty;
    this.#isRunning.value = !isEmpty;
    if (isEmpty) this.#ends.clear();
    const pen = canvas.getContext("2d");
    if (isEmpty || !pen) return;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    pen.clearRect(0, 0, width, height);

    // In calm mode they stay where they are, and only fade.
    const { isCalm } = this.#state.value;
    const colour = (hue: number): string => `oklch(0.84 ${isCalm ? 0.05 : 0.15} ${hue})`;
    pen.lineCap = "round";
    for (const { from, to, atMs } of this.#strokes) {
      const left = 1 - (nowMs - atMs) / RIBBON_LIFE_MS;
      pen.globalAlpha = isCalm ? left : 1;
      pen.lineWidth = RIBBON_WIDTH * unit * (isCalm ? 1 : Math.min(1, 1.6 * left));
      pen.strokeStyle = colour(360 * to.x);
      pen.beginPath();
      pen.moveTo(from.x * width, from.y * height);
      pen.lineTo(to.x * width + 0.01, to.y * height);
      pen.stroke();
    }
    pen.lineWidth = 0.5 * unit;
    for (const { x, y, drift, hue, radius, atMs } of this.#bubbles) {
      const age = (nowMs - atMs) / BUBBLE_LIFE_MS;
      const way = (isCalm ? 0.5 : 1 - (1 - age) ** 2) * unit;
      const [atX, atY] = [x * width + drift.x * way, y * height + drift.y * way];
      pen.globalAlpha = Math.min(1, 2 * (1 - age));
      pen.strokeStyle = colour(hue);
      pen.fillStyle = "#ffffff14";
      pen.beginPath();
      pen.arc(atX, atY, radius * unit, 0, 2 * Math.PI);
      pen.fill();
      pen.stroke();
      // The gleam.
      pen.strokeStyle = "#fff";
      pen.beginPath();
      pen.arc(atX, atY, 0.62 * radius * unit, 1.1 * Math.PI, 1.4 * Math.PI);
      pen.stroke();
    }
  }
}
