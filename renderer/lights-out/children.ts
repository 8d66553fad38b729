import { settingsFor, type Child } from "#app/settings";
import type { AppState } from "../state/app-state";

/** `undefined` for a child who has been removed. */
export function childWithId({ settings }: AppState, id: string | undefined): Child | undefined {
  return settings.children.find((child) => child.id === id);
}

export function nameOf({ settings, strings }: AppState, child: Child): string {
  return child.name || strings.children.unnamed(settings.children.indexOf(child) + 1);
}

/** Who could open a gift: the brothers and sisters who have this game, and last the child who is playing. */
export function receiversOf({ familySettings, child }: AppState): Child[] {
  const siblings = familySettings.children.filter(
    (each) => each.id !== child.id && settingsFor(familySettings, each).activities.includes("lights-out"),
  );
  return [...siblings, child];
}
