import { Worker } from "node:worker_threads";
import type { KeyInput } from "#app/input";
import type { AdapterEvents, LockMode, NativeWindow } from "../adapter";
import { HEARTBEAT_MS, SharedState, type ThreadReport } from "./shared-state";

/** A stuck thread must not block main, and above all must not stop the app from quitting. */
const REPLY_TIMEOUT_MS = 1000;

function handleOf(window: NativeWindow): bigint {
  const bytes = window.getNativeWindowHandle();
  return bytes.length >= 8 ? bytes.readBigInt64LE() : BigInt(bytes.readUInt32LE());
}

/** Main's end of a lock that runs on a thread of its own, where a busy main cannot delay a key. */
export class LockThread {
  readonly #shared = new SharedState();
  readonly #events: AdapterEvents;
  readonly #worker: Worker;
  readonly #heartbeat: NodeJS.Timeout;
  #requestNumber = 0;
  #failure: string | undefined;
  #onReleased: (() => void) | undefined;
  #observer: ((input: KeyInput) => void) | undefined;

  constructor(script: string, events: AdapterEvents) {
    this.#events = events;
    this.#worker = new Worker(script, {
      workerData: this.#shared.buffer,
      resourceLimits: { maxYoungGenerationSizeMb: 1 },
    });
    this.#worker.on("message", (report: ThreadReport) => this.#receive(report));
    this.#worker.on("error", (error) => (this.#failure = error.message.split("\n")[0]));
    this.#worker.on("exit", () => {
      this.#failure ??= "The lock's thread ended";
      this.#onReleased?.();
      if (this.#shared.get("window") !== 0n) events.onState("failed", this.#failure);
    });
    this.#heartbeat = setInterval(() => this.#shared.increment("heartbeat"), HEARTBEAT_MS);
  }

  engage(window: NativeWindow): void {
    this.#request(handleOf(window));
    if (this.#failure) this.#events.onState("failed", this.#failure);
  }

  async release(): Promise<void> {
    this.#request(0n);
    if (this.#failure) return;
    await new Promise<void>((resolve) => {
      this.#onReleased = resolve;
      setTimeout(resolve, REPLY_TIMEOUT_MS).unref();
    });
  }

  setMode({ isLockOnly, isTyping }: LockMode): void {
    this.#shared.set("isLockOnly", isLockOnly);
    this.#shared.set("isTyping", isTyping);
  }

  observeKeys(observer: ((input: KeyInput) => void) | undefined): void {
    this.#observer = observer;
    this.#shared.set("isObserving", observer !== undefined);
  }

  async dispose(): Promise<void> {
    this.#shared.set("isStopping", true);
    await this.release();
    clearInterval(this.#heartbeat);
  }

  #request(window: bigint): void {
    this.#shared.set("window", window);
    this.#requestNumber = this.#shared.increment("requestNumber");
    this.#worker.postMessage("wake");
  }

  #receive(report: ThreadReport): void {
    switch (report.type) {
      case "state":
        if (report.requestNumber === this.#requestNumber) this.#events.onState(report.state);
        return;
      case "released":
        if (report.requestNumber === this.#requestNumber) this.#onReleased?.();
        return;
      case "key":
        if (report.isSwallowed) this.#events.onSwallowedKey(report.input);
        this.#observer?.(report.input);
        return;
      case "fault":
        this.#events.onFault(report.message);
    }
  }
}
