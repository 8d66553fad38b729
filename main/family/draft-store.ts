import { join } from "node:path";
import { batch, computed, signal } from "@preact/signals-core";
import * as z from "zod/mini";
import type { FamilyState, Notice } from "#app/bridge";
import { draftOf, rowsOf, type Draft } from "#app/family";
import { pictureNameOf } from "#app/pictures";
import { stableHash } from "#app/random";
import type { Settings } from "#app/settings";
import { isBlank, peopleOf, type KeyRow, type Person } from "#app/toy";
import type { MediaStore } from "../media/store";
import type { Session } from "../session";
import { VersionedFile } from "../store/versioned-file";
import { draftSchema } from "./draft-schema";

type Host = Pick<Session, "settings" | "updateSettings" | "updateChild">;

/** `basedOn` is the hash of the keys that the draft started from. */
const editedSchema = z.object({ draft: draftSchema, basedOn: z.number() });
type Edited = z.infer<typeof editedSchema>;

const textOf = (rows: readonly KeyRow[]): string => JSON.stringify(rowsOf(draftOf(rows)));
const hashOf = (rows: readonly KeyRow[]): number => stableHash(textOf(rows));

function copiesOf(people: readonly Person[]): string[] {
  const names = people.flatMap(({ picture, sound }) => [picture, sound]);
  return names.flatMap((name) => (name && !pictureNameOf(name) ? [name] : []));
}

const facesIn = ({ children }: Settings): string[] =>
  copiesOf(children.map(({ face }) => ({ picture: face })));
const copiesIn = (settings: Settings): string[] => [
  ...copiesOf(peopleOf(settings.ownKeys)),
  ...facesIn(settings),
];

/**
 * Keeps the parent's draft, in memory and in `family-draft.json`, and saves it into the settings. Whenever
 * Playpen is killed, the files name only photos and sounds that are on the disk: see `#writeAll`.
 */
export class DraftStore {
  readonly #host: Host;
  readonly #media: MediaStore;
  readonly #file: VersionedFile;
  readonly #edited = signal<Edited>();
  readonly #isUnwritable = signal(false);
  readonly #missing = signal<readonly string[]>([]);
  /** The keys, and each child's new face, that go into the settings once their media are on the disk. */
  #keysToSave: readonly KeyRow[] | undefined;
  readonly #facesToSave = new Map<string, string>();
  #inFile: Edited | undefined;
  #writing = Promise.resolve(true);

  readonly #draft = computed(() => this.#edited.value?.draft ?? draftOf(this.#host.settings.current.ownKeys));
  /** Somebody who has no key yet does not count: they wait in the draft's file, and Save would not change that. */
  readonly #isSaved = computed(() => {
    const draft = this.#edited.value?.draft;
    return !draft || textOf(rowsOf(draft)) === textOf(this.#host.settings.current.ownKeys);
  });

  constructor(folder: string, host: Host, media: MediaStore) {
    this.#host = host;
    this.#media = media;
    this.#file = new VersionedFile(join(folder, "family-draft.json"), []);
    const fields = this.#file.load();
    this.#edited.value = this.#inFile = editedSchema.safeParse(fields).data;
    if ("draft" in fields && !this.#inFile) this.#file.reportDamage("badPart", "draft");
    computed(() => copiesIn(host.settings.saved).join()).subscribe(() => void this.flush());
  }

  get draft(): Draft {
    return this.#draft.value;
  }

  get state(): Pick<FamilyState, "draft" | "status" | "replacesSavedKeys" | "missing"> {
    const { saved, hidesSavedKeys } = this.#host.settings;
    const edited = this.#edited.value;
    return {
      draft: this.draft,
      status: this.#isUnwritable.value ? "unwritable" : this.#isSaved.value ? "saved" : "unsaved",
      replacesSavedKeys: edited
        ? saved.ownKeys.length > 0 && edited.basedOn !== hashOf(saved.ownKeys)
        : hidesSavedKeys,
      missing: this.#missing.value,
    };
  }

  get notices(): readonly Notice[] {
    return [...this.#media.notices, ...this.#file.notices];
  }

  change(draft: Draft): void {
    const basedOn = this.#edited.peek()?.basedOn ?? hashOf(this.#host.settings.current.ownKeys);
    this.#edited.value = { draft, basedOn };
    // Once the parent has moved on, an earlier save that failed is no longer what they want.
    if (this.#isUnwritable.peek()) this.#endSaving();
    void this.flush();
  }

  discard(): void {
    this.#edited.value = undefined;
    this.#endSaving();
    void this.flush();
  }

  /** Says whether the settings have taken it. If not, every later `flush` tries again. Somebody with no key stays in the draft. */
  save(): Promise<boolean> {
    this.#keysToSave = rowsOf(this.draft);
    return this.flush();
  }

  saveFace(childId: string, photo: string): Promise<boolean> {
    this.#facesToSave.set(childId, photo);
    return this.flush();
  }

  /** Says whether the media are on the disk. */
  flush(): Promise<boolean> {
    return (this.#writing = this.#writing.then(() => this.#writeAll()));
  }

  async findMissing(): Promise<void> {
    const names = [...copiesOf(this.draft.people), ...facesIn(this.#host.settings.current)];
    this.#missing.value = await this.#media.findMissing(names);
  }

  /** Call only while no job is running. */
  freeMemory(): void {
    this.#media.forgetAllBut([...this.#copiesToKeep(), ...copiesIn(this.#host.settings.current)]);
  }

  #endSaving(): void {
    this.#keysToSave = undefined;
    this.#isUnwritable.value = false;
  }

  #copiesToKeep(): string[] {
    return [
      ...copiesIn(this.#host.settings.saved),
      ...copiesOf([...(this.#edited.peek()?.draft.people ?? []), ...peopleOf(this.#keysToSave ?? [])]),
      ...this.#facesToSave.values(),
    ];
  }

  /** First the new media, then the settings and the draft that name them, and last away with the old media. */
  async #writeAll(): Promise<boolean> {
    const [edited, keys, faces] = [this.#edited.peek(), this.#keysToSave, [...this.#facesToSave]];
    const copies = this.#copiesToKeep();
    if (!(await this.#media.write(copies))) {
      this.#isUnwritable.value = this.#keysToSave !== undefined;
      return false;
    }
    batch(() => {
      if (keys && keys === this.#keysToSave) this.#putKeys(keys);
      for (const [id, face] of faces) {
        this.#host.updateChild({ id, face });
        if (this.#facesToSave.get(id) === face) this.#facesToSave.delete(id);
      }
    });
    const areSettingsWritten = await this.#host.settings.flush();
    const latest = this.#edited.peek();
    // A newer draft may name media that are not written yet. Its own round is waiting, and will do the rest.
    if (latest?.draft !== edited?.draft) return true;
    const isAnybodyKeyless = latest?.draft.people.some((person) => !person.code && !isBlank(person));
    const toKeep = areSettingsWritten && this.#isSaved.peek() && !isAnybodyKeyless ? undefined : latest;
    if (toKeep !== this.#inFile) this.#file.save((this.#inFile = toKeep) ?? {});
    if ((await this.#file.flush()) && areSettingsWritten) await this.#media.removeAllBut(copies);
    if (this.#missing.peek().length > 0) await this.findMissing();
    return true;
  }

  #putKeys(ownKeys: readonly KeyRow[]): void {
    this.#host.updateSettings({ ownKeys, useOwnKeys: ownKeys.length > 0 });
    const edited = this.#edited.peek();
    if (edited) this.#edited.value = { draft: edited.draft, basedOn: hashOf(ownKeys) };
    this.#endSaving();
  }
}
