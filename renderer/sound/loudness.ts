import type { AppState } from "../state/app-state";

/** By the end of dusk, and for the lullaby, this much of the volume is left. */
const AT_NIGHTFALL = 0.5;

/** The most that anything may sound, from 0 to 1. The curve makes equal steps of the slider sound equal. */
export function loudnessOf({ settings, dusk, isPanelOpen }: AppState): number {
  // A parent sets the volume by ear, and must hear it as loud as it will be by day.
  const softening = isPanelOpen ? 0 : dusk * (1 - AT_NIGHTFALL);
  return settings.muted ? 0 : (settings.volume / 100) ** 1.6 * (1 - softening);
}
