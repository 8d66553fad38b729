import { parentPort } from "node:worker_threads";
import type { ThreadReport } from "../thread/shared-state";
import { startLockLoop } from "../thread/start-lock-loop";
import { withoutRepeats } from "../optional-part";
import { Hook } from "./hook";
import * as win32 from "./win32";

/** The timer also brings the thread back from `GetMessageW`, where it could not be told to end. */
const TICK_MS = 100;

const loop = startLockLoop(
  new Hook({
    onKey: (input, isSwallowed) => loop.sawKey(input, isSwallowed),
    onFault: withoutRepeats((message) =>
      parentPort?.postMessage({ type: "fault", message } satisfies ThreadReport),
    ),
  }),
);
const message = Buffer.alloc(win32.MSG_BYTES);

win32.SetTimer(null, 0, TICK_MS, null);
while (win32.GetMessageW(message, null, 0, 0) > 0) {
  const isTick = message.readUInt32LE(win32.MSG_NUMBER_OFFSET) === win32.WM_TIMER;
  if (isTick && loop.tick(performance.now()) === "stopped") break;
}
