import { join } from "node:path";
import type { Notice } from "#app/bridge";
import { formatPainting } from "#app/paint";
import { ChildPaintings } from "./child-paintings";
import { EASEL_FILE } from "./easel-file";
import { PaintingFiles } from "./files";
import type { WallLimits } from "./wall";

/**
 * Every child's paintings. Nothing is read until Paint or the panel asks. Writes are synchronous, so they reach the disk
 * in the order in which the page asked for them.
 */
export class PaintingStore {
  readonly #folder: string;
  readonly #limits: WallLimits | undefined;
  readonly #files = new PaintingFiles();
  readonly #children = new Map<string, ChildPaintings>();

  /** `folder` holds all of the user's files. */
  constructor(folder: string, limits?: WallLimits) {
    this.#folder = join(folder, "paintings");
    this.#limits = limits;
  }

  get notices(): readonly Notice[] {
    return this.#files.notices;
  }

  /** Those who have paintings on the disk. */
  get childIds(): string[] {
    return this.#files.list(this.#folder);
  }

  of(childId: string): ChildPaintings {
    const child =
      this.#children.get(childId) ??
      new ChildPaintings(join(this.#folder, childId), this.#files, this.#limits);
    this.#children.set(childId, child);
    return child;
  }

  /** The first time, the file is sent as it is. A crowded one is slow to check, and main need not do so before it is drawn. */
  easelText(childId: string): string {
    const child = this.#children.get(childId);
    if (child) return formatPainting(child.easel.page);
    return this.#files.readText(join(this.#folder, childId, EASEL_FILE)) ?? "";
  }

  erase(childId: string): void {
    this.#children.delete(childId);
    this.#files.attempt(this.#folder, () => this.#files.remove(join(this.#folder, childId)));
  }

  async flush(): Promise<void> {
    for (const { easel } of this.#children.values()) easel.flush();
  }
}
