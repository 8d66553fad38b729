/* The six streets: what each looks like, and who lives there. Their colours are in streets.css. */
import "./streets.css";
import type { JSX } from "preact";
import { levelOnMap, streetOfLevel, type Progress } from "#app/lights-out";
import { seededRandom, shuffled } from "#app/base";
import { ANIMALS, type Animal } from "../../keys/animals/animals";
import * as landmarks from "./landmarks";

/** A picture, then its left edge, its foot and its height, in a scene 200 wide whose horizon is at 130. */
export type Prop = readonly [picture: () => JSX.Element, x: number, foot: number, size: number];

export interface Street {
  readonly name: "farm" | "forest" | "harbour" | "snow" | "desert" | "moon";
  readonly Sign: () => JSX.Element;
  readonly animals: readonly Animal[];
  /** 100 wide and 30 high, and stretched to fit the house. */
  readonly Roof: () => JSX.Element;
  /** The far land's outline, 100 wide and 10 high. */
  readonly skyline: string;
  readonly left: readonly Prop[];
  readonly right: readonly Prop[];
}

const { AppleTree, Boat, Crater, Fence, Lighthouse, Mountain, Palm } = landmarks;
const { Pine, Planet, Pyramid, Rocket, Snowman, Toadstool, Windmill } = landmarks;

const FARM: Street = {
  name: "farm",
  Sign: Windmill,
  animals: [ANIMALS.cat, ANIMALS.dog, ANIMALS.pig, ANIMALS.sheep, ANIMALS.mouse],
  Roof: () => (
    <>
      <path class="trim" d="M73 4h7v18h-7z" />
      <path d="M0 30 50 0l50 30z" />
    </>
  ),
  skyline: "M0 6Q14-2 32 5T66 4 100 2",
  left: [
    [Windmill, 20, 138, 125],
    [Fence, 112, 142, 44],
    [Fence, 156, 142, 44],
  ],
  right: [
    [AppleTree, 20, 140, 88],
    [AppleTree, 105, 134, 62],
  ],
};

export const STREETS: readonly Street[] = [
  FARM,
  {
    name: "forest",
    Sign: Toadstool,
    animals: [ANIMALS.fox, ANIMALS.bear, ANIMALS.owl, ANIMALS.rabbit, ANIMALS.hedgehog],
    Roof: () => (
      <>
        <path d="M0 30C6-9 94-9 100 30z" />
        <path
          class="trim"
          d="M14 22a5 3.5 0 1 0 0-.1M29 10a4.5 3 0 1 0 0-.1M62 8a5 3.2 0 1 0 0-.1M75 21a6 4 0 1 0 0-.1"
        />
      </>
    ),
    skyline:
      "M0 8l3-6 3 5 4-7 4 7 3-4 4 5 4-7 4 6 4-4 4 5 4-8 4 7 4-5 4 6 4-7 4 6 3-4 4 5 4-8 4 7 4-5 4 6 4-7 4 6 3-4",
    left: [
      [Pine, -10, 134, 100],
      [Pine, 45, 142, 135],
      [Toadstool, 138, 146, 32],
    ],
    right: [
      [Pine, 10, 138, 115],
      [Pine, 90, 134, 90],
      [Toadstool, 8, 148, 26],
      [Toadstool, 100, 146, 20],
    ],
  },
  {
    name: "harbour",
    Sign: Lighthouse,
    animals: [ANIMALS.seal, ANIMALS.crab, ANIMALS.octopus, ANIMALS.whale],
    Roof: () => (
      <>
        <path d="M0 30 14 4h72l14 26z" />
        <path class="trim" d="M22 4h8l-6 26H12zM70 4h8l10 26H76zM38 4h8l-1 26H34zM54 4h8l4 26H55z" />
      </>
    ),
    skyline: "M0 2q2.5 1.5 5 0t5 0 5 0 5 0 5 0 5 0 5 0 5 0 5 0 5 0 5 0 5 0 5 0 5 0 5 0 5 0 5 0 5 0 5 0 5 0",
    left: [[Lighthouse, 30, 122, 122]],
    right: [
      [Boat, 20, 120, 78],
      [Boat, 120, 110, 42],
    ],
  },
  {
    name: "snow",
    Sign: Snowman,
    animals: [ANIMALS.penguin, ANIMALS.polarBear, ANIMALS.reindeer, ANIMALS.snowHare],
    Roof: () => (
      <>
        <path d="M0 30 50 1l50 29z" />
        <path
          class="trim"
          d="M-2 29 50-2l52 31q-7 4-12-3-8 1-12-7-8 1-12-7-8 0-16-7-8 7-16 7-4 8-12 7-4 8-12 7-5 7-12 3"
        />
      </>
    ),
    skyline: "M0 5Q20 0 40 6T75 4 100 5",
    left: [
      [Mountain, 10, 132, 125],
      [Snowman, 105, 146, 64],
    ],
    right: [
      [Mountain, 70, 132, 105],
      [Mountain, 15, 132, 75],
      [Pine, 20, 144, 54],
    ],
  },
  {
    name: "desert",
    Sign: Palm,
    animals: [ANIMALS.lion, ANIMALS.monkey, ANIMALS.elephant, ANIMALS.zebra],
    Roof: () => (
      <>
        <path d="M30 27C22 8 44 8 50 0c6 8 28 8 20 27z" />
        <path class="trim" d="M5 30V19h6v6h6v-6h6v7h54v-7h6v6h6v-6h6v11z" />
      </>
    ),
    skyline: "M0 7Q12 0 26 3T55 6 80 2 100 6",
    left: [
      [Palm, 25, 142, 120],
      [Palm, 112, 138, 72],
    ],
    right: [
      [Pyramid, 85, 132, 80],
      [Pyramid, 12, 136, 112],
    ],
  },
  {
    name: "moon",
    Sign: Rocket,
    animals: [ANIMALS.greenAlien, ANIMALS.robot, ANIMALS.violetAlien, ANIMALS.blueAlien],
    Roof: () => (
      <>
        <path d="M20 26C22-6 78-6 80 26z" />
        <path class="trim" d="M0 30q4-6 14-6h72q10 0 14 6z" />
      </>
    ),
    skyline: "M0 7l8-4 5 3 9-5 8 6 14-2 10 2 9-5 6 3 7-4 9 6 8-3 7 3",
    left: [
      [Rocket, 30, 142, 112],
      [Crater, 128, 150, 52],
    ],
    right: [
      [Planet, 15, 88, 88],
      [Crater, 30, 150, 66],
      [Crater, 120, 142, 38],
    ],
  },
];

export function streetAt(index: number): Street {
  return STREETS[index % STREETS.length] ?? FARM;
}

/** The street that the player is in, which free play and building borrow. */
export function streetOf(progress: Progress): Street {
  return streetAt(streetOfLevel(levelOnMap(progress)));
}

/** Who lives behind each window of a house, evenly mixed. The first differs from next door's, and shows on the map. */
export function residentsOf({ animals }: Street, houseNumber: number, windows: number): Animal[] {
  const random = seededRandom(houseNumber);
  const first = (houseNumber + animals.length - 1) % animals.length;
  const rest = Array.from({ length: Math.floor(windows / animals.length) }, () => shuffled(random, animals));
  return [...animals.slice(first), ...animals.slice(0, first), ...rest.flat()];
}
