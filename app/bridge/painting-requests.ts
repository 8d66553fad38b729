import type { PaintingChange } from "#app/paint";

type ForChild<More> = { readonly childId: string } & More;

export interface WallList {
  /** Newest first. A picture's id is the time at which it was hung, in milliseconds since 1970. */
  readonly ids: readonly number[];
  readonly isFull: boolean;
}

/** `error` is the system's code, such as `ENOSPC`. */
export interface PaintingFileOutcome {
  readonly file: string;
  readonly error?: string;
}

/**
 * What Paint can ask of main: each request's argument and result. A painting travels as the text of its file, because
 * the bridge copies one string much faster than a million numbers.
 */
export interface PaintingRequests {
  /** The page that the child, named by id, is working on. */
  readEasel: [argument: string, result: string];
  changeEasel: [argument: ForChild<{ readonly change: PaintingChange }>, result: void];
  /**
   * Moves the page to the wall. Returns a blank page, or a copy of the wall picture with the id `takeUp`, or
   * `undefined` if the page could not be moved.
   */
  turnPage: [argument: ForChild<{ readonly takeUp?: number | undefined }>, result: string | undefined];
  /** Hangs a painting on the wall, and leaves the easel as it is. */
  hangCopy: [argument: ForChild<{ readonly text: string }>, result: void];
  listWall: [argument: string, result: WallList];
  readWallPicture: [argument: ForChild<{ readonly id: number }>, result: string | undefined];
  /** Keeps the stamp that was cut from a family's photo, so that a painting outlasts the photo. */
  keepPhotoStamp: [argument: ForChild<{ readonly name: string; readonly bytes: Uint8Array }>, result: void];
  readPhotoStamp: [argument: ForChild<{ readonly name: string }>, result: Uint8Array | undefined];
  removePainting: [argument: ForChild<{ readonly id: number | "easel" }>, result: PaintingFileOutcome];
  /** Puts a PNG on the clipboard. */
  copyPng: [argument: Uint8Array, result: void];
  /** Asks where to save a PNG. With no result, the parent cancelled. */
  savePng: [
    argument: { readonly title: string; readonly name: string; readonly bytes: Uint8Array },
    result: PaintingFileOutcome | undefined,
  ];
}
