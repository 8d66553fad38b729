import { colord } from "colord";
import { inkFor } from "./colour";
import { pictureOf } from "./symbol";
import { rowFor, type KeyRow, type KeyTable } from "./key-table";
import { skyFor } from "./sky";

export const LOOKS = ["pictures", "flashcards", "contrast"] as const;
export type Look = (typeof LOOKS)[number];

const CALM_SATURATION = 30;
const CALM_LIGHTNESS = { least: 36, most: 66 };
/** Against black, this is a contrast of 11:1. */
const BRIGHT_LUMINANCE = 0.5;

/** The same hue, with less saturation and a lightness nearer the middle. */
export function mutedColour(hex: string): string {
  const { h, s, l } = colord(hex).toHsl();
  const lightness = Math.min(CALM_LIGHTNESS.most, Math.max(CALM_LIGHTNESS.least, l));
  return colord({ h, s: Math.min(s, CALM_SATURATION), l: lightness }).toHex();
}

function brightColour(hex: string): string {
  let colour = colord(hex);
  while (colour.luminance() < BRIGHT_LUMINANCE) colour = colour.lighten(0.04);
  return colour.toHex();
}

export function coloursFor(
  keyColour: string,
  look: Look,
  isCalm: boolean,
): { background: string; ink: string } {
  const colour = isCalm ? mutedColour(keyColour) : keyColour;
  return look === "contrast"
    ? { background: "#000000", ink: brightColour(colour) }
    : { background: colour, ink: inkFor(colour) };
}

/** In Pictures a built-in colour shows as its soft sky. One that the family chose shows as chosen. */
export function coloursOfKey(
  { code, colour }: KeyRow,
  look: Look,
  { printedKeys, isCalm }: { readonly printedKeys: KeyTable; readonly isCalm: boolean },
): { background: string; ink: string } {
  const isSoft = look === "pictures" && colour === rowFor(printedKeys, code).colour;
  return coloursFor(isSoft ? skyFor(code, colour) : colour, look, isCalm);
}

/** For High contrast. Punctuation such as a comma is too small to see, so an icon replaces it. */
export function shapeFor({ code, symbol }: KeyRow): string {
  const isSign = !pictureOf(symbol) && /^[\p{P}\p{Sk}\p{Sm}]$/u.test(symbol);
  return isSign ? rowFor(new Map(), code).symbol : symbol;
}
