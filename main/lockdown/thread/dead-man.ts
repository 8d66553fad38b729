import { Worker } from "node:worker_threads";
import type { AdapterEvents, LockAdapter } from "../adapter";
import { HEARTBEAT_MS, Orders } from "./channel";

/**
 * For a lock that only main can release. If main hangs for 10 s while it is engaged, a thread kills
 * the process: nothing else would give the parent the computer back.
 */
export function withDeadMansHandle(adapter: LockAdapter, script: string, events: AdapterEvents): LockAdapter {
  let stop: (() => void) | undefined;
  return {
    get report() {
      return adapter.report;
    },
    engage(window) {
      const orders = new Orders();
      const worker = new Worker(script, { workerData: orders.buffer });
      worker.on("error", (error) => events.onFault(`Nothing watches for a hang: ${error.message}`));
      const heartbeat = setInterval(() => orders.increment("heartbeat"), HEARTBEAT_MS);
      stop = () => {
        clearInterval(heartbeat);
        void worker.terminate();
      };
      adapter.engage(window);
    },
    release() {
      stop?.();
      return adapter.release();
    },
    dispose() {
      stop?.();
      return adapter.dispose();
    },
  };
}
