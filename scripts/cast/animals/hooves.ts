/* Animals with hooves, and the other giants. */
import { COATS } from "#app/keys";
import {
  BARK,
  CHARCOAL,
  CREAM,
  darker,
  dots,
  edged,
  fill,
  fluffy,
  GOLD,
  INK,
  line,
  marked,
  mirror,
  oval,
  pair,
  PINK,
  place,
  ROSE,
  soft,
  stripe,
  WHITE,
  type Art,
} from "../art";
import { fourLegged, type Figure } from "../bodies";
import { both, head, smile, snout, type Head } from "../faces";
import { leafEar, longHead, muzzle, roundEars } from "./heads";

const HORN = "#f5e2b8";

const tuftedTail = (fur: string, tuft: string): Art => [
  line(fur, "M2 0Q-10 0-10 18", 4),
  soft(tuft, "M-10 15C-17 20-14 27-11 30-6 26-4 20-10 15", 1),
];
const flowingTail = (colour: string): Art =>
  fill(colour, "M4-2C-12-14-24-2-22 14-21 24-23 29-27 33-10 38-3 24-4 12q0-6 8-6z");
const horseEars = (fur: string, inner: string): Art => [
  leafEar(fur, inner, -14, -18, -18),
  leafEar(fur, inner, 8, -20, 14),
];
const forelock = (colour: string): Art =>
  soft(colour, "M-12-22C-6-32 9-30 11-19 5-20 3-18 0-13-3-18-8-16-12-22", 1);
const mane = (colour: string): Art => fluffy(colour, -12, -26, 11, 27, 9);

export function pig(fur = COATS.pig.fur, dark = "#e06f8d"): Figure {
  return fourLegged({
    fur,
    head: head(fur, {
      behind: pair(soft(dark, "M10-23q9-11 19-7 2 9-3 17z", 2.3)),
      front: [oval(dark, 0, 9, 11, 8), pair(oval("#8f3f55", 4, 9, 1.6, 3))],
      mouth: smile(0, 19, 4),
    }),
    body: [37, 28],
    legs: [9, 12],
    hooves: "#b8566f",
    belly: "#fbc4cf",
    tail: line(dark, "M0 0C-14 2-19-10-12-12-6-13-5-2-18 1", 3.2),
  });
}

export function sheep(fur = COATS.sheep.fur): Figure {
  return fourLegged({
    fur,
    head: head(fur, {
      behind: pair(leafEar("#a98576", PINK, 26, -8, 104, 0.95)),
      front: edged(fluffy(WHITE, 0, -22, 21, 8, 9)),
      mouth: snout(),
    }),
    headScale: 0.86,
    body: [33, 24],
    legs: [18, 8],
    limbs: "#a98576",
    hooves: BARK,
    coat: [
      edged(fluffy(WHITE, -1, -4, 37, 26, 13)),
      line("#d9d4ea", "M-26-8q2 7 9 4M-10 6q4 6 10 1M-10-17q3 6 9 2", 2),
    ],
    tail: edged(fluffy(WHITE, -11, -3, 6, 6, 6)),
  });
}

function cattleHead(fur: string, nose: string, parts: { behind: Art; marks?: Art; front?: Art }): Head {
  return head(fur, {
    ...parts,
    skull: oval(fur, 0, -1, 26, 25),
    front: [
      parts.front ?? [],
      edged(oval(nose, 0, 17, 22, 13)),
      pair(oval(darker(nose, 0.4), 8, 13, 2.2, 2.8)),
    ],
    mouth: smile(0, 20, 6),
    eyes: both(11, -5),
    cheeks: [],
  });
}

export function cow(fur = "#fffaf2"): Figure {
  return fourLegged({
    fur,
    head: cattleHead(fur, PINK, {
      behind: pair(line("#e3bf7f", "M12-21q8-3 8-13", 7, 3), leafEar(CHARCOAL, PINK, 22, -11, 82)),
      marks: oval(CHARCOAL, 17, -22, 15, 12),
    }),
    body: [40, 27],
    legs: [17, 12],
    hooves: CHARCOAL,
    marks: fill(CHARCOAL, "M-34-28C-42-8-28-2-20-8S-2-14-8-30zM-8 2C-4-10 12-8 12 2S4 18-4 14-11 8-8 2"),
    back: [oval(PINK, -1, 26, 9, 8), line(PINK, "M-4 31l-1 5M2 31l1 5", 3.4)],
    tail: tuftedTail(darker(fur, 0.2), CHARCOAL),
    isPale: true,
  });
}

