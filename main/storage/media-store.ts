import { open, readdir, readFile, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { signal } from "@preact/signals-core";
import { writeFile } from "atomically";
import type { Converted, Notice } from "#app/bridge";
import type { MediaProblemKind } from "#app/keys";
import { codeOf } from "../base/errors";
import { isCopyName, isWholeCopy, type MediaSource } from "./media-source";

export type Converter = (source: MediaSource) => Promise<Converted>;

/** The name of our copy of a file, or why there is none. */
export type Copy = { readonly name: string } | MediaProblemKind;

/** A larger file, such as a camera's photo, need not be compared with our copies. */
const LARGEST_COPY_BYTES = 3_000_000;

async function readStart(path: string, length: number): Promise<Uint8Array> {
  const file = await open(path);
  const { buffer, bytesRead } = await file.read(Buffer.allocUnsafe(length)).finally(() => file.close());
  return buffer.subarray(0, bytesRead);
}

/**
 * Our copies of a family's photos and sounds. A new one stays in memory until `keep` is given its name, so a refused
 * pack and `--key-table` leave nothing on the disk. Only `remove` deletes one.
 */
export class MediaStore {
  readonly #folder: string;
  readonly #convert: Converter;
  readonly #inMemory = new Map<string, Promise<Converted>>();
  /** The copies that should be on the disk, and are not yet. */
  readonly #unwritten = new Set<string>();
  readonly #failure = signal<string>();
  #writing: Promise<unknown> = Promise.resolve();

  constructor(folder: string, convert: Converter) {
    this.#folder = folder;
    this.#convert = convert;
  }

  get notices(): readonly Notice[] {
    const detail = this.#failure.value;
    return detail ? [{ kind: "unwritable", file: this.#folder, detail }] : [];
  }

  /** Makes our copy, unless there is one. */
  async add(source: MediaSource): Promise<Copy> {
    const name = await this.#findCopyOf(source);
    return name ? { name } : this.convert(source);
  }

  /** As `add`, but always under the source's own name, and `read` waits for it from this moment on. */
  async convert(source: MediaSource): Promise<Copy> {
    const converting = this.#convert(source);
    this.#inMemory.set(source.name, converting);
    const converted = await converting;
    return typeof converted === "string" ? converted : { name: source.name };
  }

  /** For a recording, which needs no converting. */
  addConverted(name: string, bytes: Uint8Array): void {
    this.#inMemory.set(name, Promise.resolve(bytes));
  }

  /** Waits for a copy that is still being made. `undefined` if there is none. With `firstBytes`, the rest may be left out. */
  async read(name: string, firstBytes?: number): Promise<Uint8Array | undefined> {
    const unwritten = await this.#inMemory.get(name);
    if (typeof unwritten === "object") return unwritten;
    if (!isCopyName(name)) return undefined;
    const path = join(this.#folder, name);
    return (firstBytes ? readStart(path, firstBytes) : readFile(path)).catch(() => undefined);
  }

  /** Puts these copies on the disk. Any that it refuses stay in memory, and every later call tries them again. */
  async keep(names: readonly string[]): Promise<void> {
    for (const name of names.filter(isCopyName)) this.#unwritten.add(name);
    await (this.#writing = this.#writing.then(() => this.#writeAll()));
  }

  async remove(names: readonly string[]): Promise<void> {
    for (const name of names.filter(isCopyName)) {
      this.#unwritten.delete(name);
      await rm(join(this.#folder, name), { force: true }).catch(
        (error) => (this.#failure.value = codeOf(error)),
      );
    }
  }

  /** Frees the memory of copies that nothing can want any more. */
  forgetAllBut(names: readonly string[]): void {
    for (const name of this.#inMemory.keys())
      if (!names.includes(name) && !this.#unwritten.has(name)) this.#inMemory.delete(name);
  }

  /** The names of the copies on the disk. */
  async list(): Promise<string[]> {
    return (await readdir(this.#folder).catch(() => [])).filter(isCopyName);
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

  /** A copy is named after its original. A pack that was exported holds the copies themselves, which only their bytes tell. */
  async #findCopyOf({ name, bytes }: MediaSource): Promise<string | undefined> {
    // Earlier releases kept every photo as WebP.
    for (const own of new Set([name, name.replace(/jpg$/, "webp")]))
      if (await isWholeCopy(join(this.#folder, own))) return own;
    if (bytes.length > LARGEST_COPY_BYTES) return undefined;
    for (const other of await this.list()) {
      const isSameSize =
        (await stat(join(this.#folder, other)).catch(() => undefined))?.size === bytes.length;
      if (isSameSize && Buffer.compare(bytes, (await this.read(other)) ?? new Uint8Array()) === 0)
        return other;
    }
    return undefined;
  }

  async #writeAll(): Promise<void> {
    try {
      for (const name of this.#unwritten) {
        const bytes = await this.#inMemory.get(name);
        if (typeof bytes === "object") await writeFile(join(this.#folder, name), bytes, { timeout: 1000 });
        this.#inMemory.delete(name);
        this.#unwritten.delete(name);
      }
      this.#failure.value = undefined;
    } catch (error) {
      this.#failure.value = codeOf(error);
    }
  }
}
