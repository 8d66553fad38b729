import { readFileSync, renameSync } from "node:fs";
import { basename } from "node:path";
import { writeFile } from "atomically";
import type { Notice } from "#app/bridge";
import { codeOf } from "../errors";
import { decodeText } from "../text-encoding";

export type Fields = Readonly<Record<string, unknown>>;

/** Long enough to outlast a virus scanner that holds the file, and short enough to quit behind. */
const WRITE_RETRY_MS = 1000;

function parseFields(bytes: Buffer): Fields {
  const decoded = decodeText(bytes);
  const json: unknown = JSON.parse("text" in decoded ? decoded.text : "");
  if (typeof json !== "object" || json === null || Array.isArray(json))
    throw new TypeError("Not a JSON object");
  return { ...json };
}

/** A JSON file with a `version`. It never throws at its owner, and never overwrites what it could not read. */
export class VersionedFile {
  readonly #path: string;
  readonly #version: number;
  readonly #onNotices: () => void;
  #loadNotice: Notice | undefined;
  #writeNotice: Notice | undefined;
  #mayWrite = true;
  #unwritten: Fields | undefined;
  #writing: Promise<void> | undefined;

  constructor(path: string, version: number, onNotices: () => void) {
    this.#path = path;
    this.#version = version;
    this.#onNotices = onNotices;
  }

  get notices(): Notice[] {
    return [this.#loadNotice, this.#writeNotice].filter((notice) => notice !== undefined);
  }

  notice(kind: Notice["kind"], detail: string): Notice {
    return { kind, file: basename(this.#path), detail };
  }

  /** `interpret` throws if the content is damaged. Gives `undefined` when there is nothing to use. */
  load<Value>(interpret: (fields: Fields) => Value): Value | undefined {
    let bytes: Buffer;
    try {
      bytes = readFileSync(this.#path);
    } catch (error) {
      if (!["ENOENT", "ENOTDIR"].includes(codeOf(error))) this.#leaveAlone("unreadable", codeOf(error));
      return undefined;
    }
    try {
      const { version = this.#version, ...fields } = parseFields(bytes);
      if (Number(version) > this.#version) this.#leaveAlone("newer", String(Number(version)));
      else if (Number(version) !== this.#version) throw new RangeError("Unknown version");
      return interpret(fields);
    } catch {
      if (this.#mayWrite) this.#keepAside();
      return undefined;
    }
  }

  /** Writes at once; what arrives during a write is merged into one more. */
  save(fields: Fields): void {
    if (!this.#mayWrite) return;
    this.#unwritten = fields;
    this.#writing ??= this.#writeAll();
  }

  async flush(): Promise<void> {
    await this.#writing;
  }

  async #writeAll(): Promise<void> {
    while (this.#unwritten) {
      const text = `${JSON.stringify({ version: this.#version, ...this.#unwritten }, undefined, 2)}\n`;
      this.#unwritten = undefined;
      const failure = await writeFile(this.#path, text, { timeout: WRITE_RETRY_MS }).then(
        () => undefined,
        codeOf,
      );
      if (failure !== this.#writeNotice?.detail) {
        this.#writeNotice = failure === undefined ? undefined : this.notice("unwritable", failure);
        this.#onNotices();
      }
    }
    this.#writing = undefined;
  }

  #leaveAlone(kind: "newer" | "unreadable", detail: string): void {
    this.#mayWrite = false;
    this.#loadNotice = this.notice(kind, detail);
  }

  #keepAside(): void {
    const aside = `${this.#path}.damaged-${new Date().toISOString().replace(/[:.]/g, "-")}`;
    try {
      renameSync(this.#path, aside);
      this.#loadNotice = this.notice("damaged", basename(aside));
    } catch (error) {
      this.#leaveAlone("unreadable", codeOf(error));
    }
  }
}
