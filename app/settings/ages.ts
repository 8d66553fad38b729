import type { ActivityId } from "#app/kiosk";

/** Youngest first. */
export const AGES = ["baby", "toddler", "older"] as const;
export type Age = (typeof AGES)[number];

/** The youngest age that each activity is for, in their order at Home. Main needs it before the page exists. */
const FROM_AGE: Readonly<Record<ActivityId, Age>> = {
  toy: "baby",
  paint: "toddler",
  letters: "toddler",
  "lights-out": "older",
  tennis: "toddler",
};

/** In their order at Home. */
export function activitiesFor(age: Age): ActivityId[] {
  const all = Object.keys(FROM_AGE) as ActivityId[];
  return all.filter((id) => AGES.indexOf(FROM_AGE[id]) <= AGES.indexOf(age));
}
