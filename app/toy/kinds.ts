/* How each picture behaves on the land. An animal's habits come from the cast, and those of things from here. */
import { animalOf, pictureNameOf, type Animal, type PictureName } from "#app/keys";
import type { Habitat } from "#app/land";
import type { Gait } from "./moves";

export interface Kind {
  readonly gait: Gait;
  /** Where it can live, the best first. */
  readonly habitats: readonly Habitat[];
  /** The side of its square at the front of the land, in screen heights. */
  readonly size: number;
  /** An animal and a photo are somebody, who can eat, ride and sleep. Only an animal has poses. */
  readonly role: "animal" | "photo" | "vehicle" | "food" | "thing" | "block";
  /** What an animal likes to eat, the favourite first. */
  readonly likes?: readonly PictureName[];
  /** How far up a vehicle's square its rider's feet are. */
  readonly seat?: number;
  /** Which way it is drawn. A thing with no front is never mirrored. */
  readonly faces?: "left" | "right";
  /** About how often a pixel changes while the whole picture passes over it. */
  readonly edges: number;
}

const SIZES = { tiny: 0.11, small: 0.14, medium: 0.185, large: 0.245 };

const names = (list: string): ReadonlySet<string> => new Set(list.trim().split(/\s+/));

const FOOD = names(`
  apple banana cherry grape strawberry orange lemon pear watermelon pineapple kiwi carrot tomato corn mushroom
  cheese egg bread milk juice cookie cake ice-cream pizza honey waffle candy soup sandwich
`);
/** These would look wrong lying on the grass, so they are painted on a toy block, as a bare symbol is. */
const ON_BLOCKS = names("smile nose eye ear hand arrow-up arrow-down arrow-left arrow-right");
const IN_THE_SKY = names("star rainbow snowflake music heart balloon kite cloud feather envelope");
const IN_THE_POND = names("sea island anchor shell pearl ice water");
/** Any other thing is tiny. */
const THINGS_BY_SIZE = {
  large: names("house castle factory tree fir"),
  medium: names("tent snowman piano bed sofa door rainbow cloud island sunflower"),
  small: names("guitar violin drum chair umbrella kite balloon sea gift box fire star watermelon"),
};

const VEHICLES: Partial<Record<PictureName, readonly [Habitat, size: number, seat: number]>> = {
  car: ["road", 0.18, 0.56],
  taxi: ["road", 0.18, 0.56],
  bus: ["road", 0.21, 0.58],
  truck: ["road", 0.21, 0.58],
  "fire-engine": ["road", 0.21, 0.58],
  ambulance: ["road", 0.2, 0.56],
  tractor: ["road", 0.18, 0.58],
  bike: ["road", 0.15, 0.45],
  scooter: ["road", 0.15, 0.3],
  train: ["rails", 0.215, 0.52],
  wagon: ["rails", 0.215, 0.52],
  sailboat: ["pond", 0.2, 0.3],
  ship: ["pond", 0.22, 0.5],
  plane: ["sky", 0.18, 0.45],
  helicopter: ["sky", 0.18, 0.5],
  rocket: ["sky", 0.18, 0.5],
};
const FACING_RIGHT = names("plane rocket");
const GAIT_TO = {
  road: "roll",
  rails: "roll",
  pond: "swim",
  sky: "fly",
  tree: "toss",
  grass: "toss",
} as const;

/** Values for `edges`, measured along the rows of each picture on the grass. Most animals are detailed, and most things plain. */
const EDGES = { plain: 3.3, detailed: 5, striped: 7 };
const STRIPED = names(
  "zebra jellyfish baby bee frog tiger piano teddy-bear ball koala hedgehog snake owl cat panda raccoon",
);
const DETAILED_THINGS = names("yo-yo snowflake snowman violin bike skittles bus laptop book rocket");
const PLAIN_ANIMALS = names(
  "dinosaur turtle dove hen seal shark crocodile chick bird flamingo duck whale dolphin crow",
);

/** Whoever can stand on the grass goes there when their own home is full. */
function habitatsOf({ home, gait }: Animal): Habitat[] {
  const others: Habitat[] = gait === "swim" ? [] : gait === "fly" ? ["sky", "tree", "grass"] : ["grass"];
  return [...new Set([home, ...others])];
}

/** `picture` is `:name:`, a photo's name, or `undefined` for a key that has only a symbol. */
export function kindOf(picture: string | undefined): Kind {
  const name = pictureNameOf(picture ?? "");
  if (!name && picture !== undefined)
    return { role: "photo", gait: "hop", habitats: ["grass"], size: SIZES.medium, edges: EDGES.striped };
  if (!name || ON_BLOCKS.has(name))
    return { role: "block", gait: "toss", habitats: ["grass"], size: SIZES.tiny, edges: EDGES.detailed };
  const animal = animalOf(name);
  const isDetailed = animal ? !PLAIN_ANIMALS.has(name) : DETAILED_THINGS.has(name);
  const edges = STRIPED.has(name) ? EDGES.striped : isDetailed ? EDGES.detailed : EDGES.plain;
  if (animal) {
    const gait = animal.gait === "crawl" ? "walk" : animal.gait;
    const [habitats, size] = [habitatsOf(animal), SIZES[animal.size]];
    return { role: "animal", gait, habitats, size, likes: animal.food, faces: "right", edges };
  }
  const vehicle = VEHICLES[name];
  if (vehicle) {
    const [habitat, size, seat] = vehicle;
    const faces = FACING_RIGHT.has(name) ? "right" : "left";
    return { role: "vehicle", gait: GAIT_TO[habitat], habitats: [habitat], size, seat, faces, edges };
  }
  const habitat = IN_THE_SKY.has(name) ? "sky" : IN_THE_POND.has(name) ? "pond" : "grass";
  const size = (["large", "medium", "small"] as const).find((each) => THINGS_BY_SIZE[each].has(name));
  const gait = habitat === "sky" ? "float" : "toss";
  return {
    role: FOOD.has(name) ? "food" : "thing",
    gait,
    habitats: [habitat],
    size: SIZES[size ?? "tiny"],
    edges,
  };
}

export const isSomebody = ({ role }: Kind): boolean => role === "animal" || role === "photo";
