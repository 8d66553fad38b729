import type { Paint } from "#app/paint";
import type { PictureName } from "#app/keys";

export const PAPER = "#fffdf8";

/** The red is a little short of WCAG's saturated red, whose coming and going counts as a flash at any luminance. */
export const COLOURS: Readonly<Record<Exclude<Paint, "rainbow">, string>> = {
  red: "#ee5d63",
  orange: "#ff9a3d",
  yellow: "#ffd43f",
  green: "#56c271",
  blue: "#3f9ff0",
  purple: "#a273e0",
  pink: "#f9a3c4",
  brown: "#96603a",
  black: "#3a3560",
  // It covers a mistake without a trace.
  white: PAPER,
};

/** From the outside of the bow inwards. */
export const RAINBOW = [
  COLOURS.red,
  COLOURS.orange,
  COLOURS.yellow,
  COLOURS.green,
  COLOURS.blue,
  COLOURS.purple,
];

/** Each pot has a picture on it, and that picture's voice, so that pots differ by more than hue. */
export const POT_PICTURES: Readonly<Record<Paint, PictureName>> = {
  red: "strawberry",
  orange: "carrot",
  yellow: "chick",
  green: "frog",
  blue: "whale",
  purple: "grape",
  pink: "pig",
  brown: "bear",
  black: "crow",
  white: "snowman",
  rainbow: "rainbow",
};
