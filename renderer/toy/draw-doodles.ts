/* Ribbons, bubbles and the plain looks' dots. The pen's unit is the screen's height. */
import type { Point } from "#app/base";
import type { Box } from "#app/flash";
import { coloursOfKey } from "#app/keys";
import {
  ghostAt,
  ribbonWidthOf,
  stanceAt,
  TIMINGS,
  type Bubble,
  type Dot,
  type RibbonPart,
  type ToySetup,
  type ToyState,
} from "#app/toy";
import type { Drawing } from "../keys/pictures/tiles";

/** Deep enough to stand out from a soft sky, and in High contrast bright against black. */
function colourOf({ look }: ToySetup, hue: number): string {
  return `oklch(${look === "contrast" ? 0.88 : 0.69} 0.17 ${Math.round(hue)})`;
}

const boxRound = (margin: number, one: Point, other = one): Box => ({
  left: Math.min(one.x, other.x) - margin,
  right: Math.max(one.x, other.x) + margin,
  top: Math.min(one.y, other.y) - margin,
  bottom: Math.max(one.y, other.y) + margin,
});

function drawingOfRibbon({ from, to, atMs }: RibbonPart, setup: ToySetup, nowMs: number): Drawing {
  const { aspect } = setup.land;
  const lineWidth = ribbonWidthOf(aspect) * Math.min(1, 2 * (1 - (nowMs - atMs) / TIMINGS.ribbonMs));
  return {
    box: boxRound(lineWidth, from, to),
    key: `ribbon ${atMs} ${lineWidth}`,
    draw(pen) {
      if (lineWidth <= 0) return;
      Object.assign(pen, {
        lineWidth,
        lineCap: "round",
        strokeStyle: colourOf(setup, (360 * to.x) / aspect),
      });
      pen.beginPath();
      pen.moveTo(from.x, from.y);
      // A line of no length would not be drawn.
      pen.lineTo(to.x + 1e-5, to.y);
      pen.stroke();
    },
  };
}

function drawingOfBubble({ move, hue }: Bubble, setup: ToySetup, nowMs: number): Drawing {
  const { x, y, size, opacity } = ghostAt(move, nowMs) ?? stanceAt(move, nowMs);
  const radius = size / 2;
  return {
    box: boxRound(size, { x, y: y - radius }),
    key: `bubble ${nowMs}`,
    draw(pen) {
      Object.assign(pen, { globalAlpha: opacity, lineWidth: 0.08 * size, lineCap: "round" });
      Object.assign(pen, { fillStyle: "#ffffff1f", strokeStyle: colourOf(setup, hue) });
      pen.beginPath();
      pen.arc(x, y - radius, radius, 0, 2 * Math.PI);
      pen.fill();
      pen.stroke();
      // The gleam.
      pen.strokeStyle = "#fff";
      pen.beginPath();
      pen.arc(x, y - radius, 0.62 * radius, 1.1 * Math.PI, 1.4 * Math.PI);
      pen.stroke();
    },
  };
}

function drawingOfDot(dot: Dot, setup: ToySetup): Drawing {
  const unit = Math.min(1, setup.land.aspect);
  return {
    box: boxRound(0.02 * unit, dot),
    key: `dot ${dot.atMs}`,
    draw(pen) {
      const { background, ink } = coloursOfKey(dot.row, setup.look, setup);
      const [fillStyle, strokeStyle] = setup.look === "contrast" ? [ink, background] : [background, ink];
      Object.assign(pen, { fillStyle, strokeStyle, lineWidth: 0.005 * unit });
      pen.beginPath();
      pen.arc(dot.x, dot.y, 0.0155 * unit, 0, 2 * Math.PI);
      pen.fill();
      pen.stroke();
    },
  };
}

export const drawingsOfDoodles = ({ ribbons, bubbles, dots, setup }: ToyState, nowMs: number): Drawing[] => [
  ...ribbons.map((ribbon) => drawingOfRibbon(ribbon, setup, nowMs)),
  ...bubbles.map((bubble) => drawingOfBubble(bubble, setup, nowMs)),
  ...dots.map((dot) => drawingOfDot(dot, setup)),
];
