import type { BrowserWindow } from "electron";
import type { KeyInput } from "#app/input";
import type { LockReport, LockState } from "#app/kiosk";

export interface AdapterEvents {
  /** `failure` comes with `failed`, in the system's own words. */
  readonly onState: (state: LockState, failure?: string) => void;
  /** The adapter's `report` has changed. */
  readonly onReportChange: () => void;
  /** A key that the page will never get from the system, so the adapter hands it over. */
  readonly onSwallowedKey: (input: KeyInput) => void;
  readonly onFault: (message: string) => void;
}

/** What the lock must do differently at the moment. */
export interface LockMode {
  /** Other programs' windows are on the screen, and must get no touch. */
  readonly isLockOnly: boolean;
  /** A parent is in a text field of the panel, and needs the keys that type and that switch the layout. */
  readonly isTyping: boolean;
}

/** One system's way of keeping keys from the rest of the computer. */
export interface LockAdapter<Window = BrowserWindow> {
  /** What the lock really stops here, while it is held. */
  readonly report: LockReport;
  /** Whether the window must stop covering the screen while another program has the keyboard. */
  readonly stepsAsideWhileBusy?: true;
  setMode?(mode: LockMode): void;
  /** The page got a press of Control, Alt or Meta from the system. */
  noteModifier?(): void;
  /** Grabs the keyboard, and grabs it again whenever it is lost. Reports each change to `onState`. */
  engage(window: Window): void;
  /** Resolves once other programs can have the keyboard. */
  release(): Promise<void>;
  /** Shows every key to `observer`, even while the page is dead. Absent where the adapter sees no keys. */
  observeKeys?(observer: ((input: KeyInput) => void) | undefined): void;
  /** Has the system ask the parent for the permission that `report` names. Called while the lock is released. */
  askPermission?(): Promise<void>;
  dispose(): Promise<void>;
}

/** All that the native adapters need of a window, which lets them be driven without Electron. */
export type NativeWindow = Pick<BrowserWindow, "getNativeWindowHandle">;
