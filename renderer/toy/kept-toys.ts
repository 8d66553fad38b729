import type { ReadonlySignal } from "@preact/signals";
import type { Land } from "#app/land";
import type { ToySetup, ToyState } from "#app/toy";
import type { AppState } from "../state/app-state";

const toys = new WeakMap<ReadonlySignal<AppState>, Map<string, ToyState>>();

/**
 * Each child's toy as it last was, by the child's id. They are never saved, since they would reveal which keys were
 * pressed. The panel's Try it has its own state, and so its own toys.
 */
export function toysOf(state: ReadonlySignal<AppState>): Map<string, ToyState> {
  const kept = toys.get(state) ?? new Map<string, ToyState>();
  toys.set(state, kept);
  return kept;
}

export function setupOf(state: AppState, land: Land): ToySetup {
  const { book, secondBook, printedKeys, otherPictures, keyTable, isCalm, dusk, settings } = state;
  const { look, scale } = settings;
  return { book, secondBook, printedKeys, otherPictures, keyTable, isCalm, dusk, look, scale, land };
}
