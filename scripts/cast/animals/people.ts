/* Two people, a robot and the puzzle's aliens. */
import { COATS } from "#app/keys";
import {
  BARK,
  CHARCOAL,
  darker,
  dots,
  edged,
  fill,
  fluffy,
  GOLD,
  line,
  marked,
  oval,
  pair,
  place,
  RED,
  soft,
  WHITE,
  within,
  type Art,
} from "../art";
import { upright, type Figure } from "../bodies";
import { both, head, smile, type Head } from "../faces";

export function baby(skin = "#f2c39b", suit = "#7fc9e8"): Figure {
  const nappy = fill(WHITE, "M-30 9Q0 15 30 9V30H-30z");
  const tummy = oval(suit, 0, 0, 20, 21);
  return upright({
    head: head(skin, {
      behind: edged(pair(oval(skin, 30, 3, 6))),
      front: [line(BARK, "M5-29C-8-32-8-15 2-16Q6-18 3-21", 3, 2), oval(darker(skin, 0.14), 0, 6, 2.8, 2)],
      mouth: smile(0, 12, 5.5),
    }),
    headHeight: 38,
    torso: [edged(tummy), within(tummy, nappy), oval(GOLD, 1, -11, 13, 13), oval(RED, 1, -4, 2.6)],
    arm: [
      place(
        [edged(line(skin, "M0 0V17", 10, 9), oval(skin, 0, 19, 5.5)), line(suit, "M0-1V4", 12)],
        0,
        0,
        -18,
      ),
      [16, -10],
    ],
    leg: [place(edged(line(skin, "M0 0V13", 14, 11), oval(skin, 3, 17, 8.5, 5.5)), 0, 0, -14), [10, 15]],
  });
}

export function queen(skin = "#c98f66", gown = "#9b5fd0", hair = "#4a3038"): Figure {
  const crown = [
    soft(GOLD, "M-16-22-20-41-9-32 0-45 9-32 20-41 16-22z", 1.6),
    dots(RED, [0, -28, 3]),
    dots("#4fb8d9", [-11, -26.5, 2], [11, -26.5, 2]),
  ];
  return upright({
    head: head(skin, {
      skull: oval(skin, 0, 0, 26, 24),
      behind: fluffy(hair, 0, 1, 31, 25, 11),
      marks: pair(oval(hair, 17, -21, 20, 11, 28)),
      front: crown,
      mouth: smile(0, 11, 6),
      eyes: both(10.5, 0),
      cheeks: both(17, 9),
    }),
    headHeight: 42,
    torso: [
      soft(RED, "M-14-20H14Q34 4 38 32H-38Q-34 4-14-20", 1.5),
      marked(
        soft(gown, "M-10-20H10Q26 8 28 33 0 39-28 33-26 8-10-20", 1.5),
        fill("#e3cbf7", "M0-4 13 40H-13z"),
        fill(GOLD, "M-30-5H30V0H-30z"),
      ),
      line(WHITE, "M-14-18Q0-10 14-18", 8),
    ],
    arm: [
      [oval(skin, 0, 22, 5), line(darker(gown), "M0 0V16", 10, 9)],
      [15, -13],
    ],
    leg: [oval(GOLD, 2, 8, 7, 4.5), [8, 29]],
  });
}

export function robot(metal = COATS.robot.fur, trim = "#e4405f"): Figure {
  const dark = darker(metal, 0.3);
  return upright({
    head: head(metal, {
      skull: soft(metal, "M-18-13H18V13H-18z", 11),
      behind: [line(dark, "M0-24v-10", 3.5), oval(trim, 0, -37, 5), pair(soft(trim, "M28-6h5V6h-5z", 2.3))],
      front: line("#c9f7e8", "M-13-2H13", 19),
      mouth: smile(0, 13),
      cheeks: both(20, 13),
    }),
    headHeight: 44,
    torso: [
      line(dark, "M0-24V-14", 12),
      soft(metal, "M-15-12H15V14H-15z", 6),
      soft(CHARCOAL, "M-10-8H10V3H-10z", 2.5),
      dots(trim, [-7, -2.5, 2.8]),
      dots(GOLD, [0, -2.5, 2.8]),
      dots("#5cc46a", [7, -2.5, 2.8]),
      line(dark, "M-8 12H8", 2.4),
    ],
    arm: [
      [line(dark, "M0 0V18", 7), line(trim, "M-5 28C-9 16 9 16 5 28", 4.4), oval(metal, 0, 0, 6)],
      [23, -10],
    ],
    leg: [
      [line(dark, "M0 0V15", 8), soft(trim, "M-6 20Q-6 13 1 13 10 13 10 20z", 1.5)],
      [10, 17],
    ],
  });
}

/** Each feeler ends at (x, y). */
export function alienHead(fur: string, feeler: string, x: number, y: number): Head {
  const behind: Art = pair(line(fur, feeler, 4.5), place(oval("#ff7a9c", 0, 0, 5), x, y));
  return head(fur, { behind, mouth: smile(0, 11) });
}
