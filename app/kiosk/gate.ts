import { isPress, SLAP_SPREAD_MS, type HeldKeys, type KeyInput } from "#app/input";
import { digitsWanted, hearDigit, hearKey, hearWaiting, type Answering } from "./answering";
import { CHORD_HOLD_MS, isChordKey, NO_KEYS_DOWN, trackChord, type ChordState } from "./chord";
import type { Question, QuestionKind } from "./question";

export const PADLOCK_HOLD_MS = 3000;
export const SILENCE_MS: Readonly<Record<QuestionKind, number>> = { words: 10_000, arithmetic: 20_000 };

/**
 * After this many failures, the chord or the padlock asks two questions, until `RELAX_AFTER_MS` pass without
 * another.
 */
const FAILURES_BEFORE_SECOND_QUESTION = 2;
export const RELAX_AFTER_MS = 600_000;
/** With a baby at the keys, this many wrong digits are forgiven. The second question makes up for them. */
const SLIPS_WITH_A_BABY = 2;

/**
 * Failures are counted separately for each, so that a child who leans on the padlock does not make the chord
 * harder.
 */
type WayIn = "padlock" | "chord";
type Failures = Readonly<Partial<Record<WayIn, { readonly count: number; readonly lastMs: number }>>>;

interface Closed {
  readonly phase: "closed";
  readonly chord: ChordState;
  readonly padlockSinceMs: number | undefined;
  /** When a key that is in no chord last went down. */
  readonly strayMs: number;
  readonly failures: Failures;
}

interface Asking extends Answering {
  readonly phase: "asking";
  readonly wayIn: WayIn;
  readonly failures: Failures;
}

export type GateState = Closed | Asking | { readonly phase: "passed"; readonly isCrowded: boolean };

export type GateEvent =
  /** `held` is for a caller that keeps its own record of what is down, this input included. */
  | { readonly type: "key"; readonly input: KeyInput; readonly held?: HeldKeys }
  | { readonly type: "padlock"; readonly isDown: boolean }
  | { readonly type: "tap"; readonly digit: number }
  | { readonly type: "tick" }
  | { readonly type: "close" };

const CLOSED: Closed = {
  phase: "closed",
  chord: NO_KEYS_DOWN,
  padlockSinceMs: undefined,
  strayMs: -Infinity,
  failures: {},
};
export const CLOSED_GATE: GateState = CLOSED;

export interface Hold {
  readonly sinceMs: number;
  readonly durationMs: number;
}

/** The hold in progress, for the progress ring. There is none while too many other keys are down with the chord. */
export function holdOf(state: GateState): Hold | undefined {
  if (state.phase !== "closed") return undefined;
  const { padlockSinceMs, chord } = state;
  if (padlockSinceMs !== undefined) return { sinceMs: padlockSinceMs, durationMs: PADLOCK_HOLD_MS };
  return chord.sinceMs === undefined || chord.buriedSinceMs !== undefined
    ? undefined
    : { sinceMs: chord.sinceMs, durationMs: CHORD_HOLD_MS };
}

/** When the gate next needs a `tick`, if nothing else happens first. */
export function deadlineMs(state: GateState): number | undefined {
  if (state.phase === "asking")
    return state.waiting
      ? state.waiting.atMs + SLAP_SPREAD_MS
      : state.heardMs + SILENCE_MS[state.question.kind];
  const hold = holdOf(state);
  return hold && hold.sinceMs + hold.durationMs;
}

function failuresOf({ failures }: Closed | Asking, wayIn: WayIn, nowMs: number): number {
  const { count = 0, lastMs = -Infinity } = failures[wayIn] ?? {};
  return nowMs - lastMs < RELAX_AFTER_MS ? count : 0;
}

function open(state: Closed, nowMs: number, ask: () => Question): Asking {
  const wayIn = state.padlockSinceMs === undefined ? "chord" : "padlock";
  const isCrowded = state.strayMs > (holdOf(state)?.sinceMs ?? nowMs);
  const asksTwice = isCrowded || failuresOf(state, wayIn, nowMs) >= FAILURES_BEFORE_SECOND_QUESTION;
  return {
    phase: "asking",
    question: ask(),
    secondQuestion: asksTwice ? ask() : undefined,
    answered: 0,
    heardMs: nowMs,
    slipsLeft: isCrowded ? SLIPS_WITH_A_BABY : 0,
    isCrowded,
    waiting: undefined,
    recent: [],
    wayIn,
    failures: state.failures,
  };
}

function stepClosed(state: Closed, event: GateEvent, nowMs: number, ask: () => Question): GateState {
  switch (event.type) {
    case "close":
      return { ...CLOSED, failures: state.failures };
    case "tick":
      return open(state, nowMs, ask);
    case "padlock":
      return { ...state, padlockSinceMs: event.isDown ? nowMs : undefined };
    case "tap":
      return state;
    case "key": {
      const chord = trackChord(state.chord, event.input, nowMs, event.held);
      return { ...state, chord, ...(isPress(event.input) && !isChordKey(event.input) && { strayMs: nowMs }) };
    }
  }
}

/** Gives `undefined` when the question is failed or given up. */
function stepAsking(state: Asking, event: GateEvent, nowMs: number): Asking | undefined {
  switch (event.type) {
    case "close":
      return undefined;
    case "tick":
      return state.waiting && hearWaiting(state, nowMs);
    case "padlock":
      return state;
    case "tap":
      return hearDigit(state, event.digit, nowMs, "keypad");
    case "key":
      return hearKey(state, event.input, nowMs);
  }
}

export function stepGate(state: GateState, event: GateEvent, nowMs: number, ask: () => Question): GateState {
  if (event.type === "tick" && nowMs < (deadlineMs(state) ?? Infinity)) return state;
  if (state.phase === "passed") return event.type === "close" ? CLOSED : state;
  if (state.phase === "closed") return stepClosed(state, event, nowMs, ask);

  const next = stepAsking(state, event, nowMs);
  if (next)
    return next.answered < digitsWanted(next).length ? next : { phase: "passed", isCrowded: next.isCrowded };
  const { wayIn, failures } = state;
  return {
    ...CLOSED,
    failures: { ...failures, [wayIn]: { count: failuresOf(state, wayIn, nowMs) + 1, lastMs: nowMs } },
  };
}
