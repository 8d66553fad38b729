import { parentPort, workerData } from "node:worker_threads";
import { SharedState } from "./shared-state";
import { LockLoop, type Keyboard } from "./lock-loop";

/** Runs in the worker, and connects it to the `LockThread` that started it. */
export function startLockLoop(keyboard: Keyboard): LockLoop {
  const buffer: unknown = workerData;
  if (!(buffer instanceof SharedArrayBuffer))
    throw new TypeError("This script runs only inside a LockThread");
  // Release the keyboard however this thread ends, or no program would get any keys.
  process.on("exit", () => keyboard.release());
  return new LockLoop(new SharedState(buffer), keyboard, (report) => parentPort?.postMessage(report));
}
