/* A move is planned whole when it starts. The same plan gives each frame's stance and the cost in flashes. */
import type { Box, Change } from "#app/flash";
import { clamp } from "#app/base";
import type { Pose } from "#app/keys";
import type { Land } from "#app/land";
import type { Footing } from "./places";

/** How a picture is drawn at one instant. */
export interface Stance extends Footing {
  readonly pose: Pose;
  readonly opacity: number;
  /** How far it is off the ground. */
  readonly lift: number;
  /** Clockwise, in radians. */
  readonly tilt: number;
  /** Above 0 it is wider and shorter. */
  readonly squash: number;
  readonly isMirrored: boolean;
}

export interface Move {
  readonly gait: Gait;
  readonly from: Stance;
  readonly to: Stance;
  readonly startMs: number;
  readonly durationMs: number;
  /** Scales the bouncing and rocking. */
  readonly vigour: number;
  /** The share of its size that it loses on the way, as if it were further off. A small picture is a small flash. */
  readonly shrink?: number | undefined;
}

/** What a gait does at one instant. `along` is the progress in size, and in `x` and `y` unless they are given. `lift` is in its own sizes. */
interface Stride {
  readonly along: number;
  readonly x?: number;
  readonly y?: number;
  readonly lift?: number;
  readonly tilt?: number;
  readonly squash?: number;
}

const { PI, sin, cos, abs } = Math;
const easeOut = (time: number): number => 1 - (1 - time) ** 2;
const easeInOut = (time: number): number => (1 - cos(PI * time)) / 2;
const arc = (time: number): number => 4 * time * (1 - time);
/** The progress of one part of a move, which stays at 0 before it and at 1 after it. */
const between = (time: number, from: number, to: number): number => clamp((time - from) / (to - from), 0, 1);
const landing = (time: number, from: number): number => 0.14 * sin(PI * between(time, from, 1));

/** `time` runs from 0 to 1, `length` is the distance in the picture's own sizes, and `side` is 1 to the right or -1. */
type GaitShape = (time: number, length: number, side: number) => Stride;

const BITES = 3;

const GAITS = {
  walk: (time, length) => {
    const swing = sin(PI * Math.max(3, Math.round(1.8 * length)) * time);
    return { along: (time + easeInOut(time)) / 2, lift: 0.035 * abs(swing), tilt: 0.035 * swing };
  },
  hop: (time, length, side) => {
    const hop = (time * clamp(Math.round(length / 1.2), 2, 5)) % 1;
    return { along: time, lift: 0.42 * arc(hop), tilt: -0.14 * side * sin(2 * PI * hop) };
  },
  /** One leap into the pond, and a bob. */
  swim: (time, length, side) => {
    const leap = between(time, 0, 0.7);
    const bob = sin(3 * PI * between(time, 0.7, 1));
    const lift = Math.min(1.2, 0.5 + length / 5) * arc(leap) - 0.07 * bob;
    return { along: leap, lift, tilt: -0.4 * side * sin(2 * PI * leap) };
  },
  roll: (time, _length, side) => ({ along: easeInOut(time), tilt: -0.05 * side * sin(2 * PI * time) }),
  /** A vehicle gathers speed as it leaves the screen, and slows down as it comes back. */
  driveOff: (time) => ({ along: time ** 1.5 }),
  driveIn: (time) => ({ along: 1 - (1 - time) ** 1.5 }),
  fly: (time, _length, side) => ({
    along: easeInOut(time),
    x: easeOut(time),
    lift: 0.07 * sin(6 * PI * time),
    tilt: -0.22 * side * sin(PI * time),
  }),
  float: (time) => ({ along: easeInOut(time), x: easeOut(time), tilt: 0.14 * sin(3 * PI * time) }),
  toss: (time, length, side) => {
    const flight = between(time, 0, 0.8);
    const lift = Math.min(1.1, 0.35 + length / 4) * arc(flight);
    return { along: flight, lift, tilt: 0.3 * side * sin(PI * flight), squash: landing(time, 0.8) };
  },
  /**
   * After a held key is released. The picture shrinks as it takes off, since a large moving picture is a large
   * flash.
   */
  bound: (time, _length, side) => {
    const flight = between(time, 0, 0.8);
    const [lift, tilt] = [1.1 * arc(flight), 0.2 * side * sin(PI * flight)];
    return {
      along: easeOut(between(time, 0, 0.2)),
      x: flight,
      y: flight,
      lift,
      tilt,
      squash: landing(time, 0.8),
    };
  },
  /** For the pictures of a palm. Each stays small until it is clear of the others. */
  spray: (time, length, side) => {
    const flight = between(time, 0, 0.8);
    const lift = Math.min(0.9, length / 3) * arc(flight);
    const tilt = 0.3 * side * sin(PI * flight);
    return { along: between(time, 0.35, 0.85), x: easeOut(flight), y: easeOut(flight), lift, tilt };
  },
  march: (time) => {
    // Each bob changes the pixels at an outline twice, so the steps must be slow.
    const swing = sin(6 * PI * time);
    // It gathers speed, so that it adds little to the flashes of lining up.
    return { along: time ** 1.2, lift: 0.04 * abs(swing), tilt: 0.05 * swing };
  },
  jump: (time) => ({ along: time, lift: 0.42 * arc(between(time, 0, 0.75)), squash: landing(time, 0.75) }),
  crouch: (time) => ({ along: time, squash: 0.09 * (1 - time ** 2) }),
  wriggle: (time) => ({ along: time, tilt: 0.24 * sin(5 * PI * time) * (1 - time / 2) }),
  swell: (time) => ({ along: easeOut(time), squash: 0.025 * sin(9 * PI * time) }),
  /** Grows a little too far, and settles. */
  pop: (time) => ({ along: 1 + 2.7 * (time - 1) ** 3 + 1.7 * (time - 1) ** 2 }),
  /** Food hops to its place, and waits there for whoever is coming. */
  serve: (time, length) => {
    const flight = between(time, 0, 0.4);
    return { along: flight, lift: Math.min(0.8, length / 2) * arc(flight) };
  },
  munch: (time) => ({ along: time, squash: 0.045 * sin(BITES * PI * time) ** 2 }),
  /** Food shrinks a step at each bite. */
  bitten: (time) => ({ along: Math.round(BITES * time) / BITES }),
  glide: (time) => ({ along: time }),
  fall: (time) => ({ along: between(time, 0, 0.75) ** 2, squash: landing(time, 0.75) }),
  bob: (time) => ({ along: time, lift: -0.12 * sin(PI * time) }),
  /** A pause, or a change of pose or place that takes no time. An act in fades leaves it out. */
  still: () => ({ along: 1 }),
  /** Nothing travels: the first stance fades out where it is, while the second fades in. */
  fade: () => ({ along: 1 }),
} satisfies Record<string, GaitShape>;

