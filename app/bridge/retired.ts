import type { KeyRow, MediaProblemKind, TableProblem, TableReading } from "#app/toy";
import type { MicrophoneProblem } from "./converter-page";

/** @deprecated `null` means that the parent cancelled the dialog. */
export type FileOutcome<Result> = (Result & { readonly file: string }) | null;

/** @deprecated The name of our copy of a picture or a sound, or why there is none. */
export type MediaOutcome<Problem = MediaProblemKind> =
  { readonly name: string } | { readonly problem: Problem };

/** @deprecated The page asks `FamilyRequests` instead, whose outcomes main keeps and publishes in the snapshot. */
export interface KeyRequests {
  openKeyTable: [argument: readonly KeyRow[], result: FileOutcome<TableReading>];
  getImportProgress: [argument: void, result: number | undefined];
  saveKeyTable: [
    argument: readonly KeyRow[],
    result: FileOutcome<{ readonly problems: readonly TableProblem[] }>,
  ];
  chooseMedia: [argument: "picture" | "sound", result: FileOutcome<MediaOutcome>];
  paste: [argument: void, result: void];
  stopRecording: [argument: void, result: void];
  addPicture: [argument: Uint8Array, result: MediaOutcome];
  startRecording: [argument: void, result: void];
  takeRecording: [argument: void, result: MediaOutcome<MicrophoneProblem>];
}

/** @deprecated */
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
