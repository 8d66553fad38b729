import type { JSX } from "preact";
import { ANIMALS, type Animal } from "../keys/animals/animals";
import { AnimalFace } from "./face";
import { project } from "./perspective";

const CLOUD = "M14 40a14 14 0 0 1 2-28 20 20 0 0 1 36-2 15 15 0 1 1 14 30z";

export function Sky(): JSX.Element {
  return (
    <svg class="day-sky" viewBox="0 0 1000 300" preserveAspectRatio="xMidYMax meet" aria-hidden="true">
      <circle cx="915" cy="135" r="56" fill="#fff3b8" opacity="0.5" />
      <circle cx="915" cy="135" r="40" fill="#ffe07a" />
      <path
        d="M899 128v4M931 128v4M903 145q12 12 24 0"
        fill="none"
        stroke="#c98a2e"
        stroke-width="4.5"
        stroke-linecap="round"
      />
      <g fill="#fff" opacity="0.85">
        {/* These two are above the edge of all but a tall screen. */}
        <path d={CLOUD} transform="translate(90 -480) scale(2.4)" />
        <path d={CLOUD} transform="translate(730 -270) scale(2)" />
        <path d={CLOUD} transform="translate(40 110) scale(1.4)" />
        <path d={CLOUD} transform="translate(215 170) scale(.7)" />
        <path d={CLOUD} transform="translate(825 150) scale(1)" />
      </g>
      <path d="M0 250q130-70 300-12 190 44 380-6t320 6v62H0" fill="#b5e0b8" />
      {[
        [52, 232, 1],
        [118, 246, 0.7],
        [872, 240, 0.75],
        [948, 228, 1.05],
      ].map(([x, y, size]) => (
        <g transform={`translate(${x} ${y}) scale(${size})`}>
          <path d="M0 0v70" stroke="#a98467" stroke-width="10" />
          <path d="M-24 28a22 22 0 0 1-6-42 30 30 0 0 1 60 0 22 22 0 0 1-6 42z" fill="#79c48c" />
        </g>
      ))}
      <path d="M0 278q250-34 500-10t500-6v38H0" fill="#97d4a2" />
    </svg>
  );
}

/** None of these is a face that a child or a guest can have. */
const SPECTATORS: readonly (readonly [Animal, shirt: string])[] = [
  [ANIMALS.sheep, "#a98af0"],
  [ANIMALS.dog, "#4fb8d9"],
  [ANIMALS.pig, "#ffd166"],
  [ANIMALS.elephant, "#f2705a"],
  [ANIMALS.mouse, "#5cc4a4"],
  [ANIMALS.monkey, "#f59db1"],
];

/** They watch from behind the hedge, and lean the way the ball goes. */
export function Crowd(): JSX.Element {
  return (
    <>
      <div class="crowd">
        {SPECTATORS.map(([animal, shirt]) => (
          <span style={{ "--shirt": shirt }}>
            <AnimalFace animal={animal} />
          </span>
        ))}
      </div>
      <div class="hedge" />
    </>
  );
}

/** The base lines lie behind the players, whose places are 0 and 1. */
const BASE_LINE = 0.3;
const SERVICE_LINE = 0.1;
const SINGLES_LINE = 0.76;

function pathThrough(...spots: (readonly [along: number, across: number])[]): string {
  const points = spots.map(([along, across]) => project({ along, across }));
  return `M${points.map(({ left, bottom }) => `${left} ${100 - bottom}`).join(" ")}`;
}

function outline(margin: number): string {
  const [start, end, side] = [-BASE_LINE - margin / 3, 1 + BASE_LINE + margin / 3, 1 + margin];
  return `${pathThrough([start, -side], [end, -side], [end, side], [start, side])}z`;
}

export function Ground(): JSX.Element {
  const lines = [
    outline(0),
    ...[-SINGLES_LINE, SINGLES_LINE].map((side) => pathThrough([-BASE_LINE, side], [1 + BASE_LINE, side])),
    ...[SERVICE_LINE, 1 - SERVICE_LINE].map((along) =>
      pathThrough([along, -SINGLES_LINE], [along, SINGLES_LINE]),
    ),
    pathThrough([SERVICE_LINE, 0], [1 - SERVICE_LINE, 0]),
  ];
  return (
    <svg class="ground" viewBox="0 0 100 100" preserveAspectRatio="none">
      <path d="M0 56h100v44H0" fill="#6cc27f" />
      <path class="surround" d={outline(0.14)} />
      <path d={outline(0)} fill="#e8935f" />
      <path class="lines" d={lines.join("")} />
    </svg>
  );
}

/** Where the posts stand, just outside the side lines. */
const NEAR_POST = project({ along: 0.5, across: -1.08 });
const FAR_POST = project({ along: 0.5, across: 1.08 });
/** In percent of the court's box, on the centre line. */
const NET = { height: 9, halfWidth: 1.8, shadowLength: 4.6 };
const NET_ROWS = 18;

/** A point of the net: `depth` runs from 0 at the near post to 1 at the far one. `x` and `up` shrink with it. */
function netPoint(depth: number, x: number, up: number): string {
  const scale = NEAR_POST.scale + (FAR_POST.scale - NEAR_POST.scale) * depth;
  const bottom = NEAR_POST.bottom + (FAR_POST.bottom - NEAR_POST.bottom) * depth;
  return `${50 + x * scale} ${100 - bottom - up * scale}`;
}

/** A sheet of mesh from post to post, between two of `netPoint`'s `x`. `upAt` gives its height at each depth. */
function meshOf(
  left: number,
  right: number,
  upAt: (depth: number) => number,
): { outline: string; cords: string } {
  const at = (depth: number, share: number): string =>
    netPoint(depth, left + (right - left) * share, upAt(depth));
  const rows = Array.from(
    { length: NET_ROWS + 1 },
    (_, row) => `M${at(row / NET_ROWS, 0)} ${at(row / NET_ROWS, 1)}`,
  );
  const columns = [0, 0.25, 0.5, 0.75, 1].map((share) => `M${at(0, share)} ${at(1, share)}`);
  return {
    outline: `M${at(0, 0)} ${at(1, 0)} ${at(1, 1)} ${at(0, 1)}z`,
    cords: [...rows, ...columns].join(""),
  };
}

/** Seen end on, a net would be only a line. So it has a little width, and its shadow shows the mesh. */
export function Net(): JSX.Element {
  const { height, halfWidth, shadowLength } = NET;
  const shadow = meshOf(-shadowLength, 0, () => 0);
  const mesh = meshOf(-halfWidth, halfWidth, (depth) => 1 + depth * (height - 2));
  const post = (depth: number): string => `M${netPoint(depth, 0, 0)} ${netPoint(depth, 0, height)}`;
  return (
    <svg class="net" viewBox="0 0 100 100" preserveAspectRatio="none">
      <path class="net-shadow" d={shadow.outline + shadow.cords} />
      <path class="post" d={post(1)} />
      <path d={mesh.outline} fill="#2a2550" opacity="0.4" />
      <path class="mesh" d={mesh.cords} />
      <path class="tape" d={`M${netPoint(0, 0, height)} ${netPoint(1, 0, height - 1)}`} />
      <path class="post" d={post(0)} />
    </svg>
  );
}
