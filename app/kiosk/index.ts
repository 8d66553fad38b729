export { digitsWanted } from "./answering";
export { CHORD_HOLD_MS, chordNames, isChordKey, NO_KEYS_DOWN, trackChord } from "./chord";
export { AFTER_DIALOG_MS, LONGEST_DIALOG_MS, startDialogGuard, stepDialogGuard } from "./dialog-guard";
export { frontOf, routeOf, type Front } from "./front";
export {
  CLOSED_GATE,
  deadlineMs,
  holdOf,
  RELAX_AFTER_MS,
  stepGate,
  type GateEvent,
  type GateState,
  type Hold,
} from "./gate";
export {
  lockOnlyReport,
  offersLockOnly,
  type BorrowedSetting,
  type EscapeRoute,
  type LockReport,
  type LockStatus,
  type LockSystem,
  type PermissionState,
} from "./lock-report";
export {
  askedShortcut,
  hasArrived,
  SHORTCUT_SETTLE_MS,
  startLockTest,
  stepLockTest,
  type LockTest,
  type LockTestEvent,
  type ShortcutResult,
} from "./lock-test";
export {
  bringsWindowBack,
  isEngaged,
  stepLock,
  UNLOCKED,
  type LockEvent,
  type LockState,
  type SuspendReason,
} from "./lock";
export {
  isTrailingEnter,
  PANEL_LEFT_ALONE_MS,
  startPanelGuard,
  stepPanelGuard,
  type PanelFocus,
} from "./panel-guard";
export { askQuestion, QUESTION_KINDS, type Question, type QuestionKind } from "./question";
export {
  duskOf,
  isGrownUpPresent,
  isTimerRunning,
  keepsDisplayAwake,
  locksScreenOnCrash,
  shapeOf,
  stageOf,
  startRun,
  stepRun,
  timeLeftMs,
  type Run,
  type RunEvent,
  type RunStep,
  type Stage,
  type WindowShape,
} from "./run";
export { ACTIVITY_IDS, SCREENS, type ActivityId, type Screen } from "./screens";
export { keyLabels, SHORTCUTS } from "./shortcuts";
