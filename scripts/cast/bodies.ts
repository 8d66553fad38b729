/* The bodies. Each takes an animal's parts, and gives every pose. All face right. */
import type { Point, Pose } from "#app/keys";
import {
  boxOf,
  darker,
  fill,
  line,
  marked,
  mirror,
  oval,
  ORANGE,
  place,
  rim,
  shaded,
  stretch,
  turn,
  turned,
  within,
  type Art,
} from "./art";
import { plus } from "./curves";
import { faceIn, type Head } from "./faces";

export interface Figure {
  readonly head: Head;
  readonly draw: (pose: Pose) => Art;
}

type ByPose<T> = Readonly<Record<Pose, T>>;

/** How far a tail, a fin or a feeler is swung, from about -1 to 1. */
export const WAG: ByPose<number> = {
  stand: 0,
  walk: 0.8,
  "walk-2": -0.8,
  eat: 0.4,
  sleep: -0.6,
  carried: -1,
  glad: 1.2,
};
/** How far a whole body tips forward, in degrees. */
export const LEAN: ByPose<number> = {
  stand: 0,
  walk: -2,
  "walk-2": 2,
  eat: 10,
  sleep: 0,
  carried: -26,
  glad: -14,
};
/** How far a head tips forward, in degrees. */
export const NOD: ByPose<number> = {
  stand: 0,
  walk: 3,
  "walk-2": -3,
  eat: 14,
  sleep: 12,
  carried: 6,
  glad: -9,
};
/** Which legs are in front. */
export const STRIDE: ByPose<number> = {
  stand: 0,
  walk: 1,
  "walk-2": -1,
  eat: 0,
  sleep: 0,
  carried: 0.3,
  glad: 0,
};

interface FourLegged {
  readonly fur: string;
  readonly head: Head;
  readonly headScale?: number;
  /** Half the length and half the height. The body's middle is the origin of its marks, back and coat. */
  readonly body: Point;
  /** Length below the body, and thickness. */
  readonly legs: Point;
  readonly limbs?: string;
  readonly paws?: string;
  readonly hooves?: string;
  /** On the near legs, whose origin is the hip. */
  readonly legMarks?: Art;
  readonly belly?: string;
  readonly marks?: Art;
  /** Behind the body: humps and plates. */
  readonly back?: Art;
  /** Over the body and legs: wool and spines. */
  readonly coat?: Art;
  /** Its origin is the rump. */
  readonly tail: Art;
  /** Drawn straight up from the origin, which is the shoulder. */
  readonly neck?: {
    readonly length: number;
    readonly width: Point;
    readonly marks?: Art;
    readonly mane?: Art;
  };
  /** A pale animal gets a rim. */
  readonly isPale?: boolean;
}

/** Half the width of a leg where it joins the body. */
const thighOf = ({ body: [, ry], legs: [, width] }: FourLegged): number => Math.max(width * 0.68, ry * 0.46);

function legOf(parts: FourLegged, length: number): { skin: Art; foot: Art; toes: Art } {
  const { fur, limbs = fur, paws, hooves } = parts;
  const [top, low, ankle] = [thighOf(parts), parts.legs[1] / 2, length - 9];
  const end = hooves
    ? `L${low + 1} ${length - 2.5}q0 2.5-2.5 2.5H${2 - low}q-2.5 0-2.5-2.5`
    : `c5.5 1 6 9-1 9H${5 - low}q-5 0-5-6`;
  const down = `C${top} ${ankle * 0.4} ${low} ${ankle * 0.5} ${low} ${ankle}`;
  const up = `C${-low} ${ankle * 0.5} ${-top} ${ankle * 0.45} ${-top} 0`;
  const skin = fill(
    limbs,
    `M${-top} 0C${-top} ${-top * 1.3} ${top} ${-top * 1.3} ${top} 0${down}${end}${up}`,
  );
  const sock = hooves ?? paws;
  const toe = (x: number): string => `M${x} ${length - 3.6}v2.6`;
  return {
    skin,
    foot: sock ? within(skin, oval(sock, 1, length + 4, 18, hooves ? 10.5 : 13.5)) : [],
    toes: hooves ? [] : line(darker(paws ?? limbs, 0.3), toe(low - 0.5) + toe(low - 4.5), 1.3),
  };
}

