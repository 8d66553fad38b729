/*
 * The animals that the games share. Every animal is drawn around the same head, 60 wide and 52 high and centred
 * on the origin, with its eyes at (±12, -2), so that one pair of eyes can wake and sleep for them all.
 */
import type { JSX } from "preact";

export interface Animal {
  readonly fur: string;
  /** The colour of the arms and legs, if it is not that of the head. */
  readonly limbs?: string;
  /** Where the right eye is, for an animal whose eyes are not in the usual place. */
  readonly eyes?: readonly [x: number, y: number];
  /** Ears, horns and manes. */
  readonly behind?: () => JSX.Element;
  /** Markings and the nose, under the eyes. */
  readonly face: () => JSX.Element;
}

export const INK = "#2a2550";
const PINK = "#f7a1b0";
const CREAM = "#fff8ec";
const BEAK = "#f2802e";

/** A shape on the right of the face, and its mirror image. */
function Pair({
  d,
  fill,
  edge = fill,
}: {
  readonly d: string;
  readonly fill: string;
  readonly edge?: string;
}): JSX.Element {
  return (
    <g fill={fill} stroke={edge} stroke-width="4.5">
      <path d={d} />
      <path d={d} transform="scale(-1 1)" />
    </g>
  );
}

const disc = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;

function Line({
  d,
  colour = INK,
  width = 2,
}: {
  readonly d: string;
  readonly colour?: string;
  readonly width?: number;
}): JSX.Element {
  return <path d={d} fill="none" stroke={colour} stroke-width={width} />;
}

function Nose({ colour = INK, muzzle }: { readonly colour?: string; readonly muzzle?: string }): JSX.Element {
  return (
    <>
      {muzzle && <ellipse cy="12" rx="13" ry="10.5" fill={muzzle} />}
      <Line d="M-6 14q3 4 6-2 3 6 6 2" />
      <ellipse cy="8.5" rx="4.2" ry="3" fill={colour} />
    </>
  );
}

const Smile = (): JSX.Element => <Line d="M-7 11q7 8 14 0" width={2.4} />;
const Beak = (): JSX.Element => <path d="M-6 6h12l-6 8z" fill={BEAK} stroke={BEAK} stroke-width="3" />;

const bear = (fur: string, muzzle: string): Animal => ({
  fur,
  behind: () => <Pair d={disc(21, -21, 7.5)} fill={muzzle} edge={fur} />,
  face: () => <Nose muzzle={muzzle} />,
});

const rabbit = (fur: string): Animal => ({
  fur,
  behind: () => <Pair d="M8-20C3-50 24-52 17-19z" fill={PINK} edge={fur} />,
  face: () => <Nose colour="#e8708a" />,
});

const alien = (fur: string, feelers: string, tip: string): Animal => ({
  fur,
  behind: () => (
    <>
      <Pair d={feelers} fill="none" edge={fur} />
      <Pair d={tip} fill="#ff7a9c" />
    </>
  ),
  face: Smile,
});