export type Gait = keyof typeof GAITS;

/** In these gaits an animal's legs, fins or wings go to and fro. */
const STRIDING: ReadonlySet<Gait> = new Set(["walk", "hop", "swim", "fly", "march"]);
const STRIDE_MS = 190;

export function standing({ x, y, size }: Footing, isMirrored = false): Stance {
  return { x, y, size, pose: "stand", opacity: 1, lift: 0, tilt: 0, squash: 0, isMirrored };
}

export const endOf = ({ startMs, durationMs }: Move): number => startMs + durationMs;

/** A new picture is visible from its first frame. One that leaves fades at the end of its path. */
function opacityAt({ gait, from, to }: Move, time: number): number {
  if (gait === "fade") return to.opacity * (from.opacity === 0 ? 0.45 + 0.55 * time : easeOut(time));
  return to.opacity === 0 ? from.opacity * (1 - between(time, 0.85, 1)) : 1;
}

export function stanceAt(move: Move, nowMs: number): Stance {
  const { gait, from, to, vigour, shrink = 0 } = move;
  if (nowMs >= endOf(move)) return to;
  const time = between(nowMs, move.startMs, endOf(move));
  if (gait === "fade") return { ...to, opacity: opacityAt(move, time) };
  const length = Math.hypot(to.x - from.x, to.y - from.y) / to.size;
  const stride: Stride = GAITS[gait](time, length, to.x < from.x ? -1 : 1);
  const { along, x = along, y = along, lift = 0, tilt = 0, squash = 0 } = stride;
  // A move may interrupt another, whose lift and tilt then die away.
  const leftOver = 1 - between(time, 0, 0.4);
  const isSecondStride = Math.floor((nowMs - move.startMs) / STRIDE_MS) % 2 === 1;
  return {
    x: from.x + (to.x - from.x) * x,
    y: from.y + (to.y - from.y) * y,
    size: (from.size + (to.size - from.size) * along) * (1 - shrink * Math.min(1, 2.5 * arc(time))),
    pose: STRIDING.has(gait) ? (isSecondStride ? "walk-2" : "walk") : to.pose,
    opacity: opacityAt(move, time),
    lift: vigour * lift * to.size + leftOver * from.lift + (1 - leftOver) * to.lift,
    tilt: vigour * tilt + leftOver * from.tilt + (1 - leftOver) * to.tilt,
    squash: vigour * squash,
    isMirrored: to.isMirrored,
  };
}

