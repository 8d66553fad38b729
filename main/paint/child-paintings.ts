import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { PaintingFileOutcome } from "#app/bridge";
import { photoOf, type Painting } from "#app/paint";
import { codeOf } from "../base/errors";
import { BLANK, EaselFile } from "./easel-file";
import type { PaintingFiles } from "./files";
import { Wall, type WallLimits } from "./wall";

const photosIn = (painting: Painting | undefined): string[] =>
  painting?.marks.flatMap((mark) => photoOf(mark) ?? []) ?? [];

/** One child's folder: the page on the easel, the wall, and the stamps that were cut from photos. */
export class ChildPaintings {
  readonly easel: EaselFile;
  readonly wall: Wall;
  readonly #photosFolder: string;
  readonly #files: PaintingFiles;

  constructor(folder: string, files: PaintingFiles, limits?: WallLimits) {
    this.easel = new EaselFile(folder, files);
    this.wall = new Wall(folder, files, limits);
    this.#photosFolder = join(folder, "photos");
    this.#files = files;
  }

  /**
   * Returns whether it succeeded. The page is written to the wall before the easel is cleared, so a crash in
   * between loses nothing.
   */
  turnPage(takeUp: number | undefined): boolean {
    const next = takeUp === undefined ? BLANK : this.wall.read(takeUp)?.painting;
    if (!next || !this.wall.hang(this.easel.page)) return false;
    this.easel.replace(next);
    return true;
  }

  keepPhotoStamp(name: string, bytes: Uint8Array): void {
    this.#files.write(this.#photosFolder, name, bytes);
  }

  readPhotoStamp(name: string): Promise<Uint8Array | undefined> {
    return readFile(join(this.#photosFolder, name)).catch(() => undefined);
  }

  /** Also removes the photo stamps that no other painting uses. */
  async remove(id: number | "easel"): Promise<PaintingFileOutcome> {
    const file = id === "easel" ? this.easel.path : this.wall.pathOf(id);
    const photos = photosIn(id === "easel" ? this.easel.page : this.wall.read(id)?.painting);
    try {
      if (id === "easel") this.easel.remove();
      else this.#files.remove(file);
    } catch (error) {
      return { file, error: codeOf(error) };
    }
    for (const name of await this.#unused(new Set(photos)))
      this.#files.attempt(this.#photosFolder, () => this.#files.remove(join(this.#photosFolder, name)));
    return { file };
  }

  async #unused(photos: Set<string>): Promise<Set<string>> {
    for (const id of this.wall.list().ids) {
      if (photos.size === 0) break;
      // A picture that cannot be read now might use any of the photo stamps.
      const text = await readFile(this.wall.pathOf(id), "utf8").catch(() => undefined);
      for (const name of photos) if (text?.includes(name) ?? true) photos.delete(name);
    }
    for (const name of photosIn(this.easel.page)) photos.delete(name);
    return photos;
  }
}
