import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { SetupError } from "./setup-error";
import { ensurePackages, RUNTIME_PACKAGES } from "./system-packages";

export function checkDisplay({ DISPLAY, WAYLAND_DISPLAY }: NodeJS.ProcessEnv): void {
  if (WAYLAND_DISPLAY) return;
  const advice = "Start Playpen from a terminal on your desktop, or under xvfb-run to try it without one.";
  if (!DISPLAY)
    throw new SetupError(`There is no display: neither DISPLAY nor WAYLAND_DISPLAY is set. ${advice}`);
  const local = /^:(\d+)/.exec(DISPLAY)?.[1];
  if (local && !existsSync(`/tmp/.X11-unix/X${local}`) && !hasAbstractSocket(local)) {
    throw new SetupError(
      `There is no display: DISPLAY is ${DISPLAY}, but no X server is running there. ${advice}`,
    );
  }
}

/** A container may share the X server's socket without its file. */
function hasAbstractSocket(displayNumber: string): boolean {
  return spawnSync("grep", ["-q", `@/tmp/.X11-unix/X${displayNumber}$`, "/proc/net/unix"]).status === 0;
}

function missingLibraries(executable: string): string[] {
  const { stdout } = spawnSync("ldd", [executable], { encoding: "utf8" });
  return [...new Set(Array.from((stdout ?? "").matchAll(/(\S+) => not found/g), ([, name = ""]) => name))];
}

export function checkLibraries(executable: string): void {
  const missing = missingLibraries(executable);
  if (missing.length === 0) return;
  console.error(`playpen: Electron needs ${missing.join(", ")}`);
  ensurePackages(RUNTIME_PACKAGES);
  const still = missingLibraries(executable);
  if (still.length > 0)
    throw new SetupError(`Install the system packages that provide ${still.join(", ")}, then try again.`);
}

/** Chromium's sandbox needs user namespaces, which some systems forbid, or else a helper owned by root. */
export function sandboxAdvice(runtimeFolder: string): string | undefined {
  if (spawnSync("unshare", ["--user", "--map-root-user", "true"]).status !== 1) return undefined;
  const helper = `"${runtimeFolder}/chrome-sandbox"`;
  return `If the error above is about the sandbox, run this once:\n  sudo chown root ${helper} && sudo chmod 4755 ${helper}`;
}
