#!/usr/bin/env node
import { spawn } from "node:child_process";
import { constants } from "node:os";
import { join } from "node:path";
import { planRun, sendReply } from "../../main/cli/plan";
import { checkDisplay, checkLibraries, sandboxAdvice } from "./preflight";
import { findRuntime } from "./runtime";
import { exitWithError, explainSetupErrors, SetupError } from "./setup-error";
import { isRoot } from "./system-packages";

/** An app that has hung cannot act on a signal, and is then ended outright. */
const KILL_AFTER_MS = 3000;

function launch(args: readonly string[]): void {
  const root = join(__dirname, "..");
  const isLinux = process.platform === "linux";
  if (isLinux) checkDisplay(process.env);
  const { executable, folder } = findRuntime(root);
  if (isLinux) checkLibraries(executable);

  // Chromium refuses to start as root with its sandbox on; everybody else keeps it.
  const app = spawn(executable, [root, ...args, ...(isRoot() ? ["--no-sandbox"] : [])], {
    stdio: "inherit",
    // Editors built on Electron leave ELECTRON_RUN_AS_NODE set in their terminals.
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined, PLAYPEN_LAUNCHER_PID: String(process.pid) },
  });
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    // `atomically` has a listener that would raise the signal again before the app has let go.
    process.removeAllListeners(signal).on(signal, () => {
      app.kill("SIGTERM");
      setTimeout(() => app.kill("SIGKILL"), KILL_AFTER_MS);
    });
  }
  app.on("error", (error) =>
    exitWithError(new SetupError(`${executable} could not be started: ${error.message}`)),
  );
  app.on("exit", (code, signal) => {
    const advice = isLinux && (signal === "SIGTRAP" || signal === "SIGABRT") && sandboxAdvice(folder);
    if (advice) console.error(`playpen: ${advice}`);
    process.exit(signal ? 128 + constants.signals[signal] : code);
  });
}

// npm runs scripts in the package's folder, but a relative path means the one where it was typed.
if (process.env.npm_lifecycle_event === "start" && process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);
const args = process.argv.slice(2);
const plan = planRun(args);
if (plan.kind === "reply") sendReply(plan);
else void explainSetupErrors(() => launch(args));
