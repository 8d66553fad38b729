/* How each animal lives. It is drawn in scripts/cast, and its voice is chosen in app/sound/voices.ts. */
import type { ThingName } from "./things";

/** Every animal is drawn in each of these. Walking, swimming and flying all alternate `walk` and `walk-2`. */
export const POSES = ["stand", "walk", "walk-2", "eat", "sleep", "carried", "glad"] as const;
export type Pose = (typeof POSES)[number];

/** In every pose an animal faces right, and its lowest point is this far down its square. */
export const FEET_LINE = 31 / 32;

export interface Animal {
  readonly size: "tiny" | "small" | "medium" | "large";
  readonly gait: "walk" | "hop" | "swim" | "fly" | "crawl";
  readonly home: "grass" | "pond" | "tree" | "sky";
  /** The favourite comes first. */
  readonly food: readonly ThingName[];
}

/** The robot, the teddy bear and the two people count as animals: they walk, eat and sleep like the rest. */
const CAST = {
  ant: { size: "tiny", gait: "crawl", home: "grass", food: ["candy", "cookie", "watermelon"] },
  baby: { size: "small", gait: "walk", home: "grass", food: ["milk", "banana", "juice"] },
  bear: { size: "large", gait: "walk", home: "grass", food: ["honey", "strawberry", "waffle"] },
  bee: { size: "tiny", gait: "fly", home: "sky", food: ["flower", "sunflower", "honey"] },
  bird: { size: "tiny", gait: "fly", home: "tree", food: ["cherry", "bread", "grape"] },
  bug: { size: "tiny", gait: "fly", home: "sky", food: ["leaf", "rose"] },
  butterfly: { size: "tiny", gait: "fly", home: "sky", food: ["rose", "flower", "orange"] },
  camel: { size: "large", gait: "walk", home: "grass", food: ["water", "leaf", "carrot"] },
  cat: { size: "small", gait: "walk", home: "grass", food: ["milk", "cheese", "ice-cream"] },
  caterpillar: { size: "tiny", gait: "crawl", home: "grass", food: ["leaf", "apple", "pear"] },
  chick: { size: "tiny", gait: "hop", home: "grass", food: ["corn", "bread"] },
  cow: { size: "large", gait: "walk", home: "grass", food: ["flower", "corn", "apple"] },
  crab: { size: "tiny", gait: "crawl", home: "pond", food: ["banana", "pizza"] },
  crocodile: { size: "large", gait: "swim", home: "pond", food: ["watermelon", "pizza", "egg"] },
  crow: { size: "small", gait: "fly", home: "tree", food: ["cheese", "corn", "cherry"] },
  deer: { size: "medium", gait: "walk", home: "grass", food: ["apple", "leaf", "mushroom"] },
  dinosaur: { size: "large", gait: "walk", home: "grass", food: ["leaf", "pineapple", "kiwi"] },
  dog: { size: "medium", gait: "walk", home: "grass", food: ["cookie", "pizza", "cheese"] },
  dolphin: { size: "medium", gait: "swim", home: "pond", food: ["ice-cream", "watermelon"] },
  dove: { size: "small", gait: "fly", home: "sky", food: ["bread", "corn"] },
  duck: { size: "small", gait: "swim", home: "pond", food: ["bread", "corn", "grape"] },
  elephant: { size: "large", gait: "walk", home: "grass", food: ["watermelon", "banana", "orange"] },
  fish: { size: "tiny", gait: "swim", home: "pond", food: ["bread", "corn"] },
  flamingo: { size: "medium", gait: "walk", home: "pond", food: ["strawberry", "soup"] },
  fox: { size: "medium", gait: "walk", home: "grass", food: ["grape", "egg", "cheese"] },
  frog: { size: "tiny", gait: "hop", home: "pond", food: ["kiwi", "strawberry"] },
  giraffe: { size: "large", gait: "walk", home: "grass", food: ["leaf", "pear", "carrot"] },
  goat: { size: "medium", gait: "walk", home: "grass", food: ["lemon", "leaf", "tomato"] },
  hedgehog: { size: "tiny", gait: "walk", home: "grass", food: ["mushroom", "apple", "strawberry"] },
  hen: { size: "small", gait: "walk", home: "grass", food: ["corn", "tomato", "bread"] },
  hippo: { size: "large", gait: "walk", home: "pond", food: ["watermelon", "pineapple", "cake"] },
  horse: { size: "large", gait: "walk", home: "grass", food: ["apple", "carrot", "pear"] },
  jellyfish: { size: "small", gait: "swim", home: "pond", food: ["candy", "juice"] },
  kangaroo: { size: "medium", gait: "hop", home: "grass", food: ["kiwi", "leaf", "carrot"] },
  koala: { size: "small", gait: "walk", home: "tree", food: ["leaf", "kiwi"] },
  lion: { size: "large", gait: "walk", home: "grass", food: ["pizza", "egg", "milk"] },
  lizard: { size: "tiny", gait: "crawl", home: "grass", food: ["strawberry", "tomato"] },
  monkey: { size: "medium", gait: "hop", home: "tree", food: ["banana", "pineapple", "orange"] },
  mouse: { size: "tiny", gait: "hop", home: "grass", food: ["cheese", "cookie", "corn"] },
  octopus: { size: "medium", gait: "swim", home: "pond", food: ["soup", "cookie"] },
  owl: { size: "small", gait: "fly", home: "tree", food: ["cookie", "cherry"] },
  panda: { size: "medium", gait: "walk", home: "grass", food: ["leaf", "carrot", "apple"] },
  parrot: { size: "small", gait: "fly", home: "tree", food: ["pineapple", "orange", "grape"] },
  penguin: { size: "small", gait: "walk", home: "pond", food: ["ice-cream", "ice"] },
  pig: { size: "medium", gait: "walk", home: "grass", food: ["tomato", "apple", "mushroom"] },
  queen: { size: "medium", gait: "walk", home: "grass", food: ["cake", "cup", "strawberry"] },
  rabbit: { size: "small", gait: "hop", home: "grass", food: ["carrot", "leaf", "strawberry"] },
  raccoon: { size: "small", gait: "walk", home: "grass", food: ["waffle", "grape", "egg"] },
  robot: { size: "medium", gait: "walk", home: "grass", food: ["juice", "lemon"] },
  rooster: { size: "small", gait: "walk", home: "grass", food: ["corn", "bread"] },
  seal: { size: "medium", gait: "swim", home: "pond", food: ["ice-cream", "ice"] },
  shark: { size: "large", gait: "swim", home: "pond", food: ["pizza", "watermelon"] },
  sheep: { size: "medium", gait: "walk", home: "grass", food: ["flower", "leaf", "pear"] },
  snail: { size: "tiny", gait: "crawl", home: "grass", food: ["strawberry", "leaf", "mushroom"] },
  snake: { size: "small", gait: "crawl", home: "grass", food: ["egg", "apple"] },
  squirrel: { size: "small", gait: "hop", home: "tree", food: ["pear", "mushroom", "cherry"] },
  swan: { size: "medium", gait: "swim", home: "pond", food: ["bread", "leaf"] },
  "teddy-bear": { size: "small", gait: "walk", home: "grass", food: ["honey", "cake", "cookie"] },
  tiger: { size: "large", gait: "walk", home: "grass", food: ["soup", "pizza", "milk"] },
  turkey: { size: "medium", gait: "walk", home: "grass", food: ["corn", "grape"] },
  turtle: { size: "small", gait: "swim", home: "pond", food: ["leaf", "strawberry", "tomato"] },
  unicorn: { size: "large", gait: "walk", home: "grass", food: ["cake", "candy", "apple"] },
  whale: { size: "large", gait: "swim", home: "pond", food: ["soup", "ice-cream"] },
  wolf: { size: "medium", gait: "walk", home: "grass", food: ["egg", "pizza", "cheese"] },
  yak: { size: "large", gait: "walk", home: "grass", food: ["leaf", "flower", "carrot"] },
  zebra: { size: "large", gait: "walk", home: "grass", food: ["carrot", "apple", "leaf"] },
} as const satisfies Record<string, Animal>;

export type AnimalName = keyof typeof CAST;

export const isAnimal = (name: string): name is AnimalName => Object.hasOwn(CAST, name);

export const ANIMAL_NAMES: readonly AnimalName[] = Object.keys(CAST).filter(isAnimal);

/** `undefined` for a picture of a thing. */
export function animalOf(name: string): Animal | undefined {
  return isAnimal(name) ? CAST[name] : undefined;
}
