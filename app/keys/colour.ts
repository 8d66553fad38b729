import { colord, extend } from "colord";
import a11y from "colord/plugins/a11y";
import names from "colord/plugins/names";

extend([a11y, names]);

/** .NET names these beside the CSS colours. They follow the Windows theme; these are its defaults. */
const SYSTEM_COLOURS: Readonly<Record<string, string>> = {
  "#000000": "activecaptiontext controltext desktop inactivecaptiontext infotext menutext windowtext",
  "#ffffff": "buttonhighlight controllightlight highlighttext window",
  "#f0f0f0": "buttonface control menu menubar",
  "#a0a0a0": "buttonshadow controldark",
  "#b4b4b4": "activeborder",
  "#99b4d1": "activecaption",
  "#ababab": "appworkspace",
  "#696969": "controldarkdark",
  "#e3e3e3": "controllight",
  "#b9d1ea": "gradientactivecaption",
  "#d7e4f2": "gradientinactivecaption",
  "#6d6d6d": "graytext",
  "#0078d7": "highlight",
  "#0066cc": "hottrack",
  "#f4f7fc": "inactiveborder",
  "#bfcddb": "inactivecaption",
  "#ffffe1": "info",
  "#3399ff": "menuhighlight",
  "#c8c8c8": "scrollbar",
  "#646464": "windowframe",
};

export type ColourReading = { readonly hex: string } | { readonly problem: "unknownColour" | "transparent" };

/** Reads a CSS or .NET colour name, or hex with or without its `#`, as `#rrggbb`. */
export function readColour(text: string): ColourReading {
  const name = text.replace(/\s+/g, "").toLowerCase();
  const system = Object.entries(SYSTEM_COLOURS).find(([, all]) => all.split(" ").includes(name));
  const colour = colord(system?.[0] ?? (/^[\da-f]{6}$/.test(name) ? `#${name}` : name));
  if (!colour.isValid()) return { problem: "unknownColour" };
  return colour.alpha() < 1 ? { problem: "transparent" } : { hex: colour.toHex() };
}

/** The CSS name of a colour, or its hex where it has none. */
export function colourName(hex: string): string {
  return colord(hex).toName() ?? hex;
}

const MIN_CONTRAST = 4.5;
const GENTLE_INKS = ["#ffffff", "#1d1a3b"];

/** Black is the last resort: any colour too light for white reaches 4.5:1 against it. */
export function inkFor(hex: string): string {
  const background = colord(hex);
  return GENTLE_INKS.find((ink) => background.contrast(ink) >= MIN_CONTRAST) ?? "#000000";
}
