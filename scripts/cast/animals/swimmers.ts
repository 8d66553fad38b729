/* Animals of the pond. */
import { COATS, type Pose } from "#app/keys";
import {
  CREAM,
  darker,
  dots,
  edged,
  fill,
  INK,
  line,
  marked,
  mirror,
  oval,
  pair,
  place,
  soft,
  stretch,
  turn,
  WHITE,
  type Art,
} from "../art";
import { crawler, LEAN, NOD, STRIDE, swimmer, WAG, type Figure } from "../bodies";
import { both, faceIn, features, head, jaws, smile, snout, type Head } from "../faces";
import { muzzle } from "./heads";

const FOAM = "#dcebf5";
const SPRAY = "#7fd4f5";

const flipper = (colour: string, scale = 1): Art =>
  place(soft(colour, "M5-2C6 8-4 17-15 18-13 10-10 0 5-2", 1.5), 0, 0, 0, scale);
const flukes = (colour: string): Art =>
  soft(colour, "M0 4C-12 2-19-6-19-15-10-15-3-12 0-7 3-12 10-15 19-15 19-6 12 2 0 4", 1.5);
const spout = [pair(line(SPRAY, "M0 0C0-14 6-19 13-14", 3, 5.5)), oval(SPRAY, 0, -20, 2.6, 3.6)];

export function fish(fur = "#ff8a3c", fin = "#f2622e"): Figure {
  const band = (x: number): Art => line(CREAM, `M${x + 4}-34q-12 34 0 68`, 9);
  return swimmer({
    head: features([[22, -5]], [[18, 7]], smile(31, 6, 4.5, -14)),
    body: [
      soft(fin, "M-24-18C-26-46 4-46 18-24z"),
      soft(fin, "M-12 22q0 14 10 12l8-9z"),
      marked(oval(fur, 0, 0, 39, 29), band(4), band(-19)),
    ],
    tail: [
      [
        soft(fin, "M4 0C-6-14-16-21-24-21Q-17 0-24 21C-16 21-6 14 4 0", 2.5),
        line("#ffb37a", "M-6-3l-10-9M-6 3l-10 9", 2),
      ],
      [-35, 0],
    ],
    fin: [place(flipper(fin, 0.85), 0, 0, 35), [5, 5]],
    spout: dots(SPRAY, [44, -20, 3], [40, -32, 4.4]),
  });
}

/** The whale, as it looks out of a window. */
const whaleHead = (fur = COATS.whale.fur): Head =>
  head(fur, {
    behind: place(spout, 0, -25, 0, 0.9),
    marks: fill(FOAM, "M-32 8Q0 20 32 8V30H-32z"),
    mouth: smile(0, 9, 6),
  });

export function whale(fur = COATS.whale.fur): Figure {
  const trunk = fill(fur, "M52 4C52 28 30 34 4 34-28 34-50 18-52-14H-41C-38 2-26-4-18-16-2-40 52-40 52 4");
  const { draw } = swimmer({
    head: features(
      [
        [14, -2],
        [38, -2],
      ],
      [
        [6, 8],
        [45, 7],
      ],
      smile(26, 7, 6),
    ),
    body: [
      marked(trunk, oval(FOAM, 20, 38, 52, 22)),
      line("#a9cbe8", "M14 22q-1 6-4 10M25 21q0 6-3 10M36 21l-2 6", 1.6),
    ],
    tail: [flukes(fur), [-46, -14]],
    fin: [flipper(darker(fur)), [-4, 17]],
    spout: place(spout, 20, -31, 0, 1.25),
  });
  return { head: whaleHead(), draw };
}

export function dolphin(fur = "#62b4e0"): Figure {
  const trunk = fill(
    fur,
    "M44-8Q58-8 58-2C57 5 40 8 24 8 0 6-22 10-33 34L-42 31C-44-6-22-34 12-34 32-34 42-22 44-8",
  );
  return swimmer({
    head: features([[29, -14]], [[22, -4]], smile(42, -3, 8, 2)),
    body: [
      soft(darker(fur), "M6-32Q-2-50-20-49-12-40-17-24z", 1.5),
      marked(trunk, oval(FOAM, 14, 19, 56, 20, -17)),
    ],
    tail: [turn(flukes(darker(fur)), 190), [-37, 31]],
    fin: [flipper(darker(fur), 1.1), [10, 3]],
  });
}

