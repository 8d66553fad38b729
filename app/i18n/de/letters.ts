import type * as en from "../en/letters";
import { counted } from "../plural";

export const letters: typeof en.letters = {
  letters: {
    find: (letter) => `Finde das ${letter}`,
    found: "Gefunden!",
    count: counted("de", { other: "Buchstaben", one: "Buchstabe" }),
  },
};
