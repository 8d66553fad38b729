export const paint = { paint: {} };
