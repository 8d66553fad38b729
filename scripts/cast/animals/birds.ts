import { COATS, type Point, type Pose } from "#app/keys";
import {
  BARK,
  CHARCOAL,
  CREAM,
  darker,
  dots,
  edged,
  fill,
  GOLD,
  INK,
  line,
  marked,
  ORANGE,
  oval,
  pair,
  place,
  RED,
  soft,
  WHITE,
  type Art,
} from "../art";
import { bird, upright, type Figure } from "../bodies";
import { beak, frontBeak, head, jaws, type Head, type Mouth } from "../faces";

const SNOW = "#fffdfa";

/** Seen from the side. */
function birdHead(
  fur: string,
  mouth: Mouth,
  parts: { behind?: Art; marks?: Art; front?: Art; whites?: Art; lids?: string } = {},
  radius = 20,
): Head {
  return head(fur, {
    ...parts,
    skull: oval(fur, 0, 0, radius, radius * 0.95),
    mouth,
    eyes: [[radius * 0.25, -3]],
    cheeks: [[-radius * 0.1, radius * 0.4]],
  });
}

const wingOf = (colour: string, scale = 1): Art =>
  place(fill(colour, "M4 0C4-12-14-13-38-8Q-39-2-31 0-34 6-24 7-24 13-14 12-2 13 4 0"), 0, 0, 0, scale);

/** Feathers that spread from (x, y), the first at `from` degrees from upright. */
const fan = (
  colours: readonly string[],
  x: number,
  y: number,
  from: number,
  step: number,
  length: number,
  width: number,
): Art =>
  colours.map((colour, index) =>
    place(oval(colour, 0, -length / 2, width / 2, length / 2), x, y, from + index * step),
  );

const plump = (fur: string): Art =>
  fill(fur, "M30-4C32 18 14 26-2 26-22 26-32 10-36-10-20-8-12-22 8-22Q28-22 30-4");
const PERCHED = { headAt: [16, -25], wingAt: [6, 1], legs: { top: 24, length: 13 } } as const;

export function songbird(fur = "#4fa3e8", dark = "#3579c4"): Figure {
  return bird({
    ...PERCHED,
    head: birdHead(fur, beak(GOLD, 18, 1), {
      behind: fan([dark, dark], -2, -14, -35, 28, 15, 6),
      marks: oval(CREAM, 12, 16, 16, 10),
    }),
    body: [
      fan([dark, fur, dark], -24, 2, -84, 17, 34, 11),
      marked(plump(fur), oval("#ffb37a", 20, 12, 22, 24)),
    ],
    wing: wingOf(dark),
    flies: true,
  });
}

export function crow(fur = "#454062", dark = "#322d52"): Figure {
  return bird({
    ...PERCHED,
    head: birdHead(fur, beak("#9c9bb8", 17, 0, 23), {
      behind: fan([fur, fur], -6, -12, -60, 26, 15, 6),
      whites: oval(WHITE, 5, -3, 6.4, 7),
      lids: WHITE,
    }),
    body: [fan([dark, fur, dark], -22, 4, -106, 11, 40, 11), plump(fur)],
    wing: [wingOf("#5c5785", 1.15), line(dark, "M-12-2l-18-2M-9 5l-13 1", 1.6)],
    legs: { top: 24, length: 15, colour: "#77739c" },
    flies: true,
  });
}

export function dove(fur = SNOW, grey = "#e4e4f7"): Figure {
  const sprig = [
    line("#4c8f3a", "M26 3q8 6 9 20", 1.8),
    oval("#6fc24f", 38, 9, 6, 2.8, -10),
    oval("#6fc24f", 29, 16, 6, 2.8, -55),
    oval("#6fc24f", 38, 24, 6, 2.8, 50),
  ];
  return bird({
    ...PERCHED,
    head: birdHead(fur, beak("#f59d8a", 16, 1, 11), { behind: sprig }, 18),
    body: edged(fan([grey, fur, grey, fur], -22, 4, -108, 16, 36, 13), plump(fur)),
    wing: place(edged(wingOf(grey, 1.2)), 0, 0, 14),
    legs: { top: 24, length: 11, colour: "#f0808a" },
    flies: true,
  });
}

export function parrot(fur = RED, blue = "#3f8fe0", green = "#4fc46a"): Figure {
  const hook = jaws(
    edged(fill("#ffe9b8", "M-2-9C14-13 21 2 13 15Q10 5-2 4z")),
    fill(CHARCOAL, "M-2 2H10Q8 13-2 11z"),
    17,
    0,
  );
  return bird({
    head: birdHead(fur, hook, {
      behind: fan([GOLD, fur, fur], -1, -13, -55, 26, 19, 8),
      marks: oval(CREAM, 9, -1, 12, 12),
    }),
    headAt: [12, -33],
    body: [fan([blue, fur, GOLD], -8, 10, -124, 11, 54, 11), oval(fur, 2, -2, 22, 30, 20)],
    wing: place(marked(wingOf(blue, 1.15), oval(green, 0, 0, 27, 24), oval(GOLD, 4, 0, 18, 22)), 0, 0, -42),
    wingAt: [5, -13],
    legs: { top: 25, length: 14, colour: "#77739c" },
    flies: true,
  });
}

