import { EN } from "./answers";

export const BASE_KEYS = Object.entries(EN).map(([code, { symbol, raw }]) => ({ code, symbol, colour: raw }));
