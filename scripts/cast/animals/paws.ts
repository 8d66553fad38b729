/* Animals with paws. */
import { COATS, type HeadName } from "#app/keys";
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
  oval,
  pair,
  PINK,
  place,
  RED,
  rim,
  ROSE,
  soft,
  spiky,
  stripe,
  WHITE,
  within,
  type Art,
} from "../art";
import { fourLegged, hopper, upright, type Figure } from "../bodies";
import { both, head, smile, snout } from "../faces";
import { bearHead, leafEar, muzzle, pointedEars, rabbitHead, roundEars, whiskers } from "./heads";

const furOf = (name: HeadName): string => COATS[name].fur;

const BUFF = "#ffe7c9";

const brush = (fur: string): Art => fill(fur, "M4 6C-22 10-34-14-22-44-4-36 2-20 6-6z");
const whiteCheeks = (colour: string): Art => fill(colour, "M-34 1Q-12-1 0 10 12-1 34 1V30H-34z");

export function cat(fur = furOf("cat"), dark = "#c4601a", pale = "#ffe3c2"): Figure {
  const tail = line(fur, "M2 2C-18 0-6-22-15-34", 9);
  return fourLegged({
    fur,
    head: head(fur, {
      behind: pointedEars(fur, PINK),
      front: [line(dark, "M0-24v7M-7-23l1 5M7-23l-1 5", 3), muzzle(pale), whiskers(BARK)],
      mouth: snout("#d94f6e"),
    }),
    body: [32, 21],
    legs: [15, 11],
    paws: pale,
    belly: pale,
    marks: [-21, -10, 1].map((x) => stripe(dark, x, -24, 22, 6.5, 4)),
    tail: marked(tail, oval(pale, -16, -36, 10, 8)),
  });
}

export function dog(fur = furOf("dog"), dark = "#7d4f35"): Figure {
  return fourLegged({
    fur,
    head: head(fur, {
      marks: [oval(CREAM, 0, 15, 15, 12), stripe(CREAM, 0, 10, 36, 9, 180)],
      front: [pair(soft(dark, "M19-22q17-1 17 27-9 6-12-6z", 2.3)), line(ROSE, "M0 17v3", 8)],
      mouth: snout(INK, 8.5, 1.25),
    }),
    body: [34, 21],
    legs: [17, 12],
    paws: BUFF,
    belly: BUFF,
    marks: [oval(dark, -12, -17, 14, 12), line(RED, "M4-10Q16 12 38 2", 6)],
    coat: oval(GOLD, 26, 9, 4),
    tail: line(dark, "M2 2Q-14-4-12-24", 10, 5),
  });
}

export function fox(fur = furOf("fox"), dark = "#5b2f2a"): Figure {
  return fourLegged({
    fur,
    head: head(fur, {
      behind: [pointedEars(fur, dark, -39), pair(soft(CREAM, "M26 2l10 7-14 9z", 1))],
      marks: whiteCheeks(CREAM),
      mouth: snout(),
    }),
    body: [30, 19],
    legs: [17, 10],
    paws: dark,
    belly: BUFF,
    marks: oval(CREAM, 25, -2, 13, 16),
    tail: [rim(brush(fur)), marked(brush(fur), oval(CREAM, -24, -43, 20, 17))],
  });
}

export function wolf(fur = "#7f87a8", pale = "#e6e8f5"): Figure {
  const dark = darker(fur, 0.35);
  return fourLegged({
    fur,
    head: head(fur, {
      behind: [
        pair(
          soft(fur, "M6-23 20-43 27-12z", 2),
          soft(pale, "M13-23 19-34 22-18z", 0.7),
          soft(pale, "M27-3l11 8-7 3 5 7-16 6z", 1),
        ),
      ],
      marks: [whiteCheeks(pale), stripe(dark, 0, -28, 34, 13), pair(oval(pale, 13, -11, 4, 2, -12))],
      front: [oval(WHITE, 0, 16, 11, 12), pair(fill(WHITE, "M3 19h4l-2 6z"))],
      mouth: snout(INK, 11, 1.35),
    }),
    headScale: 0.92,
    body: [35, 21],
    legs: [22, 11],
    paws: pale,
    belly: pale,
    marks: [fill(dark, "M-40-30H20V-8L8-4 4-9-6-2-9-9-20-2-22-9-40-4z"), oval(pale, 33, 2, 13, 16)],
    tail: place(marked(brush(fur), oval(pale, -24, -45, 18, 15)), 0, 2, -42, 0.85),
  });
}

