import type * as en from "../en/letters";
import { counted } from "../plural";

export const letters: typeof en.letters = {
  letters: {
    find: (letter) => `Ache o ${letter}`,
    found: "Achou!",
    count: counted("pt", { one: "letra", other: "letras" }),
  },
};
