import { workerData } from "node:worker_threads";
import { SharedState } from "./shared-state";

/** Counted in checks rather than time, so that a computer's sleep is not taken for a hang. */
const CHECK_MS = 500;
const SILENT_CHECKS = 20;

const shared = new SharedState(workerData as SharedArrayBuffer);
let heartbeat = shared.get("heartbeat");
let silent = 0;

setInterval(() => {
  const now = shared.get("heartbeat");
  silent = now === heartbeat ? silent + 1 : 0;
  heartbeat = now;
  if (silent >= SILENT_CHECKS) process.kill(process.pid, "SIGKILL");
}, CHECK_MS);
