import type { Bridge, SaveSlot } from "#app/bridge";
import type { SavedState } from "#app/base";

/** Reads one child's state in one activity. A part that cannot be used is lost alone, and the parent is told. */
export async function loadSaved<State>(
  bridge: Bridge,
  slot: SaveSlot,
  declared: SavedState<State>,
): Promise<State> {
  const lost: string[] = [];
  const state = declared.read(await bridge.loadState(slot), (part) => lost.push(`${slot.activity}.${part}`));
  if (lost.length > 0) {
    await bridge.reportLostParts(lost);
    await bridge.saveState({ ...slot, state });
  }
  return state;
}

export async function changeSaved<State>(
  bridge: Bridge,
  slot: SaveSlot,
  declared: SavedState<State>,
  change: (state: State) => State,
): Promise<void> {
  await bridge.saveState({ ...slot, state: change(await loadSaved(bridge, slot, declared)) });
}
