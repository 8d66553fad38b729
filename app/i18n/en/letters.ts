export const letters = { letters: {} };
