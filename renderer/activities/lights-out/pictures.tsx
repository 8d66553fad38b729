import { Star } from "lucide";
import type { JSX } from "preact";
import { sizeOf, type ReadonlyGrid, type Rule } from "#app/lights-out";
import { classes } from "../../ui/dom";
import { Icon } from "../../ui/icon";
import { ANIMALS } from "../../animals/animals";
import { Resident } from "./art/resident";

export type Offset = readonly [rows: number, columns: number];

/** Dots for the windows that a press reaches, around a larger one for the window itself. */
export function Reach({
  offsets,
  children,
}: {
  readonly offsets: readonly Offset[];
  readonly children?: JSX.Element | false;
}): JSX.Element {
  const near = offsets.filter(([rows, columns]) => Math.abs(rows) <= 1 && Math.abs(columns) <= 1);
  return (
    <svg class="reach" viewBox="-15 -15 30 30" aria-hidden="true">
      <path d={near.map(([rows, columns]) => `M0 0L${columns * 9} ${rows * 9}`).join("")} />
      {near.map(([rows, columns]) => (
        <circle cx={columns * 9} cy={rows * 9} r={rows || columns ? 3 : 4.2} />
      ))}
      {children}
    </svg>
  );
}

const CROSS: readonly Offset[] = [
  [0, 0],
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];
const EMBLEMS: Readonly<Record<Rule, readonly Offset[]>> = {
  classic: CROSS,
  wrap: CROSS,
  diagonal: [
    [0, 0],
    [-1, -1],
    [-1, 1],
    [1, -1],
    [1, 1],
  ],
  shapes: [
    [0, 0],
    [-1, 1],
    [0, -1],
    [1, 0],
  ],
};

export function RuleEmblem({ rule }: { readonly rule: Rule }): JSX.Element {
  return <Reach offsets={EMBLEMS[rule]}>{rule === "wrap" && <circle class="loop" r="12.5" />}</Reach>;
}

export function StarRow({ count, label }: { readonly count: number; readonly label?: string }): JSX.Element {
  return (
    <span class="star-row" role={label ? "img" : undefined} aria-label={label}>
      {[1, 2, 3].map((place) => (
        <span class={classes("star", { earned: place <= count })}>
          <Icon icon={Star} />
        </span>
      ))}
    </span>
  );
}

/** A board in small, with a roof on it. */
export function Sketch({ grid }: { readonly grid: ReadonlyGrid }): JSX.Element {
  const { rows, columns } = sizeOf(grid);
  const roof = 0.4 + columns / 5;
  return (
    <svg
      class="sketch"
      viewBox={`-0.6 ${-roof - 0.2} ${columns + 1.2} ${rows + roof + 0.4}`}
      aria-hidden="true"
    >
      <rect x="-0.2" y="-0.2" width={columns + 0.4} height={rows + 0.4} rx="0.15" fill="var(--wall)" />
      <path d={`M-0.6-0.15L${columns / 2} ${-roof - 0.2}L${columns + 0.6} -0.15z`} fill="var(--roof)" />
      {grid.flatMap((lights, row) =>
        lights.map((isLit, column) => (
          <rect
            x={column + 0.12}
            y={row + 0.12}
            width="0.76"
            height="0.76"
            rx="0.18"
            fill={isLit ? "#ffd978" : "#1b1840"}
          />
        )),
      )}
    </svg>
  );
}

export function Tile(): JSX.Element {
  return (
    <svg viewBox="0 0 100 100" aria-hidden="true">
      <rect width="100" height="100" fill="#2c2863" />
      <path d="M18 7a11 11 0 1 0 9 15A9.5 9.5 0 0 1 18 7" fill="#fff1c2" />
      {[
        [40, 10],
        [86, 12],
        [92, 36],
        [8, 46],
      ].map(([x, y]) => (
        <circle cx={x} cy={y} r="1.4" fill="#fff1c2" />
      ))}
      <path d="M0 86q50-12 100 0v14H0" fill="#1f5a66" />
      <rect x="64" y="16" width="8" height="16" rx="1.5" fill="#8f3f55" />
      <rect x="22" y="34" width="60" height="59" rx="3" fill="#7a6cb8" />
      <path
        d="M18 34 52 14l34 20z"
        fill="#c4566b"
        stroke="#c4566b"
        stroke-width="5"
        stroke-linejoin="round"
      />
      {[ANIMALS.cat, ANIMALS.sheep, ANIMALS.pig, ANIMALS.dog].map((animal, index) => (
        <svg
          x={26.5 + (index % 2) * 27}
          y={index < 2 ? 40 : 66}
          width="24"
          height="24"
          style={{ "--pyjamas": "#4f8fd9" }}
        >
          <path d="M0 24V7q0-7 7-7h10q7 0 7 7v17z" fill={index % 3 ? "#1b1840" : "#ffe7a3"} />
          <Resident animal={animal} isAwake={index % 3 === 0} />
        </svg>
      ))}
    </svg>
  );
}

export function Hand(): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d="M6 14V3.5a2 2 0 0 1 4 0V9a1.9 1.9 0 0 1 3.8.4 1.8 1.8 0 0 1 3.6.8 1.8 1.8 0 0 1 3.6.8V16q0 6.5-7 6.5-4.5 0-6.5-2L2.6 15.4a1.8 1.8 0 0 1 2.4-2.6z" />
      <path d="M10 9v3.5M13.8 9.4v3.1M17.4 10.2v2.6" />
    </svg>
  );
}
