import { randomUUID } from "node:crypto";
import { basename, parse } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { batch, signal } from "@preact/signals-core";
import type { ArgumentOf, FamilyNews, FamilyState, Recording } from "#app/bridge";
import { MAX_CLIP_SECONDS } from "#app/clip";
import { draftOf, editDraft, mergeDrafts, rowsOf, type DraftEdit } from "#app/family";
import {
  peopleOn,
  withPeople,
  type KeyRow,
  type KeyTable,
  type TableProblem,
  type TableReading,
} from "#app/toy";
import type { Recorder } from "../media/recorder";
import { copyName, type MediaKind } from "../media/source";
import type { Copy, MediaStore } from "../media/store";
import type { DraftStore } from "./draft-store";

/** A file that hangs the converter must not keep the parent in the panel. */
const LONGEST_WAIT_MS = 5000;
/** Leaves time to write the draft before the app is ended by force. */
const LONGEST_WAIT_AT_QUIT_MS = 1200;
const NO_KEYS: KeyTable = new Map();

/** The readers are loaded when first used, so that a launch does not wait for them. */
const readers = (): Promise<typeof import("../key-tables/import")> => import("../key-tables/import");

/** Empty if the file is not named after anybody. */
const nameIn = async (file: string): Promise<string> =>
  (await import("../key-tables/file-names")).wordOf(parse(file).name.normalize()) ?? "";

/** A table that was read from a file. `lost` are the pictures and sounds that could not be used. */
interface Offer {
  readonly rows: readonly KeyRow[];
  readonly lost?: readonly TableProblem[];
}

/**
 * The parent's work on the family's photos and voices. Each job puts its own result into the draft, so it
 * does not matter what becomes of the panel or the page meanwhile.
 */
export class Family {
  readonly #drafts: DraftStore;
  readonly #media: MediaStore;
  readonly #recorder: Pick<Recorder, "record">;
  readonly #news = signal<FamilyNews>();
  readonly #offer = signal<Offer>();
  readonly #recording = signal<Recording>();
  /** How far each job that converts files has come, from 0 to 1. */
  readonly #progress = signal<ReadonlyMap<symbol, number>>(new Map());
  readonly #running = new Set<Promise<unknown>>();
  #microphone = new AbortController();

  constructor(drafts: DraftStore, media: MediaStore, recorder: Pick<Recorder, "record">) {
    this.#drafts = drafts;
    this.#media = media;
    this.#recorder = recorder;
  }

  get state(): FamilyState {
    const shares = [...this.#progress.value.values()];
    return {
      ...this.#drafts.state,
      progress: shares.length > 0 ? Math.min(...shares) : undefined,
      recording: this.#recording.value,
      hasOffer: this.#offer.value !== undefined,
      news: this.#news.value,
    };
  }

  /** Good news is stale after an edit. A list of bad files stays while the parent names the good ones. */
  edit(edit: DraftEdit, usual = NO_KEYS): void {
    batch(() => {
      if (this.#news.peek()?.problems.length === 0) this.dismissNews();
      this.#drafts.change(editDraft(this.#drafts.draft, edit, usual));
    });
  }

  dismissNews(): void {
    this.#news.value = undefined;
  }

  addPhotos(files: readonly string[], usual: KeyTable): Promise<void> {
    return this.#convert(async (onProgress) => {
      for (const [index, file] of files.entries()) {
        const picture = await this.#copyFile("picture", file);
        if (picture) this.#addPerson(picture, await nameIn(file), usual);
        onProgress((index + 1) / files.length);
      }
    });
  }

