import type { JSX } from "preact";
import { seededRandom } from "#app/base";
import { sunAt, type Land, type Oval } from "#app/land";

/** Drawn round the origin, about two units wide and one high. */
export const CLOUD = "M-.66.42a.36.36 0 0 1 .02-.72.5.5 0 0 1 .93-.1.42.42 0 1 1 .34.82z";

/** From the top of the sky to the horizon. */
const SKIES = { sunset: ["#8d7bd6", "#f59aa6", "#ffc477"], night: ["#1d1a3b", "#2e2a68", "#55489a"] };

const random = seededRandom(11);
const STARS = Array.from({ length: 40 }, (_, index) => ({
  across: (index + random()) / 40,
  down: 0.04 + 0.8 * random(),
  size: 0.004 + 0.008 * random() ** 2,
  // The rest screen's words stand in the middle.
})).filter(({ across, down }) => Math.abs(across - 0.5) > 0.3 || Math.abs(down - 0.42) > 0.16);

export const placed = ({ x, y, radiusX }: Oval): string => `translate(${x} ${y}) scale(${radiusX})`;

function Sun({ land, dusk }: { readonly land: Land; readonly dusk: number }): JSX.Element {
  const eyes = dusk > 0.6 ? "M-.55-.15q.17.16.34 0M.21-.15q.17.16.34 0" : "M-.38-.2v.1M.38-.2v.1";
  return (
    <g transform={placed(sunAt(land, dusk))}>
      <circle r="1.38" fill="#fff6cf" opacity="0.55" />
      <circle
        r="1"
        style={{ fill: `color-mix(in oklab, #ffdd6b, #ff8f5a ${100 * dusk}%)` }}
        stroke="#f0a63c"
        stroke-width="0.07"
      />
      {[-0.6, 0.6].map((x) => (
        <circle cx={x} cy="0.2" r="0.17" fill="#ff8f6b" opacity="0.45" />
      ))}
      <path d={`${eyes}M-.28.24q.28.3.56 0`} fill="none" stroke="#a8651f" stroke-width="0.11" />
    </g>
  );
}

/** Its rim keeps it visible on a yellow sky. */
function Moon({ moon }: { readonly moon: Oval }): JSX.Element {
  return (
    <g transform={placed(moon)} stroke="#b08a3e" stroke-width="0.065">
      <path d="M.16-.9a.92.92 0 1 0 .74 1.24A.8.8 0 0 1 .16-.9" fill="#fff6d8" />
      <path d="M-.62.04q.12.14.26.02M-.36.44q.18.12.34 0" fill="none" />
    </g>
  );
}

interface Props {
  readonly land: Land;
  readonly dusk: number;
  readonly isNight: boolean;
}

/** By day the sky's colour shows through from behind. The sunset, and then the night, are laid over it. */
export function Sky({ land, dusk, isNight }: Props): JSX.Element {
  const { aspect, horizon, moon, clouds } = land;
  const name = isNight ? "night" : "sunset";
  return (
    <>
      <linearGradient id="land-haze" x2="0" y2="1">
        <stop stop-color="#fff" stop-opacity="0" />
        <stop offset="1" stop-color="#fff" stop-opacity="0.5" />
      </linearGradient>
      <rect y={horizon - 0.18} width={aspect} height="0.22" fill="url(#land-haze)" />
      {(dusk > 0 || isNight) && (
        <>
          <linearGradient id={`land-${name}`} x2="0" y2="1">
            {SKIES[name].map((colour, index) => (
              <stop offset={index / 2} stop-color={colour} />
            ))}
          </linearGradient>
          <rect
            width={aspect}
            height={horizon + 0.04}
            fill={`url(#land-${name})`}
            opacity={isNight ? 1 : 0.92 * Math.sqrt(dusk)}
          />
        </>
      )}
      {isNight &&
        STARS.map(({ across, down, size }) => (
          <path
            d="M0-1Q.16-.16 1 0 .16.16 0 1-.16.16-1 0-.16-.16 0-1"
            transform={`translate(${across * aspect} ${down * horizon}) scale(${size})`}
            fill="#fff1c2"
          />
        ))}
      <Moon
        moon={
          isNight
            ? { ...moon, x: Math.min(moon.x, 0.2 * aspect), y: 0.11, radiusX: 1.8 * moon.radiusX }
            : moon
        }
      />
      {!isNight && <Sun land={land} dusk={dusk} />}
      {clouds.map((cloud) => (
        <path d={CLOUD} transform={placed(cloud)} fill="#fff" opacity={isNight ? 0.12 : 0.92 - 0.3 * dusk} />
      ))}
    </>
  );
}
