import "./land.css";
import type { ComponentChildren, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { landFor, type Land } from "#app/land";
import { useLifetime } from "../ui/lifetime";
import { Ground } from "./ground";
import { Sky } from "./sky";

/** How much shade lies on the ground at the end of dusk, and at night. */
const DARK = { dusk: 22, night: 66 };

interface Props {
  readonly land: Land;
  /** From 0 by day to 1 when the sun has set. */
  readonly dusk?: number;
  readonly isNight?: boolean;
}

/** The land with nobody on it. It fills its parent, whose background is the sky. */
export function Scenery({ land, dusk = 0, isNight = false }: Props): JSX.Element {
  return (
    <svg
      class="land"
      viewBox={`0 0 ${land.aspect} 1`}
      preserveAspectRatio="none"
      style={{ "--dark": `${isNight ? DARK.night : DARK.dusk * dusk}%` }}
      stroke-linecap="round"
      stroke-linejoin="round"
      aria-hidden="true"
    >
      <Sky land={land} dusk={dusk} isNight={isNight} />
      <Ground land={land} />
    </svg>
  );
}

/** A window that is hidden may have no size. */
export const screenAspect = (): number => (innerWidth * innerHeight > 0 ? innerWidth / innerHeight : 16 / 9);

/** The land that fits the screen, now and after a resize. */
export function useLand(): Land {
  const [aspect, setAspect] = useState(screenAspect);
  useLifetime((signal) => addEventListener("resize", () => setAspect(screenAspect()), { signal }), []);
  return useMemo(() => landFor(aspect), [aspect]);
}

/** The land under a blue sky, behind everything else on a `.screen`. */
export function LandBackdrop({
  children,
  ...time
}: Omit<Props, "land"> & { readonly children?: ComponentChildren }): JSX.Element {
  return (
    <div class="land-backdrop" aria-hidden="true">
      <Scenery land={useLand()} {...time} />
      {children}
    </div>
  );
}
