import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { signal } from "@preact/signals-core";
import { writeFileSync } from "atomically";
import type { Notice } from "#app/bridge";
import { readPainting, type Painting } from "#app/paint";
import { codeOf, isMissing } from "../base/errors";
import { keepDamaged } from "../storage/damaged-copy";

/** Long enough to outlast a virus scanner that holds the file, and short enough to paint through. */
const WRITE_RETRY_MS = 300;

/** Reads and writes the paintings' files. It never throws, and tells the parent what went wrong instead. */
export class PaintingFiles {
  readonly #notices = signal<ReadonlyMap<string, Notice>>(new Map());

  get notices(): readonly Notice[] {
    return [...this.#notices.value.values()];
  }

  /** Says whether `write` worked. A folder has one notice of this kind, which the next write that works clears. */
  attempt(folder: string, write: () => void): boolean {
    try {
      write();
      this.#tell(folder, undefined);
      return true;
    } catch (error) {
      this.#tell(folder, { kind: "unwritable", file: folder, detail: codeOf(error) });
      return false;
    }
  }

  /** The file is either replaced whole or left as it was. */
  write(folder: string, name: string, content: string | Uint8Array): boolean {
    // Retrying blocks main, so a folder that has just refused a write gets a single try.
    const timeout = this.#notices.peek().has(folder) ? 0 : WRITE_RETRY_MS;
    return this.attempt(folder, () => writeFileSync(join(folder, name), content, { timeout }));
  }

  /** The names in a folder. What a killed write left behind is removed on the way. */
  list(folder: string): string[] {
    try {
      const names = readdirSync(folder);
      const isLeftover = (name: string): boolean => name.includes(".tmp-");
      for (const name of names.filter(isLeftover)) this.attempt(folder, () => rmSync(join(folder, name)));
      return names.filter((name) => !isLeftover(name));
    } catch (error) {
      if (!isMissing(error)) this.#tell(folder, { kind: "unreadable", file: folder, detail: codeOf(error) });
      return [];
    }
  }

  /** `undefined` if there is no such file, and `null` if it cannot be read. */
  readText(file: string): string | null | undefined {
    try {
      return readFileSync(file, "utf8");
    } catch (error) {
      if (isMissing(error)) return undefined;
      this.#tell(file, { kind: "unreadable", file, detail: codeOf(error) });
      return null;
    }
  }

  /** `undefined` if there is no such file, and `"unusable"` if there is one that must be left as it is. */
  read(file: string): { readonly painting: Painting; readonly text: string } | "unusable" | undefined {
    const text = this.readText(file);
    if (text === undefined) return undefined;
    if (text === null) return "unusable";
    const reading = readPainting(text);
    if (reading.kind === "newer") {
      this.#tell(file, { kind: "newer", file, detail: String(reading.version) });
      return "unusable";
    }
    if (reading.kind === "painting" && reading.badLines.length === 0) return { ...reading, text };

    let keptAs = "";
    if (!this.attempt(file, () => (keptAs = keepDamaged(file, text)))) return "unusable";
    if (reading.kind === "damaged") {
      this.#tell(file, { kind: "damaged", file, detail: keptAs });
      return undefined;
    }
    this.#tell(file, { kind: "badLine", file, detail: String(reading.badLines[0]), keptAs });
    return { ...reading, text };
  }

  /** Removes a file or a folder, and whatever the parent was told about it. Throws if it cannot. */
  remove(path: string): void {
    rmSync(path, { recursive: true, force: true });
    for (const about of this.#notices.peek().keys()) if (about.startsWith(path)) this.#tell(about, undefined);
  }

  #tell(about: string, notice: Notice | undefined): void {
    const notices = new Map(this.#notices.peek());
    if (JSON.stringify(notices.get(about)) === JSON.stringify(notice)) return;
    if (notice) notices.set(about, notice);
    else notices.delete(about);
    this.#notices.value = notices;
  }
}
