/* The levels as a town: streets of houses, counted from 0, in which levels count from 1. */
import { LEVELS, LEVELS_PER_STREET } from "./levels";
import type { Progress } from "./progress";

export const STREET_COUNT = Math.ceil(LEVELS.length / LEVELS_PER_STREET);

export type Finale = "street" | "town";

export const ALL_LEVELS = LEVELS.map((_, index) => index + 1);

export function streetOfLevel(level: number): number {
  return Math.floor((level - 1) / LEVELS_PER_STREET);
}

export function levelsOfStreet(street: number): number[] {
  return ALL_LEVELS.filter((level) => streetOfLevel(level) === street);
}

/** Where the player is on the map: at the current level or, during free play, at the one before it. */
export function levelOnMap({ place, lastLevel }: Progress): number {
  return place === "free" ? (lastLevel ?? 1) : place;
}

/**
 * The finale for winning `level`, given the stars before the win. It needs every level of the street or town to be
 * won. It is shown for the win that completes them, and again for each win of their last level.
 */
export function finaleAfter({ stars }: Progress, level: number): Finale | undefined {
  const completes = (levels: readonly number[]): boolean =>
    levels.every((other) => other === level || stars[other] !== undefined) &&
    (stars[level] === undefined || level === levels.at(-1));
  if (completes(ALL_LEVELS)) return "town";
  return completes(levelsOfStreet(streetOfLevel(level))) ? "street" : undefined;
}
