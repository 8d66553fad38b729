/* Every change to the card, pictures, ribbons and bubbles is checked here against the flash budget and calm mode. */
import { spendBudget, type Change, type Priority } from "#app/flash";
import { changesOf, type Body, type Move } from "./moves";
import type { ToyState } from "./state";
import { TIMINGS } from "./timings";

/** Everything that calm mode changes in the toy's rules. Where a picture may not move, it fades. */
export function paceOf({ setup }: ToyState): { mayMove: boolean; fadeMs: number; cardGapMs: number } {
  return setup.isCalm
    ? { mayMove: false, fadeMs: TIMINGS.calmFadeMs, cardGapMs: TIMINGS.calmCardGapMs }
    : { mayMove: true, fadeMs: TIMINGS.fadeMs, cardGapMs: TIMINGS.cardGapMs };
}

/** The state with `changes` added to the flash budget, or `undefined` if they do not fit in it. */
export function tryChanges(
  state: ToyState,
  changes: readonly Change[],
  priority: Priority,
  nowMs: number,
): ToyState | undefined {
  const budget = spendBudget(state.budget, changes, priority, nowMs);
  return budget && { ...state, budget };
}

/** Adds all the moves to the flash budget, or none. */
export function tryMoves(
  state: ToyState,
  moves: readonly { readonly move: Move; readonly body: Body }[],
  priority: Priority,
  nowMs: number,
): ToyState | undefined {
  const changes = moves.flatMap(({ move, body }) => changesOf(move, body, state.setup.land));
  return tryChanges(state, changes, priority, nowMs);
}

/** The result of the first choice that works. */
export function firstOf<Choice>(
  choices: readonly Choice[],
  attempt: (choice: Choice) => ToyState | undefined,
): ToyState | undefined {
  for (const choice of choices) {
    const state = attempt(choice);
    if (state) return state;
  }
  return undefined;
}
