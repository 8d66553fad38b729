import { appendFileSync } from "node:fs";
import { join } from "node:path";
import {
  applyChange,
  blankPage,
  formatChange,
  formatPainting,
  type Painting,
  type PaintingChange,
} from "#app/paint";
import type { PaintingFiles } from "./files";

export const EASEL_FILE = "easel.jsonl";
/** A growing stroke is added again each time that it is saved. After this much, the file is written afresh without the old lines. */
const MOST_ADDED_BYTES = 4_000_000;

export const BLANK: Painting = blankPage(1);

/** The page that one child is working on. While it cannot be written, it lives on in memory. */
export class EaselFile {
  readonly path: string;
  readonly #folder: string;
  readonly #files: PaintingFiles;
  #mayWrite: boolean;
  #page: Painting;
  /**
   * Bytes appended since the file was last rewritten. It starts at `Infinity` to force a rewrite, as the file may
   * end in half a line.
   */
  #addedBytes = Infinity;
  #isSaved = true;

  constructor(folder: string, files: PaintingFiles) {
    this.path = join(folder, EASEL_FILE);
    this.#folder = folder;
    this.#files = files;
    const read = files.read(this.path);
    this.#mayWrite = read !== "unusable";
    this.#page = typeof read === "object" ? read.painting : BLANK;
  }

  get page(): Painting {
    return this.#page;
  }

  change(change: PaintingChange): void {
    const before = this.#page;
    const page = applyChange(before, change);
    const lines = formatChange(change, before.marks.length);
    this.#addedBytes += lines.length;
    // A blank page may have changed its size, which is in the header.
    if (before.marks.length === 0 || this.#addedBytes > MOST_ADDED_BYTES) return this.replace(page);
    this.#page = page;
    if (!this.#files.attempt(this.#folder, () => appendFileSync(this.path, lines))) this.replace(page);
  }

  replace(page: Painting): void {
    this.#page = page;
    this.#isSaved = this.#mayWrite && this.#files.write(this.#folder, EASEL_FILE, formatPainting(page));
    this.#addedBytes = this.#isSaved ? 0 : Infinity;
  }

  /** Throws if the file cannot be removed. */
  remove(): void {
    this.#files.remove(this.path);
    this.#mayWrite = true;
    this.replace(BLANK);
  }

  /** Tries a failed write once more. */
  flush(): void {
    if (!this.#isSaved) this.replace(this.#page);
  }
}
