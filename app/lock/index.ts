export {
  bringsWindowBack,
  isEngaged,
  stepLock,
  UNLOCKED,
  type Lifecycle,
  type LockEvent,
  type LockPhase,
  type LockState,
  type SuspendReason,
} from "./lifecycle";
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
export { lockOnlyReport, offersLockOnly } from "./report";
export type {
  BorrowedSetting,
  EscapeRoute,
  LockReport,
  LockStatus,
  LockSystem,
  PermissionState,
} from "./report";
export { keyLabels, SHORTCUTS, type Shortcut } from "./shortcuts";
