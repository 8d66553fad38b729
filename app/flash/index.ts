export { spendBudget, UNUSED_BUDGET, type Box, type Change, type FlashBudget, type Priority } from "./budget";
export { CALM_REPAINT_GAP_MS, Pacer, REPAINT_GAP_MS } from "./pacing";
