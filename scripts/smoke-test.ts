/* The short run of the real app that ends `npm test`. It needs Xvfb, so other systems skip it. */
import { argv, platform } from "node:process";

if (platform === "linux") {
  argv.splice(2, 0, "smoke");
  await import("./run-suite");
} else {
  console.log(
    "NOT RUN: the real app is tested on Linux only. Here, `npm run test:launch` starts a packaged one.",
  );
}
