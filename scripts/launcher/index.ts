#!/usr/bin/env node
import { spawn } from "node:child_process";
import { constants } from "node:os";
import { join } from "node:path";
import { planRun } from "../../main/cli/plan";
import { sendReply } from "../../main/cli/reply";
import { messageOf } from "../../main/base/errors";
import { checkDisplay, checkLibraries, sandboxAdvice } from "./preflight";
import { findRuntime } from "./runtime";
import { exitWithError, explainSetupErrors, SetupError } from "./setup-error";
import { isRoot } from "./system-packages";

/** An app that has hung cannot act on a signal, and is then ended outright. */
const KILL_AFTER_MS = 3000;

/** At a Ctrl-C, Windows may end the app before it has restored the settings that it changed. */
async function cleanUpOnWindows(userDataDir: string | undefined): Promise<void> {
  const warn = (message: string): void => console.error(`playpen: ${message}`);
  try {
    const { cleanUpAfterCrash } = await import("../../main/systems/windows/after-crash");
    cleanUpAfterCrash(userDataDir ?? join(process.env.APPDATA ?? "", "Playpen"), warn);
  } catch (error) {
    warn(`Windows' settings will be put back at the next start: ${messageOf(error)}`);
  }
}

function launch(args: readonly string[], userDataDir: string | undefined): void {
  const root = join(__dirname, "..");
  const isLinux = process.platform === "linux";
  const isWindows = process.platform === "win32";
  if (isLinux) checkDisplay(process.env);
  const { executable, folder } = findRuntime(root);
  if (isLinux) checkLibraries(executable);

  // Chromium refuses to start as root with its sandbox on; everybody else keeps it.
  const app = spawn(executable, [root, ...args, ...(isRoot() ? ["--no-sandbox"] : [])], {
    stdio: "inherit",
    // Editors built on Electron leave ELECTRON_RUN_AS_NODE set in their terminals.
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined, PLAYPEN_LAUNCHER_PID: String(process.pid) },
  });
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"] as const) {
    // `atomically` has a listener that would raise the signal again before the app has let go.
    process.removeAllListeners(signal).on(signal, () => {
      // On Windows the console has told the app too, and any signal from us would end it on the spot.
      if (!isWindows) app.kill("SIGTERM");
      setTimeout(() => app.kill("SIGKILL"), KILL_AFTER_MS);
    });
  }
  app.on("error", (error) =>
    exitWithError(new SetupError(`${executable} could not be started: ${error.message}`)),
  );
  app.on("exit", (code, signal) => {
    const advice = isLinux && (signal === "SIGTRAP" || signal === "SIGABRT") && sandboxAdvice(folder);
    if (advice) console.error(`playpen: ${advice}`);
    const exit = (): never => process.exit(signal ? 128 + constants.signals[signal] : code);
    // A second start exits with 0, and must not restore settings that the first, still running, has changed.
    if (isWindows && code !== 0) void cleanUpOnWindows(userDataDir).then(exit);
    else exit();
  });
}

// npm runs scripts in the package's folder, but a relative path means the one where it was typed.
if (process.env.npm_lifecycle_event === "start" && process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);
const args = process.argv.slice(2);
void explainSetupErrors(async () => {
  const plan = await planRun(args);
  if (plan.kind === "reply") sendReply(plan);
  launch(args, plan.userDataDir);
});
