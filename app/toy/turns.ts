/* People who share a key take turns, one press each. */
import { rowAtTurn, rowFor, type KeyRow } from "#app/keys";
import type { ToySetup, ToyState } from "./state";

/** The number of this key's latest press, from 0. */
export const turnOf = ({ turns }: ToyState, code: string): number => turns.get(code) ?? 0;

export function withNextTurn(state: ToyState, code: string): ToyState {
  if (!state.setup.keyTable.get(code)?.others) return state;
  return { ...state, turns: new Map(state.turns).set(code, (state.turns.get(code) ?? -1) + 1) };
}

/** The row of whoever answers one press of a key. */
export const rowOfTurn = ({ keyTable }: ToySetup, code: string, turn: number): KeyRow =>
  rowAtTurn(rowFor(keyTable, code), turn);
