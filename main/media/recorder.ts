import { systemPreferences } from "electron";
import type { MicrophoneProblem } from "#app/bridge";
import type { Dialogs } from "../lock/dialogs";
import { HiddenPage } from "./hidden-page";

export type Recording = Uint8Array | MicrophoneProblem;

/** The microphone. Only a page that lives for one recording may open it, so it cannot be left open. */
export class Recorder {
  readonly #pageFolder: string;
  readonly #dialogs: Dialogs;
  #page: HiddenPage | undefined;
  #isWanted = false;
  #recording: Promise<Recording> = Promise.resolve("heardNothing");

  constructor(pageFolder: string, dialogs: Dialogs) {
    this.#pageFolder = pageFolder;
    this.#dialogs = dialogs;
  }

  /** What the latest recording came to, once it has been stopped or its time is up. */
  get recording(): Promise<Recording> {
    return this.#recording;
  }

  /** Resolves when the microphone is listening, or has failed to. */
  start(): Promise<void> {
    this.#isWanted = true;
    return new Promise((onListening) => {
      this.#recording = this.#recording.then(() => this.#record(onListening)).finally(onListening);
    });
  }

  stop(): void {
    this.#isWanted = false;
    this.#page?.run("stop").catch(() => {});
  }

  async #record(onListening: () => void): Promise<Recording> {
    if (!(await this.#isAllowed())) return "microphoneRefused";
    if (!this.#isWanted) return "heardNothing";
    const page = new HiddenPage("recorder", this.#pageFolder);
    try {
      const problem = await page.run("listen").catch(() => "noMicrophone" as const);
      if (problem) return problem;
      this.#page = page;
      if (!this.#isWanted) this.stop();
      onListening();
      const sound = await page.run("recording").catch(() => undefined);
      return typeof sound === "object" ? sound : "heardNothing";
    } finally {
      this.#page = undefined;
      page.close();
    }
  }

  /** Only a Mac asks, and its question cannot be answered from behind the lock. */
  async #isAllowed(): Promise<boolean> {
    if (typeof systemPreferences.askForMediaAccess !== "function") return true;
    if (systemPreferences.getMediaAccessStatus("microphone") === "granted") return true;
    return (await this.#dialogs.prompt(() => systemPreferences.askForMediaAccess("microphone"))) ?? false;
  }
}
