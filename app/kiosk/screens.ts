export const ACTIVITY_IDS = ["toy", "lights-out", "tennis", "paint", "letters"] as const;
export type ActivityId = (typeof ACTIVITY_IDS)[number];

export const SCREENS = ["home", ...ACTIVITY_IDS] as const;
export type Screen = (typeof SCREENS)[number];
