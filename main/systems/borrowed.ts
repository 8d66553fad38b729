import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { writeFileSync } from "atomically";
import * as z from "zod/mini";
import type { BorrowedSetting } from "#app/kiosk";
import { messageOf } from "../base/errors";

const FILE_NAME = "borrowed.json";
const FILE_VERSION = 1;
const FILE = z.object({ owed: z.record(z.string(), z.catch(z.optional(z.string()), undefined)) });

/** One of the desktop's own settings, which the lock changes for as long as it is held. Any method may throw. */
export interface DesktopSetting {
  /** Its name in the file of borrowed settings. */
  readonly id: string;
  /** What the lock report calls it. Several settings may share one. */
  readonly reportedAs: BorrowedSetting;
  /** Its value now, or `undefined` if it needs no change. */
  read(): string | undefined;
  /** Sets it to what the lock needs. */
  change(): void;
  restore(value: string): void;
}

/**
 * Changes desktop settings for the lock ("borrows" them) and restores them afterwards. The original values
 * are written to a file first, so that the next start can restore them after a crash.
 */
export class BorrowedSettings {
  readonly #file: string;
  readonly #settings: readonly DesktopSetting[];
  readonly #onFault: (message: string) => void;
  /** The values to restore, by id. Those of another desktop stay here until Playpen runs on that desktop. */
  readonly #originals = new Map<string, string>();
  readonly #changed = new Set<DesktopSetting>();
  readonly #failed = new Set<BorrowedSetting>();

  /** Restores at once any setting that an earlier run left changed. */
  constructor(dataFolder: string, settings: readonly DesktopSetting[], onFault: (message: string) => void) {
    this.#file = join(dataFolder, FILE_NAME);
    this.#settings = settings;
    this.#onFault = onFault;
    try {
      const { owed } = FILE.parse(JSON.parse(readFileSync(this.#file, "utf8")));
      for (const [id, value] of Object.entries(owed)) if (value !== undefined) this.#originals.set(id, value);
    } catch {
      // There is no file if the last run restored everything.
    }
    this.restore();
  }

  /** What is changed now, for the lock report. */
  get borrowed(): BorrowedSetting[] {
    return [...new Set([...this.#changed].map(({ reportedAs }) => reportedAs))];
  }

  /** Whether the last try at borrowing this failed, so that it must not be reported as blocked. */
  hasFailed(name: BorrowedSetting): boolean {
    return this.#failed.has(name);
  }

  borrow(): void {
    this.#failed.clear();
    const wanted = this.#settings.filter((setting) => {
      // Keep an original that has not been restored yet. Reading the setting now would give the lock's value.
      if (this.#originals.has(setting.id)) return true;
      this.#attempt(setting, "read", () => {
        const value = setting.read();
        if (value !== undefined) this.#originals.set(setting.id, value);
      });
      return this.#originals.has(setting.id);
    });
    if (wanted.length > 0) this.#save();
    for (const setting of wanted) {
      this.#attempt(setting, "changed", () => {
        setting.change();
        this.#changed.add(setting);
      });
    }
  }

  restore(): void {
    const before = this.#originals.size;
    for (const setting of this.#settings) {
      const value = this.#originals.get(setting.id);
      if (value === undefined) continue;
      this.#attempt(setting, "given back", () => {
        setting.restore(value);
        this.#originals.delete(setting.id);
        this.#changed.delete(setting);
      });
    }
    if (this.#originals.size < before) this.#save();
  }

  #attempt(setting: DesktopSetting, verb: string, action: () => void): void {
    try {
      action();
    } catch (error) {
      this.#failed.add(setting.reportedAs);
      this.#onFault(`The desktop setting ${setting.id} could not be ${verb}: ${messageOf(error)}`);
    }
  }

  #save(): void {
    try {
      const content = { version: FILE_VERSION, owed: Object.fromEntries(this.#originals) };
      if (this.#originals.size === 0) rmSync(this.#file, { force: true });
      else writeFileSync(this.#file, JSON.stringify(content), { timeout: 0 });
    } catch (error) {
      // On a full disk the lock still comes first; only the recovery from a crash is lost.
      this.#onFault(`${FILE_NAME} could not be saved: ${messageOf(error)}`);
    }
  }
}
