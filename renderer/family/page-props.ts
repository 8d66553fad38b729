import type { FamilyEdit } from "#app/family";
import type { FamilyMember } from "#app/settings";
import type { KeyRow } from "#app/keys";
import type { AppState } from "../state/app-state";
import type { GrownUpProps } from "../services/services";
import type { TabProps } from "../services/tab-props";

/** Which page of the tab is shown. */
export type View =
  | { readonly page: "family"; readonly cameFrom?: string }
  | { readonly page: "person" | "move"; readonly id: string }
  | { readonly page: "keyboard" };

/** What every page of the tab gets. */
export interface PageProps extends TabProps {
  readonly show: (view: View) => void;
  /** Tells the parent of a slip that main never hears of. With no text, takes that back. */
  readonly complain: (text?: string) => void;
}

export interface PersonProps extends PageProps {
  readonly person: FamilyMember;
}

export const usualKeys = ({ printedKeys }: AppState): KeyRow[] => [...printedKeys.values()];

/** The change comes back in the next snapshot. */
export function editFamily({ services: { bridge, state } }: GrownUpProps, edit: FamilyEdit): Promise<void> {
  return bridge.editFamily({ edit, usual: usualKeys(state.peek()) });
}
