import { readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { signal } from "@preact/signals-core";
import { writeFile } from "atomically";
import type { Converted, Notice } from "#app/bridge";
import type { MediaProblemKind } from "#app/toy";
import { codeOf } from "../errors";
import { isCopyName, isWholeCopy, type MediaSource } from "./source";

/** The name of our copy of a file, or why there is none. */
export type Copy = { readonly name: string } | MediaProblemKind;

/**
 * Our copies of a family's photos and sounds. A new one stays in memory until `write` is given its name, so a
 * refused pack and `--key-table` leave nothing on the disk. Call `write` and `removeAllBut` one at a time.
 */
export class MediaStore {
  readonly #folder: string;
  readonly #convert: (source: MediaSource) => Promise<Converted>;
  readonly #inMemory = new Map<string, Promise<Converted>>();
  /** The copies that `write` has been given in this run. */
  readonly #kept = new Set<string>();
  readonly #failure = signal<string>();

  constructor(folder: string, convert: (source: MediaSource) => Promise<Converted>) {
    this.#folder = folder;
    this.#convert = convert;
  }

  get notices(): readonly Notice[] {
    const detail = this.#failure.value;
    return detail ? [{ kind: "unwritable", file: this.#folder, detail }] : [];
  }

  async add(source: MediaSource): Promise<Copy> {
    const converting = this.#convert(source);
    this.#inMemory.set(source.name, converting);
    const converted = await converting;
    return typeof converted === "string" ? converted : { name: source.name };
  }

  /** For a recording, which needs no converting. */
  addConverted(name: string, bytes: Uint8Array): void {
    this.#inMemory.set(name, Promise.resolve(bytes));
  }

  /** Waits for a copy that is still being made. `undefined` if there is none. */
  async read(name: string): Promise<Uint8Array | undefined> {
    const unwritten = await this.#inMemory.get(name);
    if (typeof unwritten === "object") return unwritten;
    return isCopyName(name) ? readFile(join(this.#folder, name)).catch(() => undefined) : undefined;
  }

  /** Puts these copies on the disk, and says whether it took them all. Those that it did not take stay in memory. */
  async write(names: readonly string[]): Promise<boolean> {
    try {
      for (const name of names.filter(isCopyName)) {
        this.#kept.add(name);
        const bytes = await this.#inMemory.get(name);
        if (typeof bytes !== "object") continue;
        await writeFile(join(this.#folder, name), bytes, { timeout: 1000 });
        this.#inMemory.delete(name);
      }
      this.#failure.value = undefined;
      return true;
    } catch (error) {
      this.#failure.value = codeOf(error);
      return false;
    }
  }

  /**
   * Removes only copies that were in use earlier in this run, so that unreadable settings do not lose the photos
   * too. Each is read back into memory first, since a running job may want the same photo.
   */
  async removeAllBut(names: readonly string[]): Promise<void> {
    for (const name of [...this.#kept].filter((kept) => !names.includes(kept))) {
      const bytes = await this.read(name);
      if (bytes) this.addConverted(name, bytes);
      this.#kept.delete(name);
      await rm(join(this.#folder, name), { force: true }).catch(
        (error) => (this.#failure.value = codeOf(error)),
      );
    }
  }

  /** Frees the memory of copies that nothing can want any more. */
  forgetAllBut(names: readonly string[]): void {
    for (const name of this.#inMemory.keys()) if (!names.includes(name)) this.#inMemory.delete(name);
  }

  /** Those of these copies that are gone, or cut short. */
  async findMissing(names: readonly string[]): Promise<string[]> {
    const missing: string[] = [];
    for (const name of new Set(names)) {
      const isThere =
        this.#inMemory.has(name) || (isCopyName(name) && (await isWholeCopy(join(this.#folder, name))));
      if (!isThere) missing.push(name);
    }
    return missing;
  }
}
