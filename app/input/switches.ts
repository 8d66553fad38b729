/* Turns raw input into clean switch presses: it drops bounces, and lets a click or a touch be a switch. */
import type { Input, Press } from "./input";
import { switchEventOf, type ScanEvent } from "./scan";

interface SwitchSettings {
  readonly switches: number;
  readonly ignoreRepeatsMs: number;
  readonly clickIsSwitch: boolean;
}

export interface SwitchFilter {
  /** Until when new presses of each switch are ignored. */
  readonly ignoredUntilMs: Readonly<Record<ScanEvent, number>>;
  /** When a press was last ignored. */
  readonly ignoredAtMs: number;
  /** The codes that are down, and whose press was let through. */
  readonly accepted: readonly string[];
  /** The mouse and the fingers that are down. Together they are one switch. */
  readonly pointers: readonly number[];
}

export const NO_SWITCH_DOWN: SwitchFilter = {
  ignoredUntilMs: { step: -Infinity, choose: -Infinity },
  ignoredAtMs: -Infinity,
  accepted: [],
  pointers: [],
};

interface Filtered {
  readonly filter: SwitchFilter;
  /** What is left of the input, if anything. */
  readonly input?: Input;
}

/** A click acts as the key that chooses. */
const CLICK: Omit<Press, "phase"> = { type: "key", code: "Enter", repeat: false };

function filterPress(filter: SwitchFilter, input: Press, nowMs: number, settings: SwitchSettings): Filtered {
  const role = switchEventOf(input.code, settings.switches);
  if (!role) return { filter, input };
  const isAccepted = filter.accepted.includes(input.code);
  if (input.phase === "down" && input.repeat) return isAccepted ? { filter, input } : { filter };

  if (input.phase === "down" && nowMs < filter.ignoredUntilMs[role])
    return { filter: { ...filter, ignoredAtMs: nowMs } };
  // A short press that was ignored does not lengthen the wait, or a tremor would shut the child out for good.
  if (input.phase === "up" && !isAccepted && nowMs - filter.ignoredAtMs < settings.ignoreRepeatsMs)
    return { filter };
  // A switch bounces as it comes up too, so the wait starts again at the release.
  const ignoredUntilMs = { ...filter.ignoredUntilMs, [role]: nowMs + settings.ignoreRepeatsMs };
  const others = filter.accepted.filter((code) => code !== input.code);
  const accepted = input.phase === "down" ? [...others, input.code] : others;
  return { filter: { ...filter, ignoredUntilMs, accepted }, input };
}

/** With no switches, every input passes unchanged. */
export function filterSwitches(
  filter: SwitchFilter,
  input: Input,
  nowMs: number,
  settings: SwitchSettings,
): Filtered {
  if ("code" in input) return filterPress(filter, input, nowMs, settings);
  if (settings.switches === 0 || !settings.clickIsSwitch || input.type === "stick") return { filter, input };
  if (input.type === "wheel" || input.phase === "move") return { filter };

  const others = filter.pointers.filter((id) => id !== input.id);
  // The padlock swallows its own press, so its release arrives here without one.
  if (input.phase === "up" && others.length === filter.pointers.length) return { filter };
  const next = { ...filter, pointers: input.phase === "down" ? [...others, input.id] : others };
  if (others.length > 0) return { filter: next };
  return filterPress(next, { ...CLICK, phase: input.phase }, nowMs, settings);
}
