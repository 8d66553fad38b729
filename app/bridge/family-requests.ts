import type { Draft, DraftEdit } from "#app/family";
import type { KeyRow, MediaProblemKind, TableProblem } from "#app/toy";
import type { MicrophoneProblem } from "./converter-page";

export interface BadFile {
  readonly file: string;
  readonly problem: MediaProblemKind;
}

/** How the latest job ended. If the panel has closed, this is kept until the parent comes back. */
export type FamilyNews =
  /** `problems` are the pictures and sounds of an opened file that could not be used. */
  | { readonly kind: "saved"; readonly keyCount: number; readonly problems: readonly TableProblem[] }
  | {
      readonly kind: "refused" | "exported";
      readonly file: string;
      readonly problems: readonly TableProblem[];
    }
  | { readonly kind: "badFiles"; readonly problems: readonly BadFile[]; readonly childId?: string }
  | { readonly kind: "microphone"; readonly problems: readonly [MicrophoneProblem] };

export interface Recording {
  /** The id of the person whose voice is being recorded. */
  readonly id: string;
  /** Absent until the microphone is listening. `level` is from 0 to 1. */
  readonly heard?: { readonly level: number; readonly secondsLeft: number };
}

export interface FamilyState {
  /** The saved keys, until the parent changes something. */
  readonly draft: Draft;
  /** `unwritable`: the parent chose Save, but writing to the disk failed. */
  readonly status: "saved" | "unsaved" | "unwritable";
  /** The draft did not start from the saved keys, as with `--key-table`, and saving it would lose them. */
  readonly replacesSavedKeys: boolean;
  /** The media files that the draft or a child's face names, but which are missing or damaged. */
  readonly missing: readonly string[];
  /** From 0 to 1, while files are being converted. */
  readonly progress?: number;
  readonly recording?: Recording;
  /** A file has been opened, and the parent must say whether it adds to their keys or replaces them. */
  readonly hasOffer: boolean;
  readonly news?: FamilyNews;
}

/** The part of the snapshot that is the parent's unfinished work on the family's photos and voices. */
export interface FamilyWork {
  readonly family?: FamilyState;
}

/** The key table before the family's changes. The page sends it, since only the page knows the keyboard's letters. */
type UsualKeys = readonly KeyRow[];

/** What the Family photos tab can ask of main: each request's argument and result. */
export interface FamilyRequests {
  editFamily: [argument: { readonly edit: DraftEdit; readonly usual: UsualKeys }, result: void];
  /** Opens the dialog. Each photo becomes a new person. */
  choosePhotos: [argument: UsualKeys, result: void];
  /** A photo that was dropped or pasted. With no `id` it becomes a new person. A file that is too large comes without `bytes`. */
  addPhoto: [
    argument: {
      readonly bytes?: Uint8Array;
      readonly file: string;
      readonly isPasted: boolean;
      readonly id?: string;
      readonly usual: UsualKeys;
    },
    result: void,
  ];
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
  /** Ends a recording, and waits a few seconds at most for the jobs that are running. */
  finishFamilyJobs: [argument: void, result: FamilyState];
  /** Returns whether it was written to the disk. */
  saveFamily: [argument: void, result: boolean];
  discardFamily: [argument: void, result: void];
  clearFamily: [argument: void, result: void];
  importFamily: [argument: UsualKeys, result: void];
  answerFamilyOffer: [argument: "add" | "replace" | "cancel", result: void];
  exportFamily: [argument: void, result: void];
  dismissFamilyNews: [argument: void, result: void];
}

export const FAMILY_REQUEST_NAMES = [
  "editFamily",
  "choosePhotos",
  "addPhoto",
  "choosePersonMedia",
  "chooseChildPhoto",
  "recordVoice",
  "stopRecording",
  "paste",
  "finishFamilyJobs",
  "saveFamily",
  "discardFamily",
  "clearFamily",
  "importFamily",
  "answerFamilyOffer",
  "exportFamily",
  "dismissFamilyNews",
] as const satisfies (keyof FamilyRequests)[];
