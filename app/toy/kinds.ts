import { motionOf, pictureNameOf } from "#app/keys";
import type { Habitat } from "./land";
import type { Gait } from "./moves";

/** How a picture behaves on the land. */
export interface Kind {
  readonly gait: Gait;
  /** Where it can live, the best first. */
  readonly habitats: readonly Habitat[];
  readonly isInBubble: boolean;
  /** Which way it is drawn. A thing with no front is never mirrored. */
  readonly faces?: "left" | "right";
  /** About how often a pixel changes while the whole picture passes over it. */
  readonly edges: number;
}

const names = (list: string): ReadonlySet<string> => new Set(list.trim().split(/\s+/));

/** Heads and other parts of a body, which would look wrong lying on the grass. */
const IN_BUBBLES = names(`
  bear lion panda fox wolf koala hen unicorn raccoon robot
  baby queen smile nose eye ear hand
  arrow-up arrow-down arrow-left arrow-right
`);
const IN_THE_SKY = names("sun moon star rainbow snowflake music heart umbrella");
const IN_THE_POND = names("frog hippo flamingo island anchor shell pearl ice water");
const FACING_RIGHT = names("plane rocket squirrel lizard");
/**
 * Values for `edges`, measured across each picture on the grass. Unlisted pictures have fewer than four, and 3 on
 * average.
 */
const EDGES = { plain: 3.3, detailed: 5, striped: 7 };
const STRIPED = names("laptop butterfly piano ball zebra");
const DETAILED = names(`
  rabbit train envelope helicopter swan yo-yo snowflake snowman cake bug
  ship skittles dove jellyfish bus fire-engine snake monkey bike cat
  giraffe tractor turtle owl rooster violin squirrel deer teddy-bear rocket
`);

const HABITAT_OF_MOTION = {
  hop: "grass",
  walk: "grass",
  pop: "grass",
  swim: "pond",
  fly: "sky",
  roll: "road",
} as const;

/** A photo, and a key that has only a symbol, ride in a bubble. */
export function kindOf(picture: string | undefined): Kind {
  const name = pictureNameOf(picture ?? "");
  if (!name || IN_BUBBLES.has(name))
    return {
      gait: "float",
      habitats: ["sky", "grass"],
      isInBubble: true,
      edges: name ? EDGES.detailed : EDGES.striped,
    };
  const edges = STRIPED.has(name) ? EDGES.striped : DETAILED.has(name) ? EDGES.detailed : EDGES.plain;
  if (IN_THE_SKY.has(name)) return { gait: "float", habitats: ["sky"], isInBubble: false, edges };
  const motion = motionOf(`:${name}:`);
  const habitats = [IN_THE_POND.has(name) ? "pond" : HABITAT_OF_MOTION[motion]] as const;
  if (motion === "pop") return { gait: "toss", habitats, isInBubble: false, edges };
  return {
    gait: motion,
    habitats,
    isInBubble: false,
    edges,
    faces: FACING_RIGHT.has(name) ? "right" : "left",
  };
}
