/* Decides whether a parent or a child is at the keys while the grown-ups' panel is open. */
import { isModifier, isPress, isSlap, type HeldKeys, type KeyInput } from "#app/input";

/** A parent who is called away must not leave the panel open behind them. */
export const PANEL_LEFT_ALONE_MS = 45_000;
/**
 * If a baby was slapping keys during the question, the panel ignores keys until they pause for `quietMs`, or for
 * `longestMs` at most.
 */
const BABY_ON_LAP = { quietMs: 2000, longestMs: 15_000 };
/** After this long, a press of Tab no longer shows that a grown-up is at the keys. */
const INTENT_MS = 10_000;
/** An Enter that comes this soon after the answer's last digit is taken to be part of the answer. */
const TRAILING_ENTER_MS = 1500;

/** What would get the next key. */
export type PanelFocus =
  | "control"
  /** A button that ends the lock or lets go of it: Quit, Hide, or one that opens a system dialog. */
  | "exit"
  /** The volume slider. */
  | "volume"
  | "text"
  /** A picture of the keyboard in Family photos, or Try it, where any key selects or plays itself. */
  | "keyPicker"
  /** Record keys and Test the lock, which ask for one key after another. */
  | "recorder";

/** The number of presses, with no click between them, at which the panel closes. */
const STRAY_LIMITS: Readonly<Record<PanelFocus, number>> = {
  control: 5,
  exit: 5,
  volume: 5,
  keyPicker: 20,
  recorder: 120,
  text: 200,
};
/** Every limit divides this, so that the shares of different kinds of press add up exactly. */
const FULL_SUSPICION = 600;

const ACTIVATES = /^(Enter|NumpadEnter|Space)$/;
const NAVIGATES = /^(Tab|Arrow|Page|Home|End|Escape)/;
/** Left raises a slider in a right-to-left language. */
const MAY_RAISE = /^(Arrow(Up|Left|Right)|PageUp|End|Numpad\d)$/;
const NEVER_TYPES = /^(F\d|PrintScreen|ScrollLock|Pause|Insert|NumLock|ContextMenu)/;

export interface PanelGuardState {
  /** Grows with each stray key since the last sure sign of a grown-up. */
  readonly suspicion: number;
  /** The number of presses in a row that look deliberate: Tab, or an ignored Enter after a Tab. */
  readonly aimedPresses: number;
  readonly pressedAtMs: number;
  /** When Tab was last pressed, if nothing but the volume has been touched since. */
  readonly tabbedAtMs: number | undefined;
  readonly lapSinceMs: number | undefined;
}

export type PanelGuardEvent =
  /** `held` includes this input. */
  | { readonly type: "key"; readonly input: KeyInput; readonly held: HeldKeys; readonly focus: PanelFocus }
  | { readonly type: "click" };

export interface PanelGuardStep {
  readonly state: PanelGuardState;
  /** A slap closes the panel too, and takes back what its first keys changed. */
  readonly verdict: "admit" | "ignore" | "close" | "slap";
}

/** `isCrowded`: the parent answered the question with a baby at the keys. */
export function startPanelGuard(nowMs: number, isCrowded = false): PanelGuardState {
  return {
    suspicion: 0,
    aimedPresses: 0,
    pressedAtMs: nowMs,
    tabbedAtMs: undefined,
    lapSinceMs: isCrowded ? nowMs : undefined,
  };
}

function suspicionOf(code: string, focus: PanelFocus): number {
  if (NAVIGATES.test(code) || (ACTIVATES.test(code) && focus !== "text")) return 0;
  return FULL_SUSPICION / STRAY_LIMITS[focus === "text" && NEVER_TYPES.test(code) ? "control" : focus];
}

const followsTab = ({ tabbedAtMs = -Infinity }: PanelGuardState, nowMs: number): boolean =>
  nowMs - tabbedAtMs < INTENT_MS;

