/* Parts of heads that several animals share. */
import { darker, dots, INK, line, oval, pair, PINK, place, ROSE, soft, type Art } from "../art";
import { head, smile, snout, type Head } from "../faces";

export const roundEars = (fur: string, inner: string, x = 21, y = -21, radius = 9.7): Art =>
  pair(oval(fur, x, y, radius), oval(inner, x, y, radius - 4.4));

export const pointedEars = (fur: string, inner: string, tip = -35): Art =>
  pair(soft(fur, `M9-23 25 ${tip}L27-11z`, 2.3), soft(inner, `M15-23 23 ${tip + 6}L24-15z`, 0.7));

/** Shaped like a leaf, growing from (x, y). At no angle it points up. */
export const leafEar = (fur: string, inner: string, x: number, y: number, degrees: number, scale = 1): Art =>
  place(
    [soft(fur, "M0 2C-8-4-5-13 0-18 5-13 8-4 0 2", 1.6), oval(inner, 0, -7.5, 2.6, 6)],
    x,
    y,
    degrees,
    scale,
  );

export const muzzle = (colour: string): Art => oval(colour, 0, 12, 13, 10.5);

export const whiskers = (colour: string): Art => pair(line(colour, "M23 11l13-2M23 15l12 3", 1.3));

export const bearHead = (fur: string, pale: string): Head =>
  head(fur, { behind: roundEars(fur, pale), front: muzzle(pale), mouth: snout() });

export const rabbitHead = (fur: string, ear = 18): Head =>
  head(fur, {
    behind: pair(oval(fur, 14, -13 - ear, 8.5, ear, 9), oval(PINK, 14, -14 - ear, 4, ear - 6, 9)),
    front: [muzzle("#fff8ec"), soft("#ffffff", "M-2 16h4v4h-4z", 1), line(darker(fur), "M0 16v4.5", 0.8)],
    mouth: snout(ROSE),
  });

interface LongHead {
  readonly nose: string;
  readonly behind?: Art;
  readonly marks?: Art;
  readonly front?: Art;
}

/** A horse's kind of head, turned a little to the right so that its length shows. */
export const longHead = (fur: string, { nose, behind = [], marks = [], front = [] }: LongHead): Head =>
  head(fur, {
    skull: soft(fur, "M-2-17C8-17 12-11 16-5L27 9C32 18 20 27 10 23L-8 13C-24 4-19-17-2-17", 7),
    behind,
    marks: [marks, oval(nose, 26, 22, 23, 18, -48)],
    front: [front, dots(darker(nose, 0.45), [20, 14, 2], [30, 10, 1.8])],
    mouth: smile(20, 21, 6, -8),
    eyes: [
      [-7, -3],
      [11, -6],
    ],
    cheeks: [[-10, 8]],
  });

export const feelers = (colour = INK): Art =>
  pair(line(colour, "M8-20q1-13 10-18", 2.6), oval(colour, 19, -39, 4));
