import { parentPort, workerData } from "node:worker_threads";
import { SharedState } from "./shared-state";
import { LockLoop, type Keyboard } from "./lock-loop";

/** Joins a worker to the `LockThread` that started it. */
export function startLockLoop(keyboard: Keyboard): LockLoop {
  const buffer: unknown = workerData;
  if (!(buffer instanceof SharedArrayBuffer))
    throw new TypeError("This script runs only inside a LockThread");
  // However this thread ends, a keyboard that nobody passes on must not stay taken.
  process.on("exit", () => keyboard.letGo());
  return new LockLoop(new SharedState(buffer), keyboard, (report) => parentPort?.postMessage(report));
}
