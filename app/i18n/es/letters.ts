import type * as en from "../en/letters";
import { counted } from "../plural";

export const letters: typeof en.letters = {
  letters: {
    find: (letter) => `Busca la ${letter}`,
    found: "¡Ahí está!",
    count: counted("es", { one: "letra", other: "letras" }),
  },
};
