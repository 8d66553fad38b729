import { Star } from "lucide";
import type { JSX } from "preact";
import type { Rule } from "#app/lights-out";
import { classes } from "../../ui/dom";
import { Icon } from "../../ui/icon";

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

/** A little house, 60 wide and 64 high, with its lights on or off. */
export function Cottage({ isLit }: { readonly isLit: boolean }): JSX.Element {
  return (
    <g>
      <rect x="40" y="4" width="7" height="16" rx="1.5" fill="#8f3f55" />
      <rect x="7" y="24" width="46" height="40" rx="3" fill="#7a6cb8" />
      <path
        d="M3 26 30 4l27 22z"
        fill="var(--roof, #c4566b)"
        stroke="var(--roof, #c4566b)"
        stroke-width="5"
        stroke-linejoin="round"
      />
      {[0, 1, 2, 3].map((index) => (
        <rect
          x={14 + (index % 2) * 19}
          y={32 + Math.floor(index / 2) * 15}
          width="13"
          height="12"
          rx="2.5"
          fill={isLit && index !== 2 ? "#ffd166" : "#26224d"}
        />
      ))}
    </g>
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
      <g transform="translate(18 19) scale(1.1)">
        <Cottage isLit />
      </g>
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
