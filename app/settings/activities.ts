/** Youngest first. */
export const AGES = ["baby", "toddler", "older"] as const;
export type Age = (typeof AGES)[number];

export const ACTIVITY_IDS = ["toy", "lights-out", "tennis", "paint", "letters"] as const;
export type ActivityId = (typeof ACTIVITY_IDS)[number];

export const SCREENS = ["home", ...ACTIVITY_IDS] as const;
export type Screen = (typeof SCREENS)[number];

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