function stepPress(before: PanelGuardState, code: string, focus: PanelFocus, nowMs: number): PanelGuardStep {
  const aimedPresses = nowMs - before.pressedAtMs < INTENT_MS ? before.aimedPresses : 0;
  const state = {
    ...before,
    pressedAtMs: nowMs,
    aimedPresses: 0,
    tabbedAtMs: undefined,
    lapSinceMs: undefined,
  };
  if (code === "Tab")
    return { state: { ...state, aimedPresses: aimedPresses + 1, tabbedAtMs: nowMs }, verdict: "admit" };
  if (focus === "volume" && followsTab(before, nowMs) && code.startsWith("Arrow"))
    return { state: { ...state, tabbedAtMs: before.tabbedAtMs }, verdict: "admit" };
  if (focus === "volume" && MAY_RAISE.test(code)) {
    const suspicion = state.suspicion + FULL_SUSPICION / STRAY_LIMITS.volume;
    return { state: { ...state, suspicion }, verdict: suspicion >= FULL_SUSPICION ? "close" : "ignore" };
  }
  if (ACTIVATES.test(code) && focus !== "text" && focus !== "recorder") {
    // A child soon hits Enter, but seldom Tab and then Enter, and hardly ever three such keys in a row.
    if (aimedPresses >= (state.suspicion > 0 ? 2 : 1))
      return { state: { ...state, suspicion: 0 }, verdict: "admit" };
    if (focus === "exit") {
      // An ignored Enter or Space counts as deliberate only after a Tab. Otherwise it is just a stray key.
      const suspicion = state.suspicion + FULL_SUSPICION / STRAY_LIMITS.exit;
      const refused = { ...state, suspicion, aimedPresses: aimedPresses && aimedPresses + 1 };
      return { state: refused, verdict: suspicion >= FULL_SUSPICION ? "close" : "ignore" };
    }
  }
  // Even a harmless key raises the suspicion above 0, so that an exit button then needs one press more.
  const suspicion = Math.max(1, state.suspicion + suspicionOf(code, focus));
  return { state: { ...state, suspicion }, verdict: suspicion >= FULL_SUSPICION ? "close" : "admit" };
}

export function stepPanelGuard(
  state: PanelGuardState,
  event: PanelGuardEvent,
  nowMs: number,
): PanelGuardStep {
  if (event.type === "click")
    return { state: { ...state, suspicion: 0, aimedPresses: 0, tabbedAtMs: undefined }, verdict: "admit" };
  const { input, held, focus } = event;
  const isOnLap =
    nowMs - state.pressedAtMs < BABY_ON_LAP.quietMs &&
    nowMs - (state.lapSinceMs ?? -Infinity) < BABY_ON_LAP.longestMs;
  if (isOnLap) return { state: { ...state, pressedAtMs: nowMs }, verdict: "ignore" };
  if (!isPress(input)) {
    const repeatsOnExit = input.repeat && focus === "exit" && ACTIVATES.test(input.code);
    const repeatsOnVolume =
      input.repeat && focus === "volume" && MAY_RAISE.test(input.code) && !followsTab(state, nowMs);
    return { state, verdict: repeatsOnExit || repeatsOnVolume ? "ignore" : "admit" };
  }
  if (isSlap(held, nowMs)) return { state, verdict: "slap" };
  if (isModifier(input.code)) return { state, verdict: "admit" };
  // A Tab that is still down is part of the same slap as this key, and no sign of a grown-up.
  const before =
    held.has("Tab") && input.code !== "Tab" ? { ...state, aimedPresses: 0, tabbedAtMs: undefined } : state;
  return stepPress(before, input.code, focus, nowMs);
}

/** Many people end an answer with Enter, which would press the first button behind the gate. */
export function isTrailingEnter({ code }: KeyInput, sincePassedMs: number): boolean {
  return code.endsWith("Enter") && sincePassedMs < TRAILING_ENTER_MS;
}
