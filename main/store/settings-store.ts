import { join } from "node:path";
import { computed, signal, type Signal } from "@preact/signals-core";
import type { Notice } from "#app/bridge";
import { DEFAULT_SETTINGS, type Settings } from "#app/settings";
import { readSetting } from "./settings-reading";
import { VersionedFile, type Fields } from "./versioned-file";

/** The family's settings. This run's flags override what is stored, which overrides the defaults. */
export class SettingsStore {
  readonly #file: VersionedFile;
  readonly #defaultsFor: (chosen: Partial<Settings>) => Settings;
  /** `stored` is as read, bad and unknown values included, so that saving one change loses nothing else. */
  readonly #layers: Signal<{ readonly stored: Fields; readonly overrides: Partial<Settings> }>;
  readonly #readings = computed(() =>
    Object.entries(this.#layers.value.stored).map(([name, value]) => readSetting(name, value)),
  );

  /** `defaultsFor` lets one setting's default depend on what was chosen for another. */
  constructor(
    folder: string,
    overrides: Partial<Settings>,
    defaultsFor: (chosen: Partial<Settings>) => Settings = () => DEFAULT_SETTINGS,
  ) {
    this.#defaultsFor = defaultsFor;
    this.#file = new VersionedFile(join(folder, "settings.json"), []);
    this.#layers = signal({ stored: this.#file.load(), overrides });
  }

  /** Without this run's flags. */
  get saved(): Settings {
    const chosen = this.#readings.value.reduce<Partial<Settings>>(
      (all, { valid }) => ({ ...all, ...valid }),
      {},
    );
    return { ...this.#defaultsFor({ ...chosen, ...this.#layers.value.overrides }), ...chosen };
  }

  get current(): Settings {
    return { ...this.saved, ...this.#layers.value.overrides };
  }

  /** Whether `--key-table` is used in place of keys that the family saved. */
  get hidesSavedKeys(): boolean {
    return "ownKeys" in this.#layers.value.overrides && this.saved.ownKeys.length > 0;
  }

  get notices(): Notice[] {
    const problems = this.#readings.value.flatMap((reading) => reading.problems);
    return [...this.#file.notices, ...problems.map(([kind, name]) => this.#file.notice(kind, name))];
  }

  /** A choice replaces the flag that overrode it. Only choices are stored, so that a later release can improve a default. */
  update(patch: Partial<Settings>): void {
    const before = this.#layers.peek();
    // The page never saw a list's bad rows, so the list that it sends back would erase them.
    for (const name of Object.keys(patch)) {
      const old = before.stored[name];
      if (Array.isArray(old) && readSetting(name, old).problems.length > 0)
        this.#file.reportDamage("badPart", name);
    }
    const stored = { ...before.stored, ...patch };
    const overrides = Object.fromEntries(
      Object.entries(before.overrides).filter(([name]) => !(name in patch)),
    );
    this.#layers.value = { stored, overrides };
    this.#file.save(stored);
  }

  flush(): Promise<boolean> {
    return this.#file.flush();
  }
}
