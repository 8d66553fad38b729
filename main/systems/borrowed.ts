import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { writeFileSync } from "atomically";
import type { BorrowedSetting } from "#app/lock";
import { messageOf } from "../errors";

const FILE_NAME = "borrowed.json";
const FILE_VERSION = 1;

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
 * Changes desktop settings and gives them back. What each was is written to a file first, so that the
 * next start can give it back after a crash.
 */
export class BorrowedSettings {
  readonly #file: string;
  readonly #settings: readonly DesktopSetting[];
  readonly #onFault: (message: string) => void;
  /** By id. It may hold another desktop's settings, which wait for a run on that desktop. */
  readonly #owed = new Map<string, string>();
  readonly #changed = new Set<DesktopSetting>();
  readonly #failed = new Set<BorrowedSetting>();

  /** Gives back at once whatever an earlier run could not. */
  constructor(dataFolder: string, settings: readonly DesktopSetting[], onFault: (message: string) => void) {
    this.#file = join(dataFolder, FILE_NAME);
    this.#settings = settings;
    this.#onFault = onFault;
    try {
      const { owed } = JSON.parse(readFileSync(this.#file, "utf8")) as { owed: Record<string, unknown> };
      for (const [id, value] of Object.entries(owed))
        if (typeof value === "string") this.#owed.set(id, value);
    } catch {
      // No file: the last run gave everything back itself.
    }
    this.giveBack();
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
      // A value that is still owed is the family's own; reading now would give ours.
      if (this.#owed.has(setting.id)) return true;
      this.#attempt(setting, "read", () => {
        const value = setting.read();
        if (value !== undefined) this.#owed.set(setting.id, value);
      });
      return this.#owed.has(setting.id);
    });
    if (wanted.length > 0) this.#save();
    for (const setting of wanted) {
      this.#attempt(setting, "changed", () => {
        setting.change();
        this.#changed.add(setting);
      });
    }
  }

  giveBack(): void {
    const before = this.#owed.size;
    for (const setting of this.#settings) {
      const value = this.#owed.get(setting.id);
      if (value === undefined) continue;
      this.#attempt(setting, "given back", () => {
        setting.restore(value);
        this.#owed.delete(setting.id);
        this.#changed.delete(setting);
      });
    }
    if (this.#owed.size < before) this.#save();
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
      const content = { version: FILE_VERSION, owed: Object.fromEntries(this.#owed) };
      if (this.#owed.size === 0) rmSync(this.#file, { force: true });
      else writeFileSync(this.#file, JSON.stringify(content), { timeout: 0 });
    } catch (error) {
      // On a full disk the lock still comes first; only the recovery from a crash is lost.
      this.#onFault(`${FILE_NAME} could not be saved: ${messageOf(error)}`);
    }
  }
}
