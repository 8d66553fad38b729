/* One pair of eyes and a few mouths, which make the whole cast one family. */
import type { Point, Pose } from "#app/keys";
import {
  darker,
  edged,
  fill,
  INK,
  line,
  ORANGE,
  oval,
  pair,
  place,
  ROSE,
  soft,
  turn,
  WHITE,
  within,
  type Art,
} from "./art";

export interface Mouth {
  readonly shut: Art;
  readonly open: Art;
}

export interface Head {
  /** All that never changes. */
  readonly art: Art;
  readonly mouth: Mouth;
  readonly eyes: readonly Point[];
  /** Behind the eyes while they are open. */
  readonly whites?: Art;
  /** The colour of shut eyes, where ink would not show. */
  readonly lids?: string;
}

interface HeadParts extends Pick<Head, "whites" | "lids"> {
  /** An oval 60 by 52 round the origin, unless given. */
  readonly skull?: Art;
  /** Ears, horns and manes. */
  readonly behind?: Art;
  /** Markings, which are cut to the skull. */
  readonly marks?: Art;
  /** Whatever may stick out over the skull's edge. */
  readonly front?: Art;
  readonly mouth: Mouth;
  readonly eyes?: readonly Point[];
  readonly cheeks?: readonly Point[];
}

export const both = (x: number, y: number): Point[] => [
  [-x, y],
  [x, y],
];

const blush = (cheeks: readonly Point[]): Art => cheeks.map(([x, y]) => oval("#ff8aa0a8", x, y, 4.4));

export function head(fur: string, parts: HeadParts): Head {
  const { skull = oval(fur, 0, 0, 30, 26), behind = [], marks = [], front = [] } = parts;
  const { mouth, whites = [], lids = INK, eyes = both(12, -2), cheeks = both(20, 8) } = parts;
  return {
    art: [behind, edged(skull), within(skull, marks), front, blush(cheeks)],
    mouth,
    eyes,
    whites,
    lids,
  };
}

/** A face with no skull of its own, for an animal that is all body. */
export function features(eyes: readonly Point[], cheeks: readonly Point[], mouth: Mouth): Head {
  return { art: blush(cheeks), mouth, eyes };
}

const OPEN_EYE = [oval(INK, 0, 0, 4, 4.8), oval(WHITE, 1.3, -1.7, 1.5)];
const SHUT_EYES: Partial<Record<Pose, string>> = { sleep: "M-5 0q5 6 10 0", glad: "M-4.5 2q4.5-8 9 0" };

export function eyesOf({ eyes, whites = [], lids = INK }: Head, pose: Pose): Art {
  const atEyes = (art: Art): Art => eyes.map(([x, y]) => place(art, x, y));
  const shut = SHUT_EYES[pose];
  // Layer by layer, so that both eyes share a path.
  return shut ? atEyes(line(lids, shut, 2.8)) : [whites, OPEN_EYE.map(atEyes)];
}

export function faceIn(face: Head, pose: Pose): Art {
  const isOpen = pose === "eat" || pose === "glad";
  return [face.art, isOpen ? face.mouth.open : face.mouth.shut, eyesOf(face, pose)];
}

const THROAT = "#7a2c4a";

export function smile(x: number, y: number, halfWidth = 7, degrees = 0): Mouth {
  const [w, depth] = [halfWidth, Math.min(halfWidth * 1.1, 11)];
  const gape = soft(THROAT, `M${-w} 0Q0 2 ${w} 0C${w} ${depth * 1.25} ${-w} ${depth * 1.25} ${-w} 0`, 1.2);
  return {
    shut: place(line(INK, `M${-w} 0q${w} ${depth} ${2 * w} 0`, 2.2), x, y, degrees),
    open: place([gape, oval(ROSE, 0, depth * 0.72, w * 0.55, depth * 0.28)], x, y, degrees),
  };
}

/** A button nose over two curls. */
export function snout(nose = INK, y = 8.5, size = 1): Mouth {
  const shut = [pair(line(INK, "M0 3.5q3 6 6 2", 2)), oval(nose, 0, 0, 4.2 * size, 3 * size)];
  const gape = [oval(THROAT, 0, 9.5, 4.8, 5.2), oval(ROSE, 0, 11.8, 3.2, 2.4)];
  return { shut: place(shut, 0, y), open: place([gape, shut], 0, y) };
}

/** A beak seen from the front. */
export function frontBeak(y = 6): Mouth {
  return {
    shut: place(soft(ORANGE, "M-6 0h12l-6 8z", 1.5), 0, y),
    open: place(
      [
        soft(darker(ORANGE), "M-5 3h10l-5 10z", 1.5),
        fill(THROAT, "M-5 2h10l-5 8z"),
        soft(ORANGE, "M-6 0h12l-6 4z", 1.5),
      ],
      0,
      y,
    ),
  };
}

/** A beak or jaws seen from the side, hinged at (x, y). */
export function jaws(upper: Art, lower: Art, x: number, y: number): Mouth {
  return { shut: place([lower, upper], x, y), open: place([turn(lower, 20), turn(upper, -12)], x, y) };
}

export function beak(colour: string, x: number, y: number, length = 13): Mouth {
  const upper = soft(colour, `M0-4Q${length * 0.6}-4 ${length} 1H0z`, 1.3);
  return jaws(upper, soft(darker(colour), `M0 1H${length - 3}Q${length / 2} 5 0 5z`, 1.2), x, y);
}
