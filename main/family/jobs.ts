import { randomUUID } from "node:crypto";
import { signal } from "@preact/signals-core";
import type { FamilyState } from "#app/bridge";

export interface Job {
  /** Ties the job's changes together as one step of Undo. */
  readonly id: string;
  readonly signal: AbortSignal;
  readonly onProgress: (done: number, total: number) => void;
}

type Progress = NonNullable<FamilyState["progress"]>;

/** The work on files that is under way. A job goes on if the panel closes, and ends if it is stopped or undone. */
export class Jobs {
  readonly #running = signal<ReadonlyMap<string, Progress & { readonly stop: AbortController }>>(new Map());

  /** Of all the jobs together. */
  get progress(): Progress | undefined {
    const all = [...this.#running.value.values()];
    const sum = (part: keyof Progress): number => all.reduce((total, each) => total + each[part], 0);
    return all.length > 0 ? { done: sum("done"), total: sum("total") } : undefined;
  }

  async run<Result>(work: (job: Job) => Promise<Result>): Promise<Result> {
    const [id, stop] = [randomUUID(), new AbortController()];
    const onProgress = (done: number, total: number): void => {
      if (!stop.signal.aborted)
        this.#running.value = new Map(this.#running.peek()).set(id, { done, total, stop });
    };
    onProgress(0, 1);
    try {
      return await work({ id, signal: stop.signal, onProgress });
    } finally {
      this.#forget(id);
    }
  }

  stop(id: string): void {
    this.#running.peek().get(id)?.stop.abort();
    this.#forget(id);
  }

  stopAll(): void {
    for (const id of this.#running.peek().keys()) this.stop(id);
  }

  #forget(id: string): void {
    this.#running.value = new Map([...this.#running.peek()].filter(([other]) => other !== id));
  }
}
