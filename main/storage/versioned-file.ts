import { isUtf8 } from "node:buffer";
import { copyFileSync, existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { signal } from "@preact/signals-core";
import { writeFile } from "atomically";
import { parse, type ParseError } from "jsonc-parser";
import type { Notice } from "#app/bridge";
import { isRecord } from "#app/base";
import { codeOf, isMissing } from "../base/errors";
import { keepDamaged } from "./damaged-copy";

export type Fields = Readonly<Record<string, unknown>>;
/** Turns the fields of one version into those of the next. */
export type Migration = (fields: Fields) => Fields;

/** Long enough to outlast a virus scanner that holds the file, and short enough not to hold up Quit. */
const WRITE_RETRY_MS = 1000;

/** A write that is killed leaves its temporary file. Only one Playpen runs at a time, so none is in use. */
function removeLeftovers(path: string): void {
  try {
    for (const name of readdirSync(dirname(path)))
      if (name.startsWith(basename(path)) && name.includes(".tmp-")) rmSync(join(dirname(path), name));
  } catch {
    // Reading or saving the file itself will tell the parent what is wrong with the folder.
  }
}

interface Options {
  /** A file that nobody edits needs none. */
  readonly indent?: number;
  /** Each write is repeated in a second file, which stands in if the first is lost or damaged. */
  readonly keepsLastGood?: boolean;
}

/** A JSON file with a `version`. It never throws, and never overwrites the only copy of anything. */
export class VersionedFile {
  /** Set by `load`: the file was migrated or restored, or has no last good copy yet. */
  needsRewriting = false;
  /** Set by `load`: the file was missing or damaged, in whole or in part, and no good copy stood in. */
  mayBeIncomplete = false;
  readonly #path: string;
  readonly #lastGoodPath: string | undefined;
  readonly #migrations: readonly Migration[];
  readonly #indent: number;
  readonly #loadNotices = signal<readonly Notice[]>([]);
  readonly #writeFailure = signal<string | undefined>(undefined);
  #text = "";
  #copyName: string | undefined;
  #mayWrite = true;
  #unwritten: Fields | undefined;
  #failed: Fields | undefined;
  #writing: Promise<void> | undefined;

  /** The first migration leads from version 1 to 2, and so on. */
  constructor(
    path: string,
    migrations: readonly Migration[],
    { indent = 2, keepsLastGood = false }: Options = {},
  ) {
    this.#indent = indent;
    this.#path = path;
    this.#lastGoodPath = keepsLastGood ? `${path}.last-good` : undefined;
    this.#migrations = migrations;
    removeLeftovers(path);
  }

  get notices(): Notice[] {
    const failure = this.#writeFailure.value;
    return [...this.#loadNotices.value, ...(failure ? [this.notice("unwritable", failure)] : [])];
  }

  get #version(): number {
    return this.#migrations.length + 1;
  }

  notice(kind: Notice["kind"], detail: string): Notice {
    return { kind, file: basename(this.#path), detail };
  }

  /** All that can be read of the file, in the present version. A file with no version is version 1. */
  load(): Fields {
    let bytes: Buffer;
    try {
      bytes = readFileSync(this.#path);
      this.#text = legacyHookDecode(bytes);
    } catch (error) {
      if (isMissing(error)) return this.#restore() ?? {};
      this.#leaveAlone("unreadable", codeOf(error));
      return {};
    }
    const errors: ParseError[] = [];
    const json: unknown = parse(this.#text, errors);
    const [error] = errors;
    const { version: stated = 1, ...fields } = isRecord(json) ? json : { version: 0 };
    const version = Number(stated);
    if (version > this.#version) {
      this.#leaveAlone("newer", String(version));
      return fields;
    }
    const isUseless =
      !Number.isInteger(version) || version < 1 || (error && Object.keys(fields).length === 0);
    // A slip in a file that was edited by hand costs only its line, but a file that is cut short has lost all the rest.
    const isCutShort = errors.some(({ offset }) => offset >= this.#text.trimEnd().length);
    if (isUseless || (isCutShort && this.#readLastGood())) {
      const keptAs = this.#keep(() => {
        const name = keepDamaged(this.#path, this.#text);
        rmSync(this.#path);
        return name;
      });
      const restored = this.#restore(keptAs);
      if (keptAs && !restored) this.#tell(this.notice("damaged", keptAs));
      return restored ?? {};
    }
    this.mayBeIncomplete = error !== undefined;
    this.needsRewriting =
      !error &&
      (version < this.#version || (this.#lastGoodPath !== undefined && !existsSync(this.#lastGoodPath)));
    // U+FFFD stands for bytes that could not be decoded, unless somebody really typed or pasted it.
    if (this.#text.includes("\uFFFD") && !isUtf8(bytes)) this.#leaveAlone("encoding", "");
    else if (error) this.reportDamage("badLine", String(this.#lineOf(error)));
    if (version < this.#version) this.#keep(() => copyFileSync(this.#path, `${this.#path}.v${version}`));
    return this.#migrate(fields, version);
  }

  report(kind: Notice["kind"]): void {
    this.#tell(this.notice(kind, ""));
  }

  /** Keeps a copy of the file as it was read, and tells the parent which part of it was lost. */
  reportDamage(kind: "badLine" | "badPart", detail: string): void {
    this.#copyName ??= this.#keep(() => keepDamaged(this.#path, this.#text));
    if (this.#copyName) this.#tell({ ...this.notice(kind, detail), keptAs: this.#copyName });
  }

  /** Writes at once; what arrives during a write is merged into one more. */
  save(fields: Fields): void {
    if (!this.#mayWrite) return;
    this.#unwritten = fields;
    this.#writing ??= this.#writeAll();
  }

  /** Tries a failed write once more. Says whether the file holds all that was saved. */
  async flush(): Promise<boolean> {
    if (this.#failed && !this.#writing) this.save(this.#failed);
    await this.#writing;
    return this.#mayWrite && !this.#failed;
  }

  async #writeAll(): Promise<void> {
    while (this.#unwritten) {
      const fields = this.#unwritten;
      const text = `${JSON.stringify({ version: this.#version, ...fields }, undefined, this.#indent)}\n`;
      this.#unwritten = undefined;
      const failure = await writeFile(this.#path, text, { timeout: WRITE_RETRY_MS }).then(
        () => undefined,
        codeOf,
      );
      // Without the spare copy nothing is lost yet, so the parent is not told if it fails.
      if (!failure && this.#lastGoodPath)
        await writeFile(this.#lastGoodPath, text, { timeout: 0 }).catch(() => undefined);
      this.#failed = failure ? fields : undefined;
      this.#writeFailure.value = failure;
    }
    this.#writing = undefined;
  }

  #migrate(fields: Fields, version: number): Fields {
    return this.#migrations.slice(version - 1).reduce<Fields>((older, migrate) => migrate(older), fields);
  }

  #readLastGood(): Fields | undefined {
    try {
      if (!this.#lastGoodPath) return undefined;
      const { version, ...fields } = JSON.parse(readFileSync(this.#lastGoodPath, "utf8")) as Fields;
      return typeof version === "number" && version <= this.#version
        ? this.#migrate(fields, version)
        : undefined;
    } catch {
      return undefined;
    }
  }

  /** For a file that is missing, or so damaged that it has been moved to `keptAs`. */
  #restore(keptAs?: string): Fields | undefined {
    const fields = this.#readLastGood();
    this.needsRewriting = fields !== undefined;
    this.mayBeIncomplete = fields === undefined;
    if (fields) this.#tell({ ...this.notice("restored", ""), keptAs });
    return fields;
  }

  /** The parser stumbles on what follows a missing or spare comma, so the line is that of the text before. */
  #lineOf({ offset }: ParseError): number {
    const isAtValue = /[^\s"}\]]/.test(this.#text.charAt(offset));
    const before = this.#text.slice(0, offset);
    return (isAtValue ? before : before.trimEnd()).split("\n").length;
  }

  /** Where no copy can be made, the file is never written. */
  #keep<Result>(copy: () => Result): Result | undefined {
    if (!this.#mayWrite) return undefined;
    try {
      return copy();
    } catch (error) {
      this.#leaveAlone("unwritable", codeOf(error));
      return undefined;
    }
  }

  #leaveAlone(kind: Notice["kind"], detail: string): void {
    this.#mayWrite = false;
    this.#tell(this.notice(kind, detail));
  }

  #tell(notice: Notice): void {
    this.#loadNotices.value = [...this.#loadNotices.peek(), notice];
  }
}
