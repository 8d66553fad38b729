export interface Coat {
  readonly fur: string;
  /** The colour of the arms and legs, if it is not that of the head. */
  readonly limbs?: string;
}

/**
 * The characters whose head is also shown without its own body: at a window, in tennis clothes, or as a child's
 * face. The games colour paws to match. The last six appear only in the puzzle.
 */
export const COATS = {
  bear: { fur: "#a9714b" },
  cat: { fur: "#f08a34" },
  crab: { fur: "#ee5d55" },
  dog: { fur: "#d9a873" },
  elephant: { fur: "#9aa6c4" },
  fox: { fur: "#e8622c" },
  frog: { fur: "#6fc24f" },
  hedgehog: { fur: "#e9c39b" },
  lion: { fur: "#f2b04a" },
  monkey: { fur: "#8a5a3c" },
  mouse: { fur: "#9c9bb8" },
  octopus: { fur: "#b57be0" },
  owl: { fur: "#96705f" },
  panda: { fur: "#fbf8ff", limbs: "#4a4470" },
  penguin: { fur: "#4b5a8c" },
  pig: { fur: "#f59db1" },
  rabbit: { fur: "#c7b2a3" },
  robot: { fur: "#93a2ba" },
  seal: { fur: "#8fb0c9" },
  sheep: { fur: "#c9a99a" },
  whale: { fur: "#4f9be0" },
  zebra: { fur: "#f7f2ff" },
  polarBear: { fur: "#d9e6fa" },
  reindeer: { fur: "#b9835a" },
  snowHare: { fur: "#d3d0f0" },
  greenAlien: { fur: "#5cc46a" },
  blueAlien: { fur: "#4fb8d9" },
  violetAlien: { fur: "#a98af0" },
} as const satisfies Record<string, Coat>;

export type HeadName = keyof typeof COATS;

export const hasHead = (name: string): name is HeadName => Object.hasOwn(COATS, name);

/** A head is about 60 wide and 52 high, in the middle of a square this wide that leaves room for ears. */
export const HEAD_UNITS = 100;
