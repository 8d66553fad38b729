import type { BaseWindow, BaseWindowConstructorOptions, BrowserWindow } from "electron";
import type { AdapterEvents, LockAdapter } from "../lock/adapter";
import type { Rectangle } from "../lock/rectangles";

export interface AdapterFolders {
  /** Holds the built scripts of the lock's threads. */
  readonly scriptsFolder: string;
  /** Holds the user's files. */
  readonly dataFolder: string;
}

/** All that differs between Windows, macOS and Linux. No file outside `systems/` asks which one this is. */
export interface System {
  /** Chromium switches, and features to turn off, beyond those that every system gets. */
  readonly chromium: {
    readonly switches: Readonly<Record<string, string>>;
    readonly disabledFeatures: readonly string[];
  };
  /** Whether the window is made fullscreen in the ordinary way. If not, the adapter does it. */
  readonly usesPlainFullScreen: boolean;
  /** Whether a child's key can make the system ask the app to quit. */
  readonly canKeysRequestQuit: boolean;
  /** Whether opening the microphone can silence the lock, which must then be taken afresh. */
  readonly canMicrophoneBreakLock?: true;
  /** Called once the app is ready. Native code is loaded only from here on. */
  createAdapter(folders: AdapterFolders, events: AdapterEvents): Promise<LockAdapter>;
  /** False where uiohook would see nothing, or might freeze. */
  canUseUiohook(): boolean;
  /** Gives the window the keyboard focus, as firmly as the system allows. */
  focus(window: BrowserWindow): void;
  showOnAllWorkspaces?(window: BaseWindow): void;
  /** The windows that cover one bare part of a monitor. */
  coversFor(bare: Rectangle): (BaseWindowConstructorOptions & Rectangle)[];
  /** Ends the process by then, whatever it is waiting for. For a system on which Chromium's exit can hang. */
  exitAfter?(seconds: number, exitCode: number): Promise<void>;
  /** Without it, a gamepad is always taken to be possible. */
  watchGamepads?(onChange: (isPluggedIn: boolean) => void): void;
  /** For a system on which Electron does not report the screen lock. */
  watchScreenLock?(onScreenLock: (isLocked: boolean) => void): Promise<void>;
}