export function shark(fur = "#7d93b8"): Figure {
  const grin = (depth: number): Art => [
    soft("#7a2c4a", `M20 7Q34 10 47 4C42 ${depth} 26 ${depth} 20 7`, 0.8),
    fill(WHITE, "M21 7l4 6 3-5 4 6 3-6 4 5 2-6 3 3 2-6Q34 9 21 7"),
  ];
  return swimmer({
    head: features([[30, -7]], [[15, 4]], { shut: grin(18), open: grin(25) }),
    body: [
      soft(darker(fur), "M14-22Q6-44-12-50-8-34-14-18z", 1.5),
      marked(
        fill(fur, "M58-3C52 18 30 26 8 26-14 26-32 14-44 4V-4C-28-16-12-26 12-26 32-26 50-16 58-3"),
        oval("#f1f5fb", 20, 24, 52, 22, -6),
      ),
      line(darker(fur, 0.35), "M6-9q-3 6 0 12M0-8q-3 5 0 10M-6-7q-2 4 0 8", 1.7),
    ],
    tail: [soft(darker(fur), "M4-3Q-4-22-19-30-15-12-10 0-14 10-16 20-4 14 4 3z", 1.5), [-41, 0]],
    fin: [soft(darker(fur), "M7 0Q2 16-14 22-11 10-9 0z", 1.5), [0, 14]],
  });
}

export function seal(fur = COATS.seal.fur): Figure {
  const face = head(fur, {
    front: [muzzle(FOAM), pair(line(INK, "M14 11l13-2M14 15l12 3", 1.3))],
    mouth: snout(),
    cheeks: both(21, 4),
  });
  const dark = darker(fur);
  const trunk = [
    place(mirror(flipper(dark, 1.1)), 34, 10, -14),
    marked(
      fill(fur, "M42-14C50 16 34 28 8 28-20 28-42 22-48-2L-40-6C-30 8-8 0 2-24z"),
      oval(FOAM, 36, 10, 19, 26),
    ),
    dots(dark, [-18, 11, 2.6], [-8, 6, 2], [-27, 12, 1.8]),
  ];
  const draw = (pose: Pose): Art =>
    turn(
      [
        place(flukes(dark), -43, -3, WAG[pose] * 16 - 22, 0.85),
        trunk,
        place(flipper(dark, 1.15), 14, 9, WAG[pose] * 22 + 8),
        place(faceIn(face, pose), 24, pose === "sleep" ? 0 : pose === "eat" ? -14 : -28, NOD[pose]),
      ],
      pose === "eat" ? 0 : LEAN[pose],
    );
  return { head: face, draw };
}

export function turtle(fur = "#7cc257", shell = "#37805a"): Figure {
  const dome = fill(shell, "M-38 11C-40-46 38-46 36 11Q0 19-38 11");
  const plate = (x: number, y: number): Art => place(soft("#6bb872", "M-8 0-4-7H4L8 0 4 7H-4z", 1.5), x, y);
  return crawler({
    head: head(fur, {
      skull: oval(fur, 0, 0, 25, 23),
      mouth: smile(4, 9, 6),
      eyes: [
        [-7, -3],
        [14, -3],
      ],
      cheeks: [
        [-14, 7],
        [19, 7],
      ],
    }),
    headAt: [46, -8],
    headScale: 0.8,
    body: [
      line(fur, "M26 10 44-4", 15),
      marked(dome, plate(-1, -17), plate(-1, 2), plate(-19, -8), plate(17, -8), plate(-36, 2), plate(34, 2)),
      line("#e8c66f", "M-38 11Q0 19 35 11", 8),
    ],
    leg: [edged(soft(fur, "M-4-2H4L7 15H-4z", 4.5)), dots(CREAM, [2, 16, 1.6], [7, 15.5, 1.6])],
    hips: [
      [-23, 13, 10],
      [20, 13, -10],
    ],
    tail: [soft(fur, "M2-4-11 1 2 4z", 1), [-40, 13]],
  });
}

