import { join } from "node:path";
import { Worker } from "node:worker_threads";
import type { AdapterEvents, LockAdapter } from "../adapter";
import { HEARTBEAT_MS, SharedState } from "./shared-state";

/**
 * For a lock that only main can release. If main hangs for 10 s while it is engaged, a thread kills
 * the process: nothing else would give the parent the computer back.
 */
export function withHangWatchdog(
  adapter: LockAdapter,
  scriptsFolder: string,
  events: AdapterEvents,
): LockAdapter {
  let stop: (() => void) | undefined;
  return {
    get report() {
      return adapter.report;
    },
    engage(window) {
      const shared = new SharedState();
      const worker = new Worker(join(scriptsFolder, "hang-watchdog-worker.cjs"), {
        workerData: shared.buffer,
      });
      worker.on("error", (error) => events.onFault(`Nothing watches for a hang: ${error.message}`));
      const heartbeat = setInterval(() => shared.increment("heartbeat"), HEARTBEAT_MS);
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
    askPermission: async () => adapter.askPermission?.(),
    dispose() {
      stop?.();
      return adapter.dispose();
    },
  };
}