export function bear(fur = furOf("bear"), pale = "#ecc9a0"): Figure {
  return fourLegged({
    fur,
    head: bearHead(fur, pale),
    body: [40, 30],
    legs: [14, 18],
    paws: darker(fur, 0.25),
    belly: "#c9976b",
    tail: oval(fur, -5, -2, 7),
  });
}

export function panda(fur = furOf("panda")): Figure {
  return fourLegged({
    fur,
    head: head(fur, {
      behind: pair(oval(CHARCOAL, 21, -21, 9.7)),
      front: pair(oval(CHARCOAL, 13, -1, 8.5, 10.5, -28)),
      whites: pair(oval(WHITE, 12, -2, 5.3, 6)),
      lids: WHITE,
      mouth: snout(),
      cheeks: both(21, 12),
    }),
    body: [39, 29],
    legs: [14, 17],
    limbs: CHARCOAL,
    marks: oval(CHARCOAL, 24, 0, 23, 44, -14),
    tail: oval(CHARCOAL, -5, -2, 7),
    isPale: true,
  });
}

export function lion(fur = furOf("lion"), mane = "#b5542a", pale = "#ffe9c2"): Figure {
  return fourLegged({
    fur,
    head: head(fur, {
      behind: [fluffy(mane, 0, 0, 37, 35, 12), roundEars(fur, "#d98436", 20, -22, 8)],
      front: muzzle(pale),
      mouth: snout("#8f3f2a", 8.5, 1.15),
    }),
    headScale: 0.92,
    body: [37, 23],
    legs: [19, 14],
    paws: pale,
    belly: pale,
    tail: [
      line(fur, "M2 2C-16 2-8-16-13-26", 5.5),
      soft(mane, "M-12-23C-22-25-19-34-16-39-9-34-5-27-12-23", 1.5),
    ],
  });
}

export function tiger(fur = "#f7962e", dark = "#4a3148"): Figure {
  const tail = line(fur, "M2 2C-18 2-8-20-16-33", 9);
  return fourLegged({
    fur,
    head: head(fur, {
      behind: roundEars(fur, dark, 21, -20, 9),
      marks: [
        oval(CREAM, 0, 21, 25, 17),
        stripe(dark, 0, -28, 17, 6),
        pair(
          stripe(dark, 10, -27, 13, 5, 12),
          stripe(dark, 32, -9, 13, 6, 80),
          stripe(dark, 32, 1, 12, 6, 92),
        ),
      ],
      mouth: snout("#d94f6e"),
      cheeks: both(19, 10),
    }),
    body: [38, 23],
    legs: [18, 14],
    paws: BUFF,
    belly: BUFF,
    marks: [-29, -17, -5, 7].map((x, index) => stripe(dark, x, -25, index ? 33 : 25, 7.5, 3)),
    legMarks: [6, 15].map((y) => stripe(dark, -11, y, 15, 5, -90)),
    tail: marked(
      tail,
      oval(dark, -17, -35, 9, 6),
      oval(dark, -11, -20, 9, 2.6, -10),
      oval(dark, -9, -8, 9, 2.6, -25),
    ),
  });
}