export function chick(fur = "#ffd94f", dark = "#f5b93a"): Figure {
  return bird({
    head: head(fur, {
      skull: oval(fur, 0, 0, 25, 23),
      behind: fan([fur, dark, fur], 0, -18, -32, 30, 15, 6),
      mouth: beak(ORANGE, 8, 6, 10),
      eyes: [
        [-5, -3],
        [16, -4],
      ],
      cheeks: [[-11, 8]],
    }),
    headAt: [10, -27],
    body: [fan([fur, fur], -20, 4, -75, 26, 17, 9), oval(fur, 0, 2, 27, 24)],
    wing: wingOf(dark, 0.62),
    wingAt: [0, 5],
    legs: { top: 24, length: 11 },
  });
}

const comb = (size: number): Art => place(fan([RED, RED, RED], 0, 0, -38, 36, 19, 10), 1, -12, 0, size);
const wattle = (size: number): Art => oval(RED, 16, 9 + 4 * size, 4 * size, 6.5 * size);

export function hen(fur = "#d98a4a", dark = "#b5652f"): Figure {
  return bird({
    head: birdHead(fur, beak(GOLD, 17, 1, 11), { behind: comb(1), front: wattle(1) }, 19),
    headAt: [20, -30],
    body: [
      fan([dark, fur, dark], -22, 2, -58, 22, 36, 15),
      marked(oval(fur, 0, 0, 35, 28), oval("#f3c08a", 28, 4, 18, 22)),
      dots(CREAM, [22, 2, 1.7], [28, 8, 1.7], [20, 12, 1.7]),
    ],
    wing: wingOf(dark),
    wingAt: [9, 2],
    legs: { top: 26, length: 13, colour: "#e8a23c" },
  });
}

export function rooster(fur = "#c9502f", cape = "#f7b84a"): Figure {
  const plume = (colour: string, degrees: number, scale: number): Art =>
    place(fill(colour, "M4 4C6-44-34-56-40-18-28-38-10-26-8 6z"), -20, 0, degrees, scale);
  return bird({
    head: birdHead(cape, beak(ORANGE, 16, 0, 12), { behind: comb(1.45), front: wattle(1.35) }, 18),
    headAt: [20, -40],
    body: [
      plume("#2f8f7a", 14, 1.1),
      plume("#3f6fc4", -14, 0.95),
      plume("#4fb89a", -42, 0.72),
      oval(fur, 0, 0, 30, 25, -15),
      soft(cape, "M6-38H32L34-8 27-12 23-3 17-11 9-5 8-14 0-13z", 1.5),
    ],
    wing: wingOf("#2f8f7a", 0.9),
    wingAt: [9, 5],
    legs: { top: 23, length: 19, colour: "#e8a23c" },
  });
}

export function turkey(fur = "#7d5240"): Figure {
  const ring = (colour: string, length: number, width: number): Art =>
    fan(Array<string>(7).fill(colour), -8, 0, -112, 24, length, width);
  return bird({
    head: birdHead(
      "#b9cbe8",
      beak(GOLD, 14, 1, 11),
      { front: [line(RED, "M12 8q4 8 0 17", 5, 9), line(RED, "M11-10q9 2 10 9", 4)] },
      16,
    ),
    headAt: [28, -32],
    body: [
      ring("#b5542a", 62, 25),
      ring(GOLD, 50, 18),
      ring(ORANGE, 42, 17),
      line("#b9cbe8", "M20-4Q29-14 28-30", 15, 12),
      oval(fur, 2, 4, 30, 25),
    ],
    wing: marked(wingOf("#a57a5e", 0.9), oval(CREAM, -36, 0, 11, 20)),
    wingAt: [12, 5],
    legs: { top: 27, length: 13 },
  });
}

const bill = (colour: string, x: number, y: number): Mouth =>
  jaws(soft(colour, "M0-5Q6 0 17-1 19 3 0 3z", 2), line(darker(colour), "M0 5 13 5", 5, 4), x, y);

