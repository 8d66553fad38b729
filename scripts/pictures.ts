import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PICTURE_NAMES, type PictureName, type PictureShapes } from "#app/keys";
import { ROOT } from "./root";

export const PICTURE_SET = "node_modules/@iconify-json/fluent-emoji-flat";

/** The emoji set's name for a picture, where it differs from ours. */
const NAMES_IN_SET: Partial<Record<PictureName, string>> = {
  pearl: "oyster",
  sofa: "couch-and-lamp",
  sea: "water-wave",
  soup: "pot-of-food",
  crow: "blackbird",
  cup: "hot-beverage",
  skittles: "bowling",
  wagon: "railway-car",
  chick: "baby-chick",
  squirrel: "chipmunk",
  ball: "soccer-ball",
  fish: "tropical-fish",
  whale: "spouting-whale",
  bee: "honeybee",
  plane: "airplane",
  bug: "lady-beetle",
  car: "automobile",
  train: "locomotive",
  bike: "bicycle",
  truck: "delivery-truck",
  scooter: "kick-scooter",
  sheep: "ewe",
  hen: "chicken",
  hippo: "hippopotamus",
  dinosaur: "sauropod",
  caterpillar: "bug",
  queen: "princess",
  yak: "bison",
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

const PATH_OF: Partial<Record<string, (attributes: Attributes) => string | undefined>> = {
  path: ({ d }) => d,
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

/** All pictures go into one file, as paths that the page can draw at any size with nothing more to load. */
export function writePictures(folder: string): void {
  const { icons } = JSON.parse(readFileSync(join(ROOT, PICTURE_SET, "icons.json"), "utf8")) as IconSet;
  const pictures = PICTURE_NAMES.map((name) => {
    const icon = icons[NAMES_IN_SET[name] ?? name];
    if (!icon) throw new Error(`The picture set has nothing for "${name}"`);
    return [name, shapesOf(icon.body)] as const;
  });
  writeFileSync(join(folder, "pictures.json"), JSON.stringify(Object.fromEntries(pictures)));
}
