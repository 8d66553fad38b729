import { Worker } from "node:worker_threads";
import type { KeyInput } from "#app/keyboard";
import type { AdapterEvents, NativeWindow } from "../adapter";
import { HEARTBEAT_MS, Orders, type ThreadReport } from "./channel";

/** Nothing may wait on the lock's thread for ever, least of all quitting. */
const REPLY_TIMEOUT_MS = 1000;

function handleOf(window: NativeWindow): bigint {
  const bytes = window.getNativeWindowHandle();
  return bytes.length >= 8 ? bytes.readBigInt64LE() : BigInt(bytes.readUInt32LE());
}

/** Main's end of a lock that runs on a thread of its own, where a busy main cannot delay a key. */
export class LockThread {
  readonly #orders = new Orders();
  readonly #events: AdapterEvents;
  readonly #worker: Worker;
  readonly #heartbeat: NodeJS.Timeout;
  #turn = 0;
  #failure: string | undefined;
  #onReleased: (() => void) | undefined;
  #observer: ((input: KeyInput) => void) | undefined;

  constructor(script: string, events: AdapterEvents) {
    this.#events = events;
    this.#worker = new Worker(script, {
      workerData: this.#orders.buffer,
      resourceLimits: { maxYoungGenerationSizeMb: 1 },
    });
    this.#worker.on("message", (report: ThreadReport) => this.#receive(report));
    this.#worker.on("error", (error) => (this.#failure = error.message.split("\n")[0]));
    this.#worker.on("exit", () => {
      this.#failure ??= "The lock's thread ended";
      this.#onReleased?.();
      if (this.#orders.get("window") !== 0n) events.onGrip("failed", this.#failure);
    });
    this.#heartbeat = setInterval(() => this.#orders.increment("heartbeat"), HEARTBEAT_MS);
  }

  engage(window: NativeWindow): void {
    this.#order(handleOf(window));
    if (this.#failure) this.#events.onGrip("failed", this.#failure);
  }

  async release(): Promise<void> {
    this.#order(0n);
    if (this.#failure) return;
    await new Promise<void>((resolve) => {
      this.#onReleased = resolve;
      setTimeout(resolve, REPLY_TIMEOUT_MS).unref();
    });
  }

  observeKeys(observer: ((input: KeyInput) => void) | undefined): void {
    this.#observer = observer;
    this.#orders.set("isObserving", observer !== undefined);
  }

  async dispose(): Promise<void> {
    this.#orders.set("isStopping", true);
    await this.release();
    clearInterval(this.#heartbeat);
  }

  #order(window: bigint): void {
    this.#orders.set("window", window);
    this.#turn = this.#orders.increment("turn");
    this.#worker.postMessage("wake");
  }

  #receive(report: ThreadReport): void {
    switch (report.type) {
      case "grip":
        if (report.turn === this.#turn) this.#events.onGrip(report.grip);
        return;
      case "released":
        if (report.turn === this.#turn) this.#onReleased?.();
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