export function raccoon(fur = "#9b95a8", pale = "#f1edf5"): Figure {
  const tail = oval(fur, -11, -17, 11, 26, -26);
  return fourLegged({
    fur,
    head: head(fur, {
      behind: [pointedEars(fur, CHARCOAL, -32), pair(soft(pale, "M26 0l10 8-14 9z", 1))],
      marks: [
        oval(pale, 0, 9, 34, 25),
        stripe(fur, 0, -20, 26, 10),
        pair(oval(CHARCOAL, 17, 0, 15, 9.5, 18)),
      ],
      whites: pair(oval(WHITE, 12, -2, 5.3, 6)),
      lids: WHITE,
      mouth: snout(INK, 10),
      cheeks: both(17, 15),
    }),
    body: [31, 22],
    legs: [12, 11],
    paws: CHARCOAL,
    belly: pale,
    tail: marked(
      tail,
      [0, 1, 2].map((ring) =>
        oval(CHARCOAL, -8 - ring * 6.6, -11 - ring * 13.5, 20, ring === 2 ? 6 : 3.6, -26),
      ),
    ),
  });
}

export function mouse(fur = furOf("mouse")): Figure {
  return fourLegged({
    fur,
    head: head(fur, {
      behind: roundEars(fur, PINK, 25, -22, 14.3),
      front: whiskers(CHARCOAL),
      mouth: snout(ROSE),
    }),
    body: [28, 21],
    legs: [7, 8],
    paws: PINK,
    belly: "#e0dff0",
    tail: line(PINK, "M2 8C-22 14-22-6-15-16S-12-36-22-35", 4.5, 2.4),
  });
}

export function hedgehog(fur = furOf("hedgehog")): Figure {
  const tips = "#9a7361";
  return fourLegged({
    fur,
    head: head(fur, {
      behind: [place(spiky(BARK, 33, 27, 15, 10), 0, -6), roundEars(fur, PINK, 26, -13, 7)],
      marks: fill(BARK, "M-22-30V-17L-13-20-8-14-4-19 0-11 4-19 8-14 13-20 22-17V-30z"),
      mouth: snout(INK, 9, 1.15),
    }),
    headScale: 0.8,
    body: [36, 22],
    legs: [7, 9],
    coat: [
      place(spiky(BARK, 38, 26, 22, 11, -0.3), -5, -12),
      [
        [-28, -8],
        [-20, -24],
        [-14, 0],
        [-5, -14],
        [-2, -30],
        [0, 5],
        [-30, 6],
      ].map(([x = 0, y = 0]) => stripe(tips, x + 4, y + 2, 11, 4, 125)),
    ],
    tail: [],
  });
}

export function rabbit(fur = furOf("rabbit")): Figure {
  const { draw } = hopper({
    fur,
    belly: BUFF,
    head: rabbitHead(fur, 25),
    headAt: [12, -33],
    headScale: 0.9,
    body: [28, 26],
    footLength: 33,
    tail: edged(fluffy(WHITE, -13, 0, 9, 9, 7)),
  });
  // A window has less room for ears.
  return { head: rabbitHead(fur), draw };
}

export function squirrel(fur = "#c9693a", pale = "#ffe3c2"): Figure {
  return hopper({
    fur,
    belly: pale,
    head: head(fur, {
      behind: pair(leafEar(fur, pale, 17, -20, 14, 1.1), stripe(BARK, 21.5, -38, 9, 5, 190)),
      marks: oval(pale, 0, 18, 21, 14),
      front: edged(soft(WHITE, "M-2 17h4v3.5h-4z", 0.8)),
      mouth: snout(BARK),
    }),
    headAt: [11, -35],
    headScale: 0.85,
    body: [21, 25],
    footLength: 20,
    tail: [
      fill(
        "#df8650",
        "M6 8C-28 12-36-14-29-34-26-43-34-45-39-39-52-46-44-76-20-75 4-74 8-50 1-32-2-22 2-12 8-8z",
      ),
      line(pale, "M-10-4C-24-16-10-38-15-53-18-63-31-62-33-54", 2, 4.5),
    ],
  });
}

