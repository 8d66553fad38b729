/* Insects, and others that keep close to the ground. */
import type { Pose } from "#app/keys";
import {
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
  stretch,
  turn,
  type Art,
} from "../art";
import { crawler, LEAN, NOD, STRIDE, WAG, type Figure } from "../bodies";
import { faceIn, head, smile, type Head } from "../faces";
import { feelers } from "./heads";

const roundHead = (fur: string, behind: Art, marks: Art = []): Head =>
  head(fur, {
    skull: oval(fur, 0, 0, 25, 23),
    behind,
    marks,
    mouth: smile(2, 9, 6),
    eyes: [
      [-8, -2],
      [12, -2],
    ],
    cheeks: [
      [-15, 8],
      [18, 8],
    ],
  });

const thinLeg = (colour: string, length: number): Art =>
  line(colour, `M0 0q-3 ${length / 2} 0 ${length}M0 ${length}h4`, 3.6);

export function ant(fur = "#b5563a"): Figure {
  const dark = darker(fur, 0.4);
  return crawler({
    head: roundHead(fur, feelers(dark)),
    headAt: [29, -17],
    headScale: 0.88,
    body: [
      edged(oval(fur, 0, 0, 13, 11)),
      marked(oval(fur, -32, -2, 23, 17, -14), line(darker(fur), "M-40-22q-6 20 4 40M-28-24q-6 20 4 40", 3)),
    ],
    leg: line(dark, "M0 0Q-3 16 0 28M0 28h4", 3.4),
    hips: [
      [-9, 3, 42],
      [-7, 5, 22],
      [-2, 5, 6],
      [2, 5, -8],
      [6, 5, -24],
      [9, 3, -42],
    ],
  });
}

export function ladybird(): Figure {
  const shell = fill(RED, "M-42 16C-48-48 36-48 30 16Q-6 23-42 16");
  return crawler({
    head: roundHead(CHARCOAL, feelers(), oval("#ffe3c2", 2, 5, 22, 18)),
    headAt: [33, 1],
    headScale: 0.8,
    body: marked(
      shell,
      dots(INK, [-28, 5, 6], [-10, -8, 7], [4, 8, 6], [-4, -27, 5.5], [-27, -17, 5.5], [13, -11, 4.5]),
    ),
    leg: thinLeg(INK, 14),
    hips: [
      [-28, 15, 18],
      [-9, 16, 0],
      [10, 15, -14],
    ],
  });
}

export function bee(fur = "#ffcf3f"): Figure {
  return crawler({
    head: roundHead(fur, feelers()),
    headAt: [27, -6],
    headScale: 0.9,
    body: [
      soft(CHARCOAL, "M-38-2-51 5-38 8z", 1),
      marked(oval(fur, -8, 2, 33, 24), line(CHARCOAL, "M-26-26q-8 28 0 56M-6-26q-8 28 0 56", 10)),
    ],
    leg: thinLeg(CHARCOAL, 11),
    hips: [
      [-20, 22, 16],
      [-6, 24, 4],
      [8, 21, -8],
    ],
    wings: [
      [edged(oval("#c9e9fb", 3, -21, 11, 20, 6)), edged(oval("#e8f6ff", -14, -18, 12, 21, -36))],
      [-6, -16],
    ],
  });
}

export function butterfly(fur = "#ffe3c2", violet = "#9b6be0", pink = "#f7799f"): Figure {
  const face = roundHead(fur, feelers(CHARCOAL));
  const wing = [
    [fill(pink, "M2 2C26-2 46 10 42 28 36 46 8 40 2 12z"), dots(GOLD, [27, 23, 7])],
    [
      fill(violet, "M2-6C10-40 50-54 54-28 56-6 34 8 2 6z"),
      dots(GOLD, [36, -22, 9.5], [22, -5, 3.6]),
      dots(ORANGE, [36, -22, 4.5]),
    ],
  ];
  const OPEN: Readonly<Record<Pose, number>> = {
    stand: 1,
    walk: 1,
    "walk-2": 0.58,
    eat: 0.8,
    sleep: 0.5,
    carried: 0.75,
    glad: 1,
  };
  const body = line(CHARCOAL, "M0-8V30", 13, 8);
  const draw = (pose: Pose): Art =>
    turn(
      [pair(stretch(wing, OPEN[pose], 1)), body, place(faceIn(face, pose), 0, -17, NOD[pose], 0.62)],
      Math.abs(STRIDE[pose]) === 1 ? 14 : LEAN[pose] / 2,
    );
  return { head: face, draw };
}

export function caterpillar(fur = "#8fd14f", dark = "#5cb548"): Figure {
  const face = roundHead(fur, feelers("#9b6be0"));
  function draw(pose: Pose): Art {
    const isAsleep = pose === "sleep";
    const humps = isAsleep
      ? [0, 0, 0, 0, 0]
      : pose === "walk"
        ? [0, 12, 20, 10, 0]
        : pose === "walk-2"
          ? [6, 0, 0, 3, 8]
          : [0, 4, 11, 4, 2];
    const rings = humps.map((hump, index) =>
      place(
        [
          isAsleep ? [] : line(ORANGE, "M-3 10v7M4 10v7", 4),
          oval(index % 2 ? fur : dark, 0, 0, 12 + index * 0.5, 14),
          oval(GOLD, -2, -4, 3),
        ],
        index * 16 - 48,
        -hump,
      ),
    );
    const height = isAsleep ? 6 : pose === "eat" ? 4 : 24;
    return turn(
      [rings, place(faceIn(face, pose), 28, -height, NOD[pose], 0.85)],
      pose === "eat" ? 0 : LEAN[pose],
    );
  }
  return { head: face, draw };
}