export function yak(fur = "#6e4b3c", shag = "#8a6049"): Figure {
  return fourLegged({
    fur,
    head: cattleHead("#a57a5e", "#e3c7ad", {
      behind: pair(
        edged(line(HORN, "M18-15C38-14 42-24 37-38", 9, 2.5)),
        leafEar(fur, shag, 22, -4, 108, 0.85),
      ),
      front: soft(fur, "M-25-6C-28-32 28-32 25-6L18-14 12-11 6-15 0-7-6-15-12-11-18-14z", 1),
    }),
    headScale: 0.92,
    body: [40, 27],
    legs: [17, 13],
    hooves: INK,
    coat: [
      soft(
        fur,
        "M-41 0C-42-26-16-26-4-32 20-44 42-20 41 4L40 30 33 23 27 34 19 25 12 35 4 26-4 35-11 26-19 34-26 25-34 32-37 22-43 27z",
        1.5,
      ),
      line(shag, "M-30-6q-3 10-2 20M-17-14q-3 10-2 20M-8 4q-2 8-1 16M-3-20q-2 8-1 14M8 6v14M24 10v11", 2.4),
    ],
    tail: place(flowingTail(shag), -2, 0, 0, 0.7),
  });
}

export function goat(fur = "#f3ebdf", brown = "#b98d68"): Figure {
  return fourLegged({
    fur,
    head: head(fur, {
      skull: soft(fur, "M0-17C23-17 21 4 10 16Q0 25-10 16C-21 4-23-17 0-17", 6),
      behind: [
        pair(line("#8d7565", "M8-19C9-36 19-43 28-36", 9, 3), leafEar(brown, PINK, 21, -9, 108, 1.1)),
        soft(brown, "M-7 23H7Q7 36 0 42-1 36-4 35z", 1),
      ],
      marks: stripe(brown, 0, -26, 24, 13),
      mouth: snout(ROSE, 12),
      eyes: both(11, -2),
      cheeks: both(16, 8),
    }),
    headScale: 0.9,
    neck: { length: 30, width: [24, 18] },
    body: [33, 21],
    legs: [22, 9],
    hooves: BARK,
    marks: oval(brown, -10, -17, 17, 14),
    tail: leafEar(brown, brown, 0, 0, -40, 0.9),
    isPale: true,
  });
}

const HORSE = { body: [36, 21], legs: [29, 10], headScale: 0.9 } as const;
const HORSE_NECK = { length: 38, width: [27, 20] } as const;

export function horse(fur = "#b8733f", hair = "#5b3a30"): Figure {
  return fourLegged({
    ...HORSE,
    fur,
    head: longHead(fur, {
      nose: "#ecc9a0",
      behind: horseEars(fur, hair),
      marks: line(CREAM, "M1-14Q3 0 15 10", 4, 7),
      front: forelock(hair),
    }),
    neck: { ...HORSE_NECK, mane: mane(hair) },
    hooves: hair,
    belly: "#cf9463",
    legMarks: fill(CREAM, "M-12 30h24v20h-24z"),
    tail: flowingTail(hair),
  });
}

export function unicorn(fur = "#fffaff"): Figure {
  const [pink, violet, blue] = ["#f78fb8", "#b590f0", "#7fd4f5"];
  return fourLegged({
    ...HORSE,
    fur,
    head: longHead(fur, {
      nose: "#fbd0dd",
      behind: edged(horseEars(fur, PINK)),
      front: [
        forelock(pink),
        place(
          [soft(GOLD, "M-4.5 0 0-27 4.5 0z", 1.2), line("#e8a23c", "M-4-4l8-3M-3-12l5.5-2", 1.4)],
          2,
          -22,
          14,
        ),
      ],
    }),
    neck: { ...HORSE_NECK, mane: [mane(violet), oval(pink, -17, -40, 9, 12), oval(blue, -17, -9, 9, 10)] },
    hooves: violet,
    marks: place(soft(GOLD, "M0-6 2-2 6-2 3 1 4 6 0 3-4 6-3 1-6-2-2-2z", 0.8), -14, -8),
    tail: [
      flowingTail(pink),
      line(violet, "M0 1C-18-2-8 22-20 31", 5, 2),
      line(blue, "M-2-3C-20-8-16 10-19 20", 4, 2),
    ],
    isPale: true,
  });
}

