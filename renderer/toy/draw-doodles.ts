/* Ribbons, bubbles and Flashcards' dots. The pen's unit is the screen's height. */
import { coloursOfKey } from "#app/keys";
import { poseAt, ribbonWidthOf, TIMINGS, type ToyState } from "#app/toy";
import type { Pen } from "../keys/pictures/library";

/** Deep enough to stand out from a soft sky, and in High contrast bright against black. */
function colourOf({ setup }: ToyState, hue: number): string {
  const lightness = setup.look === "contrast" ? 0.88 : 0.69;
  return `oklch(${lightness} ${setup.isCalm ? 0.06 : 0.17} ${Math.round(hue)})`;
}

function drawRibbons(pen: Pen, toy: ToyState, nowMs: number): void {
  const { aspect } = toy.setup.land;
  for (const { from, to, atMs } of toy.ribbons) {
    const left = 1 - (nowMs - atMs) / TIMINGS.ribbonMs;
    if (left <= 0) continue;
    pen.lineWidth = ribbonWidthOf(aspect) * Math.min(1, 2 * left);
    pen.strokeStyle = colourOf(toy, (360 * to.x) / aspect);
    pen.beginPath();
    pen.moveTo(from.x, from.y);
    // A line of no length would not be drawn.
    pen.lineTo(to.x + 1e-5, to.y);
    pen.stroke();
  }
}

function drawBubbles(pen: Pen, toy: ToyState, nowMs: number): void {
  pen.fillStyle = "#ffffff1f";
  for (const { move, hue } of toy.bubbles) {
    const { x, y, size, opacity } = poseAt(move, nowMs);
    const radius = size / 2;
    pen.globalAlpha = opacity;
    pen.lineWidth = 0.08 * size;
    pen.strokeStyle = colourOf(toy, hue);
    pen.beginPath();
    pen.arc(x, y - radius, radius, 0, 2 * Math.PI);
    pen.fill();
    pen.stroke();
    // The gleam.
    pen.strokeStyle = "#fff";
    pen.beginPath();
    pen.arc(x, y - radius, 0.62 * radius, 1.1 * Math.PI, 1.4 * Math.PI);
    pen.stroke();
  }
  pen.globalAlpha = 1;
}

function drawDots(pen: Pen, { dots, setup }: ToyState): void {
  const unit = Math.min(1, setup.land.aspect);
  pen.lineWidth = 0.005 * unit;
  for (const { x, y, row } of dots) {
    const { background, ink } = coloursOfKey(row, setup.look, setup);
    pen.fillStyle = background;
    pen.strokeStyle = ink;
    pen.beginPath();
    pen.arc(x, y, 0.0155 * unit, 0, 2 * Math.PI);
    pen.fill();
    pen.stroke();
  }
}

export function drawDoodles(pen: Pen, toy: ToyState, nowMs: number): void {
  pen.lineCap = "round";
  drawRibbons(pen, toy, nowMs);
  drawBubbles(pen, toy, nowMs);
  drawDots(pen, toy);
}
