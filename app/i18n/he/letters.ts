import type * as en from "../en/letters";

export const letters: typeof en.letters = {
  letters: {
    find: (letter) => `איפה ${letter}?`,
    found: "הנה היא!",
    count: (count) => (count === 1 ? "אות אחת" : `${count} אותיות`),
  },
};
