import type { JSX } from "preact";
import type { Bridge } from "#app/bridge";
import type { SavedState } from "#app/base";
import type { Child } from "#app/settings";
import type { AppState } from "../state/app-state";
import type { Confirmation } from "../ui/confirm";

/**
 * What an activity's "corner", its own part of a child's page in the panel, may use. The child need not be the one
 * playing.
 */
export interface CornerProps {
  readonly state: AppState;
  readonly bridge: Bridge;
  readonly child: Child;
  readonly confirm: (confirmation: Confirmation) => void;
  readonly loadSaved: <State>(declared: SavedState<State>) => Promise<State>;
  /** Runs `change`. If the child is in this activity behind the panel, it then starts again from what is saved. */
  readonly edit: (change: () => Promise<unknown>) => Promise<void>;
  /** An `edit` of the child's saved state. */
  readonly changeSaved: <State>(
    declared: SavedState<State>,
    change: (state: State) => State,
  ) => Promise<void>;
  /** Closes the panel, with this child in this activity. */
  readonly play: () => void;
}

/** The `corner.tsx` of each activity exports one, as `corner`. */
export interface Corner {
  /** A few words on what the child has done, such as "12 stars". */
  readonly summary?: (props: CornerProps) => Promise<string>;
  /** A small button with the last thing that the child made, or nothing. `onOpen` must show `page`. */
  readonly Latest?: (props: CornerProps & { readonly onOpen: () => void }) => JSX.Element | null;
  /** What a parent can do here, on a page that a button with this label opens. */
  readonly page?: {
    readonly label: (state: AppState) => string;
    readonly View: (props: CornerProps) => JSX.Element;
  };
}
