import { parentPort } from "node:worker_threads";
import koffi from "koffi";
import { startLockLoop } from "../../thread/start-lock-loop";
import { Grab } from "./grab";

const TICK_MS = { trying: 20, settled: 250 };

function runLock(): void {
  const grab = new Grab();
  const loop = startLockLoop(grab);
  const poll = koffi.node.poll(grab.descriptor, { readable: true }, forward);
  let timer: NodeJS.Timeout | undefined;

  function forward(): void {
    const hasWindowChanged = grab.forward((input) => loop.sawKey(input, false));
    if (hasWindowChanged) tick();
  }

  function tick(): void {
    clearTimeout(timer);
    const state = loop.tick(performance.now());
    if (state === "stopped") {
      poll.close();
      parentPort?.close();
      return;
    }
    timer = setTimeout(tick, TICK_MS[state]);
    // Waiting for a reply may have read events off the socket, and those will not wake the poll.
    forward();
  }

  parentPort?.on("message", tick);
  tick();
}

// Not before the first request. While GTK starts it grabs the X server and then wants Xlib's global lock,
// which `XOpenDisplay` holds while it waits for that server: together they would freeze the desktop.
parentPort?.once("message", runLock);
