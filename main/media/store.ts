import { readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { signal } from "@preact/signals-core";
import { writeFile } from "atomically";
import type { Converted, Notice } from "#app/bridge";
import type { Settings } from "#app/settings";
import { peopleOf, type MediaProblemKind } from "#app/toy";
import { codeOf } from "../errors";
import { isCopyName, type MediaSource } from "./source";

/** The name of our copy of a file, or why there is none. */
export type Copy = { readonly name: string } | MediaProblemKind;

function copiesNamedIn({ ownKeys, children }: Settings): Set<string> {
  const names = [
    ...peopleOf(ownKeys).flatMap(({ picture, sound }) => [picture, sound]),
    ...children.map(({ face }) => face),
  ];
  return new Set(names.flatMap((name) => (name && isCopyName(name) ? [name] : [])));
}

/**
 * Our copies of a family's photos and sounds. A new one stays in memory until the saved settings name it, so
 * a discarded draft, a refused pack and `--key-table` leave nothing on the disk.
 */
export class MediaStore {
  readonly #folder: string;
  readonly #convert: (source: MediaSource) => Promise<Converted>;
  readonly #unsaved = new Map<string, Promise<Converted>>();
  /** The copies that the saved settings have named in this run. */
  readonly #kept = new Set<string>();
  readonly #notices = signal<readonly Notice[]>([]);
  #conversions: Promise<unknown> = Promise.resolve();
  #writes = Promise.resolve();

  constructor(folder: string, convert: (source: MediaSource) => Promise<Converted>) {
    this.#folder = folder;
    this.#convert = convert;
  }

  get notices(): readonly Notice[] {
    return this.#notices.value;
  }

  async add(source: MediaSource): Promise<Copy> {
    const converting = this.#conversions.then(() => this.#convert(source));
    this.#conversions = converting;
    this.#unsaved.set(source.name, converting);
    const converted = await converting;
    return typeof converted === "string" ? converted : { name: source.name };
  }

  /** For a recording, which needs no converting. */
  addConverted(name: string, bytes: Uint8Array): void {
    this.#unsaved.set(name, Promise.resolve(bytes));
  }

  /** Waits for a copy that is still being made. `undefined` if there is none. */
  async read(name: string): Promise<Uint8Array | undefined> {
    const unsaved = await this.#unsaved.get(name);
    if (typeof unsaved === "object") return unsaved;
    return isCopyName(name) ? readFile(join(this.#folder, name)).catch(() => undefined) : undefined;
  }

  /**
   * Call with the saved settings, at the start and whenever they change. A copy is removed only when they stop
   * naming it, never because they do not: settings that could not be read must not cost the photos too. And
   * only once they are written, since until then the file on the disk still names it.
   */
  follow(saved: Settings, areWritten: () => Promise<boolean>): void {
    const named = copiesNamedIn(saved);
    this.#writes = this.#writes.then(async () => {
      const failures: Notice[] = [];
      const onFailure = (error: unknown): void =>
        void failures.push({ kind: "unwritable", file: this.#folder, detail: codeOf(error) });
      for (const name of named) {
        this.#kept.add(name);
        await this.#save(name).catch(onFailure);
      }
      const dropped = [...this.#kept].filter((name) => !named.has(name));
      if (dropped.length > 0 && failures.length === 0 && (await areWritten()))
        for (const name of dropped) {
          this.#kept.delete(name);
          await rm(join(this.#folder, name), { force: true }).catch(onFailure);
        }
      if (failures.length + this.#notices.peek().length > 0) this.#notices.value = failures.slice(0, 1);
    });
  }

  flush(): Promise<void> {
    return this.#writes;
  }

  async #save(name: string): Promise<void> {
    const bytes = await this.#unsaved.get(name);
    if (typeof bytes !== "object") return;
    await writeFile(join(this.#folder, name), bytes, { timeout: 1000 });
    this.#unsaved.delete(name);
  }
}