export function kangaroo(fur = "#cf9058", pale = "#f7dfbd"): Figure {
  const joey = [
    pair(oval(fur, 5, -10, 3, 7, 18)),
    edged(oval(fur, 0, 0, 9, 8)),
    dots(INK, [-3.5, -1, 1.5], [3.5, -1, 1.5], [0, 2.6, 1.3]),
  ];
  return hopper({
    fur,
    belly: pale,
    head: head(fur, {
      skull: soft(fur, "M0-17C24-17 22 4 10 16Q0 25-10 16C-22 4-24-17 0-17", 6),
      behind: pair(leafEar(fur, PINK, 14, -18, 24, 1.6)),
      front: oval(pale, 0, 15, 12, 10.5),
      mouth: snout(INK, 11, 1.2),
      eyes: both(10.5, -2),
      cheeks: both(16, 7),
    }),
    headAt: [12, -52],
    headScale: 0.82,
    body: [25, 39],
    footLength: 38,
    armHeight: 0.62,
    tail: line(fur, "M6-4Q-12 18-40 9", 22, 5),
    front: [place(joey, 27, 3, 14, 1.25), edged(fill(pale, "M10 9Q24 17 38 11C37 26 26 35 10 33z"))],
  });
}

/** A soft arm or leg with a pad at its end. */
const limb = (fur: string, pad: string, length: number, width: number): Art => [
  edged(line(fur, `M0 0V${length}`, width)),
  oval(pad, 0, length + 0.5, width * 0.3),
];

export function monkey(fur = furOf("monkey"), skin = "#f2cfa8"): Figure {
  return upright({
    head: head(fur, {
      behind: [roundEars(fur, skin, 31, 0, 9), line(fur, "M-2-24q0-7 6-8M2-24q4-4 9-3", 3)],
      front: [pair(oval(skin, 10, -4, 11.3)), oval(skin, 0, 10, 18.5, 13.3), pair(oval(fur, 2.5, 6, 1.2))],
      mouth: smile(0, 11),
    }),
    headHeight: 39,
    torso: [oval(fur, 0, 0, 19, 23), oval(skin, 1, 3, 12, 15)],
    arm: [
      [line(fur, "M0 0q4 14 0 27", 9), oval(skin, 0, 29, 6)],
      [15, -12],
    ],
    leg: [
      [line(fur, "M0 0q4 9 1 17", 10), oval(skin, 4, 20, 9, 5)],
      [9, 16],
    ],
    tail: line(fur, "M-10 14C-34 28-54 12-51-8-49-20-34-19-36-9", 6, 5),
  });
}

export function koala(fur = "#a3a6bd", pale = "#f1edf5"): Figure {
  const nose = oval(CHARCOAL, 0, 5, 6.5, 9.5);
  const { shut, open } = smile(0, 17, 4.5);
  return upright({
    head: head(fur, {
      behind: pair(fluffy(fur, 30, -15, 14, 14, 9), oval(pale, 31, -14, 9.5)),
      mouth: { shut: [shut, nose], open: [open, nose] },
      eyes: both(14, -2),
    }),
    headHeight: 37,
    torso: [oval(fur, 0, 0, 23, 24), oval(pale, 1, 4, 15, 16)],
    arm: [limb(fur, CHARCOAL, 17, 12), [18, -10]],
    leg: [limb(fur, CHARCOAL, 12, 15), [12, 15]],
  });
}

export function teddyBear(fur = "#dba05c", pale = "#fbe3b8"): Figure {
  const bow = [pair(soft(RED, "M2 0 13-5V7z", 2)), oval(darker(RED), 0, 0.5, 4)];
  const face = bearHead(fur, pale);
  const tummy = oval(pale, 0, 4, 14, 15);
  return upright({
    head: { ...face, art: [face.art, line(BARK, "M0-24v3M0-18v3M0-12v2", 1.3), place(bow, 0, 29)] },
    headHeight: 42,
    torso: [
      oval(fur, 0, 0, 22, 24),
      tummy,
      within(tummy, place(soft("#7fc4e8", "M-4-4h8v8h-8z", 1), 5, 9, 14)),
    ],
    arm: [place(limb(fur, pale, 19, 13), 0, 0, -22), [16, -11]],
    leg: [
      place([edged(line(fur, "M0 0V14", 17), oval(fur, 0, 17, 11)), oval(pale, 0, 17, 7)], 0, 0, -32),
      [12, 14],
    ],
  });
}
