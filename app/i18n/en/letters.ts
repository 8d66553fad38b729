import { counted } from "../plural";

export const letters = {
  letters: {
    find: (letter: string): string => `Find ${letter}`,
    found: "Found it!",
    count: counted("en", { one: "letter", other: "letters" }),
  },
};
