/* Every change to the card, pictures, ribbons and bubbles is checked here against the flash budget and calm mode. */
import { spendBudget, type Change, type Priority } from "#app/flash";
import { changesOf, type Move } from "./moves";
import type { Sprite, ToyState } from "./state";
import { TIMINGS } from "./timings";

/** Everything that calm mode changes in the toy's rules. Where a picture may not move, it fades in at its home spot. */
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

/**
 * Adds all the moves to the flash budget, or none. By default fades have the priority `answer`, and other moves
 * `decoration`.
 */
export function tryMoves(
  state: ToyState,
  moves: readonly { readonly move: Move; readonly edges: number }[],
  nowMs: number,
  priority?: Priority,
): ToyState | undefined {
  const isStill = moves.every(({ move }) => move.gait === "fade");
  if (!isStill && !paceOf(state).mayMove) return undefined;
  const changes = moves.flatMap(({ move, edges }) => changesOf(move, edges, state.setup.land.aspect));
  return tryChanges(state, changes, priority ?? (isStill ? "answer" : "decoration"), nowMs);
}

/**
 * Starts each sprite's move, if the flash budget allows them all. A sprite replaces the one with its id, or else
 * is added.
 */
export function trySprites(
  state: ToyState,
  sprites: readonly Sprite[],
  nowMs: number,
  priority?: Priority,
): ToyState | undefined {
  const moves = sprites.map(({ move, kind }) => ({ move, edges: kind.edges }));
  const allowed = tryMoves(state, moves, nowMs, priority);
  if (!allowed) return undefined;
  const others = state.sprites.filter(({ id }) => sprites.every((sprite) => sprite.id !== id));
  return {
    ...allowed,
    sprites: [...others, ...sprites].sort((first, second) => first.id - second.id),
    nextId: Math.max(state.nextId, ...sprites.map(({ id }) => id + 1)),
  };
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
