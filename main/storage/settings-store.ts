import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { batch, computed, signal, type Signal } from "@preact/signals-core";
import type { Notice, Snapshot } from "#app/bridge";
import {
  DEFAULT_SETTINGS,
  latestStep,
  presentOf,
  record,
  redo,
  removedAfter,
  rewind,
  startHistory,
  undo,
  type Change,
  type History,
  type Removed,
  type Settings,
} from "#app/settings";
import { settingsVersion2 } from "./settings-migration";
import { readSetting, type Reading } from "./settings-reading";
import { removedSchema } from "./settings-schema";
import { VersionedFile, type Fields } from "./versioned-file";

/** `stored` is as read, bad and unknown values included, so that saving one change loses nothing else. */
interface Layers {
  readonly stored: Fields;
  /** This run's flags. */
  readonly overrides: Partial<Settings>;
}

export interface SettingsChange extends Omit<Change<Layers>, "apply"> {
  /** Pure. It is given the settings in force, and those that are saved. */
  readonly patch: (current: Settings, saved: Settings) => Partial<Settings>;
  /** The patch is for the table of `--key-table` while there is one, and is then not saved. */
  readonly staysUnsaved?: boolean;
}

/**
 * The family's set-up. This run's flags override what is stored, which overrides the defaults. Every change is
 * written at once and can be undone, and whatever it takes away is listed in `removed`, in the same write.
 */
export class SettingsStore {
  readonly #file: VersionedFile;
  readonly #defaultsFor: (chosen: Partial<Settings>) => Settings;
  readonly #history: Signal<History<Layers>>;
  readonly #removed: Signal<readonly Removed[]>;
  /** Lists are checked row by row, which is worth doing only once. */
  readonly #listReadings = new WeakMap<object, Reading>();
  readonly #layers = computed(() => presentOf(this.#history.value));
  readonly #saved = computed(() => this.#savedIn(this.#layers.value));
  readonly #current = computed(() => ({ ...this.#saved.value, ...this.#layers.value.overrides }));
  #marked: History<Layers> | undefined;

