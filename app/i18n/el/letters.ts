import type * as en from "../en/letters";
import { counted } from "../plural";

export const letters: typeof en.letters = {
  letters: {
    find: (letter) => `Βρες το ${letter}`,
    found: "Το βρήκες!",
    count: counted("el", { one: "γράμμα", other: "γράμματα" }),
  },
};
