export { digitsWanted } from "./answering";
export { SLAP_SPREAD_MS } from "./slap";
export { CHORD_HOLD_MS, chordNames, isChordKey, NO_KEYS_DOWN, trackChord, type ChordState } from "./chord";
export {
  AFTER_DIALOG_MS,
  LONGEST_DIALOG_MS,
  startDialogGuard,
  stepDialogGuard,
  type DialogGuardState,
} from "./dialog-guard";
export {
  CLOSED_GATE,
  deadlineMs,
  holdOf,
  PADLOCK_HOLD_MS,
  RELAX_AFTER_MS,
  SILENCE_MS,
  stepGate,
  type GateEvent,
  type GateState,
  type Hold,
} from "./gate";
export {
  isTrailingEnter,
  PANEL_LEFT_ALONE_MS,
  startPanelGuard,
  stepPanelGuard,
  type PanelFocus,
  type PanelGuardEvent,
  type PanelGuardState,
  type PanelGuardStep,
} from "./panel-guard";
export { askQuestion, QUESTION_KINDS, type Question, type QuestionKind } from "./question";
