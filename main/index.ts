import { join, resolve } from "node:path";
import { app } from "electron";
import { configureChromium } from "./window/chromium";
import { planRun, type Launch } from "./cli/plan";
import { sendReply } from "./cli/reply";
import { answerDialog, requestedDialog } from "./lock/dialog-process";
import { applySecurityRules } from "./window/security";
import { run } from "./start";
import { claimFolder } from "./single-copy";
import { chooseSystem } from "./systems";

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

async function start(launch: Launch): Promise<void> {
  const folder = resolve(launch.userDataDir ?? join(app.getPath("appData"), "Playpen"));
  app.setPath("userData", join(folder, "chromium"));
  const system = chooseSystem();
  configureChromium(system);
  applySecurityRules();
  const onlyCopy = await claimFolder(folder, launch.lockOnly ? "lockOnly" : "play");
  if (!onlyCopy) return sendReply({ kind: "reply", exitCode: 0, text: "Playpen is already running." });
  await run(launch, folder, system, onlyCopy);
}

const dialog = requestedDialog();
if (dialog) void answerDialog(dialog);
else void planRun(userArguments()).then((plan) => (plan.kind === "reply" ? sendReply(plan) : start(plan)));
