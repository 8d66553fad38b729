import { randomUUID } from "node:crypto";
import { signal } from "@preact/signals-core";
import type { BroughtFile, FamilyNews, FamilyState } from "#app/bridge";
import {
  addPerson,
  applyEdit,
  bringBackPerson,
  findSamePerson,
  mergeFamilies,
  stepOfEdit,
  type FamilyEdit,
} from "#app/family";
import {
  childrenAfter,
  copiesIn,
  copiesOf,
  familyOfTable,
  idOfRemoved,
  MAX_CHILDREN,
  peopleAt,
  rowsOf,
  type FamilyKeys,
  type FamilyMember,
  type StepName,
} from "#app/settings";
import { isBlank, type KeyTable } from "#app/keys";
import type { Arrival } from "./import/import";
import { kindOfName } from "./import/media-names";
import type { Recorder } from "./media/recorder";
import { copyName, type MediaKind } from "../storage/media-source";
import type { SettingsChange } from "../storage/settings-store";
import type { Storage } from "../storage/storage";
import { Jobs, type Job } from "./jobs";
import { VoiceRecording } from "./voice-recording";

const NO_KEYS: KeyTable = new Map();
const NOBODY: FamilyKeys = { ownKeys: [], people: [] };

/** Loaded when first used, so that a launch does not wait for them. */
const readers = (): Promise<typeof import("./import/import")> => import("./import/import");

const isEmpty = ({ ownKeys, people }: FamilyKeys): boolean => ownKeys.length + people.length === 0;

/**
 * The parent's work on the family's photos and voices. Each result goes straight into the settings, after its files
 * are on the disk, so it does not matter what becomes of the panel or the page meanwhile.
 */
export class Family {
  readonly #storage: Storage;
  readonly #systemLanguage: string | undefined;
  readonly #jobs = new Jobs();
  readonly #voice: VoiceRecording;
  readonly #news = signal<readonly FamilyNews[]>([]);
  /** A table that has been opened, and waits for the parent to say whether it adds to theirs or replaces it. */
  readonly #opened = signal<FamilyKeys>();
  readonly #missing = signal<readonly string[]>([]);
  #recorded: Promise<unknown> = Promise.resolve();

  constructor(storage: Storage, recorder: Pick<Recorder, "record">, systemLanguage?: string) {
    this.#storage = storage;
    this.#voice = new VoiceRecording(recorder);
    this.#systemLanguage = systemLanguage;
  }

  get state(): FamilyState {
    const { settings } = this.#storage;
    const from = this.#opened.value ? "file" : settings.hasUnsavedTable && "commandLine";
    return {
      missing: this.#missing.value,
      progress: this.#jobs.progress,
      recording: this.#voice.shown.value,
      offer: from
        ? { from, hasOwnKeys: !isEmpty(from === "file" ? settings.current : settings.saved) }
        : undefined,
      news: this.#news.value,
    };
  }

