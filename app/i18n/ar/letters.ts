import type * as en from "../en/letters";

export const letters: typeof en.letters = {
  letters: {
    find: (letter) => `أين ${letter}؟`,
    found: "ها هو!",
    count: (count) => `الحروف: ${count}`,
  },
};