export function duck(fur = "#d9c3a5", green = "#2f9e6e"): Figure {
  return bird({
    head: birdHead(green, bill("#f7b32e", 17, 2), { whites: oval(WHITE, 5, -3, 5.8, 6.6) }),
    headAt: [19, -36],
    body: [
      fan([CHARCOAL, CREAM], -28, 2, -42, -22, 24, 11),
      marked(oval(fur, 0, 2, 37, 23), oval("#a5603f", 34, -2, 22, 30)),
      line(WHITE, "M9-17q10 5 20 0", 6),
    ],
    wing: marked(wingOf("#9a7d66"), oval("#4f7fe0", -23, 2, 4, 20, 15)),
    wingAt: [9, 0],
    legs: { top: 23, length: 9 },
  });
}

/** An S from the breast, which bows to eat and folds to sleep. */
function longNeck(fur: string, width: number, isPale: boolean): (pose: Pose) => { art: Art; headAt: Point } {
  const bend = (path: string, headAt: Point): { art: Art; headAt: Point } => {
    const neck = line(fur, `M22 2${path} ${headAt.join(" ")}`, width * 1.35, width);
    return { art: isPale ? edged(neck) : neck, headAt };
  };
  const up = bend("C46-10 22-30 17-44S20-62", [27, -60]);
  const bent: Partial<Record<Pose, typeof up>> = {
    eat: bend("C26-14 16-42 34-42S48-20", [46, -4]),
    sleep: bend("C40-8 14-22 12-34S22-46", [26, -36]),
  };
  return (pose) => bent[pose] ?? up;
}

export function swan(fur = SNOW): Figure {
  return bird({
    head: birdHead(fur, beak(ORANGE, 13, 3, 16), { marks: oval(CHARCOAL, 15, 2, 4.5, 9) }, 15),
    headAt: [0, 0],
    neck: longNeck(fur, 12, true),
    body: edged(fill(fur, "M36 4C36 20 24 24 0 24-28 24-42 10-48-14-30-6-16-12 4-12S36-10 36 4")),
    wing: place(edged(wingOf("#eeeefb", 1.35)), 0, 0, 20),
    wingAt: [12, 5],
  });
}

export function flamingo(fur = "#f78fa8", dark = "#ea6a8c"): Figure {
  const hook = marked(fill("#ffd0b8", "M-1-6C14-8 21 2 16 17Q10 5-1 4z"), oval(INK, 19, 15, 12, 11));
  return bird({
    head: birdHead(fur, jaws(hook, line(darker("#ffe3dc"), "M0 4q7 0 11 7", 4, 2), 12, 1), {}, 15),
    headAt: [0, 0],
    neck: longNeck(fur, 9, false),
    body: fill(fur, "M31 2C31 16 16 21 0 21-20 21-32 12-42 6-28-4-18-17 4-17Q30-16 31 2"),
    wing: wingOf(dark),
    wingAt: [12, 0],
    legs: { top: 20, length: 44, colour: dark },
  });
}

const webbedFoot = (length: number): Art => [
  line(ORANGE, `M0 0V${length}`, 5),
  oval(ORANGE, 3, length + 1, 10, 4.5),
];

export function owl(fur = COATS.owl.fur): Figure {
  return upright({
    head: head(fur, {
      behind: pair(soft(fur, "M10-23 27-30l-1 18z", 2.3)),
      front: pair(oval(CREAM, 12, -2, 12.3)),
      whites: pair(oval(GOLD, 12, -2, 7)),
      mouth: frontBeak(),
      cheeks: [
        [-21, 12],
        [21, 12],
      ],
    }),
    headHeight: 29,
    torso: [
      oval(fur, 0, 0, 28, 29),
      oval("#ecd5b5", 1, 6, 19, 21),
      line(fur, "M-10 4q3 5 6 0M5 4q3 5 6 0M-3 12q3.5 5 7 0M-11 17q3 4 5 0M7 17q3 4 5 0", 1.8),
    ],
    arm: [fill(BARK, "M-2-6C14-4 14 18 6 36Q2 33 2 28-3 28-3 22-9 10-2-6"), [22, -12]],
    leg: [line(ORANGE, "M0 0V9M0 5l-5 4M0 5l5 4", 4), [10, 23]],
    flies: true,
  });
}

export function penguin(fur = COATS.penguin.fur): Figure {
  return upright({
    head: head(fur, {
      front: fill(WHITE, "M0-9C-8-23-25-16-24 4-23 19-12 24 0 24S23 19 24 4C25-16 8-23 0-9"),
      mouth: frontBeak(),
      cheeks: [
        [-18, 8],
        [18, 8],
      ],
    }),
    headHeight: 37,
    torso: [oval(fur, 0, 0, 30, 34), oval(WHITE, 1, 3, 22, 28)],
    arm: [fill(darker(fur), "M-3-5C10-6 12 16 4 33-4 24-8 8-3-5"), [24, -14]],
    leg: [webbedFoot(9), [11, 25]],
  });
}
