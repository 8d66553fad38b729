import { areNeighbours, digitOf, isPress, SLAP_SPREAD_MS, type KeyInput } from "#app/input";
import type { Question } from "./question";

/** Keys that a parent may need in order to type a digit; on AZERTY, that includes Shift. */
const HELPER_KEYS = new Set(["ShiftLeft", "ShiftRight", "CapsLock", "NumLock"]);

interface KeyPress {
  readonly code: string;
  readonly atMs: number;
}

/** The state of a question while it is being answered. */
export interface Answering {
  readonly question: Question;
  /** A second question, for when one alone would be too easy to answer by chance. */
  readonly secondQuestion: Question | undefined;
  /** How many digits were right. */
  readonly answered: number;
  /** When the question appeared, or the last right digit was entered. The timeout counts from here. */
  readonly heardMs: number;
  /** How many more wrong digits from the keyboard are forgiven, because the baby may have typed them. */
  readonly slipsLeft: number;
  /** Other hands are at the keys, so each digit waits a moment to see whether it is part of a slap. */
  readonly isCrowded: boolean;
  readonly waiting: KeyPress | undefined;
  readonly recent: readonly KeyPress[];
}

export function digitsWanted({ question, secondQuestion }: Answering): number[] {
  return [...question.answer, ...(secondQuestion?.answer ?? [])];
}

/** Gives `undefined` for a mistake that ends the question. */
export function hearDigit<State extends Answering>(
  state: State,
  digit: number | undefined,
  nowMs: number,
  from: "keyboard" | "keypad",
): State | undefined {
  if (digit === digitsWanted(state)[state.answered])
    return { ...state, answered: state.answered + 1, heardMs: nowMs };
  const slipsLeft = from === "keyboard" ? state.slipsLeft : 0;
  return slipsLeft > 0 ? { ...state, slipsLeft: slipsLeft - 1 } : undefined;
}

/** Checks the digit that was held back, now that it has turned out not to be part of a slap. */
export function hearWaiting<State extends Answering>(state: State, nowMs: number): State | undefined {
  return state.waiting
    ? hearDigit({ ...state, waiting: undefined }, digitOf(state.waiting.code), nowMs, "keyboard")
    : state;
}

const touch = (first: string, second: string): boolean =>
  areNeighbours(first, second) || [first, second].every((code) => code.startsWith("Num"));

/** A key that is no digit does nothing, and neither does a digit that went down with a key beside it. */
export function hearKey<State extends Answering>(
  before: State,
  input: KeyInput,
  nowMs: number,
): State | undefined {
  const { code } = input;
  // Keys still held from the chord only repeat or come up, so they are not presses.
  if (!isPress(input) || HELPER_KEYS.has(code)) return before;
  const recent = before.recent.filter(({ atMs }) => nowMs - atMs < SLAP_SPREAD_MS);
  const isPartOfSlap = before.waiting && touch(before.waiting.code, code);
  const state = {
    ...before,
    recent: [...recent, { code, atMs: nowMs }],
    ...(isPartOfSlap && { waiting: undefined }),
  };
  if (digitOf(code) === undefined) return { ...state, isCrowded: true };
  if (!state.isCrowded) return hearDigit(state, digitOf(code), nowMs, "keyboard");
  if (recent.some((other) => touch(other.code, code))) return state;
  const judged = hearWaiting(state, nowMs);
  return judged && { ...judged, waiting: { code, atMs: nowMs } };
}
