/* What every activity that draws on a canvas needs. */
import type { Pen } from "./library";

const INK = "#2a2550";

export function penOf(canvas: HTMLCanvasElement | OffscreenCanvas): Pen {
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("There is no canvas to draw on");
  return pen;
}

/** Runs `draw`, which fills the square from (0, 0) to (1, 1), in the middle `share` of that square. */
export function inMiddle(pen: Pen, share: number, draw: () => void): void {
  pen.save();
  pen.translate((1 - share) / 2, (1 - share) / 2);
  pen.scale(share, share);
  draw();
  pen.restore();
}

/** Draws a letter or a sign into the square from (0, 0) to (1, 1). */
export function drawSymbol(pen: Pen, symbol: string): void {
  // A font one unit high would be too small for Chromium to shape well.
  pen.scale(0.01, 0.01);
  Object.assign(pen, { font: "700 90px Andika", textAlign: "center", fillStyle: INK });
  pen.fillText(symbol, 50, 80, 100);
}
