/** For flags and balloons. Each is dark enough for white letters, and to stand out against every sky. */
export const PARTY_COLOURS = ["#d93d5c", "#c96a10", "#238a5a", "#1f86b0", "#5a5fd6", "#a84bbd"] as const;