export function crocodile(fur = "#4c9e52", pale = "#d8eba0"): Figure {
  const dark = darker(fur, 0.25);
  const ridge = (x: number, y: number, degrees = 0): Art =>
    place(soft(dark, "M-5 2 0-7 5 2z", 1.2), x, y, degrees);
  const upper = [
    fill(WHITE, "M10 1l3.5 8 3.5-8zM20 1l3.5 8 3.5-8zM30 1l3.5 8 3.5-8zM39 1l3 7 3-7z"),
    soft(fur, "M-4-13Q16-8 34-10C38-17 48-14 46 0H-4z", 2.5),
    oval(dark, 40, -9, 1.8),
  ];
  const face: Head = {
    art: [oval(fur, 0, 0, 21, 19), dots(fur, [-6, -18, 10], [11, -18, 9.5])],
    whites: dots(CREAM, [-6, -18, 6.6], [11, -18, 6.4]),
    mouth: jaws([upper, oval("#ff8aa0a8", -9, -2, 4.4)], line(darker(fur, 0.14), "M-4 7H41", 13, 10), 6, 4),
    eyes: [
      [-5.5, -18],
      [11.5, -18],
    ],
  };
  return crawler({
    head: face,
    headAt: [22, -10],
    headScale: 0.9,
    body: [
      ridge(-28, -13, -25),
      ridge(-16, -17, -8),
      ridge(-4, -17, 4),
      marked(oval(fur, -8, 0, 33, 18), oval(pale, -2, 19, 32, 11)),
      dots(dark, [-22, -4, 2.2], [-12, -7, 2.2], [-13, 1, 2]),
    ],
    leg: line(fur, "M0 0V15M0 16h7", 11, 9),
    hips: [
      [-25, 9, 8],
      [8, 9, -6],
    ],
    tail: [
      [ridge(-9, -13, 40), ridge(-12, -25, 75), line(fur, "M6 2C-20 4-22-20-14-38", 24, 4)],
      [-33, 0],
    ],
  });
}

export function frog(fur = COATS.frog.fur, pale = "#d8f2b0"): Figure {
  const face = head(fur, {
    skull: oval(fur, 0, 1, 33, 24),
    behind: edged(pair(oval(fur, 15, -22, 12))),
    marks: fill(pale, "M-34 11Q0 23 34 11V30H-34z"),
    front: [pair(oval(fur, 15, -21, 11.5)), pair(oval("#3f7f33", 3, -4, 1.3))],
    whites: pair(oval(CREAM, 15, -23, 7.8)),
    mouth: smile(0, 4, 14),
    eyes: both(15, -23),
    cheeks: both(23, 4),
  });
  const dark = darker(fur, 0.12);
  const toes = (colour: string): Art => line(colour, "M0 0l-6 4M0 0l1 5M0 0l8 4", 4.5);
  const folded = [oval(dark, 27, 5, 12, 19, 28), place(toes(dark), 33, 21, -15, 1.2)];
  const stretched = [line(dark, "M14 6Q36 10 31 27", 16, 8), place(toes(dark), 31, 28, 0, 1.2)];
  const arm = [edged(line(fur, "M0 0Q2 12-2 23", 8, 7)), place(toes(fur), -2, 24)];
  function draw(pose: Pose): Art {
    const isInAir = pose === "walk" || pose === "carried";
    const lift = pose === "glad" ? -115 : isInAir ? -40 : 0;
    const sink = pose === "sleep" ? 20 : pose === "eat" || pose === "walk-2" ? 7 : 0;
    return turn(
      [
        pair(isInAir ? stretched : folded),
        oval(fur, 0, 0, 25, 25),
        oval(pale, 1, 5, 15, 18),
        pair(place(arm, 15, -2, lift)),
        place(faceIn(face, pose), 3, sink - 26, NOD[pose] / 2),
      ],
      pose === "walk" ? 12 : 0,
    );
  }
  return { head: face, draw };
}

