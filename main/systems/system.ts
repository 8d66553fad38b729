import type { BaseWindow, BaseWindowConstructorOptions, BrowserWindow } from "electron";
import type { Voice } from "#app/sound";
import type { LockSystem } from "#app/kiosk";
import type { AdapterEvents, LockAdapter } from "./adapter";
import type { Rectangle } from "./rectangles";

export interface AdapterFolders {
  /** Holds the built scripts of the lock's threads. */
  readonly scriptsFolder: string;
  /** Holds the user's files. */
  readonly dataFolder: string;
}

/** What is asked of the system directly, and works whether or not the lock is held. */
export interface Probes {
  /** The codes of the keys that are down, whichever program has the focus. Absent on Wayland. */
  keysDown?(): string[];
  /** Which of these keys are surely up. For a system on which the page can miss a release. */
  keysUp?(codes: readonly string[]): string[];
}

/** All that differs between Windows, macOS and Linux. No file outside `systems/` asks which one this is. */
export interface System {
  /** Command-line switches for Chromium, added to those that every system gets. */
  readonly chromiumSwitches: Readonly<Record<string, string>>;
  /** Whether the window is made fullscreen in the ordinary way. A Mac's would give it a Space of its own. */
  readonly usesPlainFullScreen: boolean;
  /** Whether a child's key can make the system ask the app to quit. */
  readonly canKeysRequestQuit: boolean;
  /** For a system whose input method shows its candidates behind a window of the highest level. */
  readonly levelWhileTyping?: "floating";
  /** Whether the adapter itself blocks touches in Lock only. If not, a transparent window has to. */
  readonly hasOwnShield?: true;
  /** Whether a window can get a `restore` event while it stays minimised. If so, only the focus shows that it is back. */
  readonly sendsFalseRestore?: boolean;
  readonly lockSystem: LockSystem;
  /** The program, with its arguments, that shows the system's password screen. */
  readonly screenLocker: readonly string[];
  /** Called once the app is ready. May reject. */
  loadProbes(): Promise<Probes>;
  unminimise(window: BrowserWindow): void;
  /** Called once the app is ready. Native code is loaded only from here on. */
  createAdapter(folders: AdapterFolders, events: AdapterEvents): Promise<LockAdapter>;
  /** False where uiohook would see nothing, or might freeze. */
  canUseUiohook(): boolean;
  /** Gives the window the keyboard focus, as firmly as the system allows. */
  focus(window: BrowserWindow): void;
  /** `isOverOthers`: in Lock only the window must also float over another program that fills the screen. */
  showOnAllWorkspaces?(window: BaseWindow, isOverOthers: boolean): void;
  /** The windows that hide one part of a monitor that Playpen's window does not cover. */
  coversFor(bare: Rectangle): (BaseWindowConstructorOptions & Rectangle)[];
  /** Speech as sound files, for a system on which Chromium's own speech ignores the volume. */
  loadSpeech?(): Promise<{
    listVoices(): Promise<readonly Voice[]>;
    render(text: string, lang: string): Promise<Uint8Array | undefined>;
  }>;
  /** For a system on which Chromium does not find the sound server again by itself. */
  restartAudio?(): Promise<void>;
  /** Forces the process to exit after `seconds`. For a system on which Chromium's exit can hang. */
  exitAfter?(seconds: number, exitCode: number): Promise<void>;
  /** Reports whether a gamepad is plugged in. Where this is absent, the page always looks for one. */
  watchGamepads?(onChange: (isPluggedIn: boolean) => void): void;
  /** For a system on which Electron does not report the screen lock. */
  watchScreenLock?(onScreenLock: (isLocked: boolean) => void): Promise<void>;
}
