import type { KeyRow, MediaProblemKind, TableProblem, TableReading } from "#app/toy";
import type { MicrophoneProblem } from "./converter-page";

export type * from "./converter-page";

/** `null` means that the parent cancelled the dialog. */
export type FileOutcome<Result> = (Result & { readonly file: string }) | null;

/** The name of our copy of a picture or a sound, or why there is none. */
export type MediaOutcome<Problem = MediaProblemKind> =
  { readonly name: string } | { readonly problem: Problem };

/** The part of the snapshot that is the parent's unfinished work on the family's photos and voices. */
export interface FamilyWork {}

/** What the Own keys tab can ask of main: each request's argument and result. */
export interface KeyRequests {
  /** The argument is the keys without the family's own, which fill in what a table leaves out. */
  openKeyTable: [argument: readonly KeyRow[], result: FileOutcome<TableReading>];
  /** From 0 to 1 while `openKeyTable` converts a pack's files, and otherwise `undefined`. */
  getImportProgress: [argument: void, result: number | undefined];
  saveKeyTable: [
    argument: readonly KeyRow[],
    result: FileOutcome<{ readonly problems: readonly TableProblem[] }>,
  ];
  chooseMedia: [argument: "picture" | "sound", result: FileOutcome<MediaOutcome>];
  /** Sends the page a paste event, as Ctrl+V would. */
  paste: [argument: void, result: void];
  addPicture: [argument: Uint8Array, result: MediaOutcome];
  /** Resolves when the microphone is listening, or has failed to. */
  startRecording: [argument: void, result: void];
  stopRecording: [argument: void, result: void];
  /** Resolves when the recording has been stopped, or its time is up. */
  takeRecording: [argument: void, result: MediaOutcome<MicrophoneProblem>];
}

export const KEY_REQUEST_NAMES = [
  "openKeyTable",
  "getImportProgress",
  "saveKeyTable",
  "chooseMedia",
  "paste",
  "addPicture",
  "startRecording",
  "stopRecording",
  "takeRecording",
] as const satisfies (keyof KeyRequests)[];
