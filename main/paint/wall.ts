import { statSync } from "node:fs";
import { join } from "node:path";
import type { WallList } from "#app/bridge";
import { formatPainting, LIMITS, type Painting } from "#app/paint";
import type { PaintingFiles } from "./files";

export type WallLimits = Readonly<Record<"picturesOnWall" | "bytesOnWall", number>>;

const nameOf = (id: number): string => `${id}.jsonl`;

/** One child's finished pictures, each in a file that is written once. Only a parent removes one. */
export class Wall {
  readonly #folder: string;
  readonly #files: PaintingFiles;
  readonly #limits: WallLimits;
  readonly #sizes = new Map<number, number>();

  constructor(folder: string, files: PaintingFiles, limits: WallLimits = LIMITS) {
    this.#folder = folder;
    this.#files = files;
    this.#limits = limits;
  }

  pathOf(id: number): string {
    return join(this.#folder, nameOf(id));
  }

  list(): WallList {
    const ids = this.#files
      .list(this.#folder)
      .flatMap((name) => /^([1-9]\d{0,14})\.jsonl$/.exec(name)?.[1] ?? [])
      .map(Number)
      .sort((first, second) => second - first);
    const bytes = ids.reduce((sum, id) => sum + this.#sizeOf(id), 0);
    return { ids, isFull: ids.length >= this.#limits.picturesOnWall || bytes >= this.#limits.bytesOnWall };
  }

  read(id: number): { readonly painting: Painting; readonly text: string } | undefined {
    const read = this.#files.read(this.pathOf(id));
    return typeof read === "object" ? read : undefined;
  }

  /** Says whether the painting is safe. The wall takes no blank page, and no picture that it has already. */
  hang(painting: Painting): boolean {
    const { ids, isFull } = this.list();
    const text = formatPainting(painting);
    if (painting.marks.length === 0 || this.#has(ids, text)) return true;
    // The clock may have been set back.
    const id = Math.max(Date.now(), (ids[0] ?? 0) + 1);
    return !isFull && this.#files.write(this.#folder, nameOf(id), text);
  }

  #has(ids: readonly number[], text: string): boolean {
    const size = Buffer.byteLength(text);
    return ids.some((id) => {
      const hung = this.#sizeOf(id) === size ? this.read(id) : undefined;
      // Its file may be of an earlier version.
      return hung !== undefined && formatPainting(hung.painting) === text;
    });
  }

  #sizeOf(id: number): number {
    const size = this.#sizes.get(id) ?? statSync(this.pathOf(id), { throwIfNoEntry: false })?.size ?? 0;
    this.#sizes.set(id, size);
    return size;
  }
}
