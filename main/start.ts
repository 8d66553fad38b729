import { readFileSync } from "node:fs";
import { join } from "node:path";
import { computed } from "@preact/signals-core";
import { app } from "electron";
import { loadStrings } from "#app/i18n";
import type { KeyRow } from "#app/keys";
import { isEngaged, isGrownUpPresent, offersLockOnly, shapeOf, stageOf } from "#app/kiosk";
import { version } from "../package.json";
import { openLog } from "./base/log";
import type { Launch } from "./cli/plan";
import { refuseLockOnly } from "./cli/refuse-lock-only";
import { Family } from "./family/family";
import { createConverter } from "./family/media/converter";
import { Recorder } from "./family/media/recorder";
import { followMode, keepDisplayAwake, lockScreenOnCrash } from "./follow-run";
import { followHiding } from "./hiding";
import { prepareLock } from "./lock";
import { showInOwnProcess } from "./lock/dialog-process";
import { Dialogs } from "./lock/dialogs";
import { FileChoice } from "./lock/file-choice";
import { openStorage } from "./open-storage";
import { requestHandlers } from "./requests";
import { Session } from "./session";
import { Shutdown } from "./shutdown";
import type { OnlyCopy } from "./single-copy";
import { sendSnapshots, snapshotOf } from "./snapshot";
import { flushStorage } from "./storage/storage";
import { openProbes } from "./systems/probes";
import type { System } from "./systems/system";
import { printedWayOut } from "./systems/way-out";
import { guardClosing } from "./window/close-guard";
import { answerRequests, tell } from "./window/ipc";
import { askWhetherToQuit, offerWayOut } from "./window/last-resort";
import { PAGE_URL, servePage } from "./window/security";
import { keepPageAlive } from "./window/watchdog";
import { createWindow, fitWindow } from "./window/window";

const BUILT = __dirname;
const PAGE_FOLDER = join(BUILT, "page");

/** Starts a run. Each step uses only the steps before it. `folder` holds the user's files. */
export async function run(launch: Launch, folder: string, system: System, onlyCopy: OnlyCopy): Promise<void> {
  // 1. The log, and the one way to end.
  const logFile = join(folder, "playpen.log");
  const log = openLog(logFile);
  const shutdown = new Shutdown(log, system);
  const quit = (): void => shutdown.quit("the parent's word");
  await app.whenReady();
  if (launch.lockOnly && !offersLockOnly(system.lockSystem)) return refuseLockOnly(launch);
  if (launch.warning) process.stderr.write(`${launch.warning}\n`);

  // 2. The lock's thread. Until now Chromium sets environment variables, which can crash a thread that reads them.
  const joinLock = await prepareLock(system, { scriptsFolder: BUILT, dataFolder: folder }, log);

  // 3. What the family has stored, and the state of this run.
  const systemLanguages = app.getPreferredSystemLanguages();
  const storage = await openStorage(folder, launch, systemLanguages, createConverter(PAGE_FOLDER, log));
  const session = new Session({ launch, systemLanguages, storage });
  const isPanelOpen = computed(() => isGrownUpPresent(session.run));

  // 4. The window, and the lock that holds it.
  const window = createWindow(BUILT, launch, system);
  const page = window.webContents;
  function fit(): void {
    if (!launch.windowed && session.run.parentHas !== "hidden")
      fitWindow(window, shapeOf(session.run), system);
  }
  const lock = joinLock(window, {
    fitWindow: fit,
    onPhase: (phase) => session.send({ type: "lock", phase }),
    onSwallowedKey: (input) => tell(page, "key", input),
    onEmergencyChord: () => shutdown.quit("the gate chord, as the page keeps failing"),
  });
  const { controller, emergencyExit } = lock;

  // 5. File dialogs, and the family's photos and voices.
  const { keysDown, keysUp } = openProbes(system, (message) => log.warn(message));
  const dialogs = new Dialogs({
    lock: controller,
    log,
    keysDown,
    showFileDialog: showInOwnProcess,
    isGrownUpPresent: isPanelOpen,
    closePanel: () => session.send({ type: "gate", isOn: false }),
  });
  const family = new Family(storage, new Recorder(PAGE_FOLDER, dialogs), systemLanguages[0]);
  isPanelOpen.subscribe((isOpen) => family.followPanel(isOpen));

  // 6. The page: it loads, is told the state, and is answered.
  servePage(PAGE_FOLDER, (name, firstBytes) => storage.media.read(name, firstBytes));
  const watchdog = keepPageAlive(page, PAGE_URL, log, {
    onGone() {
      dialogs.abandon("the page is gone");
      session.isInTextField.value = false;
      session.send({ type: "pageGone" });
    },
    onKeepsFailing: offerWayOut(
      emergencyExit,
      async () => askWhetherToQuit(window, await loadStrings(session.language)),
      quit,
    ),
    onRecovered: () => emergencyExit.disarm(),
  });
  const builtInKeys = JSON.parse(readFileSync(join(BUILT, "built-in-keys.json"), "utf8")) as KeyRow[];
  const about = { version, folder, logFile };
  const snapshot = computed(() =>
    snapshotOf({
      launch,
      about,
      systemLanguages,
      builtInKeys,
      storage,
      session,
      family,
      lockStatus: lock.status,
    }),
  );
  const handlers = requestHandlers({
    storage,
    paintings: storage.paintings,
    family,
    session,
    snapshot,
    system,
    lock: controller,
    dialogs,
    files: new FileChoice(dialogs),
    keysUp,
    reportFailure: watchdog.reportFailure,
    window,
    licencesFile: join(BUILT, "licences.txt"),
    quit,
  });
  answerRequests(page, PAGE_URL, handlers, () => isPanelOpen.value);
  // Taken out of the plan, which lasts as long as the run: a pack's originals are large.
  page.once("did-finish-load", () =>
    launch.media.splice(0).forEach((source) => void storage.media.convert(source)),
  );

  // 7. Who may end the run, and what is done then.
  const mayQuit = (): boolean =>
    !isEngaged(controller.status.phase) || stageOf(session.run) === "lockWarning";
  guardClosing(window, { isWelcoming: () => session.run.phase === "welcome", mayClose: mayQuit, quit });
  shutdown.obeySystem(window, () => !system.canKeysRequestQuit || mayQuit());
  shutdown.onQuit(watchdog.stop);
  shutdown.onQuit(() => controller.end());
  shutdown.onQuit(() => emergencyExit.disarm());
  shutdown.onQuit(() => flushStorage(storage));
  shutdown.onQuit(() => family.end().then(() => flushStorage(storage)));
  lockScreenOnCrash(session, shutdown, system, log);

  // 8. Take the lock, and follow the run from here on.
  log.info(`Playpen ${version} started on Electron ${process.versions.electron}`);
  session.start(lock);
  followMode(session, controller, fit);
  followHiding({ session, lock: controller, dialogs, window, system, onlyCopy });
  sendSnapshots(snapshot, (next) => tell(page, "snapshot", next));
  keepDisplayAwake(session);
  system.watchGamepads?.((isPluggedIn) => (session.mayHaveGamepad.value = isPluggedIn));
  if ((launch.activity || launch.lockOnly) && !launch.windowed)
    process.stdout.write(`${await printedWayOut(session.language)}\n`);
}