export function zebra(fur = COATS.zebra.fur): Figure {
  return fourLegged({
    ...HORSE,
    fur,
    head: longHead(fur, {
      nose: "#8d87b3",
      behind: [edged(horseEars(fur, CHARCOAL)), soft(CHARCOAL, "M-9-20-9-32-4-29-2-35 2-29 5-31 4-20z", 1)],
      marks: [
        stripe(CHARCOAL, -3, -27, 17, 7, -12),
        stripe(CHARCOAL, -27, -12, 14, 6, -75),
        stripe(CHARCOAL, -28, 2, 12, 6, -95),
        stripe(CHARCOAL, -5, 26, 16, 6, -150),
        oval(CHARCOAL, 10, 4, 8, 1.6, -28),
      ],
    }),
    neck: {
      ...HORSE_NECK,
      mane: mane(CHARCOAL),
      marks: [-19, -8].map((y) => stripe(CHARCOAL, -16, y, 29, 6.5, -82)),
    },
    hooves: CHARCOAL,
    marks: [-28, -17, -6, 5].map((x, index) => stripe(CHARCOAL, x, -24, index ? 42 : 26, 7.5, -3)),
    legMarks: [6, 16, 26].map((y) => stripe(CHARCOAL, -9, y, 16, 5, -90)),
    tail: tuftedTail(darker(fur, 0.2), CHARCOAL),
    isPale: true,
  });
}

export function giraffe(fur = "#f7c654", patch = "#c9763a"): Figure {
  const spot = (x: number, y: number, size: number): Art =>
    oval(patch, x, y, size, size * 0.82, x * 9 + y * 5);
  return fourLegged({
    fur,
    head: longHead(fur, {
      nose: "#ffe9c2",
      behind: [
        line(fur, "M-9-20l-2-13M4-21l2-13", 4.5),
        dots(patch, [-11, -35, 4.5], [6, -36, 4.5]),
        leafEar(fur, patch, -20, -12, -68),
        leafEar(fur, patch, 14, -16, 58),
      ],
      marks: spot(-3, -18, 4.5),
    }),
    headScale: 0.82,
    neck: {
      length: 66,
      width: [23, 14],
      mane: line(patch, "M-10-12-6-60", 8),
      marks: [spot(3, -8, 6), spot(-4, -21, 6), spot(4, -33, 5.5), spot(-3, -44, 5)],
    },
    body: [31, 19],
    legs: [35, 8.5],
    hooves: BARK,
    marks: [spot(-20, -10, 7), spot(-5, -13, 6.5), spot(-8, 3, 7), spot(6, 7, 5.5)],
    legMarks: [spot(-2, 4, 4.5), spot(3, 17, 3.6)],
    tail: tuftedTail(fur, patch),
  });
}

export function camel(fur = "#dcab6b", hair = "#b57f45"): Figure {
  return fourLegged({
    fur,
    head: longHead(fur, {
      nose: "#f3d6a6",
      behind: [leafEar(fur, hair, -20, -13, -58, 0.75), leafEar(fur, hair, 13, -17, 48, 0.7)],
      front: fluffy(hair, -3, -23, 8, 3.5, 6),
    }),
    headScale: 0.72,
    neck: { length: 48, width: [20, 14] },
    body: [42, 20],
    legs: [31, 9],
    paws: hair,
    back: [-23, 3].map((x) => marked(oval(fur, x, -11, 16, 29), fluffy(hair, x, -42, 14, 9, 9))),
    belly: "#f3d6a6",
    tail: tuftedTail(fur, hair),
  });
}

export function deerHead(fur: string, nose: string): Head {
  const antler = line(BARK, "M10-22q2-13 10-23M13-32q9 0 15-5M15-37q-6-3-7-9", 4.2, 3.2);
  return head(fur, {
    skull: oval(fur, 0, 0, 27, 25),
    behind: [antler, mirror(antler), pair(leafEar(fur, "#ecc9a0", 23, -11, 68, 1.1))],
    front: muzzle("#f7e0c0"),
    mouth: snout(nose, 8.5, 1.2),
    cheeks: both(19, 8),
  });
}

