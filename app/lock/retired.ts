/* Exports that the app no longer uses. They stay for programs written against earlier releases. */
import type { LockState, SuspendReason } from "./lifecycle";

/** @deprecated Renamed to `LockState`. */
export type Grip = LockState;

/** @deprecated Renamed to `SuspendReason`. */
export type AwayReason = SuspendReason;