export function fourLegged(parts: FourLegged): Figure {
  const { fur, head, headScale = 1, belly, marks = [], back = [], coat = [], tail, neck, isPale } = parts;
  const [[rx, ry], [legLength, legWidth]] = [parts.body, parts.legs];
  const trunk = oval(fur, 0, 0, rx, ry);
  const hindX = thighOf(parts) - rx * 0.93;
  const frontX = rx * 0.93 - thighOf(parts) - legWidth * 0.55;
  const gap = (frontX - hindX) / 2 - legWidth * 0.1;
  const tummy = belly ? within(trunk, oval(belly, (frontX + hindX) / 2, ry * 1.05, gap, ry * 0.6)) : [];
  const markings = within(trunk, marks);
  const hipY = ry * 0.3;
  const { skin, foot, toes } = legOf(parts, ry - hipY + legLength);
  const nearLeg = [skin, within(skin, parts.legMarks ?? []), foot, toes];
  const farLeg = shaded([skin, foot]);
  const neckSkin = neck ? line(fur, `M0 0V${-neck.length}`, ...neck.width) : [];
  const neckArt = [neckSkin, within(neckSkin, neck?.marks ?? [])];
  const rims = (art: Art): Art => (isPale ? rim(art) : []);
  const [trunkRim, legRim, neckRim] = [rims(trunk), rims(skin), rims(neckSkin)];
  const chin = boxOf([head.art, head.mouth.shut]).bottom * headScale;

  function draw(pose: Pose): Art {
    const isLying = pose === "sleep";
    const lean = pose === "eat" ? 0 : LEAN[pose];
    const ground = isLying ? ry : ry + legLength;
    const onBody = (art: Art): Art => turn(art, lean);

    const step = STRIDE[pose] * (legLength > 24 ? 15 : 22);
    const leg = (art: Art, isFront: boolean, isNear: boolean): Art => {
      const x = (isFront ? frontX : hindX) + (isNear ? 0 : legWidth * 0.6);
      if (isLying) {
        const fold = Math.min(1, 26 / (ry - hipY + legLength));
        return isNear
          ? place(stretch(art, 0.85, fold), x - (isFront ? 12 : 0), ground - legWidth * 0.52, -88)
          : [];
      }
      const swing = step ? (isFront === isNear ? -step : step) : isNear ? 2 : -8;
      const raised = pose === "glad" && isFront ? (isNear ? -58 : -30) : 0;
      return place(art, ...turned([x, hipY], lean), swing + raised);
    };
    const legs = (art: Art, isNear: boolean): Art => [leg(art, false, isNear), leg(art, true, isNear)];

    // A lowered neck is drawn shorter, or the animal would have to shrink to stay in its square.
    const isLow = isLying || pose === "eat";
    const shoulder = turned([rx * 0.56, -ry * 0.15], lean);
    const fullLength = neck?.length ?? 1;
    const neckLength = isLow ? fullLength * 0.82 : fullLength;
    const toGround = Math.acos(Math.max(-0.7, (shoulder[1] - ground + chin + 2) / neckLength));
    const neckAngle = isLying ? 58 : isLow && neck ? (toGround * 180) / Math.PI : 16 + lean / 3;
    const onNeck = (art: Art): Art => place(stretch(art, 1, neckLength / fullLength), ...shoulder, neckAngle);
    let headAt = turned([rx * 0.74, -ry * 0.55 - 14 * headScale], lean * 0.6);
    if (isLow) headAt = [rx * 0.8, ground - chin - 2];
    if (neck) headAt = plus(shoulder, turned([0, -neckLength], neckAngle));

    return [
      onBody(place(tail, 4 - rx, -ry * 0.3, WAG[pose] * (isLying ? 20 : 11))),
      onNeck(neck?.mane ?? []),
      onBody([back, trunkRim]),
      legs(farLeg, false),
      [legs(legRim, true), onNeck(neckRim)],
      onBody([trunk, tummy]),
      legs(nearLeg, true),
      onNeck(neckArt),
      onBody([markings, coat]),
      place(faceIn(head, pose), ...headAt, NOD[pose], headScale),
    ];
  }
  return { head, draw };
}

interface Bird {
  readonly head: Head;
  readonly headAt: Point;
  /** With its tail and neck, round the origin. */
  readonly body: Art;
  /** Folded: it points left from its origin, which is put at `wingAt`. */
  readonly wing: Art;
  readonly wingAt: Point;
  /** Where the legs start and end. A bird that sits on the water has none. */
  readonly legs?: { readonly top: number; readonly length: number; readonly colour?: string };
  /** A long neck, from the breast to the head. It bends to eat and to sleep. */
  readonly neck?: (pose: Pose) => { readonly art: Art; readonly headAt: Point };
  readonly flies?: boolean;
}

const FLAP: Partial<ByPose<number>> = { walk: 56, "walk-2": -48, carried: 26, glad: 46 };

