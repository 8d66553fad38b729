import { Star } from "lucide";
import type { JSX } from "preact";
import { classes } from "../ui/dom";
import { Icon } from "../ui/icon";

export type Offset = readonly [rows: number, columns: number];

/** Dots for the windows that a press reaches, around a larger one for the window itself. */
export function Reach({ offsets }: { readonly offsets: readonly Offset[] }): JSX.Element {
  const near = offsets.filter(([rows, columns]) => Math.abs(rows) <= 1 && Math.abs(columns) <= 1);
  return (
    <svg class="reach" viewBox="-15 -15 30 30" aria-hidden="true">
      <path d={near.map(([rows, columns]) => `M0 0L${columns * 9} ${rows * 9}`).join("")} />
      {near.map(([rows, columns]) => (
        <circle cx={columns * 9} cy={rows * 9} r={rows || columns ? 3 : 4.2} />
      ))}
    </svg>
  );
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

/** A wrapped gift. */
export function Parcel(): JSX.Element {
  return (
    <svg class="parcel" viewBox="0 0 100 100" stroke-linejoin="round" aria-hidden="true">
      <rect x="12" y="42" width="76" height="55" rx="7" fill="#e8626f" />
      <path d="M12 46h76v9H12z" fill="#c4485c" />
      <rect x="6" y="29" width="88" height="21" rx="6" fill="#f2808b" />
      <path d="M42 29h16v68H42z" fill="#ffd166" />
      <path
        d="M50 28C40 2 16 6 22 21q4 8 28 7C60 2 84 6 78 21q-4 8-28 7z"
        fill="none"
        stroke="#ffd166"
        stroke-width="7"
      />
      <circle cx="50" cy="27" r="7" fill="#ffe7a3" />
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
