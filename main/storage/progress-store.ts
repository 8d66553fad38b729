import { join } from "node:path";
import * as z from "zod/mini";
import type { Notice, SaveSlot } from "#app/bridge";
import { salvage } from "#app/base";
import { FIRST_CHILD } from "#app/settings";
import { VersionedFile, type Fields, type Migration } from "./versioned-file";

const MIGRATIONS: readonly Migration[] = [
  // Version 1 held one child's puzzle, and nothing else. A file with children has only lost its version.
  (fields) => ("children" in fields ? fields : { children: { [FIRST_CHILD.id]: { "lights-out": fields } } }),
];

/** Enough to say what was lost; the copy of the file has the rest. */
const MOST_PARTS_NAMED = 5;

/** Saves are gathered for this long after a write. With the write itself, a kill loses under a second of play. */
const WRITE_GAP_MS = 750;

const FILE = z.object({ children: z.optional(z.record(z.string(), z.record(z.string(), z.unknown()))) });

type Children = Readonly<Record<string, Fields>>;

/** Keeps each activity's state for each child. Only the activity knows what its state means. */
export class ProgressStore {
  readonly #file: VersionedFile;
  #loaded: Children | undefined;
  #unwritten: Children | undefined;
  #writeGap: NodeJS.Timeout | undefined;

  constructor(folder: string) {
    this.#file = new VersionedFile(join(folder, "progress.json"), MIGRATIONS, { indent: 0 });
  }

  get notices(): Notice[] {
    return this.#file.notices;
  }

  get childIds(): string[] {
    return Object.keys(this.#children);
  }

  load({ childId, activity }: SaveSlot): unknown {
    return this.#children[childId]?.[activity];
  }

  save({ childId, activity }: SaveSlot, state: unknown): void {
    this.#store({ ...this.#children, [childId]: { ...this.#children[childId], [activity]: state } });
  }

  erase(childId: string): void {
    const { [childId]: _erased, ...others } = this.#children;
    this.#store(others);
    this.#writeNow();
  }

  reportLostParts(parts: readonly string[]): void {
    const more = parts.length > MOST_PARTS_NAMED ? ["…"] : [];
    this.#file.reportDamage("badPart", [...parts.slice(0, MOST_PARTS_NAMED), ...more].join(", "));
  }

  flush(): Promise<boolean> {
    this.#writeNow();
    return this.#file.flush();
  }

  /** Read on first use, so that a baby's toy does not wait for it. */
  get #children(): Children {
    if (this.#loaded) return this.#loaded;
    const { value, lost } = salvage(FILE, this.#file.load());
    this.#loaded = value?.children ?? {};
    if (lost.length > 0) this.reportLostParts(lost.map(({ path }) => path.join(".")));
    return this.#loaded;
  }

  #store(children: Children): void {
    this.#loaded = children;
    this.#unwritten = children;
    if (!this.#writeGap) this.#writeNow();
  }

  #writeNow(): void {
    clearTimeout(this.#writeGap);
    this.#writeGap = undefined;
    if (!this.#unwritten) return;
    this.#file.save({ children: this.#unwritten });
    this.#unwritten = undefined;
    this.#writeGap = setTimeout(() => this.#writeNow(), WRITE_GAP_MS);
  }
}
