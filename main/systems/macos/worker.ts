import { startLockLoop } from "../thread/start-lock-loop";
import { openTap, runLoopFor } from "./quartz";
import { tapKeeper } from "./tap-keeper";

const TICK_MS = 100;

const loop = startLockLoop(tapKeeper(openTap, (input, isHandedOver) => loop.sawKey(input, isHandedOver)));
while (loop.tick(performance.now()) !== "stopped") runLoopFor(TICK_MS);
