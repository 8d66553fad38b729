import type * as en from "../en/letters";
import { counted } from "../plural";

export const letters: typeof en.letters = {
  letters: {
    find: (letter) => `Найди ${letter}`,
    found: "Вот она!",
    count: counted("ru", { one: "буква", few: "буквы", other: "букв" }),
  },
};
