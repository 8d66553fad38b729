import type * as en from "../en/paint";

export const paint: typeof en.paint = { paint: {} };
