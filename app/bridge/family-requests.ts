import type { FamilyEdit } from "#app/family";
import type { KeyRow, TableProblem } from "#app/keys";
import type { MicrophoneProblem } from "./converter-page";

/** What the parent must be told about the latest job. If the panel has closed, it is kept until they come back. */
export type FamilyNews =
  /** `file` is absent where each problem names its own. `childId` is given for a child's photo. */
  | {
      readonly kind: "badFiles";
      readonly file?: string;
      readonly problems: readonly TableProblem[];
      readonly childId?: string;
    }
  | { readonly kind: "exported"; readonly file: string; readonly problems: readonly TableProblem[] }
  | { readonly kind: "microphone"; readonly problem: MicrophoneProblem }
  | { readonly kind: "alreadyHere" };

export interface Recording {
  /** The id of the person whose voice is being recorded. */
  readonly id: string;
  /** Absent until the microphone is listening. `level` is from 0 to 1. */
  readonly heard?: { readonly level: number; readonly secondsLeft: number };
}

export interface FamilyState {
  /** The media files that a person or a child's face names, but which are missing or damaged. */
  readonly missing: readonly string[];
  /** How many files have been read, and how many there are, while any job is reading. */
  readonly progress: { readonly done: number; readonly total: number } | undefined;
  readonly recording: Recording | undefined;
  /** A table that is not saved: from a file that was opened, or from `--key-table`. The parent says what becomes of it. */
  readonly offer: { readonly from: "file" | "commandLine"; readonly hasOwnKeys: boolean } | undefined;
  readonly news: readonly FamilyNews[];
}

/** A dropped file has a path, and a pasted picture only its bytes. */
export type BroughtFile = { readonly name: string } & (
  { readonly path: string } | { readonly bytes: Uint8Array }
);

/** The key table before the family's changes. The page sends it, since only the page knows the keyboard's letters. */
type UsualKeys = readonly KeyRow[];

/** What the Family photos tab can ask of main: each request's argument and result. */
export interface FamilyRequests {
  editFamily: [argument: { readonly edit: FamilyEdit; readonly usual: UsualKeys }, result: void];
  /** Opens the dialog, for photos or for any file that Playpen reads. */
  chooseFamilyFiles: [
    argument: { readonly wanted: "pictures" | "table"; readonly usual: UsualKeys },
    result: void,
  ];
  /** Files that were dropped or pasted. A lone photo or sound goes to the person `id`, if that is given. */
  addFamilyFiles: [
    argument: { readonly files: readonly BroughtFile[]; readonly id?: string; readonly usual: UsualKeys },
    result: void,
  ];
  stopImport: [argument: void, result: void];
  /** Opens the dialog, for one person. Gives the name of our copy. */
  choosePersonMedia: [
    argument: { readonly id: string; readonly kind: "picture" | "sound" },
    result: string | undefined,
  ];
  /** The argument is the child's id. */
  chooseChildPhoto: [argument: string, result: void];
  /** The argument is the person's id. Gives the name of our copy, once the recording has ended. */
  recordVoice: [argument: string, result: string | undefined];
  stopRecording: [argument: void, result: void];
  /** Sends the page a paste event, as Ctrl+V would. */
  paste: [argument: void, result: void];
  clearFamily: [argument: void, result: void];
  answerFamilyOffer: [argument: "add" | "replace" | "cancel", result: void];
  exportFamily: [argument: void, result: void];
  dismissFamilyNews: [argument: void, result: void];
  undo: [argument: void, result: void];
  redo: [argument: void, result: void];
  /** A key has gone down alone in the panel. It may be the first of a slap. */
  markFirstKey: [argument: void, result: void];
  /** It was: takes back what has been changed since `markFirstKey`. */
  undoSlap: [argument: void, result: void];
  /** `id` is an `idOfRemoved`. */
  bringBack: [argument: { readonly id: string; readonly usual: UsualKeys }, result: void];
  deleteRemoved: [argument: readonly string[], result: void];
}
