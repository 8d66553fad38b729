/* The small pictures of Paint's buttons. */
import type { JSX } from "preact";
import type { Paint } from "#app/paint";
import { COLOURS, PAPER, RAINBOW } from "./colours";

const INK = "#2a2550";

export const fillOf = (paint: Paint): string =>
  paint === "rainbow" ? "url(#paint-rainbow)" : COLOURS[paint];

/** What `fillOf` names. It must be on the page once. */
export function RainbowFill(): JSX.Element {
  return (
    <svg class="unseen" aria-hidden="true">
      <linearGradient id="paint-rainbow">
        {RAINBOW.map((colour, index) => (
          <stop offset={index / (RAINBOW.length - 1)} stop-color={colour} />
        ))}
      </linearGradient>
    </svg>
  );
}

/** The tip of its hairs is at the origin, and its handle goes up and to the right, to (62, -62). */
export function Brush({ fill }: { readonly fill: string }): JSX.Element {
  return (
    <g transform="rotate(45)" stroke="#fff" stroke-width="4" stroke-linejoin="round" paint-order="stroke">
      <path d="M-6-36-4-82a4 4 0 0 1 8 0l2 46z" fill="#c98a4b" />
      <path d="M0 0C-14-9-11-22-6-28H6C11-22 12-9 0 0z" fill={fill} />
      <path
        d="M0 0C-14-9-11-22-6-28H6C11-22 12-9 0 0z"
        fill="none"
        stroke={INK}
        stroke-width="1"
        opacity="0.3"
      />
      <rect x="-7" y="-40" width="14" height="13" rx="2.5" fill="#b9bdd3" stroke="none" />
    </g>
  );
}

/** A jar that is brim full, with a round label for its picture. */
export function Jar({ paint }: { readonly paint: Paint }): JSX.Element {
  const fill = fillOf(paint);
  return (
    <svg class="jar" viewBox="0 0 100 100" aria-hidden="true">
      <ellipse cx="50" cy="92" rx="40" ry="6" fill="#5b3a1a26" />
      <path d="M10 22h80v50q0 22-22 22H32q-22 0-22-22z" fill={fill} />
      <path d="M10 22h80v12q-40 12-80 0z" fill={INK} opacity="0.14" />
      <ellipse cx="50" cy="21" rx="44" ry="14" fill="#fff" />
      <ellipse
        cx="50"
        cy="21"
        rx="37"
        ry="9"
        fill={fill}
        stroke={INK}
        stroke-opacity="0.14"
        stroke-width="1.5"
      />
      <path
        d="M27 20q6-4 16-4"
        fill="none"
        stroke="#fff"
        stroke-width="3"
        stroke-linecap="round"
        opacity="0.6"
      />
      <circle cx="50" cy="65" r="27" fill="#fff" stroke={INK} stroke-opacity="0.1" stroke-width="1.5" />
    </svg>
  );
}

export function FreshPage(): JSX.Element {
  return (
    <svg viewBox="0 0 100 100" aria-hidden="true">
      <path d="M24 16h52a5 5 0 0 1 5 5v44L62 84H24a5 5 0 0 1-5-5V21a5 5 0 0 1 5-5z" fill={PAPER} />
      <path d="M81 65H67a5 5 0 0 0-5 5v14z" fill="#d9d2ea" />
      <path d="M47 28q3 14 16 17-13 3-16 17-3-14-16-17 13-3 16-17z" fill="#ffc233" />
    </svg>
  );
}

export function Swirl({ fill }: { readonly fill: string }): JSX.Element {
  const line = "M16 70C40 74 62 52 56 36S30 34 38 54 70 74 84 40";
  return (
    <svg viewBox="0 0 100 100" fill="none" stroke-linecap="round" aria-hidden="true">
      <path d={line} stroke={fill} stroke-width="11" />
    </svg>
  );
}

/** On the first blank page: a dotted line that waits for a brush. */
export function Invitation(): JSX.Element {
  return (
    <svg class="paint-invitation" viewBox="0 0 260 130" aria-hidden="true">
      <path
        d="M10 105C50 118 96 84 90 54S44 46 58 82s76 42 130 2"
        fill="none"
        stroke={fillOf("rainbow")}
        stroke-width="9"
        stroke-linecap="round"
        stroke-dasharray="0 15"
      />
      <g transform="translate(192 81)">
        <Brush fill={fillOf("rainbow")} />
      </g>
    </svg>
  );
}

export function Peg(): JSX.Element {
  return (
    <svg class="peg" viewBox="0 0 20 50" aria-hidden="true">
      <rect x="2" width="16" height="50" rx="5" fill="currentcolor" />
      <path d="M10 4v42" stroke={INK} stroke-width="1.5" opacity="0.18" />
      <rect x="1" y="17" width="18" height="5" rx="2.5" fill="#fff" opacity="0.85" />
    </svg>
  );
}
