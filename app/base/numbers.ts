export const clamp = (value: number, least: number, most: number): number =>
  Math.min(most, Math.max(least, value));

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** `Math.hypot` is several times slower, which shows under a palm and on a crowded painting. */
export const distance = (from: Point, to: Point): number =>
  Math.sqrt((to.x - from.x) ** 2 + (to.y - from.y) ** 2);
