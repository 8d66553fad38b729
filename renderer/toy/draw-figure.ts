/* One picture on the land, with its shadow or the water round it. The pen's unit is the screen's height. */
import { clamp } from "#app/base";
import { FEET_LINE } from "#app/keys";
import type { Land } from "#app/land";
import type { Figure, ToySetup } from "#app/toy";
import type { Pen } from "../keys/pictures/library";
import { CLOUD } from "../land/sky";
import type { AppState } from "../state/app-state";
import type { SpriteArt } from "./sprite-art";
import type { Drawing } from "../keys/pictures/tiles";

/** The share of a swimmer's height that is under water. */
const DRAUGHT = 0.2;
const CLOUD_BED = new Path2D(CLOUD);

/** How deep it is in the water. It wades in from the edge. */
function draughtOf({ pond }: Land, { stance, ground, sprite }: Figure): number {
  if (ground !== "pond" || sprite.status === "carried" || sprite.move.gait === "swell") return 0;
  const fromMiddle = Math.hypot((stance.x - pond.x) / pond.radiusX, (stance.y - pond.y) / pond.radiusY);
  const share = sprite.kind.role === "vehicle" ? 0.4 * DRAUGHT : DRAUGHT;
  return share * stance.size * clamp(6 * (1 - fromMiddle), 0, 1);
}

function drawBelow(pen: Pen, { stance: { x, y, size, pose }, ground }: Figure): void {
  if (ground === undefined || ground === "tree" || ground === "sky") return;
  pen.fillStyle = ground === "pond" ? "#ffffff59" : "#2a25501a";
  pen.beginPath();
  pen.ellipse(
    x,
    y - 0.012 * size,
    (pose === "carried" ? 0.28 : 0.42) * size,
    0.065 * size,
    0,
    0,
    2 * Math.PI,
  );
  pen.fill();
}

/** Whoever sleeps in the sky lies on a cloud. */
function drawCloudBed(pen: Pen): void {
  pen.translate(0.5, 1.02);
  pen.scale(0.58, 0.32);
  pen.fillStyle = "#f4efff";
  pen.fill(CLOUD_BED);
}

export function drawingOfFigure(figure: Figure, art: SpriteArt, setup: ToySetup, state: AppState): Drawing {
  const { who, stance, ground } = figure;
  const { x, y, size, lift, tilt, squash, opacity, isMirrored, pose } = stance;
  const reach = size * (0.62 + Math.abs(tilt) / 2);
  return {
    box: {
      left: x - reach,
      right: x + reach,
      top: y - lift - size / 2 - reach,
      bottom: y - Math.min(0, lift) - size / 2 + reach + 0.06 * size,
    },
    key: [
      art.keyOf(who, pose, state),
      figure.sprite.status,
      x,
      y,
      size,
      lift,
      tilt,
      squash,
      opacity,
      isMirrored,
      pose,
    ].join(),
    draw(pen) {
      pen.globalAlpha = opacity;
      drawBelow(pen, figure);
      const draught = draughtOf(setup.land, figure);
      if (draught > 0) {
        pen.beginPath();
        pen.rect(x - size, y - 4 * size, 2 * size, 4 * size);
        pen.clip();
      }
      pen.translate(x, y + draught - lift - size * (1 - squash) * (FEET_LINE - 0.5));
      pen.rotate(tilt);
      pen.scale(size * (1 + squash) * (isMirrored ? -1 : 1), size * (1 - squash));
      pen.translate(-0.5, -0.5);
      art.draw(pen, who, pose, size, setup, state);
      if (ground === "sky" && pose === "sleep") drawCloudBed(pen);
    },
  };
}