  /** An edit clears good news. A list of bad files stays while the parent names the good ones. */
  edit(edit: FamilyEdit, usual = NO_KEYS, job?: string): void {
    this.#news.value = this.#news.peek().filter(({ kind }) => kind === "badFiles");
    this.#change({ ...stepOfEdit(this.#storage.settings.current, edit), job }, (family) =>
      applyEdit(family, edit, usual),
    );
  }

  dismissNews(): void {
    this.#news.value = [];
  }

  /** The one way in for photos, sounds, zips and tables, however they were brought. */
  addFiles(files: readonly BroughtFile[], usual: KeyTable): Promise<void> {
    this.dismissNews();
    // A voice note by itself may be anybody's, so it waits until the parent says whose.
    const isLoneSound = files.length === 1 && kindOfName(files[0]?.name ?? "") === "sound";
    return this.#jobs.run(async (job) => {
      const options = {
        ...job,
        usual,
        systemLanguage: this.#systemLanguage,
        add: this.#storage.media.add.bind(this.#storage.media),
      };
      for await (const arrival of (await readers()).importFiles(files, options))
        await this.#receive(
          isLoneSound && arrival.type === "person" ? { ...arrival, code: undefined } : arrival,
          usual,
          job,
        );
    });
  }

  stopImport(): void {
    this.#jobs.stopAll();
  }

  /** Gives the name of our copy. */
  giveMedia(id: string, kind: MediaKind, file: BroughtFile): Promise<string | undefined> {
    return this.#jobs.run(async (job) => {
      const name = await this.#copy(kind, file, job);
      if (name) this.edit({ type: kind, id, [kind]: name }, NO_KEYS, job.id);
      return name;
    });
  }

  giveChildPhoto(id: string, file: BroughtFile): Promise<void> {
    const { settings, media } = this.#storage;
    return this.#jobs.run(async (job) => {
      const face = await this.#copy("picture", file, job, id);
      if (!face) return;
      await media.keep([face]);
      const who = settings.current.children.find((child) => child.id === id)?.name;
      settings.change({
        name: { what: "picture", who },
        job: job.id,
        patch: (now) => ({ children: childrenAfter(now, { id, face }) }),
      });
    });
  }

  recordVoice(id: string): Promise<string | undefined> {
    this.dismissNews();
    const recorded = this.#voice.record(id).then(async (bytes) => {
      if (typeof bytes === "string")
        return void (this.#news.value = [{ kind: "microphone", problem: bytes }]);
      const sound = copyName("sound", bytes);
      this.#storage.media.addConverted(sound, bytes);
      await this.#keep([sound]);
      this.edit({ type: "sound", id, sound }, NO_KEYS, randomUUID());
      return sound;
    });
    this.#recorded = recorded;
    return recorded;
  }

  stopRecording(): void {
    this.#voice.stop();
  }

  async answerOffer(answer: "add" | "replace" | "cancel"): Promise<void> {
    const { settings, media } = this.#storage;
    const opened = this.#opened.peek();
    this.#opened.value = undefined;
    if (answer === "cancel") return;
    if (opened) return this.#takeTable(opened, answer);
    if (!settings.hasUnsavedTable) return;
    await media.keep(copiesIn(settings.current));
    settings.change({
      name: { what: "file" },
      patch: ({ ownKeys, people }, saved) => ({
        ...mergeFamilies(answer === "add" ? saved : NOBODY, { ownKeys, people }),
        useOwnKeys: true,
      }),
    });
  }

  /** `ask` gives the file's path, once it is told whether the file is a pack or a plain table. */
  async export(ask: (isPack: boolean) => Promise<string | undefined>): Promise<void> {
    const { settings, media } = this.#storage;
    const { needsPack, writeFamilyFile } = await import("./import/export");
    const tableOf = (family: FamilyKeys): Parameters<typeof needsPack> => [
      rowsOf(family),
      peopleAt(family, undefined).filter((person) => !isBlank(person)),
    ];
    const file = await ask(needsPack(...tableOf(settings.current)));
    if (!file) return;
    const problems = await this.#jobs.run(() =>
      writeFamilyFile(file, ...tableOf(settings.current), (name) => media.read(name)),
    );
    this.#news.value = [{ kind: "exported", file, problems }];
  }

  removeAll(): void {
    this.stopImport();
    this.dismissNews();
    this.#change({ name: { what: "removeAll" } }, () => NOBODY);
  }

  undo(): void {
    const job = this.#storage.settings.undo();
    if (job) this.#jobs.stop(job);
  }

  bringBack(id: string, usual: KeyTable): void {
    const { settings } = this.#storage;
    const entry = settings.removed.find((each) => idOfRemoved(each) === id);
    if (!entry) return;
    if ("person" in entry)
      return this.#change({ name: { what: "bringBack", who: entry.person.word } }, (family) =>
        bringBackPerson(family, entry.person, usual),
      );
    const { child } = entry;
    settings.change({
      name: { what: "bringBack", who: child.name },
      patch(now) {
        if (now.children.every((each) => each.id !== child.id))
          return { children: [...now.children, child].slice(0, MAX_CHILDREN) };
        return {
          children: childrenAfter(now, {
            id: child.id,
            face: child.face,
            ...(child.framing && { framing: child.framing }),
          }),
        };
      },
    });
  }

  /** Call when a grown-up comes to the panel or leaves it. */
  followPanel(isOpen: boolean): void {
    if (isOpen) return void this.#findMissing();
    this.stopRecording();
    const { settings, media } = this.#storage;
    if (!this.#jobs.progress && !this.#opened.peek() && !settings.hasUnsavedTable)
      media.forgetAllBut(copiesIn(settings.current));
  }

  /** Call when quitting. It keeps what has been said so far, in as much time as `Shutdown` allows. */
  async end(): Promise<void> {
    this.stopImport();
    this.stopRecording();
    await this.#recorded;
  }

  #change(step: Omit<SettingsChange, "patch">, change: (family: FamilyKeys) => FamilyKeys): void {
    this.#storage.settings.change({
      ...step,
      staysUnsaved: true,
      patch: ({ ownKeys, people }) => change({ ownKeys, people }),
    });
  }

  /** The copies go on the disk before the settings name them. Those of `--key-table` stay in memory, as its table does. */
  async #keep(names: readonly string[]): Promise<void> {
    if (!this.#storage.settings.hasUnsavedTable) await this.#storage.media.keep(names);
    if (this.#missing.peek().length > 0) await this.#findMissing();
  }

  async #findMissing(): Promise<void> {
    this.#missing.value = await this.#storage.media.findMissing(copiesIn(this.#storage.settings.current));
  }

  #tell(news: FamilyNews): void {
    this.#news.value = [...this.#news.peek(), news];
  }

  async #receive(arrival: Arrival, usual: KeyTable, job: Job): Promise<void> {
    if (arrival.type === "problems")
      return this.#tell({ kind: "badFiles", file: arrival.file, problems: arrival.problems });
    if (arrival.type === "person")
      return this.#addPerson({ ...arrival.person, id: randomUUID(), code: arrival.code }, usual, job);
    const table = familyOfTable(arrival.rows, arrival.keyless, randomUUID);
    if (arrival.lost.length > 0) this.#tell({ kind: "badFiles", problems: arrival.lost });
    if (isEmpty(this.#storage.settings.current)) return this.#takeTable(table, "replace");
    this.#opened.value = mergeFamilies(this.#opened.peek() ?? NOBODY, table);
  }

  /** Somebody who is here already gets only the voice that they lack. */
  async #addPerson(person: FamilyMember, usual: KeyTable, job: Job): Promise<void> {
    await this.#keep(copiesOf({ person }));
    if (job.signal.aborted) return;
    const same = findSamePerson(this.#storage.settings.current, person);
    const step = { name: { what: "photos" } satisfies StepName, job: job.id };
    if (!same) this.#change(step, (family) => addPerson(family, person, usual));
    else if (person.sound && !same.sound)
      this.#change(step, (family) =>
        applyEdit(family, { type: "sound", id: same.id, sound: person.sound }, usual),
      );
    else if (this.#news.peek().every(({ kind }) => kind !== "alreadyHere"))
      this.#tell({ kind: "alreadyHere" });
  }

  async #takeTable(table: FamilyKeys, how: "add" | "replace"): Promise<void> {
    await this.#keep(copiesIn({ ...table, children: [] }));
    this.#change({ name: { what: "file" }, job: randomUUID() }, (family) =>
      mergeFamilies(how === "add" ? family : NOBODY, table),
    );
  }

  /** `undefined` for a bad file, which the parent is told of, and for a job that was stopped. */
  async #copy(kind: MediaKind, file: BroughtFile, job: Job, childId?: string): Promise<string | undefined> {
    this.dismissNews();
    const copy = await (await readers()).importMedia(kind, file, (source) => this.#storage.media.add(source));
    if (job.signal.aborted) return undefined;
    if (typeof copy === "object") return this.#keep([copy.name]).then(() => copy.name);
    this.#tell({
      kind: "badFiles",
      problems: [{ kind: copy, line: 0, text: "", value: file.name }],
      childId,
    });
    return undefined;
  }
}
