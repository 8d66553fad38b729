export const clamp = (value: number, least: number, most: number): number =>
  Math.min(most, Math.max(least, value));

/** `Math.hypot` is several times slower, which shows under a palm and on a crowded painting. */
export const distance = (from: Record<"x" | "y", number>, to: Record<"x" | "y", number>): number =>
  Math.sqrt((to.x - from.x) ** 2 + (to.y - from.y) ** 2);