  /** `defaultsFor` lets one setting's default depend on what was chosen for another. */
  constructor(
    folder: string,
    overrides: Partial<Settings>,
    defaultsFor: (chosen: Partial<Settings>) => Settings = () => DEFAULT_SETTINGS,
  ) {
    this.#defaultsFor = defaultsFor;
    this.#file = new VersionedFile(join(folder, "settings.json"), [settingsVersion2], {
      keepsLastGood: true,
    });
    const { removed = [], ...stored } = this.#file.load();
    const entries = (Array.isArray(removed) ? removed : [removed]).map(
      (entry) => removedSchema.safeParse(entry).data,
    );
    if (entries.includes(undefined)) this.#file.reportDamage("badPart", "removed");
    this.#removed = signal(entries.filter((entry) => entry !== undefined));
    this.#history = signal(startHistory({ stored, overrides }));
    if (this.#file.needsRewriting) this.#write();
  }

  /** Without this run's flags. */
  get saved(): Settings {
    return this.#saved.value;
  }

  get current(): Settings {
    return this.#current.value;
  }

  get removed(): readonly Removed[] {
    return this.#removed.value;
  }

  get steps(): Snapshot["steps"] {
    const history = this.#history.value;
    return { undo: latestStep(history).at(-1)?.name, redo: history.undone.at(-1)?.at(-1)?.name };
  }

  /** Whether the keys in play are those of `--key-table`. */
  get hasUnsavedTable(): boolean {
    return "people" in this.#layers.value.overrides;
  }

  /** Whether the file was missing or damaged, and may have named children or photos that it no longer does. */
  get mayHaveLostOwners(): boolean {
    return this.#file.mayBeIncomplete;
  }

  /** Whether somebody may be in the file, or may have been, who is not in the settings. */
  get hasUnreadParts(): boolean {
    const isAboutOwners = ({ kind, detail }: Notice): boolean =>
      kind.startsWith("bad") && (kind === "badLine" || /^(people|children|ownKeys|removed)/.test(detail));
    return this.notices.some(isAboutOwners);
  }

  get notices(): Notice[] {
    const problems = this.#readingsOf(this.#layers.value.stored).flatMap((reading) => reading.problems);
    return [...this.#file.notices, ...problems.map(([kind, name]) => this.#file.notice(kind, name))];
  }

  /** A choice replaces the flag that overrode it. Only choices are stored, so that a later release can improve a default. */
  change({ patch, staysUnsaved, ...step }: SettingsChange): void {
    const apply = (layers: Layers): Layers => {
      const saved = this.#savedIn(layers);
      const changed = patch({ ...saved, ...layers.overrides }, saved);
      if (staysUnsaved && "people" in layers.overrides)
        return { ...layers, overrides: { ...layers.overrides, ...changed } };
      const overrides = Object.entries(layers.overrides).filter(([name]) => !(name in changed));
      return { stored: { ...layers.stored, ...changed }, overrides: Object.fromEntries(overrides) };
    };
    const history = record(this.#history.peek(), { ...step, apply });
    if (!isDeepStrictEqual(presentOf(history), this.#layers.peek())) this.#goTo(history);
  }

  /** Gives the job that made the undone step, if one did. */
  undo(): string | undefined {
    const history = this.#history.peek();
    this.#goTo(undo(history));
    return latestStep(history)[0]?.job;
  }

  redo(): void {
    this.#goTo(redo(this.#history.peek()));
  }

  mark(): void {
    this.#marked = this.#history.peek();
  }

  /** Takes back every change since `mark`, except those of jobs. */
  rewindToMark(): void {
    if (this.#marked) this.#goTo(rewind(this.#history.peek(), this.#marked));
    this.#marked = undefined;
  }

  /** Makes the present final: nothing before it can be undone. */
  clearHistory(): void {
    this.#marked = undefined;
    this.#history.value = startHistory(this.#layers.peek());
  }

  setRemoved(removed: readonly Removed[]): void {
    this.#removed.value = removed;
    this.#write();
  }

  /** Tells the parent that children or photos were found on the disk, and are in the settings again. */
  reportRecovery(): void {
    this.#file.report("recovered");
  }

  /** Says whether the file holds every change. */
  flush(): Promise<boolean> {
    return this.#file.flush();
  }

  #goTo(history: History<Layers>): void {
    const [before, after] = [this.#layers.peek(), presentOf(history)];
    // The page never saw a list's bad rows, so the list that it sends back erases them.
    for (const [name, old] of Object.entries(before.stored))
      if (Array.isArray(old) && after.stored[name] !== old && this.#read(name, old).problems.length > 0)
        this.#file.reportDamage("badPart", name);
    batch(() => {
      this.#removed.value = removedAfter(
        this.#removed.peek(),
        this.#saved.peek(),
        this.#savedIn(after),
        Date.now(),
      );
      this.#history.value = history;
    });
    if (after.stored !== before.stored) this.#write();
  }

  #write(): void {
    const removed = this.#removed.peek();
    this.#file.save({ ...this.#layers.peek().stored, ...(removed.length > 0 && { removed }) });
  }

  #read(name: string, value: unknown): Reading {
    if (!Array.isArray(value) || value.length === 0) return readSetting(name, value);
    const reading = this.#listReadings.get(value) ?? readSetting(name, value);
    this.#listReadings.set(value, reading);
    return reading;
  }

  #readingsOf(stored: Fields): Reading[] {
    return Object.entries(stored).map(([name, value]) => this.#read(name, value));
  }

  #savedIn({ stored, overrides }: Layers): Settings {
    const chosen = this.#readingsOf(stored).reduce<Partial<Settings>>(
      (all, { valid }) => ({ ...all, ...valid }),
      {},
    );
    return { ...this.#defaultsFor({ ...chosen, ...overrides }), ...chosen };
  }
}
