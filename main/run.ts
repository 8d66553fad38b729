import { join } from "node:path";
import { app, systemPreferences } from "electron";
import { STRINGS } from "#app/i18n";
import { isEngaged } from "#app/lock";
import { version } from "../package.json";
import type { Launch } from "./cli/plan";
import { messageOf } from "./errors";
import { builtInTables } from "./key-tables/built-in";
import { followAbsences } from "./lockdown/away";
import { createAdapter, detectSystem } from "./lockdown/choose-adapter";
import { Logind } from "./lockdown/linux/logind";
import { Lockdown } from "./lockdown/lockdown";
import { Rescue } from "./lockdown/rescue";
import { openLog } from "./log";
import { guardClosing } from "./page/close-guard";
import { answerRequests, tell } from "./page/ipc";
import { askWhetherToQuit } from "./page/last-resort";
import { servePage } from "./page/security";
import { keepPageAlive } from "./page/watchdog";
import { createWindow } from "./page/window";
import { requestHandlers } from "./requests";
import { Session } from "./session";
import { Shutdown } from "./shutdown";

/** Makes the parts of a run and joins them up. `folder` holds the user's files. */
export async function run(launch: Launch, folder: string): Promise<void> {
  const built = __dirname;
  const logFile = join(folder, "playpen.log");
  const log = openLog(logFile);
  const shutdown = new Shutdown(log);

  // The adapter comes first, so that its thread starts up while Chromium does.
  const system = detectSystem(
    process.platform,
    process.env,
    app.commandLine.getSwitchValue("ozone-platform"),
  );
  const logind = new Logind();
  const adapter = await createAdapter(
    system,
    { scriptsFolder: built, dataFolder: folder, powerKeys: logind },
    {
      onGrip: (grip, failure) => lockdown.reportGrip(grip, failure),
      onSwallowedKey: (input) => tell(page, "key", input),
      onFault: (message) => log.warn(message),
    },
  );

  await app.whenReady();
  servePage(join(built, "page"));
  const window = createWindow(built, launch.windowed);
  const page = window.webContents;
  const lockdown = new Lockdown(adapter, window, log, () => session.refresh());
  const session: Session = new Session({
    launch,
    about: { version, folder, logFile },
    systemLanguages: app.getPreferredSystemLanguages(),
    builtInKeys: builtInTables(join(built, "key-tables")),
    lock: lockdown,
    onChange: () => tell(page, "snapshot", session.snapshot),
  });

  const quit = (): void => shutdown.quit("the parent's word");
  const mayQuit = (): boolean => !isEngaged(lockdown.status.phase) || session.stage === "lockWarning";
  const handlers = requestHandlers({
    session,
    lockdown,
    window,
    licencesFile: join(built, "licences.txt"),
    quit,
  });
  answerRequests(page, handlers, () => session.isGrownUpPresent);
  guardClosing(window, { isWelcoming: () => session.stage === "welcome", mayClose: mayQuit, quit });
  shutdown.obeySystem(window, mayQuit);

  const rescue = new Rescue({
    adapter,
    log,
    canUseUiohook: () =>
      system === "macos" ? systemPreferences.isTrustedAccessibilityClient(false) : system !== "wayland",
    onChord: () => shutdown.quit("the gate chord, as the page keeps failing"),
  });
  let isAsking = false;
  async function offerWayOut(): Promise<void> {
    if ((await rescue.arm()) || isAsking) return;
    isAsking = true;
    if (await askWhetherToQuit(window, STRINGS[session.language])) quit();
    isAsking = false;
  }
  const stopWatching = keepPageAlive(page, log, {
    onGone: () => session.setGrownUpPresent(false),
    onKeepsFailing: () => void offerWayOut(),
    onRecovered: () => rescue.disarm(),
  });

  shutdown.onQuit(stopWatching);
  shutdown.onQuit(() => lockdown.end());
  shutdown.onQuit(() => rescue.disarm());
  shutdown.onQuit(() => session.flush());

  log.info(`Playpen ${version} started on Electron ${process.versions.electron}`);
  session.start();
  if (launch.activity && !launch.windowed)
    process.stdout.write(`${STRINGS[session.language].wayOut.printed}\n`);

  const onScreenLock = followAbsences(page, (reason, isAway) => lockdown.setAway(reason, isAway));
  if (process.platform === "linux") {
    await logind
      .connect(onScreenLock)
      .catch((error: unknown) => log.warn(`Doing without D-Bus: ${messageOf(error)}`));
    session.refresh();
  }
}
