import { colord } from "colord";

/** The Pictures look's backgrounds. Their luminances lie within a tenth, so no change between them is a flash. */
const SKIES = {
  coral: "#feb6ac",
  apricot: "#fec18b",
  butter: "#f0d16c",
  lime: "#c4dc8a",
  mint: "#8be2bd",
  aqua: "#7fdee3",
  blue: "#92d1fe",
  periwinkle: "#b8c5fd",
  lilac: "#deb8fc",
  rose: "#feb1d4",
} as const;

/** Keys whose nearest sky would be the same as a neighbour's. */
const CHOSEN_SKIES: Readonly<Record<string, keyof typeof SKIES>> = {
  Backquote: "periwinkle",
  Digit6: "coral",
  Tab: "rose",
  KeyG: "blue",
  KeyH: "mint",
  KeyX: "coral",
  KeyN: "blue",
  Slash: "aqua",
  MetaRight: "coral",
};

const SKY_HUES = Object.values(SKIES).map((sky) => ({ sky, hue: colord(sky).hue() }));

/** The soft colour that stands for a key's built-in one: the nearest in hue. */
export function skyFor(code: string, builtInColour: string): string {
  const chosen = CHOSEN_SKIES[code];
  if (chosen) return SKIES[chosen];
  const wanted = colord(builtInColour).hue();
  const distance = (hue: number): number => 180 - Math.abs(180 - Math.abs(hue - wanted));
  return SKY_HUES.reduce((best, each) => (distance(each.hue) < distance(best.hue) ? each : best)).sky;
}
