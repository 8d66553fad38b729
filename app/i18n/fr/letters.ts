import type * as en from "../en/letters";
import { counted } from "../plural";

export const letters: typeof en.letters = {
  letters: {
    find: (letter) => `Trouve le ${letter}`,
    found: "Trouvé !",
    count: counted("fr", { one: "lettre", other: "lettres" }),
  },
};