export function snail(fur = "#f3d08f", shell = "#d9764a"): Figure {
  const face = roundHead(fur, feelers(darker(fur)));
  const house = [
    oval(shell, -14, -14, 32, 31),
    line("#ffd9ae", "M-12-13C-20-10-24-22-14-25-1-28 4-10-6-2-20 8-38-4-36-20-34-34-22-39-12-39", 4.5, 3),
  ];
  const foot = edged(fill(fur, "M-52 22C-38 8-10 8 14 4L20-14H42C46 12 40 24 22 24H-50z"));
  function draw(pose: Pose): Art {
    const [x, y] = pose === "sleep" ? [26, 4] : pose === "eat" ? [36, -2] : [32 + STRIDE[pose] * 3, -20];
    const isLow = y > -10;
    return turn(
      [
        isLow ? place(stretch(foot, 0.95, 0.55), 0, 11) : stretch(foot, 1 + STRIDE[pose] * 0.05, 1),
        turn(house, WAG[pose] * 4, -14, 14),
        place(faceIn(face, pose), x, y, NOD[pose], 0.78),
      ],
      isLow ? 0 : LEAN[pose],
    );
  }
  return { head: face, draw };
}

export function snake(fur = "#5cbf6a"): Figure {
  const tongue = line(RED, "M8 15q8 8 16 7M24 22l5-4M24 22l5 4", 2);
  const { shut, open } = smile(4, 8, 9);
  const face = head(fur, {
    skull: oval(fur, 1, 0, 28, 21),
    front: dots(darker(fur, 0.45), [2, 4, 1.2], [8, 4, 1.2]),
    mouth: { shut: [tongue, shut], open },
    eyes: [
      [-8, -5],
      [15, -5],
    ],
    cheeks: [
      [-16, 6],
      [22, 5],
    ],
  });
  const spots = (...places: (readonly [number, number])[]): Art =>
    places.map(([x, y]) => oval(GOLD, x, y, 4, 3.2));
  const coil = (path: string, width: number, endWidth = width): Art =>
    edged(line(fur, path, width, endWidth));
  const coils = [
    coil("M-24 22Q-48 24-48 0", 15, 4),
    coil("M-24 22Q0 27 26 22", 19),
    spots([-20, 23], [-4, 25], [12, 24], [26, 22]),
  ];
  const upperCoil = [coil("M-17 6Q0 10 18 6", 18), spots([-14, 7], [1, 8], [16, 6])];
  const rearing = [coil("M4 2C-14-12-4-28 14-36", 16), spots([-3, -10], [-1, -22])];
  const gliding = (way: number): Art => [
    line(
      fur,
      `M26-10C30 26 6 28 0 ${12 - way * 2}S-20 ${-4 - way * 6}-26 12-44 28-52 ${10 + way * 8}`,
      18,
      5,
    ),
    spots([24, 6], [12, 20], [-3, 7 - way * 3], [-26, 12]),
  ];
  const hanging = [
    line(fur, "M14-34C-18-40-20-16-6-4S4 24-12 36", 17, 5),
    spots([-9, -27], [-9, -8], [2, 9]),
  ];
  function draw(pose: Pose): Art {
    const at = (x: number, y: number): Art => place(faceIn(face, pose), x, y, NOD[pose], 0.85);
    if (pose === "walk" || pose === "walk-2") return [gliding(STRIDE[pose]), at(24, -20 - STRIDE[pose] * 2)];
    if (pose === "carried") return [hanging, at(20, -36)];
    if (pose === "sleep" || pose === "eat")
      return [coils, upperCoil, pose === "eat" ? at(28, 6) : at(14, -6)];
    return [coils, rearing, upperCoil, at(18, -40)];
  }
  return { head: face, draw };
}

export function lizard(fur = "#3fbfb0", pale = "#d9f5b8"): Figure {
  return crawler({
    head: head(fur, {
      skull: fill(fur, "M-22 0C-22-22 6-22 22-10 40 2 34 18 6 19-10 20-22 15-22 0"),
      behind: edged(oval(fur, 13, -15, 9)),
      marks: oval(pale, 10, 24, 30, 11),
      front: [oval(fur, -5, -14, 11), oval(darker(fur, 0.4), 26, 1, 1.3)],
      whites: dots(CREAM, [-5, -13, 7], [13, -15, 6.3]),
      mouth: smile(12, 6, 10, -4),
      eyes: [
        [-4.5, -13],
        [13.5, -15],
      ],
      cheeks: [[-9, 4]],
    }),
    headAt: [32, -14],
    headScale: 0.78,
    body: [
      line(fur, "M14-1 28-10", 16),
      marked(oval(fur, -2, 0, 28, 12), oval(pale, 2, 13, 26, 7)),
      dots(GOLD, [-18, -3, 2.8], [-8, -6, 3], [3, -4, 2.8], [12, -6, 2.2]),
    ],
    leg: [
      line(darker(fur, 0.1), "M0 0Q-8 8-1 17", 7, 5),
      line(darker(fur, 0.1), "M-1 17l-6 4M-1 17l2 5M-1 17l8 3", 3),
    ],
    hips: [
      [-19, 4, 22],
      [-10, 5, -12],
      [10, 5, 10],
      [18, 3, -26],
    ],
    tail: [line(fur, "M4 0C-24 4-32-22-20-34-10-42 2-30-6-24", 16, 3), [-24, 0]],
  });
}
