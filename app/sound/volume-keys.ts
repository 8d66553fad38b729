/* The keyboard's volume keys, which make Playpen quieter for one run and never louder than the parent set it. */
import { isPress, SLAP_SPREAD_MS, type KeyInput } from "#app/input";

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

export function quietened<Level extends { readonly volume: number; readonly muted: boolean }>(
  settings: Level,
  quiet: Quiet,
): Level {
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

export interface VolumeKeyState {
  /** A volume key that went down alone. It `isWaiting` until it is known not to be the start of a slap. */
  readonly lone?: { readonly press: KeyInput; readonly isWaiting: boolean };
  /** When any key last went down. */
  readonly pressedAtMs: number;
}

export const NO_VOLUME_KEY: VolumeKeyState = { pressedAtMs: -Infinity };

export interface VolumeKeyStep {
  readonly state: VolumeKeyState;
  /** The inputs that are keys like any other, in their order. */
  readonly passed: readonly KeyInput[];
  readonly action?: VolumeAction | undefined;
}

/** Send `settled` this long after a key starts waiting. */
export const VOLUME_KEY_WAIT_MS = SLAP_SPREAD_MS;

/** A volume key acts unless another key goes down with it. Keys that a baby is already holding make no difference. */
export function stepVolumeKey(
  before: VolumeKeyState,
  input: KeyInput | "settled",
  nowMs: number,
): VolumeKeyStep {
  const { lone, pressedAtMs } = before;
  const action = lone && ACTION_OF_KEY[lone.press.code];
  if (input === "settled")
    return lone?.isWaiting
      ? { state: { pressedAtMs, lone: { ...lone, isWaiting: false } }, passed: [], action }
      : { state: before, passed: [] };
  if (input.code === lone?.press.code) {
    if (input.phase === "up")
      return { state: NO_VOLUME_KEY, passed: [], action: lone.isWaiting ? action : undefined };
    // A held Volume Down keeps lowering the volume, but a held Mute must not toggle on and off.
    return { state: before, passed: [], action: lone.isWaiting || action === "mute" ? undefined : action };
  }
  if (!isPress(input)) return { state: before, passed: [input] };
  if (lone?.isWaiting) return { state: { pressedAtMs: nowMs }, passed: [lone.press, input] };
  return input.code in ACTION_OF_KEY && nowMs - pressedAtMs >= SLAP_SPREAD_MS
    ? { state: { pressedAtMs: nowMs, lone: { press: input, isWaiting: true } }, passed: [] }
    : { state: { lone, pressedAtMs: nowMs }, passed: [input] };
}
