import type * as en from "../en/letters";
import { counted } from "../plural";

export const letters: typeof en.letters = {
  letters: {
    find: (letter) => `Знайди ${letter}`,
    found: "Ось вона!",
    count: counted("uk", { one: "літера", few: "літери", other: "літер" }),
  },
};
