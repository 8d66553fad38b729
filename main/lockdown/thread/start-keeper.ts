import { parentPort, workerData } from "node:worker_threads";
import { Orders } from "./channel";
import { Keeper, type Keyboard } from "./keeper";

/** Joins a worker to the `LockThread` that started it. */
export function startKeeper(keyboard: Keyboard): Keeper {
  const buffer: unknown = workerData;
  if (!(buffer instanceof SharedArrayBuffer))
    throw new TypeError("This script runs only inside a LockThread");
  // However this thread ends, a keyboard that nobody passes on must not stay taken.
  process.on("exit", () => keyboard.letGo());
  return new Keeper(new Orders(buffer), keyboard, (report) => parentPort?.postMessage(report));
}
