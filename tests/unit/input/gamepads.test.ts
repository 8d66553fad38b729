import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { watchGamepads } from "../../../main/systems/linux/gamepads";
import { scratchFolder } from "../../support/processes";

/** The code runs only on Linux, and on Windows watching a folder by its short path can abort Node. */
const IS_LINUX = process.platform === "linux";
const PATIENT = { timeout: 10_000 };

function watchIn(folder: string) {
  let latest: boolean | undefined;
  watchGamepads((isPluggedIn) => (latest = isPluggedIn), folder);
  return () => latest;
}

test.runIf(IS_LINUX)("a machine with no folder of input devices has no gamepad", async () => {
  await expect.poll(watchIn(join(scratchFolder(), "missing")), PATIENT).toBe(false);
});

test.runIf(IS_LINUX)("a gamepad is noticed as it comes and goes, and a keyboard is not one", async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "event0"), "");
  const isPluggedIn = watchIn(folder);
  await expect.poll(isPluggedIn, PATIENT).toBe(false);
  writeFileSync(join(folder, "js0"), "");
  await expect.poll(isPluggedIn, PATIENT).toBe(true);
  rmSync(join(folder, "js0"));
  await expect.poll(isPluggedIn, PATIENT).toBe(false);
});
