import type { Language } from "#app/base";
import type { EditCommand, KeyInput } from "#app/input";
import type { ActivityId, LockStatus, Screen, Stage, WindowShape } from "#app/kiosk";
import type { Quiet, VolumeAction } from "#app/sound";
import type { Child, ChildChange, Removed, Settings, StepName } from "#app/settings";
import type { KeyRow } from "#app/keys";
import type { FamilyRequests, FamilyState } from "./family-requests";
import type { PaintingRequests } from "./painting-requests";
import type { SoundRequests } from "./sound-requests";

export type * from "./converter-page";
export type * from "./family-requests";
export type * from "./painting-requests";
export type { SoundRequests, Stage };

/** Something about a stored file that the parent should know. */
export interface Notice {
  readonly kind:
    | "badValue"
    | "unknownName"
    | "badLine"
    | "badPart"
    | "damaged"
    | "encoding"
    | "newer"
    | "restored"
    | "recovered"
    | "unreadable"
    | "unwritable";
  readonly file: string;
  /** Depends on `kind`: a setting's or part's name, a line number, the name of the backup, or the system's error. */
  readonly detail: string;
  /** The copy of the file as it was. */
  readonly keptAs?: string;
}

/** All that main knows and the page shows. A reloaded page rebuilds itself from this alone. */
export interface Snapshot {
  readonly stage: Stage;
  readonly screen: Screen;
  /** Incremented to restart the current screen. */
  readonly visit: number;
  /** Set by `--activity`, which keeps the child in one activity whatever the settings say. */
  readonly isPinned: boolean;
  /** The share code of the board that `--puzzle` gave, which is played and never saved. */
  readonly givenPuzzle: string | undefined;
  /** Who is playing: the one last chosen, or else the first. */
  readonly child: Child;
  readonly isChildChosen: boolean;
  /** What is left of the play timer, rounded up; `undefined` while it is off. */
  readonly minutesLeft: number | undefined;
  /** 0 until the play timer's last two minutes, and then rising to 1 at its end. */
  readonly dusk: number;
  readonly isPanelOpen: boolean;
  /** The parent has the computer, after Hide or Unlock. */
  readonly isHidden: boolean;
  readonly isLockOnly: boolean;
  readonly shape: WindowShape;
  /** False on Wayland, and with `--windowed`. */
  readonly canLockOnly: boolean;
  /** The settings in force for `child`, with this run's flags and `quiet` applied. */
  readonly settings: Settings;
  /** The family's settings, without any child's overrides. */
  readonly familySettings: Settings;
  /** What the volume keys have done in this run. */
  readonly quiet: Quiet;
  readonly family: FamilyState;
  /** What Undo and Redo would do, if anything. */
  readonly steps: { readonly undo: StepName | undefined; readonly redo: StepName | undefined };
  readonly removed: readonly Removed[];
  readonly language: Language;
  /** False where `language` is English only because Playpen does not speak the system's. */
  readonly isLanguageTheirs: boolean;
  readonly systemLanguages: readonly string[];
  /** The colour of each key, and its symbol on a US keyboard. */
  readonly builtInKeys: readonly KeyRow[];
  readonly lock: LockStatus;
  /** False if the system says that no gamepad is plugged in. */
  readonly mayHaveGamepad: boolean;
  readonly notices: readonly Notice[];
  readonly about: { readonly version: string; readonly folder: string; readonly logFile: string };
}

/** Where one child's state in one activity is kept. */
export interface SaveSlot {
  readonly childId: string;
  readonly activity: ActivityId;
}

