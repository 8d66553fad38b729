import { systemPreferences } from "electron";
import type { MicrophoneProblem } from "#app/bridge";
import type { Dialogs } from "../../lock/dialogs";
import { HiddenPage } from "./hidden-page";

type Recorded = Uint8Array | MicrophoneProblem;

/** Gets the microphone's level, from 0 to 1, about ten times a second while it listens. */
type LevelListener = (level: number) => void;

async function followLevel(page: HiddenPage, onLevel: LevelListener): Promise<void> {
  for (let level: number | undefined = 0; level !== undefined; level = await page.run("level"))
    onLevel(level);
}

/** The microphone. Only a page that lives for one recording may open it, so it cannot be left open. */
export class Recorder {
  readonly #pageFolder: string;
  readonly #dialogs: Dialogs;
  #latest: Promise<unknown> = Promise.resolve();

  constructor(pageFolder: string, dialogs: Dialogs) {
    this.#pageFolder = pageFolder;
    this.#dialogs = dialogs;
  }

  /** Records until `stop` aborts or the time is up. It begins when the recording before it has ended. */
  record(stop: AbortSignal, onLevel: LevelListener): Promise<Recorded> {
    const recorded = this.#latest.then(() => this.#record(stop, onLevel));
    this.#latest = recorded;
    return recorded;
  }

  async #record(stop: AbortSignal, onLevel: LevelListener): Promise<Recorded> {
    if (!(await this.#isAllowed())) return "microphoneRefused";
    if (stop.aborted) return "heardNothing";
    const page = new HiddenPage("recorder", this.#pageFolder);
    const stopPage = (): void => void page.run("stop").catch(() => {});
    try {
      const problem = await page.run("listen").catch(() => "noMicrophone" as const);
      if (problem) return problem;
      if (stop.aborted) stopPage();
      stop.addEventListener("abort", stopPage);
      await followLevel(page, onLevel).catch(() => {});
      const sound = await page.run("recording").catch(() => undefined);
      return typeof sound === "object" ? sound : "heardNothing";
    } finally {
      stop.removeEventListener("abort", stopPage);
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