export function bird({ head, headAt, body, wing, wingAt, legs, neck, flies }: Bird): Figure {
  const { top = 0, length = 0, colour = ORANGE } = legs ?? {};
  const leg = legs ? line(colour, `M0-6V${length}M-4 ${length}H9M0 ${length - 1}l7-4`, 3.4) : [];
  function draw(pose: Pose): Art {
    const isStepping = pose === "walk" || pose === "walk-2";
    const isFlying = flies && isStepping;
    const flap = isStepping && !flies ? WAG[pose] * 7 : (FLAP[pose] ?? 0);
    const spread = Math.abs(flap) > 40 ? 1.25 : 1;
    const [wingX, wingY] = plus(wingAt, flap > 40 ? [-11, -2] : [0, 0]);
    const lean = isFlying ? 12 : pose === "eat" && !neck ? 30 : LEAN[pose] * 0.7;
    const step = isFlying ? 0 : STRIDE[pose] * (length > 30 ? 14 : 24);
    const bent = neck?.(pose);
    const [x, y] = bent?.headAt ?? plus(headAt, pose === "sleep" ? [-2, 9] : [0, 0]);
    const onLeg = (art: Art, side: number): Art =>
      place(
        art,
        ...turned([side * 7 - 1, top], isFlying ? lean : 0),
        isFlying ? 55 : side * step,
        isFlying ? 0.7 : 1,
      );
    return [
      pose === "sleep" ? [] : [onLeg(shaded(leg), 1), onLeg(leg, -1)],
      turn(
        [
          flap > 40 ? place(shaded(wing), wingX + 3, wingY - 5, flap + 26, spread) : [],
          bent?.art ?? [],
          body,
          place(wing, wingX, wingY, flap, spread),
          place(faceIn(head, pose), x, y, isFlying ? -lean : NOD[pose]),
        ],
        lean,
      ),
    ];
  }
  return { head, draw };
}

interface Swimmer {
  /** Drawn in place on the body. */
  readonly head: Head;
  readonly body: Art;
  /** Each swings about its own origin, which is put at the point beside it. */
  readonly tail: readonly [Art, Point];
  readonly fin: readonly [Art, Point];
  /** Left out while it sleeps or is carried. */
  readonly spout?: Art;
}

export function swimmer({ head, body, tail, fin, spout = [] }: Swimmer): Figure {
  const draw = (pose: Pose): Art =>
    turn(
      [
        pose === "sleep" || pose === "carried" ? [] : spout,
        place(tail[0], ...tail[1], WAG[pose] * 14),
        body,
        place(fin[0], ...fin[1], WAG[pose] * 18),
        faceIn(head, pose),
      ],
      LEAN[pose],
    );
  return { head, draw };
}

interface Upright {
  readonly head: Head;
  /** How far the head's middle is above the torso's, which is the origin. */
  readonly headHeight: number;
  readonly torso: Art;
  /** The one on the right, hanging from its own origin, and where that is put. */
  readonly arm: readonly [Art, Point];
  readonly leg: readonly [Art, Point];
  readonly tail?: Art;
  readonly flies?: boolean;
}

/** How far the left and right limbs are lifted outwards, in degrees. */
const ARMS: ByPose<Point> = {
  stand: [24, 24],
  walk: [44, 8],
  "walk-2": [8, 44],
  eat: [-75, -75],
  sleep: [-12, -12],
  carried: [85, 85],
  glad: [118, 118],
};
const WINGS: Partial<ByPose<Point>> = { stand: [8, 8], walk: [115, 115], "walk-2": [55, 55], eat: [20, 20] };
const LEGS: ByPose<Point> = {
  stand: [0, 0],
  walk: [24, 6],
  "walk-2": [-12, 26],
  eat: [0, 0],
  sleep: [78, 78],
  carried: [-4, 8],
  glad: [6, 38],
};

export function upright({ head, headHeight, torso, arm, leg, tail = [], flies }: Upright): Figure {
  const limbs = ([art, at]: readonly [Art, Point], [left, right]: Point): Art => [
    mirror(place(art, ...at, -left)),
    place(art, ...at, -right),
  ];
  function draw(pose: Pose): Art {
    const isAsleep = pose === "sleep";
    return turn(
      [
        turn(tail, WAG[pose] * 6),
        limbs(leg, LEGS[pose]),
        torso,
        limbs(arm, (flies ? WINGS[pose] : undefined) ?? ARMS[pose]),
        place(
          faceIn(head, pose),
          isAsleep ? 5 : 2,
          (isAsleep ? 6 : 0) - headHeight,
          NOD[pose] * (isAsleep ? 1.3 : 0.6),
        ),
      ],
      pose === "carried" ? -10 : Math.abs(STRIDE[pose]) * 5,
    );
  }
  return { head, draw };
}

