/* Sunshine, ripples, splashes, rain and hearts. Each is drawn round the origin, in units of its radius. */
import { extentOf, TIMINGS, type Effect, type ToySetup } from "#app/toy";
import type { Pen } from "../keys/pictures/library";
import type { Drawing } from "../keys/pictures/tiles";

const { PI, sin, cos } = Math;
const WATER = "#4aa8e0";
const HEART = new Path2D("M0 .9C-1.5-.1-.9-1.3 0-.5.9-1.3 1.5-.1 0 .9");

function line(pen: Pen, fromX: number, fromY: number, toX: number, toY: number): void {
  pen.moveTo(fromX, fromY);
  pen.lineTo(toX, toY);
}

function drawRings(pen: Pen, time: number): void {
  Object.assign(pen, { strokeStyle: "#fff", lineWidth: 0.07 });
  for (const radius of [1.8 * time, 1.8 * time - 0.55, 1.8 * time - 1.1].filter((each) => each > 0)) {
    pen.beginPath();
    pen.ellipse(0, 0, radius, 0.28 * radius, 0, 0, 2 * PI);
    pen.stroke();
  }
}

/** `time` runs from 0 to 1. `depth` is how far down the effect reaches. */
const SHAPES: Readonly<Record<Effect["name"], (pen: Pen, time: number, depth: number) => void>> = {
  shine(pen, time) {
    const outer = 1.5 + 0.4 * sin(PI * Math.min(1, 0.15 + time));
    pen.beginPath();
    for (let ray = 0; ray < 12; ray++) {
      const turn = (PI * ray) / 6 + 0.4 * time;
      line(pen, 1.25 * cos(turn), 1.25 * sin(turn), outer * cos(turn), outer * sin(turn));
    }
    // Two colours, so that the rays show on every sky.
    for (const [strokeStyle, lineWidth] of [
      ["#e08e2b", 0.19],
      ["#fff3a8", 0.1],
    ] as const)
      Object.assign(pen, { strokeStyle, lineWidth }).stroke();
  },
  ripple: (pen, time) => drawRings(pen, 0.15 + 0.85 * time),
  splash(pen, time) {
    Object.assign(pen, { fillStyle: "#d9f3ff", strokeStyle: WATER, lineWidth: 0.035 });
    for (let drop = -4; drop <= 4; drop++) {
      const height = (1.8 - 0.18 * Math.abs(drop)) * (drop % 2 ? 0.7 : 1);
      pen.beginPath();
      pen.arc(0.42 * drop * (0.35 + 0.65 * time), -height * sin(PI * (0.1 + 0.8 * time)), 0.11, 0, 2 * PI);
      pen.fill();
      pen.stroke();
    }
  },
  shower(pen, time, depth) {
    const top = 0.42;
    pen.beginPath();
    for (let drop = 0; drop < 16; drop++) {
      const fallen = 2.6 * time + 0.25 - ((drop * 0.618) % 1);
      if (fallen < 0) continue;
      const [x, y] = [-0.8 + 0.107 * drop, top + (fallen % 1) * (depth - top - 0.25)];
      line(pen, x, y, x, y + 0.16);
    }
    Object.assign(pen, { strokeStyle: "#3d8fd6", lineWidth: 0.075 }).stroke();
  },
  hearts(pen, time) {
    pen.fillStyle = "#f2557f";
    for (const side of [-1, 0, 1]) {
      pen.save();
      pen.translate(side * (0.5 + 0.4 * time), -0.45 - (side ? 0.6 : 1.1) * time);
      pen.scale(side ? 0.24 : 0.32, side ? 0.24 : 0.32);
      pen.fill(HEART);
      pen.restore();
    }
  },
};

/** In calm mode an effect keeps still, and only fades in and out. */
export function drawingOfEffect(effect: Effect, { land, isCalm }: ToySetup, nowMs: number): Drawing {
  const { name, x, y, radiusX, atMs } = effect;
  const time = (nowMs - atMs) / TIMINGS.effectMs[name];
  const box = extentOf(effect, land);
  return {
    box,
    key: `${name} ${time}`,
    draw(pen) {
      pen.globalAlpha = Math.max(0, Math.min(1, isCalm ? 0.3 + 3 * time : 1, 3.5 * (1 - time)));
      pen.lineCap = "round";
      pen.translate(x, y);
      pen.scale(radiusX, radiusX);
      SHAPES[name](pen, isCalm ? 0.5 : time, (box.bottom - y) / radiusX);
    },
  };
}
