/* The keyboard's volume keys, which make Playpen quieter for one run and never louder than the parent set it. */
import { SLAP_SPREAD_MS } from "#app/gate";
import type { KeyInput } from "#app/keyboard";
import type { Settings } from "#app/settings";

export const VOLUME_ACTIONS = ["mute", "down", "up"] as const;
export type VolumeAction = (typeof VOLUME_ACTIONS)[number];

/** From silence to the parent's level. */
export const VOLUME_STEPS = 4;

export interface Quiet {
  /** From 0 to `VOLUME_STEPS`. */
  readonly step: number;
  readonly isMuted: boolean;
}

export const PARENTS_LEVEL: Quiet = { step: VOLUME_STEPS, isMuted: false };

/** How many steps can be heard. */
export function audibleSteps({ step, isMuted }: Quiet): number {
  return isMuted ? 0 : step;
}

export function stepQuiet(quiet: Quiet, action: VolumeAction): Quiet {
  switch (action) {
    case "mute":
      return audibleSteps(quiet) > 0
        ? { ...quiet, isMuted: true }
        : { step: Math.max(1, quiet.step), isMuted: false };
    case "down":
      return { ...quiet, step: Math.max(0, quiet.step - 1) };
    case "up":
      return { step: Math.min(VOLUME_STEPS, quiet.step + 1), isMuted: false };
  }
}

export function quietened(settings: Settings, quiet: Quiet): Settings {
  return {
    ...settings,
    volume: (settings.volume * Math.max(1, quiet.step)) / VOLUME_STEPS,
    muted: settings.muted || audibleSteps(quiet) === 0,
  };
}

const ACTION_OF_KEY: Readonly<Partial<Record<string, VolumeAction>>> = {
  AudioVolumeMute: "mute",
  AudioVolumeDown: "down",
  AudioVolumeUp: "up",
};

/** A volume key that went down alone. It `isWaiting` until it is known not to be the start of a slap. */
export type LoneVolumeKey = { readonly press: KeyInput; readonly isWaiting: boolean } | undefined;

export interface VolumeKeyStep {
  readonly lone: LoneVolumeKey;
  /** The inputs that are keys like any other, in their order. */
  readonly passed: readonly KeyInput[];
  readonly action?: VolumeAction | undefined;
}

/** Send `settled` this long after a key starts waiting. */
export const VOLUME_KEY_WAIT_MS = SLAP_SPREAD_MS;

/** `keysDown` counts this input too. */
export function stepVolumeKey(
  lone: LoneVolumeKey,
  input: KeyInput | "settled",
  keysDown: number,
): VolumeKeyStep {
  const action = lone && ACTION_OF_KEY[lone.press.code];
  if (input === "settled")
    return lone?.isWaiting
      ? { lone: { ...lone, isWaiting: false }, passed: [], action }
      : { lone, passed: [] };
  if (input.code === lone?.press.code) {
    if (input.phase === "up")
      return { lone: undefined, passed: [], action: lone.isWaiting ? action : undefined };
    // A held Volume Down keeps lowering the volume, but a held Mute must not toggle on and off.
    return { lone, passed: [], action: lone.isWaiting || action === "mute" ? undefined : action };
  }
  if (input.phase === "up") return { lone, passed: [input] };
  if (lone?.isWaiting) return { lone: undefined, passed: [lone.press, input] };
  const isLone = input.code in ACTION_OF_KEY && !input.repeat && keysDown === 1;
  return isLone ? { lone: { press: input, isWaiting: true }, passed: [] } : { lone, passed: [input] };
}
