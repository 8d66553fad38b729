import type { JSX } from "preact";
import { NightSky } from "./night-sky";
import type { Street } from "./streets";

/** The sky, the land and the landmarks of a street, behind a page. */
export function Scenery({
  street,
  isStarry,
}: {
  readonly street: Street;
  readonly isStarry: boolean;
}): JSX.Element {
  return (
    <>
      <NightSky isStarry={isStarry} />
      <div class="street-scene" aria-hidden="true">
        <svg class="skyline" viewBox="0 0 100 12" preserveAspectRatio="none">
          <path d={`${street.skyline}H100V12H0z`} fill="var(--far)" />
          <path d="M0 11Q25 8.5 50 10.5T100 10v3H0z" fill="var(--land)" />
        </svg>
        {(["left", "right"] as const).map((side) => (
          <svg class={`props ${side}`} viewBox="0 0 200 150" stroke-linecap="round" stroke-linejoin="round">
            {street[side].map(([Picture, x, foot, size]) => (
              <g transform={`translate(${x} ${foot - size}) scale(${size / 100})`}>
                <Picture />
              </g>
            ))}
          </svg>
        ))}
      </div>
    </>
  );
}

export function StreetSign({ street }: { readonly street: Street }): JSX.Element {
  return (
    <svg viewBox="0 0 100 100" stroke-linecap="round" stroke-linejoin="round" aria-hidden="true">
      <street.Sign />
    </svg>
  );
}

export function Roof({ street }: { readonly street: Street }): JSX.Element {
  return (
    <svg class="tiles" viewBox="0 0 100 30" preserveAspectRatio="none" aria-hidden="true">
      <street.Roof />
    </svg>
  );
}
