import type { Strings } from "#app/i18n";
import type { Child, ChildSettings, Settings } from "#app/settings";
import type { AppState } from "../../state/app-state";
import type { TabProps } from "../../services/tab-props";

/** What each part of a child's page gets. The child need not be the one who is playing. */
export interface SectionProps extends TabProps {
  readonly child: Child;
  /** The settings in force for `child`. */
  readonly settings: Settings;
  /** The books and keys as `child` has them, once their words have loaded. */
  readonly theirState: AppState | undefined;
  readonly choose: (settings: Partial<ChildSettings>) => Promise<void>;
}

/** A child's name, or else their place in the list. */
export function titleOf({ id, name }: Child, children: readonly Child[], strings: Strings): string {
  return name || strings.children.unnamed(children.findIndex((each) => each.id === id) + 1);
}

/** The usual choices, and a value from a file that was edited by hand. */
export function withValue(choices: readonly number[], value: number): number[] {
  return [...new Set([...choices, value])].sort((first, second) => first - second);
}