export const ANIMALS = {
  cat: {
    fur: "#f08a34",
    behind: () => <Pair d="M9-23 25-35l2 24z" fill={PINK} edge="#f08a34" />,
    face: () => (
      <>
        <Line d="M0-25v8M-7-24l1 6M7-24l-1 6" colour="#c4601a" width={3} />
        <Nose colour="#d94f6e" muzzle="#ffe3c2" />
      </>
    ),
  },
  dog: {
    fur: "#d9a873",
    face: () => (
      <>
        <Pair d="M19-22q17-1 17 27-9 6-12-6z" fill="#7d4f35" />
        <path d="M-4 15v5a4 4 0 0 0 8 0v-5" fill="#e8708a" />
        <Nose />
      </>
    ),
  },
  pig: {
    fur: "#f59db1",
    behind: () => <Pair d="M10-23q9-11 19-7 2 9-3 17z" fill="#e06f8d" />,
    face: () => (
      <>
        <ellipse cy="11" rx="11" ry="8" fill="#e06f8d" />
        <Line d="M-4 9.5v3M4 9.5v3" width={3} colour="#8f3f55" />
      </>
    ),
  },
  sheep: {
    fur: "#c9a99a",
    behind: () => <Pair d="M26-9q14-3 15 7-9 4-15-1z" fill="#a98576" />,
    face: () => (
      <>
        <Pair d={disc(19, -19, 6) + disc(8, -25, 8) + disc(3, -19, 5)} fill="#fff" />
        <Nose />
      </>
    ),
  },
  mouse: {
    fur: "#9c9bb8",
    behind: () => <Pair d={disc(25, -22, 12)} fill={PINK} edge="#9c9bb8" />,
    face: () => <Nose colour="#e8708a" />,
  },
  fox: {
    fur: "#e8622c",
    behind: () => <Pair d="M9-23 25-39l2 28z" fill="#5b2f2a" edge="#e8622c" />,
    face: () => (
      <>
        <path d="M-30 1Q-12-1 0 10 12-1 30 1C29 19 15 26 0 26S-29 19-30 1" fill={CREAM} />
        <Nose />
      </>
    ),
  },
  bear: bear("#a9714b", "#ecc9a0"),
  owl: {
    fur: "#96705f",
    behind: () => <Pair d="M10-23 27-30l-1 18z" fill="#96705f" />,
    face: () => (
      <>
        <Pair d={disc(12, -2, 10)} fill={CREAM} />
        <Beak />
      </>
    ),
  },
  rabbit: rabbit("#c7b2a3"),
  hedgehog: {
    fur: "#e9c39b",
    behind: () => <Pair d="M0-38l7 8 10-6 2 10 12-1-3 10 10 5-7 7 6 8-9 4H0z" fill="#6b4a3f" />,
    face: () => <Nose />,
  },
  seal: {
    fur: "#8fb0c9",
    face: () => (
      <>
        <Nose muzzle="#dcebf5" />
        <Line d="M14 11l11-2M14 15l10 3M-14 11l-11-2M-14 15l-10 3" width={1.4} />
      </>
    ),
  },
  crab: {
    fur: "#ee5d55",
    behind: () => <Pair d="M27-8q15-7 10-23l-5 9-7-9q-7 13 2 23z" fill="#d4403f" />,
    face: Smile,
  },
  octopus: {
    fur: "#b57be0",
    behind: () => <Pair d="M20 18q19 8 19-9M24 24q12 10 18 1" fill="none" edge="#b57be0" />,
    face: () => (
      <>
        <path d={disc(-7, -18, 3) + disc(3, -20, 2) + disc(11, -16, 2.5)} fill="#dcb8f5" />
        <Smile />
      </>
    ),
  },
  whale: {
    fur: "#4f9be0",
    behind: () => <Pair d="M0-26q1-16 11-11" fill="none" edge="#7fd4f5" />,
    face: () => <path d="M-28 9Q0 20 28 9C23 22 12 26 0 26S-23 22-28 9" fill="#dcebf5" />,
  },
  penguin: {
    fur: "#4b5a8c",
    face: () => (
      <>
        <path d="M0-9C-8-23-25-16-24 4-23 19-12 24 0 24S23 19 24 4C25-16 8-23 0-9" fill="#fff" />
        <Beak />
      </>
    ),
  },
  polarBear: bear("#d9e6fa", "#fff"),
  reindeer: {
    fur: "#b9835a",
    behind: () => (
      <>
        <Pair d="M11-23l6-18M14-31l11-4" fill="none" edge="#6b4a3f" />
        <Pair d="M25-13q10-9 14-3-3 9-12 8z" fill="#b9835a" />
      </>
    ),
    face: () => <Nose colour="#e03a48" muzzle="#ecc9a0" />,
  },
  snowHare: rabbit("#d3d0f0"),
  lion: {
    fur: "#f2b04a",
    behind: () => (
      <Pair d={disc(9, -27, 9) + disc(24, -18, 9) + disc(31, -2, 8) + disc(26, 15, 8)} fill="#b5542a" />
    ),
    face: () => <Nose colour="#8f3f2a" muzzle="#ffe9c2" />,
  },
  monkey: {
    fur: "#8a5a3c",
    behind: () => <Pair d={disc(31, 0, 6.5)} fill="#f2cfa8" edge="#8a5a3c" />,
    face: () => (
      <>
        <Pair d={disc(10, -4, 9) + disc(5, 10, 11)} fill="#f2cfa8" />
        <Smile />
      </>
    ),
  },
  elephant: {
    fur: "#9aa6c4",
    behind: () => <Pair d="M20-17C46-32 48 22 23 15z" fill="#dba9bf" edge="#8490b3" />,
    face: () => <Line d="M0 6v15q1 10 11 6" colour="#7783a8" width={9} />,
  },
  zebra: {
    fur: "#f7f2ff",
    behind: () => <Pair d="M14-22q3-14 11-13 3 9-1 18z" fill="#5c567c" edge="#f7f2ff" />,
    face: () => (
      <>
        <Line d="M0-30v14M-8-23l2 7M8-23l-2 7M28-4h-6M-28-4h6" colour="#4a4470" width={3.6} />
        <Nose muzzle="#a59fc4" />
      </>
    ),
  },
  panda: {
    fur: "#fbf8ff",
    limbs: "#4a4470",
    behind: () => <Pair d={disc(21, -21, 7.5)} fill="#4a4470" />,
    face: () => (
      <>
        <Pair d="M7-6q6-7 12 1t0 10Q9 6 7-6z" fill="#8d87b3" />
        <Nose />
      </>
    ),
  },
  frog: {
    fur: "#8fd460",
    eyes: [15, -23],
    face: () => (
      <>
        <Pair d={disc(15, -22, 10)} fill="#8fd460" />
        <Pair d={disc(15, -23, 5.5)} fill={CREAM} />
        <path d="M-25 14Q0 22 25 14C19 23 9 26 0 26S-19 23-25 14" fill="#d8f2b0" />
        <Line d="M-3-4v.5M3-4v.5" colour="#4c8f3a" width={2.4} />
        <Line d="M-13 5q13 12 26 0" width={2.4} />
      </>
    ),
  },
  greenAlien: alien("#5cc46a", "M11-23l7-13", disc(19, -37, 2.5)),
  blueAlien: alien("#4fb8d9", "M0-25v-11", disc(0, -38, 3)),
  violetAlien: alien("#a98af0", "M25-11q12-3 12-16", disc(37, -29, 2.5)),
  robot: {
    fur: "#93a2ba",
    behind: () => <Pair d="M0-25v-12M28-7h6V7h-6" fill="#e4405f" />,
    face: () => (
      <>
        <rect x="-22" y="-11" width="44" height="18" rx="9" fill="#c9f7e8" />
        <Line d="M-8 14q8 7 16 0" width={3} />
      </>
    ),
  },
} satisfies Record<string, Animal>;