/** During a fade, the stance that is fading out. */
export function ghostAt(move: Move, nowMs: number): Stance | undefined {
  if (move.gait !== "fade" || move.from.opacity === 0 || nowMs >= endOf(move)) return undefined;
  return { ...move.from, opacity: move.from.opacity * (1 - between(nowMs, move.startMs, endOf(move))) };
}

/** What the flash budget and the card need to know of whatever makes a move. */
export interface Body {
  /** How often a pixel changes while the whole picture passes over it. */
  readonly edges: number;
  /** In its own sizes. A vehicle is taller with a rider. */
  readonly height: number;
}

/** Beside the card, the highest that a picture may go rises this steeply. */
const CARD_SLOPE = 6;

/**
 * Every stance passes through this before it is drawn, so that no jump, flight, swelling or drag can cover the card.
 * What would be too high jumps less, and then is lower.
 */
export function clearOfCard({ card, aspect }: Land, stance: Stance, height: number): Stance {
  const { x, y, size, lift } = stance;
  const gap = Math.max(0, card.left * aspect - x - size / 2, x - size / 2 - card.right * aspect);
  const excess = card.bottom - CARD_SLOPE * gap - (y - lift - size * height);
  if (excess <= 0) return stance;
  const fromLift = clamp(lift, 0, excess);
  return { ...stance, lift: lift - fromLift, y: y + excess - fromLift };
}

function boxOf({ x, y, lift, size }: Stance, height: number, aspect: number): Box {
  return {
    left: (x - size / 2) / aspect,
    right: (x + size / 2) / aspect,
    top: y - lift - size * height,
    bottom: y - lift,
  };
}

const areaOf = (box: Box): number => (box.right - box.left) * (box.bottom - box.top);

/** The share of its square in which a picture stands out from its ground. */
const FILL = 0.55;
/** The share of its square that changes when a picture turns round, and when it takes another pose. */
const [TURN, NEW_POSE] = [0.5, 0.1];
/** How many more edges than usual a pixel sees of a slow picture, and of a parade, which is the slowest. */
const [DETAIL, MARCH_DETAIL] = [1.3, 1.6];
const SAMPLE_MS = 70;
const FRAMES_IN_SAMPLE = (60 * SAMPLE_MS) / 1000;

/** The flashes that a move will cause. */
export function changesOf(move: Move, { edges, height }: Body, land: Land): Change[] {
  const shown = (stance: Stance): Stance => clearOfCard(land, stance, height);
  if (move.durationMs === 0) return [];
  if (move.gait === "fade")
    return [move.from, move.to].map((stance) => ({
      box: boxOf(shown(stance), height, land.aspect),
      atMs: move.startMs + move.durationMs / 2,
      count: FILL * stance.opacity,
    }));
  const samples = Math.ceil(move.durationMs / SAMPLE_MS);
  let before = shown(move.from);
  return Array.from({ length: samples + 1 }, (_, sample) => {
    const atMs = move.startMs + (move.durationMs * sample) / samples;
    const now = shown(stanceAt(move, atMs));
    const [was, is] = [boxOf(before, height, land.aspect), boxOf(now, height, land.aspect)];
    const box = {
      left: Math.min(was.left, is.left),
      top: Math.min(was.top, is.top),
      right: Math.max(was.right, is.right),
      bottom: Math.max(was.bottom, is.bottom),
    };
    // How far an average point of the picture has moved, in the picture's own sizes.
    const moved =
      Math.hypot(now.x - before.x, now.y - now.lift - (before.y - before.lift)) / now.size +
      0.4 * (abs(now.size - before.size) / now.size + abs(now.squash - before.squash)) +
      0.3 * abs(now.tilt - before.tilt);
    const redrawn = now.isMirrored !== before.isMirrored ? TURN : now.pose === before.pose ? 0 : NEW_POSE;
    // A pixel changes between two frames only if an odd number of edges has passed it, so a fast picture skips some.
    const perFrame = ((move.gait === "march" ? MARCH_DETAIL : DETAIL) * edges * moved) / FRAMES_IN_SAMPLE;
    const passed = (FRAMES_IN_SAMPLE * (1 - Math.exp(-2 * perFrame))) / 2;
    const count = (passed + redrawn) * now.opacity + FILL * abs(now.opacity - before.opacity);
    before = now;
    return { box, atMs, count: (count * areaOf(is)) / areaOf(box) };
  });
}
