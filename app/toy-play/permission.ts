/* The card, the pictures, ribbons and bubbles all ask here before they change the screen. */
import { book, type Change, type Priority } from "#app/flash-budget";
import { changesOf, type Move } from "./moves";
import type { Sprite, ToyState } from "./state";
import { TIMINGS } from "./timings";

/** All that calm mode changes in the toy's rules. Where it forbids a journey, the picture fades in at home. */
export function paceOf({ setup }: ToyState): { mayMove: boolean; fadeMs: number; cardGapMs: number } {
  return setup.isCalm
    ? { mayMove: false, fadeMs: TIMINGS.calmFadeMs, cardGapMs: TIMINGS.calmCardGapMs }
    : { mayMove: true, fadeMs: TIMINGS.fadeMs, cardGapMs: TIMINGS.cardGapMs };
}

/** The state with `changes` booked, or `undefined` if they would come too near to flashing. */
export function tryChanges(
  state: ToyState,
  changes: readonly Change[],
  priority: Priority,
  nowMs: number,
): ToyState | undefined {
  const budget = book(state.budget, changes, priority, nowMs);
  return budget && { ...state, budget };
}

/** Books the moves together or not at all. A fade is an answer, and any other move is decoration unless told. */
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

/** Starts the move of each sprite. One with a new id joins the land, and the others replace their former selves. */
export function trySprites(
  state: ToyState,
  sprites: readonly Sprite[],
  nowMs: number,
  priority?: Priority,
): ToyState | undefined {
  const moves = sprites.map(({ move, kind }) => ({ move, edges: kind.edges }));
  const booked = tryMoves(state, moves, nowMs, priority);
  if (!booked) return undefined;
  const others = state.sprites.filter(({ id }) => sprites.every((sprite) => sprite.id !== id));
  return {
    ...booked,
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
