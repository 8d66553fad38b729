import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isAnimal, PICTURE_NAMES, type PackedShapes, type PictureName, type PictureShapes } from "#app/keys";
import { drawCast } from "./cast";
import { ROOT } from "./root";

export const PICTURE_SET = "node_modules/@iconify-json/fluent-emoji-flat";

/** The emoji set's name for a thing, where it differs from ours. */
const NAMES_IN_SET: Partial<Record<PictureName, string>> = {
  pearl: "oyster",
  sofa: "couch-and-lamp",
  sea: "water-wave",
  soup: "pot-of-food",
  cup: "hot-beverage",
  skittles: "bowling",
  wagon: "railway-car",
  ball: "soccer-ball",
  plane: "airplane",
  car: "automobile",
  train: "locomotive",
  bike: "bicycle",
  truck: "delivery-truck",
  scooter: "kick-scooter",
  apple: "red-apple",
  cherry: "cherries",
  grape: "grapes",
  orange: "tangerine",
  kiwi: "kiwi-fruit",
  corn: "ear-of-corn",
  cheese: "cheese-wedge",
  milk: "glass-of-milk",
  juice: "beverage-box",
  cake: "birthday-cake",
  "ice-cream": "soft-ice-cream",
  honey: "honey-pot",
  moon: "crescent-moon",
  snowman: "snowman-without-snow",
  flower: "tulip",
  tree: "deciduous-tree",
  fir: "evergreen-tree",
  leaf: "leaf-fluttering-in-wind",
  shell: "spiral-shell",
  gift: "wrapped-gift",
  piano: "musical-keyboard",
  music: "musical-notes",
  hat: "top-hat",
  shoe: "running-shoe",
  sock: "socks",
  book: "open-book",
  clock: "alarm-clock",
  box: "package",
  brush: "toothbrush",
  hand: "raised-hand",
  heart: "red-heart",
  smile: "smiling-face-with-smiling-eyes",
  nest: "empty-nest",
  island: "desert-island",
  water: "droplet",
  "arrow-up": "up-arrow",
  "arrow-down": "down-arrow",
  "arrow-left": "left-arrow",
  "arrow-right": "right-arrow",
};

interface IconSet {
  readonly icons: Partial<Record<string, { readonly body: string }>>;
}

type Attributes = Partial<Record<string, string>>;

function ellipsePath({ cx, cy, r, rx = r, ry = r, transform = "" }: Attributes): string {
  const degrees = Number(/rotate\((\S+)/.exec(transform)?.[1] ?? 0);
  const radians = (degrees * Math.PI) / 180;
  const [dx, dy] = [Number(rx) * Math.cos(radians), Number(rx) * Math.sin(radians)];
  const end = (side: number): string =>
    `${(Number(cx) + side * dx).toFixed(3)} ${(Number(cy) + side * dy).toFixed(3)}`;
  const arc = `A${rx} ${ry} ${degrees} 0 0`;
  return `M${end(-1)}${arc} ${end(1)}${arc} ${end(-1)}`;
}

function rectanglePath({ x, y, width, height, rx = "0" }: Attributes): string {
  const radius = Number(rx);
  const [across, down] = [Number(width) - 2 * radius, Number(height) - 2 * radius];
  const corner = (dx: number, dy: number): string => `a${rx} ${rx} 0 0 1 ${dx * radius} ${dy * radius}`;
  return `M${Number(x) + radius} ${y}h${across}${corner(1, 1)}v${down}${corner(-1, 1)}h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}`;
}

/** Two decimals are a third of a pixel on the largest card. Arcs keep theirs, since a small change can move one far. */
function shortened(path: string): string {
  const twoDecimals = (fraction: string): string =>
    Math.min(0.99, Number(fraction)).toFixed(2).slice(1).replace(/0$/, "");
  return path.replace(/a[^a-z]*|\.\d{3,}/gi, (text) => (text.startsWith(".") ? twoDecimals(text) : text));
}

const PATH_OF: Partial<Record<string, (attributes: Attributes) => string | undefined>> = {
  path: ({ d }) => d && shortened(d),
  circle: ellipsePath,
  ellipse: ellipsePath,
  rect: rectanglePath,
};

/** The set is flat colour, but for a few hairlines, which are left out, and gradients, which take their first colour. */
function shapesOf(svg: string): PictureShapes {
  let groupFill: string | undefined;
  return Array.from(svg.replace(/<defs>.*<\/defs>/, "").matchAll(/<(\w+)([^>]*)>/g)).flatMap(
    ([, tag = "", text = ""]): PictureShapes => {
      const attributes: Attributes = Object.fromEntries(
        Array.from(text.matchAll(/([\w-]+)="([^"]*)"/g), ([, name = "", value]) => [name, value] as const),
      );
      if (tag === "g") groupFill = attributes.fill;
      const fill = attributes.fill ?? groupFill ?? "#000";
      if (tag === "g" || fill === "none") return [];
      const path = PATH_OF[tag]?.(attributes);
      if (!path) throw new Error(`Cannot turn <${tag}> into a path`);
      const gradient = /url\(#(\w+)\)/.exec(fill)?.[1];
      const colour = (gradient && new RegExp(`id="${gradient}".*?stop-color="(.*?)"`).exec(svg)?.[1]) ?? fill;
      return [attributes["fill-rule"] === "evenodd" ? [colour, path, "evenodd"] : [colour, path]];
    },
  );
}

/** Pictures are paths, which the page can draw at any size. The launch does not wait for the animals' other poses. */
export function writePictures(folder: string): void {
  const { icons } = JSON.parse(readFileSync(join(ROOT, PICTURE_SET, "icons.json"), "utf8")) as IconSet;
  const { animals, heads } = drawCast();
  const pictures = PICTURE_NAMES.map((name): [PictureName, PictureShapes | PackedShapes] => {
    if (isAnimal(name)) return [name, animals[name].stand];
    const icon = icons[NAMES_IN_SET[name] ?? name];
    if (!icon) throw new Error(`The picture set has nothing for "${name}"`);
    return [name, shapesOf(icon.body)];
  });
  writeFileSync(
    join(folder, "pictures.json"),
    JSON.stringify({ pictures: Object.fromEntries(pictures), heads }),
  );
  writeFileSync(
    join(folder, "poses.json"),
    JSON.stringify(animals, (key, value: unknown) => (key === "stand" ? undefined : value)),
  );
}