  /** With no `id`, the photo is a new person's. */
  addPhoto(
    { bytes, file, isPasted, id }: Omit<ArgumentOf<"addPhoto">, "usual">,
    usual: KeyTable,
  ): Promise<void> {
    return this.#convert(async () => {
      const copy = bytes
        ? await (
            await readers()
          ).importMedia("picture", { name: file, bytes }, (source) => this.#media.add(source))
        : "largeFile";
      const picture = this.#nameOf(copy, file);
      if (picture && id) this.edit({ type: "picture", id, picture });
      // Chromium calls every pasted picture "image.png", which is nobody's name.
      else if (picture) this.#addPerson(picture, isPasted ? "" : await nameIn(file), usual);
    });
  }

  giveMedia(id: string, kind: MediaKind, file: string): Promise<string | undefined> {
    return this.#convert(async () => {
      const name = await this.#copyFile(kind, file);
      if (name) this.edit({ type: kind, id, [kind]: name });
      return name;
    });
  }

  giveChildPhoto(childId: string, file: string): Promise<void> {
    return this.#convert(async () => {
      const photo = await this.#copyFile("picture", file, childId);
      if (photo) await this.#drafts.saveFace(childId, photo);
    });
  }

  recordVoice(id: string): Promise<string | undefined> {
    this.stopRecording();
    this.dismissNews();
    this.#microphone = new AbortController();
    return this.#follow(this.#record(id, this.#microphone));
  }

  /** What has been said so far is kept. */
  stopRecording(): void {
    this.#microphone.abort();
  }

  /** Nothing is asked, and nothing replaced, until the file has proved good. */
  importFile(file: string, usual: KeyTable): Promise<void> {
    return this.#convert(async (onProgress) => {
      const rows: KeyRow[] = [];
      const lost: TableProblem[] = [];
      for await (const arrival of (await readers()).importFiles([{ name: basename(file), path: file }], {
        add: (source) => this.#media.add(source),
        usual,
        signal: new AbortController().signal,
        onProgress: (done, total) => onProgress(done / total),
      })) {
        if (arrival.type === "problems") lost.push(...arrival.problems);
        else if (arrival.type === "table") {
          rows.push(...arrival.rows);
          lost.push(...arrival.lost);
        } else {
          const row = rows.find(({ code }) => code === arrival.code) ?? usual.get(arrival.code ?? "");
          const joined = row && withPeople(row, [...peopleOn(row), arrival.person]);
          if (joined) rows.splice(rows.includes(row) ? rows.indexOf(row) : rows.length, 1, joined);
        }
      }
      const reading: TableReading = rows.length > 0 ? { rows, lost } : { problems: lost };
      const { draft, replacesSavedKeys } = this.#drafts.state;
      if ("problems" in reading) this.#news.value = { kind: "refused", file, problems: reading.problems };
      else if (draft.keys.length + draft.people.length > 0 || replacesSavedKeys) this.#offer.value = reading;
      else await this.#take(reading, "replace");
    });
  }

  async answerOffer(answer: "add" | "replace" | "cancel"): Promise<void> {
    const offer = this.#offer.peek();
    this.#offer.value = undefined;
    if (offer && answer !== "cancel") await this.#convert(() => this.#take(offer, answer));
  }

  /** `write` gives the problems that it met. What is sent away is put to use too. */
  async exportTo(file: string, write: () => Promise<readonly TableProblem[]>): Promise<void> {
    const problems = await this.#convert(write);
    if (problems.length === 0 && this.#drafts.state.status !== "saved") await this.#saveUnlessReplacing();
    this.#news.value = { kind: "exported", file, problems };
  }

  async finishJobs(limitMs = LONGEST_WAIT_MS): Promise<void> {
    this.stopRecording();
    await Promise.race([Promise.allSettled(this.#running), delay(limitMs, undefined, { ref: false })]);
  }

  async save(): Promise<boolean> {
    // The page has waited for files already, if it wanted to. A voice must not be left behind.
    if (this.#recording.peek()) await this.finishJobs();
    return this.#saveAndTell([]);
  }

  discard(): void {
    this.dismissNews();
    this.#drafts.discard();
  }

  async clear(): Promise<void> {
    this.#drafts.change(draftOf([]));
    await this.#saveAndTell([]);
  }

  /** Call when a grown-up comes to the panel or leaves it. */
  followPanel(isOpen: boolean): void {
    if (isOpen) return void this.#drafts.findMissing();
    this.stopRecording();
    if (this.#running.size === 0 && !this.#offer.peek()) this.#drafts.freeMemory();
  }

  /** Call when quitting. It also tries again to save what a full disk refused. */
  async flush(): Promise<void> {
    await Promise.all([this.#drafts.flush(), this.finishJobs(LONGEST_WAIT_AT_QUIT_MS)]);
    await this.#drafts.flush();
  }

  async #saveUnlessReplacing(): Promise<void> {
    if (!this.#drafts.state.replacesSavedKeys) await this.#drafts.save();
  }

  async #saveAndTell(problems: readonly TableProblem[]): Promise<boolean> {
    const keyCount = rowsOf(this.#drafts.draft).length;
    const isSaved = await this.#drafts.save();
    this.#news.value = isSaved && keyCount > 0 ? { kind: "saved", keyCount, problems } : undefined;
    return isSaved;
  }

  async #take({ rows, lost = [] }: Offer, how: "add" | "replace"): Promise<void> {
    const { draft, replacesSavedKeys } = this.#drafts.state;
    this.#drafts.change(how === "add" ? mergeDrafts(draft, draftOf(rows), randomUUID) : draftOf(rows));
    // Adding is no consent to losing the saved keys. The draft then waits for Save, which asks.
    if (how === "replace" || !replacesSavedKeys) await this.#saveAndTell(lost);
  }

  #addPerson(picture: string, word: string, usual: KeyTable): void {
    const id = randomUUID();
    batch(() => {
      this.edit({ type: "add", id });
      this.edit({ type: "picture", id, picture });
      this.edit({ type: "name", id, word }, usual);
    });
  }

  async #record(id: string, microphone: AbortController): Promise<string | undefined> {
    const show = (recording: Recording | undefined): void => {
      if (this.#microphone === microphone) this.#recording.value = recording;
    };
    let startMs: number | undefined;
    show({ id });
    const recorded = await this.#recorder.record(microphone.signal, (level) => {
      startMs ??= performance.now();
      const secondsLeft = Math.max(0, Math.ceil(MAX_CLIP_SECONDS - (performance.now() - startMs) / 1000));
      show({ id, heard: { level, secondsLeft } });
    });
    return batch(() => {
      show(undefined);
      if (typeof recorded === "string")
        return void (this.#news.value = { kind: "microphone", problems: [recorded] });
      const sound = copyName("sound", recorded);
      this.#media.addConverted(sound, recorded);
      this.edit({ type: "sound", id, sound });
      return sound;
    });
  }

  async #copyFile(kind: MediaKind, file: string, childId?: string): Promise<string | undefined> {
    return this.#nameOf(
      await (
        await readers()
      ).importMedia(kind, { name: file, path: file }, (source) => this.#media.add(source)),
      basename(file),
      childId,
    );
  }

  /** `undefined` for a bad file, which joins those that the parent is told of. */
  #nameOf(copy: Copy, file: string, childId?: string): string | undefined {
    if (typeof copy === "object") return copy.name;
    const news = this.#news.peek();
    const earlier = news?.kind === "badFiles" ? news.problems : [];
    this.#news.value = { kind: "badFiles", problems: [...earlier, { file, problem: copy }], childId };
    return undefined;
  }

  /** Runs a job that works on files, and shows how far it has come. */
  #convert<Result>(job: (onProgress: (share: number) => void) => Promise<Result>): Promise<Result> {
    const key = Symbol();
    const onProgress = (share: number): void =>
      void (this.#progress.value = new Map(this.#progress.peek()).set(key, share));
    const onEnd = (): void =>
      void (this.#progress.value = new Map([...this.#progress.peek()].filter(([other]) => other !== key)));
    onProgress(0);
    return this.#follow(job(onProgress).finally(onEnd));
  }

  #follow<Result>(job: Promise<Result>): Promise<Result> {
    const followed = job.finally(() => this.#running.delete(followed));
    this.#running.add(followed);
    return followed;
  }
}