export function deer(fur = "#c98a52"): Figure {
  return fourLegged({
    fur,
    head: deerHead(fur, INK),
    headScale: 0.86,
    neck: { length: 30, width: [22, 17] },
    body: [32, 19],
    legs: [28, 7.5],
    hooves: BARK,
    belly: "#f7e0c0",
    marks: dots(CREAM, [-21, -8, 2.6], [-12, -12, 2.6], [-2, -11, 2.6], [-12, -3, 2.4], [-3, -2, 2.2]),
    tail: leafEar(fur, CREAM, 0, 0, -48, 0.85),
  });
}

export function elephant(fur = COATS.elephant.fur): Figure {
  const trunk = (path: string): Art => [
    line(darker(fur, 0.22), path, 15, 10),
    line(fur, path, 13, 8),
    oval(fur, 0, 3, 9, 7),
    line(darker(fur, 0.22), "M-3 12h6M-2 17h6", 1.3),
  ];
  return fourLegged({
    fur,
    head: head(fur, {
      behind: pair(oval("#8490b3", 31, -2, 17, 24, 8), oval("#dba9bf", 32, -2, 11, 17, 8)),
      front: pair(line(CREAM, "M10 16q2 8 8 10", 5.5, 2.5)),
      mouth: {
        shut: trunk("M0 7V22C0 40 20 42 24 30"),
        open: [oval("#7a2c4a", -4, 21, 7, 6), trunk("M0 7V16C2 34 30 34 33 14")],
      },
    }),
    headScale: 1.1,
    body: [44, 33],
    legs: [16, 20],
    paws: "#c3cbe0",
    belly: "#b1bbd4",
    tail: tuftedTail(fur, CHARCOAL),
  });
}

export function hippo(fur = "#a592c9", pale = "#c9b8e3"): Figure {
  return fourLegged({
    fur,
    head: head(fur, {
      skull: oval(fur, 0, -5, 24, 22),
      behind: roundEars(fur, PINK, 17, -24, 7),
      front: [
        edged(oval(pale, 0, 15, 31, 19), pair(oval(pale, 12, 1, 7))),
        pair(oval(darker(fur, 0.4), 12, 2, 2.6, 3.2), soft(WHITE, "M8 20h4v5h-4z", 1.2)),
      ],
      mouth: smile(0, 15, 17),
      eyes: both(10, -12),
      cheeks: both(23, 11),
    }),
    body: [43, 31],
    legs: [9, 18],
    belly: pale,
    tail: line(fur, "M2 0Q-8 0-9 10", 6, 3),
  });
}

export function dinosaur(fur = "#4fb89a", plate = "#f7a541"): Figure {
  const spine = (x: number, y: number, degrees: number, size = 1): Art =>
    place(soft(plate, "M-6 2 0-9 6 2z", 1.8), x, y, degrees, size);
  return fourLegged({
    fur,
    head: head(fur, {
      skull: fill(fur, "M-22 0C-22-24 6-26 15-14 40-14 42 20 12 21-8 22-22 17-22 0"),
      front: dots(darker(fur, 0.4), [24, -4, 1.6], [30, -3, 1.4]),
      mouth: smile(17, 7, 9, -6),
      eyes: [
        [-7, -4],
        [9, -7],
      ],
      cheeks: [[-7, 8]],
    }),
    headScale: 0.82,
    neck: {
      length: 52,
      width: [27, 16],
      mane: [spine(-11, -22, -85, 0.8), spine(-9, -36, -85, 0.7)],
      marks: oval("#cdeec0", 13, -20, 8, 40),
    },
    body: [35, 25],
    legs: [14, 15],
    belly: "#cdeec0",
    marks: dots(darker(fur), [-17, -11, 4.5], [-4, -14, 3.4], [-6, -3, 4]),
    back: [spine(-26, -17, -42), spine(-12, -24, -16, 1.15), spine(3, -25, 4)],
    tail: [spine(-11, -3, -5, 0.75), line(fur, "M8 8C-12 14-26 6-29-14", 27, 4)],
  });
}
