import type { JSX } from "preact";
import type { Land } from "#app/toy";

/** The drawing is this many units high. */
const UNITS = 100;
/** Across the grass, and down from the horizon, as shares. */
const TUFTS = [
  [0.04, 0.42],
  [0.13, 0.22],
  [0.2, 0.6],
  [0.29, 0.34],
  [0.37, 0.58],
  [0.46, 0.2],
  [0.53, 0.47],
  [0.6, 0.66],
  [0.97, 0.66],
] as const;

/** The hills, grass, pond and road, which never change. */
export function Scenery({ land }: { readonly land: Land }): JSX.Element {
  const width = land.aspect * UNITS;
  const horizon = land.horizon * UNITS;
  const road = land.roadTop * UNITS;
  const top = horizon - 4;
  const pond = { cx: land.pond.x * UNITS, cy: land.pond.y * UNITS };
  const [rx, ry] = [land.pond.radiusX * UNITS, land.pond.radiusY * UNITS];
  const at = (share: number): number => share * width;
  return (
    <svg
      class="land"
      viewBox={`0 ${top} ${width} ${UNITS - top}`}
      style={{ height: `${UNITS - top}%` }}
      preserveAspectRatio="none"
      stroke-linecap="round"
      stroke-linejoin="round"
      aria-hidden="true"
    >
      <path
        fill="var(--hills)"
        d={`M0 ${horizon - 1}Q${at(0.13)} ${top - 1.5} ${at(0.3)} ${horizon}T${at(0.62)} ${horizon + 0.5}Q${at(0.85)} ${top - 2.5} ${width} ${horizon - 1.5}V${UNITS}H0z`}
      />
      <path
        fill="var(--grass)"
        d={`M0 ${horizon + 4}Q${at(0.25)} ${horizon + 0.5} ${at(0.5)} ${horizon + 2.5}T${width} ${horizon + 2.5}V${UNITS}H0z`}
      />
      {TUFTS.map(([across, down], index) => (
        <g transform={`translate(${at(across)} ${horizon + down * (UNITS - horizon)})`}>
          {index % 3 === 1 ? (
            <>
              <path d="M0-.9v1.8M-.8-.45l1.6.9M-.8.45l1.6-.9" stroke="var(--cream)" stroke-width="0.8" />
              <circle r="0.45" fill="var(--lamp)" />
            </>
          ) : (
            <path d="M-.7 0l-.6-1.3M0 0v-1.8M.7 0l.6-1.3" stroke="var(--hills)" stroke-width="0.5" />
          )}
        </g>
      ))}
      <ellipse {...pond} rx={rx + 1.6} ry={ry + 1.1} fill="var(--shore)" />
      <ellipse {...pond} rx={rx} ry={ry} fill="var(--water)" />
      {[
        [-0.6, -0.2],
        [0.1, -0.55],
        [0.45, 0.3],
        [-0.2, 0.55],
      ].map(([across = 0, down = 0]) => (
        <path
          d={`M${pond.cx + across * rx} ${pond.cy + down * ry}q1 1 2 0q1 1 2 0`}
          fill="none"
          stroke="#ffffff80"
          stroke-width="0.45"
        />
      ))}
      <rect y={road} width={width} height={UNITS - road} fill="var(--shore)" />
      <rect y={road + 1} width={width} height={UNITS - road} fill="var(--road)" />
      <path
        d={`M2 ${(road + 1 + UNITS) / 2}H${width}`}
        stroke="var(--shore)"
        stroke-width="0.7"
        stroke-dasharray="4.5 5"
      />
    </svg>
  );
}

const INK = "var(--ink)";
const KEYS = [
  { x: 14, colour: "#f2788f" },
  { x: 46, colour: "#fffaf0" },
  { x: 78, colour: "#6f8ff0" },
];

/** Before the first press: somebody who looks over three keys, with a paw on the middle one. */
export function FriendlyFace(): JSX.Element {
  const fur = "#f6b35c";
  return (
    <svg class="friendly-face" viewBox="0 0 120 104" stroke-linecap="round" aria-hidden="true">
      {[-1, 1].map((side) => (
        <g transform={`translate(${60 + side * 27} 17)`}>
          <circle r="12.5" fill={fur} />
          <circle r="7" fill="#f7a1b0" />
        </g>
      ))}
      <path d="M30 84q0-24 30-24t30 24z" fill="#8f7fe0" />
      <ellipse cx="60" cy="41" rx="36" ry="31" fill={fur} />
      <ellipse cx="60" cy="53" rx="15" ry="12.5" fill="#fff8ec" />
      <path d="M53 54q7 1.5 14 0q-1 8.5-7 8.5t-7-8.5z" fill={INK} />
      <path d="M56 60.5q4-4 8 0q-4 3.5-8 0z" fill="#f2788f" />
      <ellipse cx="60" cy="48" rx="4.6" ry="3.3" fill={INK} />
      {[-1, 1].map((side) => (
        <g transform={`translate(${60 + side * 15} 37)`}>
          <circle cx={side * 9} cy="11" r="5.2" fill="#ff6f8e" opacity="0.4" />
          <ellipse rx="4.4" ry="5.4" fill={INK} />
          <circle cx="1.4" cy="-1.9" r="1.7" fill="#fff" />
        </g>
      ))}
      {KEYS.map(({ x, colour }, index) => (
        <g transform={`translate(${x} 77)`}>
          <rect y="4" width="28" height="22" rx="7" fill="#2a255030" />
          <rect y={index === 1 ? 3 : 0} width="28" height="22" rx="7" fill={colour} />
        </g>
      ))}
      <path d="M76 74q-8 3-14 10" fill="none" stroke={fur} stroke-width="12" />
      <path d="M38 73q-5 1-8 4" fill="none" stroke={fur} stroke-width="12" />
    </svg>
  );
}