interface Hopper {
  readonly fur: string;
  readonly belly: string;
  readonly head: Head;
  readonly headAt: Point;
  readonly headScale?: number;
  /** Half the width and half the height of a body that sits up. */
  readonly body: Point;
  readonly footLength: number;
  /** How far up from the middle the arms are, as a share of the half height. */
  readonly armHeight?: number;
  readonly tail: Art;
  /** Over the belly. */
  readonly front?: Art;
}

const LEAP: ByPose<number> = { stand: 0, walk: 24, "walk-2": 8, eat: 10, sleep: 62, carried: -8, glad: -6 };
const KICK: ByPose<number> = { stand: 0, walk: 70, "walk-2": -12, eat: 0, sleep: 0, carried: 55, glad: 28 };

/** Sits up on its haunches. */
export function hopper({
  fur,
  belly,
  head,
  headAt,
  headScale = 1,
  body: [rx, ry],
  footLength,
  armHeight = 0.2,
  tail,
  front = [],
}: Hopper): Figure {
  const trunk = [
    marked(oval(fur, 0, 0, rx, ry), oval(belly, rx * 0.62, ry * 0.15, rx * 0.62, ry * 0.75)),
    front,
  ];
  const thigh = oval(fur, 0, 0, rx * 0.68, rx * 0.72);
  const foot = line(fur, `M-6 ${rx * 0.68}H${footLength - 6}`, 10, 11);
  const hindLeg = [rim([thigh, foot]), thigh, foot];
  const paw = line(fur, "M0 0q7 8 15 8", 10, 8);
  const arm = [rim(line(fur, "M5 4.5q5 3.5 10 3.5", 9, 8)), paw];
  function draw(pose: Pose): Art {
    const lean = LEAP[pose];
    const isAsleep = pose === "sleep";
    const hip: Point = isAsleep ? [-ry * 0.4, rx * 0.32 - 4] : turned([-rx * 0.35, ry - rx * 0.68], lean);
    const lift = pose === "glad" || pose === "eat" ? -50 : pose === "carried" ? 35 : 0;
    const at: Point = isAsleep ? [ry * 0.9, rx - 27 * headScale] : turned(headAt, lean);
    return [
      turn(place(tail, -rx * 0.75, ry * 0.55, WAG[pose] * 6), isAsleep ? 0 : lean * 0.6),
      place(shaded(foot), hip[0] + 11, hip[1] - 1, KICK[pose]),
      turn([place(shaded(paw), rx * 0.6, -ry * armHeight - 2, lift - 14), trunk], lean),
      place(hindLeg, ...hip, KICK[pose]),
      turn(place(arm, rx * 0.2, -ry * armHeight, lift), lean),
      place(faceIn(head, pose), ...at, NOD[pose], headScale),
    ];
  }
  return { head, draw };
}

interface Crawler {
  readonly head: Head;
  readonly headAt: Point;
  readonly headScale?: number;
  readonly body: Art;
  /** One leg, hanging from its origin, and the hips with the angle of the leg at each. */
  readonly leg: Art;
  readonly hips: readonly (readonly [x: number, y: number, degrees: number])[];
  /** Each swings about its own origin, which is put at the point beside it. */
  readonly tail?: readonly [Art, Point];
  readonly wings?: readonly [Art, Point];
}

/** Low on the ground, with any number of legs, which it tucks in to sleep. */
export function crawler({ head, headAt, headScale = 1, body, leg, hips, tail, wings }: Crawler): Figure {
  function draw(pose: Pose): Art {
    const isAsleep = pose === "sleep";
    const lean = pose === "eat" ? 4 : LEAN[pose];
    const step = (index: number): number => STRIDE[pose] * (index % 2 ? 18 : -18);
    const legs = hips.map(([x, y, degrees], index) => place(leg, x, y, degrees + step(index) - lean / 2));
    const droop = isAsleep ? 9 : pose === "eat" ? 7 : 0;
    return turn(
      [
        tail ? place(tail[0], ...tail[1], WAG[pose] * 7) : [],
        wings ? place(wings[0], ...wings[1], isAsleep ? -40 : WAG[pose] * 20) : [],
        isAsleep ? [] : legs,
        body,
        place(faceIn(head, pose), headAt[0], headAt[1] + droop, NOD[pose], headScale),
      ],
      lean,
    );
  }
  return { head, draw };
}
