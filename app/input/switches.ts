/* Drops the bounces of a switch, and the presses of a hand that trembles. */
import type { Press } from "./input";
import { switchEventOf, type ScanEvent } from "./scan";

/** The switches that work on the screen in front. */
export interface SwitchUse {
  /** How many there are. With 0, the rest means nothing. */
  readonly switches: number;
  readonly scanMs: number;
  readonly ignoreRepeatsMs: number;
  readonly clickIsSwitch: boolean;
  /** The child whose switches they are. */
  readonly childId: string;
  /** Whose screen it is: that child's own, Home while a sibling is chosen, or a sibling's activity. */
  readonly screen: "own" | "siblingsHome" | "siblings";
}

export interface SwitchFilter {
  /** Until when new presses of each switch are ignored. */
  readonly ignoredUntilMs: Readonly<Record<ScanEvent, number>>;
  /** When a press was last ignored. */
  readonly ignoredAtMs: number;
  /** The codes that are down, and whose press was let through. */
  readonly accepted: readonly string[];
}

export const NO_SWITCH_DOWN: SwitchFilter = {
  ignoredUntilMs: { step: -Infinity, choose: -Infinity },
  ignoredAtMs: -Infinity,
  accepted: [],
};

/** A key that is no switch is always accepted. */
export function filterBounces(
  filter: SwitchFilter,
  input: Press,
  nowMs: number,
  { switches, ignoreRepeatsMs }: SwitchUse,
): { readonly filter: SwitchFilter; readonly isAccepted: boolean } {
  const role = switchEventOf(input.code, switches);
  if (!role) return { filter, isAccepted: true };
  const wasAccepted = filter.accepted.includes(input.code);
  if (input.phase === "down" && input.repeat) return { filter, isAccepted: wasAccepted };

  if (input.phase === "down" && nowMs < filter.ignoredUntilMs[role])
    return { filter: { ...filter, ignoredAtMs: nowMs }, isAccepted: false };
  // A short press that was ignored does not lengthen the wait, or a tremor would shut the child out for good.
  if (input.phase === "up" && !wasAccepted && nowMs - filter.ignoredAtMs < ignoreRepeatsMs)
    return { filter, isAccepted: false };
  // A switch bounces as it comes up too, so the wait starts again at the release.
  const ignoredUntilMs = { ...filter.ignoredUntilMs, [role]: nowMs + ignoreRepeatsMs };
  const others = filter.accepted.filter((code) => code !== input.code);
  const accepted = input.phase === "down" ? [...others, input.code] : others;
  return { filter: { ...filter, ignoredUntilMs, accepted }, isAccepted: true };
}
