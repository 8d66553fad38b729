import { app } from "electron";
import { configureChromium } from "./chromium";
import { planRun, type Launch } from "./cli/plan";
import { sendReply } from "./cli/reply";
import type { SecondStart } from "./hiding";
import { applySecurityRules } from "./page/security";
import { run } from "./run";
import { chooseSystem } from "./systems";
import { chooseUserDataFolder } from "./user-data";

/** Unpackaged, the app's own path is among the arguments: the first that is not a switch. */
function userArguments(): string[] {
  const args = process.argv.slice(1);
  return process.defaultApp
    ? args.toSpliced(
        args.findIndex((arg) => !arg.startsWith("-")),
        1,
      )
    : args;
}

function start(launch: Launch): void {
  const folder = chooseUserDataFolder(launch.userDataDir);
  if (!app.requestSingleInstanceLock({ lockOnly: launch.lockOnly } satisfies SecondStart))
    return sendReply({ kind: "reply", exitCode: 0, text: "Playpen is already running." });
  const system = chooseSystem();
  configureChromium(system);
  applySecurityRules();
  void run(launch, folder, system);
}

void planRun(userArguments()).then((plan) => (plan.kind === "reply" ? sendReply(plan) : start(plan)));