export function crab(fur = COATS.crab.fur, dark = "#d4403f"): Figure {
  const shell = head(fur, {
    skull: oval(fur, 0, 0, 32, 24),
    marks: [oval("#f9a08c", 0, 27, 28, 11), dots("#f9a08c", [-7, -17, 2], [2, -19, 1.6], [9, -16, 2])],
    mouth: smile(0, 8),
  });
  const claw = [
    line(dark, "M0 0Q11-4 11-16", 6),
    place(soft(dark, "M0 0C-13-2-13-18-5-24L0-11 7-23C14-16 12-1 0 0", 1.5), 11, -14),
  ];
  const leg = line(dark, "M0 0Q15-1 18 14", 6, 3.5);
  function draw(pose: Pose): Art {
    const side = (way: number): Art => [
      pose === "sleep"
        ? []
        : [0, 1, 2].map((index) =>
            place(
              leg,
              27 - index * 6,
              4 + index * 6.5,
              index * 15 - 12 + way * STRIDE[pose] * (index % 2 ? -12 : 12),
            ),
          ),
      place(claw, 25, -6, pose === "sleep" ? 75 : pose === "eat" ? -22 : way * WAG[pose] * 9),
    ];
    return turn([side(1), mirror(side(-1)), faceIn(shell, pose)], LEAN[pose] / 2);
  }
  // At a window it shows its claws too.
  return { head: { ...shell, art: [pair(place(claw, 24, -5, 0, 0.85)), shell.art] }, draw };
}

export function octopus(fur = COATS.octopus.fur, pale = "#dcb8f5"): Figure {
  const face = head(fur, {
    skull: oval(fur, 0, -2, 30, 28),
    front: dots(pale, [-7, -20, 3], [3, -23, 2], [11, -18, 2.5]),
    mouth: smile(0, 11),
  });
  const arms = [
    line(darker(fur), "M0 0C12 8 26 6 25-8", 11, 4.5),
    line(darker(fur), "M-12 4C-8 18-4 26 4 31", 11, 4.5),
    [line(fur, "M-3 2C6 22 26 26 29 13", 12, 4.5), dots(pale, [7, 15, 1.8], [14, 19, 1.6], [21, 19.5, 1.3])],
    [line(fur, "M-13 4C-14 22-16 38-4 38", 13, 4.5), dots(pale, [-13, 20, 1.8], [-12.5, 28, 1.6])],
  ];
  function draw(pose: Pose): Art {
    const swing = pose === "carried" ? 24 : -WAG[pose] * 11;
    const spread = pair(arms.map((arm) => place(turn(arm, swing, -6, 2), 20, 0)));
    const isAsleep = pose === "sleep";
    return turn(
      [place(stretch(spread, 1, isAsleep ? 0.5 : 1), 0, 15), place(faceIn(face, pose), 0, 0, NOD[pose] / 2)],
      isAsleep ? 0 : LEAN[pose] / 3,
    );
  }
  return { head: { ...face, art: [pair(place(arms[0] ?? [], 18, 16)), face.art] }, draw };
}

export function jellyfish(fur = "#f7a8d0", dark = "#d97fc0"): Figure {
  const bell = fill(
    fur,
    "M-36 12C-40-42 40-42 36 12Q30 21 22 15 15 23 7 16 0 23-7 16-15 23-22 15-30 21-36 12",
  );
  const face: Head = features(both(12, -4), both(22, 4), smile(0, 5, 5));
  const dome = [
    edged(bell),
    line("#fde0ef", "M-25-10Q-21-21-10-23", 4),
    dots("#fde0ef", [15, -19, 2.6], [23, -12, 1.8]),
  ];
  const streamers = [-24, -12, 0, 12, 24].map(
    (x, index) =>
      [
        x,
        line(index % 2 ? "#b590f0" : dark, `M0 0c-8 10 7 16 0 26s4 12 1 ${index % 2 ? 22 : 15}`, 6, 3),
      ] as const,
  );
  function draw(pose: Pose): Art {
    const trail = streamers.map(([x, art]) =>
      place(stretch(art, 1, pose === "sleep" ? 0.55 : 1), x, 12, -x * (0.35 + WAG[pose] * 0.4)),
    );
    return turn([trail, stretch([dome, faceIn(face, pose)], 1 + STRIDE[pose] * 0.05, 1)], LEAN[pose] / 2);
  }
  return { head: face, draw };
}
