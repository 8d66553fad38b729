import { workerData } from "node:worker_threads";
import { Orders } from "./channel";

/** Counted in checks rather than time, so that a computer's sleep is not taken for a hang. */
const CHECK_MS = 500;
const SILENT_CHECKS = 20;

const orders = new Orders(workerData as SharedArrayBuffer);
let heartbeat = orders.get("heartbeat");
let silent = 0;

setInterval(() => {
  const now = orders.get("heartbeat");
  silent = now === heartbeat ? silent + 1 : 0;
  heartbeat = now;
  if (silent >= SILENT_CHECKS) process.kill(process.pid, "SIGKILL");
}, CHECK_MS);