/** What the page can ask of main: each request's argument and result. The compiler then demands its handler in main. */
export interface Requests extends FamilyRequests, PaintingRequests, SoundRequests {
  getSnapshot: [argument: void, result: Snapshot];
  showScreen: [argument: Screen, result: void];
  /** Starts a screen afresh, behind the panel. */
  restartScreen: [argument: Screen, result: void];
  chooseChild: [argument: string, result: void];
  /** Starts a child's turn, with their own timer, at their first screen or in the activity that is named. */
  handOver: [argument: { readonly childId: string; readonly activity?: ActivityId }, result: void];
  updateChild: [argument: ChildChange, result: void];
  /** Gives the new child's id. */
  addChild: [argument: void, result: string];
  /** What the child has saved is kept for as long as they can be brought back. */
  removeChild: [argument: string, result: void];
  holdRest: [argument: boolean, result: void];
  loadState: [argument: SaveSlot, result: unknown];
  saveState: [argument: SaveSlot & { readonly state: unknown }, result: void];
  /** Parts of a loaded state that could not be used. Main keeps a copy of the file, and tells the parent. */
  reportLostParts: [argument: readonly string[], result: void];
  /** Erases the saved games of the child with this id. */
  eraseProgress: [argument: string, result: void];
  setGrownUpPresent: [argument: boolean, result: void];
  setAsking: [argument: boolean, result: void];
  /** Whether a text field has the focus, for which the lock then lets a few more keys through. */
  setTyping: [argument: boolean, result: void];
  /** Does what an editing shortcut would, where the lock keeps the shortcut from the browser. */
  edit: [argument: EditCommand, result: void];
  /** Which of these keys the system knows to be up. */
  findKeysUp: [argument: readonly string[], result: readonly string[]];
  /** A press of Control, Alt or Meta came from the system itself, which on Windows the lock should prevent. */
  reportModifier: [argument: void, result: void];
  /** The page was clicked while the lock was released. */
  reportClick: [argument: void, result: void];
  /** Nothing can be shown, so the page must be loaded again. The argument says why. */
  reportFailure: [argument: string, result: void];
  changeVolume: [argument: VolumeAction, result: void];
  hide: [argument: void, result: void];
  /** In Lock only, gives the parent the computer, and leaves a button that locks again. */
  unlock: [argument: void, result: void];
  /** In Lock only, opens the panel in place of the strip's few buttons. */
  openWholePanel: [argument: void, result: void];
  /** Whether Lock only has been left alone for long enough to shrink to the padlock. */
  setStripIdle: [argument: boolean, result: void];
  /** Ends `hide` and `unlock`. */
  show: [argument: void, result: void];
  setLockOnly: [argument: boolean, result: void];
  finishWelcome: [argument: void, result: void];
  playUnlocked: [argument: void, result: void];
  /** In the welcome, takes the lock for Test the lock, and lets go afterwards. */
  setLockTest: [argument: boolean, result: void];
  /** Has the system ask again for the permission that the lock report names. */
  askPermission: [argument: void, result: void];
  updateSettings: [argument: Partial<Settings>, result: void];
  readClipboard: [argument: void, result: string];
  readLicences: [argument: void, result: string];
  quit: [argument: void, result: void];
}

export type RequestName = keyof Requests;
export type ArgumentOf<Name extends RequestName> = Requests[Name][0];
export type ResultOf<Name extends RequestName> = Requests[Name][1];

/** The messages that main sends to the page without a request. */
export interface Messages {
  snapshot: Snapshot;
  /** A key that the lock swallowed before the page could see it. */
  key: KeyInput;
  /** Answered on the same channel, to show that the page has not hung. */
  ping: undefined;
}

/** What the preload script gives the page. */
export interface Preload {
  readonly ask: <Name extends RequestName>(name: Name, argument: ArgumentOf<Name>) => Promise<ResultOf<Name>>;
  readonly onSnapshot: (listener: (snapshot: Snapshot) => void) => void;
  /** Empty for a file that is not on the disk, such as a pasted picture. The argument is the page's `File`. */
  readonly pathOf: (file: object) => string;
  readonly onKey: (listener: (input: KeyInput) => void) => void;
  /** Call once the gate works. Main reloads a page that does not answer, whether it hung or never started. */
  readonly answerPings: () => void;
}

/** The same, with each request as a method. */
export type Bridge = Omit<Preload, "ask"> & {
  readonly [Name in RequestName]: (argument: ArgumentOf<Name>) => Promise<ResultOf<Name>>;
};
