import type * as en from "../en/letters";

export const letters: typeof en.letters = { letters: {} };
